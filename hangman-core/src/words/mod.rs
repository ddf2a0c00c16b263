//! Secrets: phrases, the built-in words, dealing, and keeping a secret out of its clue.

mod built_in;
#[cfg(feature = "alloc")]
pub mod clue;
mod deck;
#[cfg(feature = "alloc")]
mod phrase;
#[cfg(feature = "alloc")]
pub mod tidy;

pub use built_in::BUILT_IN_WORDS;
#[cfg(feature = "alloc")]
pub use deck::place_dealt;
pub use deck::{Deck, deal};
#[cfg(feature = "alloc")]
pub use phrase::{Phrase, PhraseError};
