//! The names under which a table or JSON has its secrets, clues and categories.
//!
//! Each list is in order of preference: English, then Spanish, Portuguese, French and German, all
//! without their accents.

use alloc::borrow::Cow;

use super::cells::bare;
use crate::list::word_list::folded;

#[rustfmt::skip]
pub const WORD_NAMES: &[&str] = &[
    "word", "words", "term", "phrase", "answer", "front",
    "palabra", "palabras", "palavra", "palavras", "mot", "mots", "wort", "worter", "woerter", "begriff",
];
/// The other names are common as entries, so they head a column only beside another name.
pub const SURE_WORD_NAMES: &[&str] = WORD_NAMES.split_at(2).0;

#[rustfmt::skip]
pub const CLUE_NAMES: &[&str] = &[
    "clue", "hint", "definition", "clues", "hints", "translation", "meaning", "description", "back", "question",
    "pista", "definicion", "traduccion", "significado", "dica", "definicao", "traducao",
    "indice", "traduction", "hinweis", "tipp", "bedeutung", "ubersetzung", "uebersetzung",
];

#[rustfmt::skip]
pub const CATEGORY_NAMES: &[&str] = &[
    "category", "genre", "categoria", "categorie", "kategorie",
    "topic", "theme", "level", "difficulty",
    "tema", "nivel", "dificultad", "dificuldade", "niveau", "difficulte", "thema", "schwierigkeit",
];
/// These are also the clue, where there is no other.
pub const CATEGORY_NAMES_FOR_CLUES: &[&str] = CATEGORY_NAMES.split_at(5).0;

/// Common keys of JSON objects that the reader has no use for.
pub const OTHER_NAMES: &[&str] = &["title", "name", "example", "id"];

/// Which of the names this is, in any case, and with or without accents. A lower rank is preferred.
pub fn rank(names: &[&str], cell: &str) -> Option<usize> {
    let mut cell = bare(cell);
    if !cell.is_ascii() {
        cell = Cow::Owned(folded(&cell));
    }
    names
        .iter()
        .position(|name| cell.eq_ignore_ascii_case(name))
}

pub fn is_among(names: &[&str], cell: &str) -> bool {
    rank(names, cell).is_some()
}

/// Whether this names a clue or a category.
pub fn goes_with_a_word(cell: &str) -> bool {
    is_among(CLUE_NAMES, cell) || is_among(CATEGORY_NAMES, cell)
}

/// Of things that each have a name, the first whose name is the most preferred.
pub fn preferred<'a, T>(names: &[&str], things: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let ranked = things.filter_map(|(name, thing)| Some((rank(names, name)?, thing)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, thing)| thing)
}

/// Of things that each have a name, the one that is the clue.
pub fn clue_among<'a, T>(things: impl Iterator<Item = (&'a str, T)> + Clone) -> Option<T> {
    preferred(CLUE_NAMES, things.clone()).or_else(|| preferred(CATEGORY_NAMES_FOR_CLUES, things))
}
