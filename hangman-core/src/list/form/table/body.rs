//! The rows of a table as entries, with their clues and categories.

use csv::StringRecord;

use super::{
    ROWS_TO_LOOK_AT,
    columns::Columns,
    rows::{Dialect, Row, rows},
};
use crate::list::{
    form::notes::Notes,
    record::{Record, Take},
    report::{ListError, SkipReason},
    text::{
        LineKind, Listing, Name, Split, bare, category_of, heading, is_comment, is_digit, kind_of,
        starts_with_three_digits,
    },
};

pub struct Table<'a> {
    /// Empty if there is none.
    pub header: &'a str,
    pub body: Listing<'a>,
    pub dialect: Dialect<'a>,
    pub columns: Columns,
}

impl<'a> Table<'a> {
    /// A table with no header above its body.
    pub const fn new(body: Listing<'a>, dialect: Dialect<'a>, columns: Columns) -> Self {
        Self {
            header: "",
            body,
            dialect,
            columns,
        }
    }

    /// The rows up to the first that cannot be read.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        rows(&self.body.source, self.dialect).map_while(Result::ok)
    }

    /// Enough cells of a column to show what it holds.
    pub fn first_cells(&self, column: usize) -> Vec<String> {
        self.rows()
            .filter(|row| kind_of(row.written.trim()) == LineKind::Row)
            .take(ROWS_TO_LOOK_AT)
            .filter_map(|row| row.cells.get(column).map(String::from))
            .collect()
    }

    pub fn read(&self, take: &mut impl Take) -> Result<(), ListError> {
        let notes = Notes::of(self.first_cells(self.columns.word).into_iter());
        let mut category = category_of(self.body.heading);
        for row in rows(&self.body.source, self.dialect) {
            let mut row = row?;
            let written = row.written.trim();
            let has_cells = row.cells.iter().skip(1).any(has_text) && !written.starts_with("## ");
            if !has_cells && let Some(name) = heading(written) {
                category = category_of(name);
            } else if !self.is_no_entry(&row) {
                self.join_thousands(&mut row.cells);
                self.read_row(&row, category, notes, take);
            }
        }
        Ok(())
    }

    fn read_row(&self, row: &Row<'_>, heading: Option<&str>, notes: Notes, take: &mut impl Take) {
        let cell = |column| row.cells.get(column).unwrap_or_default();
        let word = cell(self.columns.word).trim();
        if word.is_empty() {
            return take(Record {
                flaw: Some(SkipReason::NoWordCell),
                ..Record::new(row.written, Some(row.line))
            });
        }
        let may_have_label = self.columns.word == 0 && !row.written.starts_with('"');
        let content = if may_have_label {
            self.body.content(word)
        } else {
            Some(word)
        };
        let flaw = match content {
            None => Some(SkipReason::NoBullet),
            Some(_) => self.extra_column_in(row),
        };
        let names = self
            .columns
            .categories
            .iter()
            .map(|&column| unquoted(cell(column)));
        let names = names.filter(|name| has_text(name));
        let clue = unquoted(self.columns.clue.map_or("", cell));
        let (entry, clue) = notes.take_off(content.unwrap_or(word), clue);
        take(Record {
            clue,
            categories: &heading.into_iter().chain(names).collect::<Vec<_>>(),
            allows_markup: self.columns.word_name.is_some(),
            flaw,
            ..Record::new(&bare(entry), Some(row.line))
        });
    }

    /// Whether the row is blank, a comment, or the header again.
    fn is_no_entry(&self, Row { cells, written, .. }: &Row<'_>) -> bool {
        let (word, word_name) = (self.columns.word, self.columns.word_name);
        let name_in = |column| Name::of(cells.get(column)?);
        // `#ff0000,red` under `code,word` fills the columns as any row does.
        let is_whole_row = word > 0
            && Some(cells.len()) == self.columns.width
            && written
                .strip_prefix('#')
                .is_some_and(|rest| !rest.starts_with(' '));
        let mut others = self.columns.others().filter_map(name_in);
        let repeats_the_header = word_name.is_some()
            && name_in(word) == word_name
            && others.any(Name::is_clue_or_category);
        !cells.iter().any(has_text)
            || (is_comment(written.trim_start_matches(' ')) && !is_whole_row)
            || written.trim() == self.header
            || repeats_the_header
    }

    /// Makes one cell again of `20,000 Leagues`, if the row has just that many cells too many.
    fn join_thousands(&self, cells: &mut StringRecord) {
        let extra = self
            .columns
            .width
            .map_or(0, |width| cells.len().saturating_sub(width));
        let goes_on = |(before, after): (&str, &str)| {
            before.ends_with(is_digit) && starts_with_three_digits(after)
        };
        if self.dialect != Dialect::Csv(',') || extra == 0 {
            return;
        }
        let joins = || cells.iter().zip(cells.iter().skip(1)).map(goes_on);
        if joins().filter(|&is_joined| is_joined).count() != extra {
            return;
        }
        let mut joined = StringRecord::new();
        let mut open = String::new();
        for (cell, joins_the_next) in cells.iter().zip(joins().chain([false])) {
            open.push_str(cell);
            if joins_the_next {
                open.push(',');
            } else {
                joined.push_field(&open);
                open.clear();
            }
        }
        *cells = joined;
    }

    /// Whether the row has text past the last column, or is divided by a separator of its own.
    fn extra_column_in(&self, row: &Row<'_>) -> Option<SkipReason> {
        if let Some(width) = self.columns.width
            && row.cells.iter().skip(width).any(has_text)
        {
            return Some(match self.dialect {
                Dialect::Csv(_) => SkipReason::ExtraColumn,
                Dialect::Bars(_) => SkipReason::ExtraBar,
            });
        }
        if row.cells.len() != 1 {
            return None;
        }
        let content = self.body.content(row.written.trim())?;
        let own_cells = Split::OutsideProse
            .cells(content)
            .filter(|cell| has_text(cell));
        (own_cells.count() > 1).then_some(SkipReason::ExtraColumn)
    }
}

/// `csv` leaves the quotes on a cell that was typed with a space before them.
fn unquoted(cell: &str) -> &str {
    let in_quotes = cell
        .strip_prefix(" \"")
        .and_then(|rest| rest.trim_end().strip_suffix('"'));
    in_quotes.unwrap_or(cell)
}

pub fn has_text(cell: &str) -> bool {
    !cell.trim().is_empty()
}
