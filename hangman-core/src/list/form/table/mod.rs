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
use csv::StringRecord;
use header::{Header, excel_separator};
use rows::{Dialect, rows};

use crate::list::{
    record::Target,
    report::{Doubt, ListError, shown},
    text::{
        Line, Lines, Listing, Share, Split, is_one_entry_per_line, padded_width,
        starts_with_a_hyphen, under_a_header, without_sure_label,
    },
};

/// So many rows show whether a column holds sentences.
const ROWS_TO_LOOK_AT: usize = 20;

pub fn find<'a>(
    lines: &Lines<'a>,
    target: Target,
) -> Result<Option<(Table<'a>, Option<Doubt>)>, ListError> {
    if let Some(found) = anki::find(lines) {
        return Ok(Some(found));
    }
    let Some(header) = Header::find(lines) else {
        return Ok(None);
    };
    let (line, text) = (header.line.number, header.line.text);
    if !header.has_line_below() {
        return Err(ListError::OnlyHeader { line });
    }
    let above = header.doubtful_titles(lines);
    let body = under_a_header(Listing::of(lines.clone()).below(header.line), target);
    let mut columns = header.columns;
    if let (Some(named), Some(padded)) = (columns.width, padded_width(&body)) {
        columns.width = Some(named.max(padded));
    }
    let dialect = if target == Target::Phrases
        && columns.width == Some(1)
        && is_one_entry_per_line(&body, true)
    {
        // One column of titles, such as `Run, Rabbit`, is not to be split at its commas.
        Dialect::ONE_COLUMN
    } else if excel_separator(lines) == Some(header.separator) {
        Dialect::Csv(header.separator)
    } else {
        Dialect::of(separator_of(&body.source, header.separator), text)
    };
    let table = Table {
        above,
        header: text,
        body,
        dialect,
        columns,
    };
    let doubt = doubt_about_hyphens(&table).or(doubt_about_sentences(&table, &header.cells));
    Ok(Some((table, doubt)))
}

/// If every word starts like `-ing`, the hyphens are taken for bullets, but they may be the words' own.
fn doubt_about_hyphens(table: &Table<'_>) -> Option<Doubt> {
    let mut rows = table.body.rows();
    let line = rows.clone().next()?.number;
    if table.columns.word != 0 || !rows.all(|row| starts_with_a_hyphen(row.text)) {
        return None;
    }
    Some(Doubt(format!(
        "the hyphen on line {line} is read as a bullet. If it belongs to the entry, put quotes around each entry. If not, put a space after each hyphen"
    )))
}

/// If no column is named as the clue, one such as `Sentence` may be meant for it.
fn doubt_about_sentences(table: &Table<'_>, names: &StringRecord) -> Option<Doubt> {
    let columns = &table.columns;
    if columns.clue.is_some() {
        return None;
    }
    let rows = rows(&table.body.source, table.dialect).map_while(Result::ok);
    let rows: Vec<_> = rows.take(ROWS_TO_LOOK_AT).collect();
    let (_, name) = names.iter().enumerate().find(|&(column, name)| {
        let is_used = column == columns.word || columns.categories.contains(&column);
        let cells = rows.iter().filter_map(|row| row.cells.get(column));
        let sentences = Share::of(cells, |cell| cell.trim().matches(' ').count() >= 2);
        sentences.is_most() && !is_used && name.trim() != "other"
    })?;
    Some(Doubt(format!(
        "the column {} is not used. If it holds the clues, name it clue. If not, name it other",
        shown(name.trim())
    )))
}

/// A header may have been typed above rows that were saved with another separator than its `own`. If
/// most rows have one, theirs counts.
fn separator_of(rows: &Lines<'_>, own: char) -> char {
    // From the least to the most likely to stand in prose.
    let others = ['\t', '|', ';', ','].into_iter();
    let mut others = others.filter(|&other| other != own && rows.have_any(&[other]));
    let is_theirs = |&other: &char| {
        let rows = rows.clone().without_comments();
        Share::of(rows, |row| is_divided_by(other, own, row)).is_most()
    };
    others.find(is_theirs).unwrap_or(own)
}

/// Whether `other`, and not the header's `own` separator, divides this row.
fn is_divided_by(other: char, own: char, line: Line<'_>) -> bool {
    // A tab at either end of a row marks an empty cell. The one in `1.⇥otter` marks none.
    let row = match own {
        '\t' => line.written,
        _ => without_sure_label(line.text).unwrap_or(line.text),
    };
    let Some(own_at) = row.find(own) else {
        return row.contains(other);
    };
    // The header's separator may be part of the text: `otter;swims, dives` or `Run, Rabbit⇥a song`.
    let Some(first_at) = Split::OutsideProse.find(row) else {
        return false;
    };
    if !row[first_at..].starts_with(other) {
        return false;
    }
    if other == '\t' {
        let is_for_alignment = row[..first_at].trim_end().ends_with(own);
        return !is_for_alignment;
    }
    let own_is_prose = own != '\t' && row[own_at + 1..].starts_with(' ');
    first_at < own_at && own_is_prose
}
