//! Reading what a player typed.

use super::{Board, Letter, Word};

/// A guess that is yet to be [played](crate::Game::play).
///
/// ```
/// use hangman_core::{Game, Move, Rules, word};
///
/// let board = Game::new(word!("picnic"), Rules::CLASSIC).board();
/// assert_eq!(Move::parse(" e\r\n", board), Some(Move::Letter('E'.try_into()?)));
/// assert_eq!(Move::parse("public", board), Some(Move::Word(word!("public"))));
/// assert_eq!(Move::parse("pic", board), None);
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// One letter.
    Letter(Letter),
    /// The whole secret.
    Word(Word),
}

impl Move {
    /// Reads a typed line: one letter, or a word as long as the board, [marks](Word) included.
    /// Case, and ASCII white space around the line, make no difference.
    ///
    /// Anything else is `None`, so that a slip of the fingers need not cost a life.
    pub fn parse(line: &str, board: Board) -> Option<Self> {
        let line = line.as_bytes().trim_ascii();
        match *line {
            [byte] => byte.try_into().ok().map(Self::Letter),
            _ if line.len() == board.cells().count() => Word::from_ascii(line).ok().map(Self::Word),
            _ => None,
        }
    }
}

/// A [`Move`] whose whole guess may be of another type than `Word`.
#[cfg(any(feature = "alloc", feature = "console"))]
pub enum Attempt<Whole> {
    Letter(Letter),
    Whole(Whole),
}
