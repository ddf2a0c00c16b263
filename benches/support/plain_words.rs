//! The words that the solver is measured on.

use hangman_core::Word;

/// The lines of 1 to 20 letters a to z, sorted, each once.
pub fn plain_words(text: &str) -> Vec<Word> {
    let is_plain = |line: &&str| line.bytes().all(|byte| byte.is_ascii_lowercase());
    let lines = text.lines().filter(is_plain);
    let mut words: Vec<Word> = lines.filter_map(|line| line.parse().ok()).collect();
    words.sort_unstable();
    words.dedup();
    words
}
