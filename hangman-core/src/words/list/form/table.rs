//! A table: one column of entries, and perhaps one of clues.

use super::{
    cells::{Split, bare},
    columns::padded_width,
    header::Header,
    lines::{Lines, is_comment},
    listing::{Listing, is_heading, without_label},
    names::{WORD_NAMES, is_header, rank},
    rows::{Row, rows},
};
use crate::words::list::{Collector, ListError, Secret, SkipReason, collect::Markup};

pub struct Table<'a> {
    /// Those below the header.
    body: Listing<'a>,
    separator: char,
    columns: usize,
    word: usize,
    /// Which of `WORD_NAMES` heads that column.
    word_name: Option<usize>,
    clue: Option<usize>,
    markup: Markup,
}

impl<'a> Table<'a> {
    pub fn under(header: &Header<'a>) -> Result<Self, ListError> {
        let mut lines = Lines::starting_at(header.line);
        let line = header.line.number;
        lines.next();
        let has_rows = lines.clone().next().is_some();
        if !has_rows {
            return Err(ListError::OnlyHeader { line });
        }
        let body = Listing::of(lines);
        Ok(Self {
            separator: header.separator_of(&body.source),
            columns: header.columns.max(padded_width(&body).unwrap_or(0)),
            word: header.word,
            word_name: header.word_name,
            clue: header.clue,
            markup: Markup::Allowed,
            body,
        })
    }

    /// A table with no header, of an entry, a tab and a clue on each line.
    pub const fn of_pairs(body: Listing<'a>) -> Self {
        Self {
            body,
            separator: '\t',
            columns: 2,
            word: 0,
            word_name: None,
            clue: Some(1),
            markup: Markup::Skipped,
        }
    }

    pub fn read<S: Secret>(&self, collector: &mut Collector<S>) -> Result<(), ListError> {
        // One column of titles, such as `Run, Rabbit`, is not to be split at its commas.
        let has_titles =
            S::MAY_HOLD_COMMAS && self.columns == 1 && self.body.is_one_entry_per_line();
        let separator = if has_titles { '\t' } else { self.separator };
        let Lines { rest, number } = self.body.source;
        for row in rows(rest, number, separator) {
            let row = row?;
            let (entry, clue) = self.cells(&row);
            let repeats_the_header =
                is_header(entry, clue) && rank(&WORD_NAMES, entry) == self.word_name;
            if repeats_the_header || self.is_no_entry(&row) {
                continue;
            }
            let added = if self.has_extra_column(&row) {
                Err(SkipReason::ExtraColumn)
            } else {
                collector.add(&bare(entry), clue, self.markup)
            };
            if let Err(reason) = added {
                collector.skipped.push(row.line, &bare(entry), reason);
            }
        }
        Ok(())
    }

    /// A row's entry and clue.
    fn cells<'row>(&self, row: &'row Row<'_>) -> (&'row str, &'row str) {
        let mut entry = row.cells.get(self.word).unwrap_or_default();
        if self.body.is_labelled && self.word == 0 {
            entry = without_label(entry.trim_start()).unwrap_or(entry);
        }
        let clue = self
            .clue
            .and_then(|at| row.cells.get(at))
            .unwrap_or_default();
        // `csv` leaves the quotes on a cell that was typed with a space before them.
        let in_quotes = clue
            .strip_prefix(" \"")
            .and_then(|rest| rest.trim_end().strip_suffix('"'));
        (entry, in_quotes.unwrap_or(clue))
    }

    /// Whether the row is blank, a heading or a comment.
    fn is_no_entry(&self, row: &Row<'_>) -> bool {
        let written = row.written.trim();
        let has_one_cell = !row.cells.iter().skip(1).any(has_text);
        // `#1,otter` under `rank,word` is a row like any other.
        let is_whole_row =
            self.word > 0 && row.cells.len() == self.columns && !written.starts_with("# ");
        !row.cells.iter().any(has_text)
            || (has_one_cell && is_heading(written))
            || (is_comment(written) && !is_whole_row)
    }

    /// Whether the row has text past the last column, or is divided by a separator of its own.
    fn has_extra_column(&self, row: &Row<'_>) -> bool {
        let mut own_cells = Split::OutsideProse
            .cells(row.written.trim())
            .filter(|cell| has_text(cell));
        row.cells.iter().skip(self.columns).any(has_text)
            || (row.cells.len() == 1 && own_cells.nth(1).is_some())
    }
}

fn has_text(cell: &str) -> bool {
    !cell.trim().is_empty()
}
