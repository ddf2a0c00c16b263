//! A hangman engine for a bot, a web page or a microcontroller.

#![no_std]
#![forbid(unsafe_code)]

mod engine;
mod words;

pub use engine::{
    Board, BoardError, Cell, Game, Guess, Hint, Letter, LetterError, Letters, Move, Rules, Status,
    Word, WordError,
};
pub use words::{BUILT_IN_WORDS, Deck};
