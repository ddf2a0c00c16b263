//! The rows of a table, each with the number of its line.

use alloc::format;
use core::iter;
use std::io::{self, Read};

use csv::StringRecord;

use crate::list::{
    limits::MAX_ROW_MEBIBYTES,
    report::ListError,
    text::lines::{LINE_ENDS, line_ends},
};

const MAX_ROW_BYTES: u64 = MAX_ROW_MEBIBYTES << 20;

pub struct Row<'a> {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// As it stands in the file.
    pub written: &'a str,
    pub cells: StringRecord,
}

/// The rows of a text that starts on line `line` of its file. Stop at the first error.
pub fn rows(
    text: &str,
    mut line: usize,
    separator: char,
) -> impl Iterator<Item = Result<Row<'_>, ListError>> {
    // `csv` silently closes a quote that is still open at the end of the text. With a line end added,
    // such a cell always holds a line end, which is what makes `has_open_quote` look at it.
    let bytes = text.as_bytes().chain(&b"\n"[..]);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        // Markdown's tables have no quoted cells.
        .quoting(separator != '|')
        .flexible(true)
        .from_reader(bytes.take(MAX_ROW_BYTES));
    // Given a header, it reads the first row like any other, and keeps no copies of it.
    reader.set_headers(StringRecord::new());

    // Where the row before starts and ends in the text.
    let (mut start, mut end) = (0, 0);
    let mut next = move || {
        let mut cells = StringRecord::with_capacity(64, 4);
        let has_row = reader.read_record(&mut cells).map_err(io::Error::from)?;

        // `csv` counts neither a lone CR nor the blank lines before a row, so lines are counted here.
        let next_start = text.len() - text[end..].trim_start_matches(LINE_ENDS).len();
        line += line_ends(&text[start..next_start]);
        let read = usize::try_from(reader.position().byte()).unwrap_or(usize::MAX);
        (start, end) = (next_start, read.clamp(next_start, text.len()));
        let written = text.get(start..end).unwrap_or_default();

        if has_open_quote(&cells, written) {
            return Err(ListError::OpenQuote { line });
        }
        if reader.get_ref().limit() == 0 {
            return Err(ListError::RowTooLarge { line });
        }
        reader.get_mut().set_limit(MAX_ROW_BYTES);
        Ok(has_row.then_some(Row {
            line,
            written,
            cells,
        }))
    };
    iter::from_fn(move || next().transpose())
}

/// `csv` lets an open quote swallow rows, up to the next quote or the end of the file. A cell that is
/// meant to span lines is written between a pair of quotes.
fn has_open_quote(cells: &StringRecord, mut written: &str) -> bool {
    for cell in cells.iter().filter(|cell| cell.contains(LINE_ENDS)) {
        let quoted = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        match written.split_once(&quoted) {
            Some((_, rest)) if rest.trim_start_matches(' ').starts_with('"') => written = rest,
            _ => return true,
        }
    }
    false
}
