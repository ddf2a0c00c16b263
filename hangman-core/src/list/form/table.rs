//! A table: one column of entries, and perhaps one of clues.

use crate::list::{
    ListError, SkipReason,
    collect::Record,
    text::{
        cells::{Split, bare},
        lines::{Lines, is_comment},
        listing::{Listing, is_heading, without_label},
        names::{WORD_NAMES, is_header, rank},
        rows::{Row, rows},
    },
};

pub struct Table<'a> {
    /// Those below the header.
    pub body: Listing<'a>,
    pub separator: char,
    pub columns: usize,
    pub word: usize,
    /// Which of `WORD_NAMES` heads that column, if there is a header.
    pub word_name: Option<usize>,
    pub clue: Option<usize>,
}

impl Table<'_> {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) -> Result<(), ListError> {
        let Lines { rest, number } = self.body.source;
        for row in rows(rest, number, self.separator) {
            let row = row?;
            let (entry, clue) = self.cells(&row);
            let repeats_the_header =
                is_header(entry, clue) && rank(&WORD_NAMES, entry) == self.word_name;
            if repeats_the_header || self.is_no_entry(&row) {
                continue;
            }
            let text = &bare(entry);
            take(Record {
                text,
                written: text,
                clue,
                line: Some(row.line),
                flaw: self
                    .has_extra_column(&row)
                    .then_some(SkipReason::ExtraColumn),
            });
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
