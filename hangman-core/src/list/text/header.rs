//! What the columns of a table hold, and the line that says so.

use alloc::vec::Vec;

use super::{
    cells::is_filler,
    lines::Line,
    names::{
        CATEGORY_NAMES, SURE_WORD_NAMES, WORD_NAMES, clue_among, goes_with_a_word, is_among,
        preferred, rank,
    },
    rows::rows,
};
use crate::list::limits::MAX_HEADER_BYTES;

/// Columns are counted from 0.
#[derive(Default, PartialEq)]
pub struct Columns {
    pub count: usize,
    pub word: usize,
    /// Which of `WORD_NAMES` heads that column, if the columns have names.
    pub word_name: Option<usize>,
    pub clue: Option<usize>,
    pub categories: Vec<usize>,
}

impl Columns {
    /// An entry and its clue, with no names.
    pub fn of_pairs() -> Self {
        Self {
            count: 2,
            clue: Some(1),
            ..Self::default()
        }
    }

    /// The columns under these cells, if one of them names the word.
    pub fn named(cells: &[&str]) -> Option<Self> {
        // `Word:,Clue:` is a header, and `words:` alone is a heading.
        let colon: &[char] = if cells.len() > 1 { &[':'] } else { &[] };
        let names = (cells.iter()).map(|cell| cell.trim().trim_end_matches(colon));
        let has_another = names.clone().any(goes_with_a_word);
        let word_names = if has_another {
            WORD_NAMES
        } else {
            SURE_WORD_NAMES
        };

        let numbered = names.clone().zip(0..);
        let word = preferred(word_names, numbered.clone())?;
        let categories = (numbered.clone()).filter(|(name, _)| is_among(CATEGORY_NAMES, name));
        Some(Self {
            count: cells.len(),
            word,
            word_name: rank(WORD_NAMES, names.clone().nth(word)?),
            clue: clue_among(numbered),
            categories: categories.map(|(_, column)| column).collect(),
        })
    }

    /// The columns that hold a clue or a category.
    pub fn others(&self) -> impl Iterator<Item = usize> {
        self.clue.into_iter().chain(self.categories.iter().copied())
    }
}

pub struct Header<'a> {
    pub line: Line<'a>,
    pub separator: char,
    pub columns: Columns,
}

impl<'a> Header<'a> {
    /// This line as a header with this separator, if it names a column of words.
    pub fn read(line: Line<'a>, separator: char) -> Option<Self> {
        let named = line.written.trim_end_matches(is_filler);
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let has_word_name = || {
            (named.split(separator))
                .any(|cell| is_among(WORD_NAMES, cell.trim_matches([' ', '"', ':'])))
        };
        if named.len() > MAX_HEADER_BYTES || !has_word_name() {
            return None;
        }
        let cells = rows(named, line.number, separator).next()?.ok()?.cells;
        let mut columns = Columns::named(&cells.iter().collect::<Vec<_>>())?;
        columns.count += line.written[named.len()..].matches(separator).count();
        Some(Self {
            line,
            separator,
            columns,
        })
    }
}
