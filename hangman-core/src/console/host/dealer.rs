//! What a dialogue needs of its host, whether that plays a `Game` or a `Round`.

use core::fmt::Display;

use crate::{
    engine::{Attempt, Drawing, Guess, Letters, Status},
    hint::Hint,
};

/// Deals one game after another, and answers for the one that is on.
pub trait Dealer {
    /// What a guess at the whole secret is read as.
    type Whole: Display;

    /// Reads a line as a guess and plays it, unless it is no guess.
    fn play(&mut self, line: &str) -> Option<(Attempt<Self::Whole>, Guess)>;
    fn deal_next(&mut self);

    fn hint(&self) -> Option<Hint>;
    fn clue(&self) -> Option<&str>;
    fn view(&self) -> View<'_, impl Display, impl Display>;
}

/// The state of the present game.
pub struct View<'a, Board, Secret> {
    pub board: Board,
    pub secret: Secret,
    pub drawing: Drawing,
    pub guessed: &'a Letters,
    pub lives: u8,
    pub status: Status,
}
