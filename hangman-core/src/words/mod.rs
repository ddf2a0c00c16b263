//! Where secrets come from: phrases, the built-in words, word lists, and dealing.

mod built_in;
mod deck;
#[cfg(feature = "wordlist")]
mod list;
#[cfg(feature = "alloc")]
mod phrase;
#[cfg(feature = "alloc")]
mod tidy;

pub use built_in::BUILT_IN_WORDS;
#[cfg(feature = "alloc")]
pub use deck::place_dealt;
pub use deck::{Deck, deal};
#[cfg(feature = "wordlist")]
pub use list::{FileError, ListError, PhraseList, SkipReason, Skipped, SkippedEntry, WordList};
#[cfg(feature = "alloc")]
pub use phrase::{Phrase, PhraseError};
