//! The three ways to play a round.

/// Who chose the secret, and who guesses it.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// It was dealt from the list, and the player guesses.
    List,
    /// A friend typed it, and the player guesses.
    Friend,
    /// The player typed it, and the computer guesses.
    Computer,
}
