//! The rows of a table, each with the number of its line.

use std::{
    io::{self, Read},
    iter,
};

use csv::StringRecord;

use crate::list::{
    limits::MAX_ROW_MEBIBYTES,
    report::ListError,
    text::{LINE_ENDS, Lines, line_ends, unescaped},
};

const MAX_ROW_BYTES: u64 = MAX_ROW_MEBIBYTES << 20;

/// How a row is split into cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect<'a> {
    /// At this separator, outside quotes.
    Csv(char),
    /// At bars, as in Markdown, under this header. Quotes mean nothing, and `\|` is a bar in a cell.
    Bars(&'a str),
}

impl<'a> Dialect<'a> {
    /// No text has this separator, so each row is one cell.
    pub const ONE_COLUMN: Self = Self::Csv('\0');

    pub fn of(separator: char, header: &'a str) -> Self {
        match separator {
            '|' => Self::Bars(header.trim()),
            _ => Self::Csv(separator),
        }
    }
}

pub struct Row<'a> {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// As it stands in the file.
    pub written: &'a str,
    pub cells: StringRecord,
}

/// The rows in these lines. Stop at the first error.
pub fn rows<'a>(
    lines: &Lines<'a>,
    dialect: Dialect<'a>,
) -> impl Iterator<Item = Result<Row<'a>, ListError>> + use<'a> {
    let (text, mut line) = (lines.rest, lines.number);
    let (separator, has_quotes) = match dialect {
        Dialect::Csv(separator) => (separator, true),
        Dialect::Bars(_) => ('|', false),
    };
    // `csv` silently closes a quote that is still open at the end of the text. With a line end added,
    // such a cell always holds a line end, which is what makes `has_open_quote` look at it.
    let bytes = text.as_bytes().chain(&b"\n"[..]);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .quoting(has_quotes)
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
        start = next_start;
        end = read.clamp(start, text.len());
        let written = text.get(start..end).unwrap_or_default();

        if has_open_quote(&cells, written) {
            return Err(ListError::OpenQuote { line });
        }
        if reader.get_ref().limit() == 0 {
            return Err(ListError::RowTooLarge { line });
        }
        reader.get_mut().set_limit(MAX_ROW_BYTES);
        if let Dialect::Bars(header) = dialect {
            cells = cells_between_bars(written, header);
        }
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

/// Markdown lets each row have or lack its outer bars, so the row is first made like its header.
fn cells_between_bars(row: &str, header: &str) -> StringRecord {
    // A zero, which no text has, stands in for each `\|`.
    let mut row = row.trim().replace("\\|", "\0");
    let has_more_cells = row.matches('|').count() > header.matches('|').count();
    match (header.starts_with('|'), row.starts_with('|')) {
        (true, false) if header.ends_with('|') && row.contains('|') => row.insert(0, '|'),
        (false, true) if has_more_cells => {
            row.remove(0);
        }
        _ => {}
    }
    row.split('|')
        .map(|cell| unescaped(cell).replace('\0', "|"))
        .collect()
}
