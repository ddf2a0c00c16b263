//! The likeliest letter, by a plain scan.

use core::borrow::Borrow;

use crate::engine::{Board, Letter, Letters, Status, Word};

/// The unguessed letter that is in the most words, of those that fit a board.
///
/// ```
/// use hangman_core::{Game, Hint, Rules, word};
///
/// let words = [word!("raven"), word!("robin"), word!("egret"), word!("walrus")];
/// let board = Game::new(words[0], Rules::CLASSIC).board();
///
/// let hint = Hint::scan(board, words).unwrap();
/// assert_eq!((hint.letter.into(), hint.holding, hint.fitting), ('R', 3, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// The letter to try. Ties go to the earlier one.
    pub letter: Letter,
    /// How many of the words that fit hold the letter.
    pub holding: usize,
    /// How many words fit.
    pub fitting: usize,
}

impl Hint {
    /// Looks at each word once, with no allocator. `None` if the game is over or no word fits.
    pub fn scan(board: Board, words: impl IntoIterator<Item: Borrow<Word>>) -> Option<Self> {
        if board.status() != Status::Playing {
            return None;
        }
        let words = words.into_iter().map(|word| *word.borrow());
        let fitting = words.filter(|&word| board.fits(word));
        Self::among(
            fitting.map(|word| word.letters().collect()),
            !board.guessed(),
        )
    }

    /// The one of `choices` that is in the most secrets, given the letters that each of them holds.
    pub(crate) fn among(secrets: impl Iterator<Item = Letters>, choices: Letters) -> Option<Self> {
        let mut fitting = 0;
        let mut holding = [0; 26];
        for letters in secrets {
            fitting += 1;
            for (count, &held) in holding.iter_mut().zip(letters.as_array()) {
                *count += usize::from(held);
            }
        }
        for letter in !choices {
            holding[letter.index()] = 0;
        }
        let letter = Letter::commonest(&holding)?;
        Some(Self {
            letter,
            holding: holding[letter.index()],
            fitting,
        })
    }
}
