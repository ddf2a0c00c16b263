//! The names under which a table or JSON has its secrets and clues, each in order of preference.

use super::cells::bare;

pub const WORD_NAMES: [&str; 5] = ["word", "words", "term", "phrase", "answer"];
/// `term`, `phrase` and `answer` are common as entries, so they head a column only beside a clue's name.
pub const SURE_WORD_NAMES: [&str; 2] = ["word", "words"];
pub const CLUE_NAMES: [&str; 10] = [
    "clue",
    "hint",
    "definition",
    "category",
    "genre",
    "clues",
    "hints",
    "translation",
    "meaning",
    "description",
];

/// Which of the names this is, in any case. A lower rank is preferred.
pub fn rank(names: &[&str], cell: &str) -> Option<usize> {
    let cell = bare(cell);
    names
        .iter()
        .position(|name| cell.eq_ignore_ascii_case(name))
}

/// Whether an entry and its clue are only the names of their columns.
pub fn is_header(entry: &str, clue: &str) -> bool {
    rank(&WORD_NAMES, entry).is_some() && rank(&CLUE_NAMES, clue).is_some()
}
