//! A round's board place by place, for a display of your own.

use core::fmt;

use super::{Round, shown::BLANK};
use crate::{engine::Status, words::Phrase};

/// One place on the board of a [`Round`]. It prints as its character, or as `_` if it is hidden.
///
/// A letter has the secret's own spelling, such as `É`.
///
/// With the feature `serde`, every cell is stored as the name of its variant and what it prints as:
/// `{"state":"Guessed","text":"É"}`, or `{"state":"Hidden","text":"_"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundCell {
    /// A letter that is still to be guessed.
    Hidden,
    /// A space, a digit or a sign. These are not guessed, and show from the start.
    Given(char),
    /// A letter that was guessed, alone or with the whole secret.
    Guessed(char),
    /// A letter that [`Round::reveal`] gave away.
    Hinted(char),
    /// A letter that was still hidden when the round was lost.
    Missed(char),
}

impl Round {
    /// The places of the secret, from left to right, for a display of your own.
    ///
    /// While the round is on they tell no more than the player may know, so they are safe to send to
    /// a client: collect them into a `Vec` to serialize them. After a loss they show the whole secret,
    /// which [`pattern`](Self::pattern) does not.
    ///
    /// ```
    /// use hangman_core::{Round, RoundCell::{Given, Guessed, Hidden, Hinted, Missed}, Rules};
    ///
    /// let mut round = Round::new("Olé!".parse()?, Rules::CLASSIC);
    /// round.play("e");
    /// round.reveal();
    /// assert!(round.cells().eq([Hinted('O'), Hidden, Guessed('É'), Given('!')]));
    ///
    /// round.give_up();
    /// assert!(round.cells().eq([Hinted('O'), Missed('L'), Guessed('É'), Given('!')]));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = RoundCell> + Clone {
        self.secret.as_str().chars().map(|c| match Phrase::key(c) {
            None => RoundCell::Given(c),
            Some(key) if self.revealed.contains(key) => RoundCell::Hinted(c),
            Some(key) if self.guessed.contains(key) => RoundCell::Guessed(c),
            Some(_) if self.status() == Status::Lost => RoundCell::Missed(c),
            Some(_) => RoundCell::Hidden,
        })
    }
}

impl fmt::Display for RoundCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hidden => BLANK,
            Self::Given(c) | Self::Guessed(c) | Self::Hinted(c) | Self::Missed(c) => c,
        }
        .fmt(f)
    }
}
