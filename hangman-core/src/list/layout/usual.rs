//! What most of a page's entries are like.
//!
//! A note such as that of `otter (noun) - swims` comes off if most entries have one. With no header and no
//! clues, brackets are a part of their entry.

use super::{columns::Columns, form::Form, split::Split};
use crate::list::{
    scan::{Line, has_a_note, has_a_stop, unquoted},
    share::{Share, several_and_most},
};

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Usual {
    pub has_notes: bool,
    /// Whether they end as sentences do, so that a last one is no footer.
    pub has_stops: bool,
    pub has_single_words: bool,
    /// Whether any has a clue that is more than its category.
    pub has_clues_of_their_own: bool,
}

impl Usual {
    pub fn of(rows: &[Line<'_>], form: Form, columns: &Columns) -> Self {
        let cells = form.cells_of(rows);
        let words = cells.iter().filter_map(|row| row.get(columns.word));
        let words: Vec<&str> = words.map(AsRef::as_ref).collect();
        let clue = columns
            .clue
            .filter(|clue| !columns.categories.contains(clue));
        let mut clues = cells.iter().filter_map(|row| row.get(clue?));
        Self {
            has_clues_of_their_own: clues.any(|clue| !unquoted(clue).is_empty()),
            has_notes: columns.width.is_some()
                && several_and_most(&words, |word| has_a_note(&unquoted(word))),
            has_stops: Share::among(&words, has_a_stop).is_most(),
            has_single_words: form.split == Split::Cells
                || several_and_most(&words, |word| !word.contains(' ')),
        }
    }
}
