//! Splitting a row of a table into its cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::markdown::without_markdown;
use crate::list::limits::MAX_COLUMNS;

/// A row is parsed alone, and may hold line ends. So it is ended by a byte that no text has.
const END_OF_ROW: u8 = 0;

/// It takes some microseconds to make, so one serves many rows.
pub struct Parser {
    separator: char,
    csv: Reader,
    /// Where `csv` writes a cell. That is not used, as it matters whether the cell had quotes.
    unquoted: Vec<u8>,
}

impl Parser {
    pub fn new(separator: char) -> Self {
        let csv = ReaderBuilder::new()
            .delimiter(separator as u8)
            .terminator(Terminator::Any(END_OF_ROW))
            .build();
        Self {
            separator,
            csv,
            unquoted: Vec::new(),
        }
    }

    /// The cells of a row, each with any quotes that it has. `None` if one of those is never closed.
    pub fn cells<'a>(&mut self, row: &'a str) -> Option<Vec<Cow<'a, str>>> {
        // Quotes mean nothing in Markdown, but a program may save CSV with bars.
        if self.separator == '|' && (row.starts_with('|') || !row.contains("|\"")) {
            return Some(cells_between_bars(row));
        }
        self.csv.reset();
        self.unquoted.resize(row.len() + 1, 0);
        let mut cells = Vec::new();
        let mut rest = row;
        while cells.len() < MAX_COLUMNS {
            // `csv` would take a quote for text if a space or a byte-order mark stood before it.
            rest = rest.trim_start_matches([' ', '\u{feff}']);
            let (result, len, _) = self.csv.read_field(rest.as_bytes(), &mut self.unquoted);
            if result != (ReadFieldResult::Field { record_end: false }) {
                cells.push(rest.trim().into());
                let (end, ..) = self.csv.read_field(&[END_OF_ROW], &mut self.unquoted);
                return (rest.is_empty() || end != ReadFieldResult::InputEmpty).then_some(cells);
            }
            cells.push(rest[..len - 1].trim().into());
            rest = &rest[len..];
        }
        Some(cells)
    }
}

/// In Markdown the outer bars may be left out, and `\|` is a bar in a cell.
fn cells_between_bars(row: &str) -> Vec<Cow<'_, str>> {
    let mut is_escaped = false;
    let ends_a_cell = |c: char| {
        let is_a_bar = c == '|' && !is_escaped;
        is_escaped = c == '\\';
        is_a_bar
    };
    let row = row.trim().strip_prefix('|').unwrap_or(row);
    let cells = row.split_terminator(ends_a_cell).take(MAX_COLUMNS);
    cells.map(|cell| without_markdown(cell.trim())).collect()
}
