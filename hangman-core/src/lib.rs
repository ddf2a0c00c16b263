//! A hangman engine for a bot, a web page or a microcontroller.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "console")]
pub mod console;
mod engine;
#[cfg(feature = "alloc")]
mod solver;
mod words;

pub use engine::{
    Board, BoardError, Cell, Game, Guess, Hint, Letter, LetterError, Letters, Move, Rules, Status,
    Word, WordError,
};
#[cfg(feature = "alloc")]
pub use solver::{EvilHost, Solver};
pub use words::{BUILT_IN_WORDS, Deck};
#[cfg(feature = "wordlist")]
pub use words::{FileError, ListError, SkipReason, Skipped, SkippedEntry, WordList};
