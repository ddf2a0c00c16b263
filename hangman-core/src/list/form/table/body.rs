//! The rows of a table as entries, with their clues and categories.

use alloc::{string::String, vec::Vec};

use csv::StringRecord;

use super::{
    columns::Columns,
    rows::{Row, rows},
};
use crate::list::{
    record::Record,
    report::{Doubt, ListError, SkipReason},
    text::{
        cells::{Split, bare, is_digit},
        lines::{Lines, heading, is_comment},
        listing::Listing,
        names::{Name, category_of},
    },
};

pub struct Table<'a> {
    /// The lines below the header.
    pub body: Listing<'a>,
    pub separator: char,
    pub columns: Columns,
    /// What had to be guessed to find the table.
    pub doubt: Option<Doubt>,
}

impl<'a> Table<'a> {
    /// Words and their clues, with a tab between them and no header.
    pub fn of_pairs(body: Listing<'a>, doubt: Option<Doubt>) -> Self {
        Self {
            body,
            separator: '\t',
            columns: Columns::of_pairs(),
            doubt,
        }
    }

    pub fn read(self, take: &mut impl FnMut(Record<'_>)) -> Result<Option<Doubt>, ListError> {
        let Lines { rest, number } = self.body.source;
        let mut category = category_of(self.body.heading);
        for row in rows(rest, number, self.separator) {
            let mut row = row?;
            let written = row.written.trim();
            let has_one_cell = !row.cells.iter().skip(1).any(has_text);
            if let Some(name) =
                heading(written).filter(|_| has_one_cell || written.starts_with("## "))
            {
                category = category_of(name);
            } else if !self.is_no_entry(&row) {
                self.join_thousands(&mut row.cells);
                self.read_row(&row, category, take);
            }
        }
        Ok(self.doubt)
    }

    fn read_row(&self, row: &Row<'_>, heading: Option<&str>, take: &mut impl FnMut(Record<'_>)) {
        let cell = |column| row.cells.get(column).unwrap_or_default();
        let word = cell(self.columns.word).trim();
        let may_have_label = self.columns.word == 0 && !row.written.starts_with('"');
        let content = if may_have_label {
            self.body.content(word)
        } else {
            Some(word)
        };
        let flaw = match content {
            None => Some(SkipReason::NoBullet),
            Some(_) => self
                .has_extra_column(row)
                .then_some(SkipReason::ExtraColumn),
        };
        let named = (self.columns.categories.iter()).map(|&column| unquoted(cell(column)));
        take(Record {
            clue: unquoted(self.columns.clue.map_or("", cell)),
            categories: &heading
                .into_iter()
                .chain(named.filter(|name| has_text(name)))
                .collect::<Vec<_>>(),
            allows_markup: self.columns.word_name.is_some(),
            flaw,
            ..Record::new(&bare(content.unwrap_or(word)), Some(row.line))
        });
    }

    /// Whether the row is blank, a comment, or the header again.
    fn is_no_entry(&self, Row { cells, written, .. }: &Row<'_>) -> bool {
        let (word, word_name) = (self.columns.word, self.columns.word_name);
        let name_in = |column| Name::of(cells.get(column)?);
        // `#ff0000,red` under `code,word` fills the columns as any row does.
        let is_whole_row = word > 0
            && Some(cells.len()) == self.columns.width
            && (written.strip_prefix('#')).is_some_and(|rest| !rest.starts_with(' '));
        let repeats_the_header = word_name.is_some()
            && name_in(word) == word_name
            && (self.columns.others())
                .filter_map(name_in)
                .any(Name::is_clue_or_category);
        !cells.iter().any(has_text)
            || (is_comment(written.trim()) && !is_whole_row)
            || repeats_the_header
    }

    /// Makes one cell again of `20,000 Leagues`, if the row has just that many cells too many.
    fn join_thousands(&self, cells: &mut StringRecord) {
        let extra = (self.columns.width).map_or(0, |width| cells.len().saturating_sub(width));
        let goes_on = |(before, after): (&str, &str)| {
            before.ends_with(is_digit) && after.bytes().take_while(u8::is_ascii_digit).count() == 3
        };
        let joins = || cells.iter().zip(cells.iter().skip(1)).map(goes_on);
        if self.separator != ',' || extra == 0 || joins().filter(|&joins| joins).count() != extra {
            return;
        }
        let (mut joined, mut open) = (StringRecord::new(), String::new());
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
    fn has_extra_column(&self, row: &Row<'_>) -> bool {
        let mut own_cells =
            (Split::OutsideProse.cells(row.written.trim())).filter(|cell| has_text(cell));
        (self.columns.width).is_some_and(|width| row.cells.iter().skip(width).any(has_text))
            || (row.cells.len() == 1 && own_cells.nth(1).is_some())
    }
}

/// `csv` leaves the quotes on a cell that was typed with a space before them.
fn unquoted(cell: &str) -> &str {
    let in_quotes = (cell.strip_prefix(" \"")).and_then(|rest| rest.trim_end().strip_suffix('"'));
    in_quotes.unwrap_or(cell)
}

fn has_text(cell: &str) -> bool {
    !cell.trim().is_empty()
}
