//! What the columns of a table hold.

use crate::list::text::{Name, Role, clue_among, word_among};

/// Columns are counted from 0.
#[derive(Default)]
pub struct Columns {
    /// How many cells a row may have. `None` if further cells are ignored.
    pub width: Option<usize>,
    pub word: usize,
    /// The name above that column, if the columns have names.
    pub word_name: Option<Name>,
    pub clue: Option<usize>,
    pub categories: Vec<usize>,
}

impl Columns {
    /// An entry and its clue, with no names.
    pub fn of_pairs() -> Self {
        Self {
            width: Some(2),
            clue: Some(1),
            ..Self::default()
        }
    }

    /// The columns under these cells, if one of them names the word.
    pub fn named(cells: &[&str]) -> Option<Self> {
        // `Word:,Clue:` is a header, and `words:` alone is a heading.
        let names = cells.iter().enumerate().filter_map(|(column, cell)| {
            let mut cell = cell.trim();
            if cells.len() > 1 {
                cell = cell.trim_end_matches(':');
            }
            Some((Name::in_header(cell)?, column))
        });
        let (word_name, word) = word_among(names.clone())?;
        let categories = names.clone().filter(|(name, _)| name.is_category());
        let columns = Self {
            width: Some(cells.len()),
            word,
            word_name: Some(word_name),
            clue: clue_among(names),
            categories: categories.map(|(_, column)| column).collect(),
        };
        (word_name.role == Role::Word || columns.has_others()).then_some(columns)
    }

    /// The columns that hold a clue or a category.
    pub fn others(&self) -> impl Iterator<Item = usize> {
        self.clue.into_iter().chain(self.categories.iter().copied())
    }

    pub fn has_others(&self) -> bool {
        self.others().next().is_some()
    }
}
