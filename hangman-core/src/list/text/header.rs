//! A line that names a table's columns.

use super::{
    cells::is_filler,
    lines::Line,
    names::{CLUE_NAMES, SURE_WORD_NAMES, WORD_NAMES, rank},
    rows::rows,
};
use crate::list::limits::MAX_HEADER_BYTES;

pub struct Header<'a> {
    pub line: Line<'a>,
    pub separator: char,
    pub columns: usize,
    pub word: usize,
    /// Which of `WORD_NAMES` heads that column.
    pub word_name: Option<usize>,
    pub clue: Option<usize>,
}

impl<'a> Header<'a> {
    /// This line as a header with this separator, if it names a column of words.
    pub fn read(line: Line<'a>, separator: char) -> Option<Self> {
        let named = line.written.trim_end_matches(is_filler);
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let has_word_name = || {
            let lowercase = named.to_ascii_lowercase();
            WORD_NAMES.iter().any(|name| lowercase.contains(name))
        };
        if named.len() > MAX_HEADER_BYTES || !has_word_name() {
            return None;
        }
        let unnamed = line.written[named.len()..].matches(separator).count();
        let cells = rows(named, line.number, separator).next()?.ok()?.cells;
        let column = |names: &[&str]| {
            let ranks = cells
                .iter()
                .enumerate()
                .filter_map(|(column, cell)| Some((rank(names, cell)?, column)));
            ranks.min().map(|(_, column)| column)
        };
        let clue = column(&CLUE_NAMES);
        let word = column(if clue.is_some() {
            &WORD_NAMES
        } else {
            &SURE_WORD_NAMES
        })?;
        let columns = cells.len() + unnamed;
        Some(Self {
            line,
            separator,
            columns,
            word,
            word_name: rank(&WORD_NAMES, &cells[word]),
            clue,
        })
    }
}
