//! Where secrets come from: the built-in words, word lists, and dealing from either.

mod built_in;
mod deck;
#[cfg(feature = "wordlist")]
mod list;

pub use built_in::BUILT_IN_WORDS;
pub use deck::Deck;
#[cfg(feature = "wordlist")]
pub use list::{FileError, ListError, SkipReason, Skipped, SkippedEntry, WordList};
