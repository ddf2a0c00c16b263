//! One game, from the player's side.

use core::fmt;

use super::{Drawing, Letter, Letters, Word, WordError, word::unpadded};

/// A hidden letter, in a pattern.
const BLANK: u8 = b'_';

// A blank is `0101_1111` and every capital is `010?_????`, so an OR with it hides a letter.
const _: () = {
    let mut capital = b'A';
    while capital <= b'Z' {
        assert!(capital | BLANK == BLANK);
        capital += 1;
    }
};

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// Letters are hidden, and lives are left.
    Playing,
    /// Every letter shows.
    Won,
    /// No life is left.
    Lost,
}

impl Status {
    #[inline]
    pub(crate) const fn of(solved: bool, lives: u8) -> Self {
        match (solved, lives) {
            (true, _) => Self::Won,
            (false, 0) => Self::Lost,
            (false, _) => Self::Playing,
        }
    }
}

/// One place on a [`Board`]. It prints as `_`, the letter, or the mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A letter that has not been guessed.
    Hidden,
    /// A letter that has been guessed.
    Shown(Letter),
    /// An apostrophe, a space or a hyphen. These are not guessed, and show from the start.
    Mark(char),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hidden => char::from(BLANK),
            Self::Shown(letter) => letter.into(),
            Self::Mark(mark) => mark,
        }
        .fmt(f)
    }
}

/// All that a player knows of a game. It does not hold the secret.
///
/// ```
/// use hangman_core::{Game, Rules, word};
///
/// let mut game = Game::new(word!("picnic"), Rules::CLASSIC);
/// game.guess('c'.try_into()?);
///
/// let board = game.board();
/// assert_eq!(board.to_string(), "_ _ C _ _ C");
/// assert!(board.fits(word!("tactic")));
/// assert!(!board.fits(word!("cyclic"))); // its first C would show
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The secret's bytes, with `BLANK` for each hidden letter.
    pattern: [u8; 21],
    guessed: Letters,
    lives: u8,
    lives_lost: u8,
}

impl Board {
    /// What a player sees of a secret after these guesses.
    pub(crate) fn of(secret: Word, guessed: Letters, lives: u8, lives_lost: u8) -> Self {
        Self {
            pattern: secret.as_array().map(|byte| conceal(byte, &guessed)),
            guessed,
            lives,
            lives_lost,
        }
    }

    /// As [`of`](Self::of), but faster, for a caller who knows which places are hidden.
    #[inline]
    pub(super) fn hiding(
        secret: Word,
        hidden: [bool; Word::MAX_LEN],
        guessed: Letters,
        lives: u8,
        lives_lost: u8,
    ) -> Self {
        let mut pattern = *secret.as_array();
        for (cell, is_hidden) in pattern.iter_mut().zip(hidden) {
            *cell |= if is_hidden { BLANK } else { 0 };
        }
        Self {
            pattern,
            guessed,
            lives,
            lives_lost,
        }
    }

    /// The board of a game played elsewhere, from its [`pattern`](Self::pattern) in either case,
    /// the letters that missed, and the lives left. Each miss counts as one life lost.
    ///
    /// Every space in the pattern is a space of the secret. So do not pass what a board prints:
    /// `_ _ C` would be a board of three words. [`from_printed`](Self::from_printed) reads that.
    ///
    /// ```
    /// use hangman_core::{Board, word};
    ///
    /// let board = Board::from_pattern("__C__C", "AE".parse()?, 5)?;
    /// assert!(board.fits(word!("picnic")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no game could show this board.
    pub fn from_pattern(pattern: &str, misses: Letters, lives: u8) -> Result<Self, BoardError> {
        let lives_lost = u8::try_from(misses.len()).unwrap_or(u8::MAX);
        Self::checked(pattern, misses, lives, lives_lost)
    }

    /// As [`from_pattern`](Self::from_pattern), but from what a board prints, which has a space
    /// between each two places.
    ///
    /// ```
    /// use hangman_core::{Board, Letters};
    ///
    /// let board = Board::from_printed("_ C E   C _ E _ _", Letters::EMPTY, 7)?;
    /// assert_eq!(board.pattern(), "_CE C_E__");
    /// # Ok::<(), hangman_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not spaced so, or no game could show this board.
    pub fn from_printed(text: &str, misses: Letters, lives: u8) -> Result<Self, BoardError> {
        let mut gaps = text.chars().skip(1).step_by(2);
        if gaps.any(|gap| gap != ' ') {
            return Err(BoardError::NotSpaced);
        }
        // There is room for one place too many, so that a longer text is refused and not cut short.
        let mut pattern = [0; Word::MAX_LEN + 1];
        for (cell, c) in pattern.iter_mut().zip(text.chars().step_by(2)) {
            // What is not plain ASCII is in no pattern, and neither is `?`.
            *cell = if matches!(c, ' '..='~') {
                c as u8
            } else {
                b'?'
            };
        }
        Self::from_pattern(unpadded(&pattern), misses, lives)
    }

    pub(super) fn checked(
        text: &str,
        misses: Letters,
        lives: u8,
        lives_lost: u8,
    ) -> Result<Self, BoardError> {
        let mut pattern = [0; 21];
        for (cell, byte) in pattern.iter_mut().zip(text.bytes()) {
            *cell = byte.to_ascii_uppercase();
        }
        // A pattern is well formed if filling its blanks makes a word.
        let filled = pattern.map(|byte| if byte == BLANK { b'A' } else { byte });
        Word::from_ascii(filled.get(..text.len()).unwrap_or(&filled))?;

        let mut board = Self {
            pattern,
            guessed: misses,
            lives,
            lives_lost,
        };
        let hits = board.hits();
        board.guessed.extend(hits);
        let solved = board.status() == Status::Won;

        if let Some(letter) = hits.iter().find(|&letter| misses.contains(letter)) {
            Err(BoardError::ShownAndMissed(letter))
        } else if !solved && (!board.guessed).is_empty() {
            Err(BoardError::NoLetterLeft)
        } else if solved && lives == 0 {
            Err(BoardError::WonWithNoLife)
        } else if matches!(lives.checked_add(lives_lost), None | Some(0)) {
            Err(BoardError::LivesOutOfRange)
        } else {
            Ok(board)
        }
    }

    /// Whether this word could be the secret: it has the same [marks](Word), the shown letters at the shown
    /// places and nowhere else, and no letter that missed.
    #[inline]
    pub fn fits(&self, word: Word) -> bool {
        word.as_array()
            .iter()
            .zip(&self.pattern)
            .all(|(&byte, &cell)| conceal(byte, &self.guessed) == cell)
    }

    /// The places of the secret, from left to right, for a display of your own.
    ///
    /// ```
    /// use hangman_core::{Cell, Game, Rules, word};
    ///
    /// let mut game = Game::new(word!("i'd"), Rules::CLASSIC);
    /// let d = 'd'.try_into()?;
    /// game.guess(d);
    /// assert!(game.board().cells().eq([Cell::Hidden, Cell::Mark('\''), Cell::Shown(d)]));
    /// # Ok::<(), hangman_core::LetterError>(())
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let bytes = self.pattern.into_iter().take_while(|&byte| byte != 0);
        bytes.map(|byte| match Letter::from_capital(byte) {
            Some(letter) => Cell::Shown(letter),
            None if byte == BLANK => Cell::Hidden,
            None => Cell::Mark(byte.into()),
        })
    }

    /// The cells with nothing between them, such as `__C__C`. A space in it is one of the secret's.
    pub fn pattern(&self) -> &str {
        unpadded(&self.pattern)
    }

    /// The letters guessed so far, hits and misses alike.
    pub const fn guessed(&self) -> &Letters {
        &self.guessed
    }

    /// The guessed letters that are in the secret.
    pub fn hits(&self) -> Letters {
        let bytes = self.pattern.into_iter();
        bytes.filter_map(Letter::from_capital).collect()
    }

    /// The guessed letters that are not in the secret.
    pub fn misses(&self) -> Letters {
        // Not through `hits`, which would take more flash.
        let mut misses = self.guessed;
        for hit in self
            .pattern
            .iter()
            .copied()
            .filter_map(Letter::from_capital)
        {
            misses.remove(hit);
        }
        misses
    }

    /// The lives left.
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// The lives lost: to missed letters, wrong words, and repeats that cost one.
    pub const fn lives_lost(&self) -> u8 {
        self.lives_lost
    }

    /// The gallows, as the lives lost have it.
    pub const fn drawing(&self) -> Drawing {
        Drawing::new(self.lives(), self.lives_lost())
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        Status::of(!self.pattern.contains(&BLANK), self.lives)
    }
}

/// What a player sees of one byte of the secret.
#[inline]
fn conceal(byte: u8, guessed: &Letters) -> u8 {
    match Letter::from_capital(byte) {
        Some(letter) if !guessed.contains(letter) => BLANK,
        _ => byte,
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b' '; 2 * Word::MAX_LEN];
        let pattern = self.pattern();
        for (place, cell) in pattern.bytes().enumerate() {
            text[2 * place] = cell;
        }
        f.pad(unpadded(&text[..2 * pattern.len() - 1]))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("pattern", &self.pattern())
            .field("guessed", &self.guessed)
            .field("lives", &self.lives)
            .field("lives_lost", &self.lives_lost)
            .finish()
    }
}

/// Why no game could show a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The pattern would be no word with its blanks filled.
    #[error("the pattern is not a word with _ for its hidden letters: {0}")]
    Pattern(WordError),
    /// A letter is in the pattern and among the misses.
    #[error("{0} is both on the board and a miss")]
    ShownAndMissed(Letter),
    /// A place is hidden although all 26 letters were guessed.
    #[error("a place is hidden, but every letter has been guessed")]
    NoLetterLeft,
    /// The word is complete although the game was lost.
    #[error("the word is complete, but no life is left")]
    WonWithNoLife,
    /// The game would have started with no life, or with more than 255.
    #[error("the lives left and lost must add up to between 1 and 255")]
    LivesOutOfRange,
    /// A text that should be as a board prints lacks a space between two places.
    #[error("a printed board has a space between each two places")]
    NotSpaced,
}

impl From<WordError> for BoardError {
    fn from(error: WordError) -> Self {
        Self::Pattern(error)
    }
}
