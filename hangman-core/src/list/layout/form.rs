//! How the rows of a page are written: with which labels, and divided in which way.

use std::borrow::Cow;

use super::{labels::Labels, split::Split};
use crate::list::scan::{Line, has_a_capital, word_count};

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub labels: Labels,
    pub split: Split,
}

impl Form {
    /// The cells of each row: two of a pair, and one of a row that is whole.
    pub fn cells_of<'a>(self, rows: &'a [Line<'_>]) -> Vec<Vec<Cow<'a, str>>> {
        if let Some(separator) = self.split.separator() {
            let rows = rows.iter().map(|row| self.labels.table_row(row));
            return rows
                .map(|row| separator.table_cells(row).unwrap_or_default())
                .collect();
        }
        let cells_of = |row: &'a str| match self.split {
            Split::Pair(divider) => divider.sides(row).map(Cow::from).into(),
            _ => vec![row.into()],
        };
        let texts = self.labels.strip_each(rows);
        texts.into_iter().map(cells_of).collect()
    }

    pub fn has_a_label_or_a_clue(self, line: &Line<'_>) -> bool {
        self.labels.find(&line.text).is_some() || self.split.divides(&line.text)
    }

    /// Whether a line has more words than a row, or a capital that the row lacks, or lacks the row's clue.
    pub fn is_unlike(self, line: &Line<'_>, row: &Line<'_>) -> bool {
        let (line, row) = (self.labels.strip(&line.text), self.labels.strip(&row.text));
        let words = |text| word_count(self.split.first_part(text).unwrap_or(text));
        words(line) > words(row)
            || (has_a_capital(line) && !has_a_capital(row))
            || (self.split.divides(row) && !self.split.divides(line))
    }
}
