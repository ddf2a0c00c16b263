//! A table in which each column is a category, under its heading.

use alloc::{string::String, vec};

use super::category_of;
use crate::list::{
    ListError, SkipReason,
    collect::Record,
    text::{
        cells::bare,
        lines::{Line, is_comment},
        rows::rows,
    },
};

pub struct CategoryColumns<'a> {
    /// The row of headings.
    pub first: Line<'a>,
    pub separator: char,
}

impl CategoryColumns<'_> {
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
                        ..Record::new(&text, Some(row.line))
                    }),
                }
            }
        }
        Ok(())
    }
}
