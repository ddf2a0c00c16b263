//! Where secrets come from: the built-in words, word lists, and dealing from either.

mod built_in;
mod deck;

pub use built_in::BUILT_IN_WORDS;
pub use deck::Deck;
