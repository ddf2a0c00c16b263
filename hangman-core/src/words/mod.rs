//! Where secrets come from: phrases, the built-in words, and dealing.

mod built_in;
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
