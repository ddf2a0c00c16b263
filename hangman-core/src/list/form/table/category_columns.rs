//! A table in which each column is a category, under its heading.

use alloc::{string::String, vec};

use super::{
    header::{COLUMN_SEPARATORS, top_lines},
    rows::rows,
};
use crate::list::{
    limits::MAX_HEADER_BYTES,
    record::Record,
    report::{ListError, SkipReason},
    text::{
        cells::bare,
        lines::{Line, Lines, is_comment},
        names::category_of,
        share::Share,
    },
};

pub struct CategoryColumns<'a> {
    /// The row of headings.
    first: Line<'a>,
    separator: char,
}

impl<'a> CategoryColumns<'a> {
    /// Two or more cells that each end in a colon, as in `Mammals:,Birds:`, head a category each.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let mut top = top_lines(lines).filter(|line| line.written.len() <= MAX_HEADER_BYTES);
        top.find_map(|first| {
            let heads_columns = |&separator: &char| {
                let cells = first.text.split(separator).map(bare);
                let headings = Share::of(cells.filter(|cell| !cell.is_empty()), |cell| {
                    cell.ends_with(':')
                });
                headings.all >= 2 && headings.passed == headings.all
            };
            let separator = COLUMN_SEPARATORS.into_iter().find(heads_columns)?;
            Some(Self { first, separator })
        })
    }

    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) -> Result<(), ListError> {
        let Self { first, separator } = *self;
        let mut headings = vec![String::new(); first.written.split(separator).count()];
        for row in rows(first.onwards, first.number, separator) {
            let row = row?;
            if is_comment(row.written.trim()) {
                continue;
            }
            for (column, cell) in row.cells.iter().enumerate() {
                let text = bare(cell);
                match (text.strip_suffix(':'), headings.get_mut(column)) {
                    _ if text.is_empty() => {}
                    (Some(name), Some(heading)) => {
                        *heading = category_of(name).unwrap_or_default().into();
                    }
                    (_, heading) => take(Record {
                        flaw: heading.is_none().then_some(SkipReason::ExtraColumn),
                        categories: heading.as_deref().map(String::as_str).as_slice(),
                        allows_markup: true,
                        ..Record::new(&text, Some(row.line))
                    }),
                }
            }
        }
        Ok(())
    }
}
