//! A table in which each column is a category, under its heading.

use super::{
    header::{COLUMN_SEPARATORS, top_lines},
    rows::{Dialect, rows},
};
use crate::list::{
    limits::MAX_HEADER_BYTES,
    record::{Record, Take},
    report::{ListError, SkipReason},
    text::{
        Line, Lines, Listing, Share, bare, category_of, is_comment, starts_with_a_hyphen,
        without_sure_label,
    },
};

pub struct CategoryColumns<'a> {
    /// The row of headings.
    first: Line<'a>,
    separator: char,
    /// Whether most rows start with a bullet or a number, which then comes off every cell.
    has_labels: bool,
}

impl<'a> CategoryColumns<'a> {
    /// Two or more cells that each end in a colon, as in `Mammals:,Birds:`, head a category each. A
    /// worksheet's `Name:⇥Date:` does not, as no row below it has a second cell.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let mut top = top_lines(lines).filter(|line| line.written.len() <= MAX_HEADER_BYTES);
        top.find_map(|first| {
            let heads_columns = |&separator: &char| {
                let cells = first.text.split(separator).map(bare);
                let cells = cells.filter(|cell| !cell.is_empty());
                let headings = Share::of(cells, |cell| cell.ends_with(':'));
                headings.all >= 2 && headings.passed == headings.all
            };
            let separator = COLUMN_SEPARATORS.into_iter().find(heads_columns)?;
            let below = Listing::of(lines.clone()).below(first).rows();
            let has_cells = |row: Line<'_>| without_label(row.written).contains(separator);
            let has_label = |row: Line<'_>| without_label(row.text).len() < row.text.len();
            let has_labels = Share::of(below.clone(), has_label).is_most();
            below.clone().any(has_cells).then_some(Self {
                first,
                separator,
                has_labels,
            })
        })
    }

    pub fn read(&self, take: &mut impl Take) -> Result<(), ListError> {
        let (first, separator) = (self.first, self.separator);
        let mut headings = vec![String::new(); first.written.split(separator).count()];
        let dialect = Dialect::of(separator, first.text);
        for row in rows(&Lines::starting_at(first), dialect) {
            let row = row?;
            if is_comment(row.written.trim_start_matches(' ')) {
                continue;
            }
            for (column, cell) in row.cells.iter().enumerate() {
                let text = if self.has_labels {
                    bare(without_label(cell.trim()))
                } else {
                    bare(cell)
                };
                if text.is_empty() {
                    continue;
                }
                let record = Record::new(&text, Some(row.line));
                let Some(heading) = headings.get_mut(column) else {
                    take(Record {
                        flaw: Some(SkipReason::ExtraColumn),
                        ..record
                    });
                    continue;
                };
                match text.strip_suffix(':') {
                    Some(name) => *heading = category_of(name).unwrap_or_default().into(),
                    None => take(Record {
                        categories: &[heading],
                        allows_markup: true,
                        ..record
                    }),
                }
            }
        }
        Ok(())
    }
}

/// `otter`, from `1. otter` or `- otter`. A column of suffixes, such as `-ing`, keeps its hyphens.
fn without_label(cell: &str) -> &str {
    if starts_with_a_hyphen(cell) {
        return cell;
    }
    let text = cell.trim_start_matches([',', ';', '|', ' ', '\t', '"']);
    without_sure_label(text).unwrap_or(cell)
}
