//! How a text is worded, as far as that tells an entry from a title or a note.

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether the first word that starts with a letter has a capital, as in `4th Grade`.
pub fn has_a_capital(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| word.starts_with(char::is_alphabetic));
    first.is_some_and(|word| word.starts_with(char::is_uppercase))
}

/// Whether the text ends as a sentence does. `Who Goes There?` is more likely a film.
pub fn has_a_stop(text: &str) -> bool {
    text.ends_with(['.', '!']) || (text.ends_with('?') && !is_a_proper_name(text))
}

/// Whether the text has capitals as the name of a film or a book has: on its first word, and on each
/// long one. `The Keeper of the Light` has, and `Swims in rivers` has not.
pub fn is_a_proper_name(text: &str) -> bool {
    const LONGEST_SMALL_WORD: usize = 3;
    let words = text.split(|c: char| !c.is_alphabetic());
    let mut long_words = words.filter(|word| word.chars().count() > LONGEST_SMALL_WORD);
    has_a_capital(text) && !long_words.any(|word| word.starts_with(char::is_lowercase))
}
