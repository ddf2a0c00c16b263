//! Tables. To see why one was read as it was, ask in this order:
//!
//! 1. Does [`anki`] find its directives, or [`header`] a line of names? If neither, it is no table.
//! 2. Which separator do the rows have? That is decided here.
//! 3. Which of the [`columns`] hold the word, the clue and the categories?
//! 4. [`rows`] splits the text into cells, and [`body`] makes an entry of each row, or skips it.
//!
//! [`category_columns`] is the table that has a category in each column.

mod anki;
pub mod body;
pub mod category_columns;
pub mod columns;
mod header;
mod rows;

use body::Table;
use header::{Header, excel_separator};

use crate::list::{
    record::Target,
    report::ListError,
    text::{
        cells::Split,
        layout::{is_one_entry_per_line, padded_width, under_a_header},
        lines::Lines,
        listing::Listing,
        share::Share,
    },
};

pub fn find<'a>(lines: &Lines<'a>, target: Target) -> Result<Option<Table<'a>>, ListError> {
    if let Some(table) = anki::find(lines) {
        return Ok(Some(table));
    }
    let Some(header) = Header::find(lines) else {
        return Ok(None);
    };
    let line = header.line.number;
    if !header.has_line_below() {
        return Err(ListError::OnlyHeader { line });
    }
    let body = under_a_header(Listing::of(lines.clone()).below(header.line), target);
    let (mut columns, mut separator) = (header.columns, header.separator);
    columns.width = columns.width.max(padded_width(&body));
    if target == Target::Phrases && columns.width == Some(1) && is_one_entry_per_line(&body, true) {
        // One column of titles, such as `Run, Rabbit`, is not to be split at its commas.
        separator = '\t';
    } else if excel_separator(lines) != Some(separator) {
        separator = separator_of(&body.source, separator);
    }
    Ok(Some(Table {
        body,
        separator,
        columns,
        doubt: None,
    }))
}

/// A header may have been typed above rows that were saved with another separator than its `own`. If
/// most rows have one, theirs counts.
fn separator_of(rows: &Lines<'_>, own: char) -> char {
    // From the least to the most likely to stand in prose.
    let others = ['\t', '|', ';', ','].into_iter();
    let mut others = others.filter(|&other| other != own && rows.have_any(&[other]));
    let is_theirs = |&other: &char| {
        let rows = rows.clone().without_comments();
        Share::of(rows, |row| is_divided_by(other, own, row.text)).is_most()
    };
    others.find(is_theirs).unwrap_or(own)
}

/// Whether `other`, and not the header's `own` separator, divides this row.
fn is_divided_by(other: char, own: char, row: &str) -> bool {
    let Some(own_at) = row.find(own) else {
        return row.contains(other);
    };
    // The header's separator may be part of the text: `otter;swims, dives` or `Run, Rabbit⇥a song`.
    let first = Split::OutsideProse.find(row);
    first.is_some_and(|at| match other {
        _ if !row[at..].starts_with(other) => false,
        '\t' => !row[..at].trim_end().ends_with(own),
        _ => at < own_at && own != '\t' && row[own_at + 1..].starts_with(' '),
    })
}
