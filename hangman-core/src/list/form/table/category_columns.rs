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
        Labels, Line, Lines, Listing, Share, bare, category_of, is_comment, is_first_letter,
        split_letter, starts_with_a_hyphen, without_sure_label,
    },
};

pub struct CategoryColumns<'a> {
    /// The row of headings.
    pub first: Line<'a>,
    pub separator: char,
    /// Whether most rows start with a bullet or a number, which then comes off every cell.
    has_labels: bool,
    /// The same for letters such as `a)`.
    has_letters: bool,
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
                has_letters: below
                    .clone()
                    .next()
                    .is_some_and(|row| starts_the_letters(row.text, separator)),
            })
        })
    }

    /// Those of a page with no title, above which only headings may stand.
    pub fn first(lines: &Lines<'a>) -> Option<Self> {
        Self::find(lines).filter(|columns| Listing::of(lines.clone()).starts_with(columns.first))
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
                let text = bare(self.content(cell.trim()));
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

    /// A cell without its label.
    fn content<'cell>(&self, cell: &'cell str) -> &'cell str {
        if self.has_letters {
            Labels::Letters.strip(cell).unwrap_or(cell)
        } else if self.has_labels {
            without_label(cell)
        } else {
            cell
        }
    }
}

/// Whether each cell of a row starts with `a)` or its like.
fn starts_the_letters(row: &str, separator: char) -> bool {
    let mut cells = row
        .split(separator)
        .map(str::trim)
        .filter(|cell| !cell.is_empty());
    cells.all(|cell| split_letter(cell).is_some_and(|(label, _)| is_first_letter(label)))
}

/// `otter`, from `1. otter` or `- otter`. A column of suffixes, such as `-ing`, keeps its hyphens.
fn without_label(cell: &str) -> &str {
    if starts_with_a_hyphen(cell) {
        return cell;
    }
    let text = cell.trim_start_matches([',', ';', '|', ' ', '\t', '"']);
    without_sure_label(text).unwrap_or(cell)
}
