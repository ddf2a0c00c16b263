//! Letters, words, rules, the game, and the board that a player sees.

mod board;
mod countdown;
mod game;
mod hint;
mod letter;
mod letters;
mod moves;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod word;

pub use board::{Board, BoardError, Cell, Status};
pub use game::{Game, Guess};
pub use hint::Hint;
pub use letter::{Letter, LetterError};
pub use letters::{Letters, LettersIter};
pub use moves::Move;
pub use rules::Rules;
pub use word::{Word, WordError};
