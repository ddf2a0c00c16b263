//! Letters, words, rules, the game, and the board and drawing that a player sees.

mod board;
mod countdown;
mod drawing;
mod game;
mod letter;
mod letters;
mod moves;
mod rules;
#[cfg(feature = "serde")]
pub mod saved;
mod spread;
mod word;

pub use board::{Board, BoardError, Cell, Status};
pub use drawing::Drawing;
pub use game::{Game, Guess};
pub use letter::{Letter, LetterError, ParseLetterError};
pub use letters::{Letters, LettersIter};
#[cfg(any(feature = "alloc", feature = "console"))]
pub use moves::Attempt;
pub use moves::Move;
pub use rules::Rules;
pub use word::{Word, WordError};
