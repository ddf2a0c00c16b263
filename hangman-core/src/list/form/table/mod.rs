//! Tables. To see why one was read as it was, ask in this order:
//!
//! 1. Does [`anki`] find its directives, or [`header`] a line of names? If neither, it is no table.
//! 2. Which separator do the rows have? That is decided here.
//! 3. Which of the [`columns`] hold the word, the clue and the categories?
//! 4. [`rows`] splits the text into cells, and [`body`] makes an entry of each row, or skips it.
//! 5. Does it give cause for one of the [`doubts`]?
//!
//! [`category_columns`] is the table that has a category in each column.

mod anki;
pub mod body;
pub mod category_columns;
pub mod columns;
mod doubts;
mod header;
pub mod rows;

use body::Table;
use category_columns::CategoryColumns;
use columns::Columns;
use header::{Header, excel_separator};
use rows::Dialect;

use crate::list::{
    frame::HeaderLine,
    record::Target,
    report::{Doubt, ListError},
    text::{
        Line, Lines, Listing, Name, Share, Split, is_one_entry_per_line, padded_width,
        under_a_header, without_sure_label,
    },
};

/// So many rows show what a column holds.
const ROWS_TO_LOOK_AT: usize = 20;

/// Where a table starts, on a page that may have a title.
pub fn header_line<'a>(lines: &Lines<'a>) -> Option<HeaderLine<'a>> {
    if anki::find(lines).is_some() {
        // Its first line is a directive, so nothing stands above it.
        return Some(HeaderLine {
            line: lines.clone().next()?,
            separator: '\t',
            may_be_a_row: false,
        });
    }
    if let Some(header) = Header::find(lines) {
        return Some(HeaderLine {
            line: header.line,
            separator: header.separator,
            may_be_a_row: header.may_be_an_entry(),
        });
    }
    let columns = CategoryColumns::find(lines)?;
    Some(HeaderLine {
        line: columns.first,
        separator: columns.separator,
        may_be_a_row: false,
    })
}

/// Whether the line is `word`, with no other name.
pub fn heads_one_column(line: Line<'_>) -> bool {
    Header::of_one_column(line, &Lines::starting_at(line)).is_some()
}

/// The table, if the page starts with one.
pub fn find<'a>(
    lines: &Lines<'a>,
    target: Target,
) -> Result<Option<(Table<'a>, Option<Doubt>)>, ListError> {
    if let Some(found) = anki::find(lines) {
        return Ok(Some(found));
    }
    let Some(header) = Header::first(lines) else {
        return Ok(None);
    };
    let (line, text) = (header.line.number, header.line.text);
    if !header.has_line_below() {
        return Err(ListError::OnlyHeader { line });
    }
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
    let mut table = Table::new(body, dialect, columns);
    table.header = text;
    pass_over_flags(&mut table, header.cells.iter().collect());
    let doubt = doubts::first(&table, &header.cells);
    Ok(Some((table, doubt)))
}

/// A column such as `show hint` holds no clues, if each of its cells is a yes or a no.
fn pass_over_flags(table: &mut Table<'_>, mut names: Vec<&str>) {
    const FLAGS: [&str; 9] = ["true", "false", "yes", "no", "y", "n", "1", "0", ""];
    let Some(clue) = table.columns.clue else {
        return;
    };
    let is_flag = |cell: &str| {
        FLAGS
            .iter()
            .any(|flag| cell.trim().eq_ignore_ascii_case(flag))
    };
    let has_a_loose_name = Name::in_header(names[clue]).is_some_and(Name::is_loose);
    if !has_a_loose_name || !table.first_cells(clue).iter().all(|cell| is_flag(cell)) {
        return;
    }
    names[clue] = "";
    table.columns.clue = Columns::named(&names).and_then(|columns| columns.clue);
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
