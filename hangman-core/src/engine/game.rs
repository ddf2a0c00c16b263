//! One game, from the host's side.

use core::fmt;

use super::{Board, Letter, Letters, Move, Rules, Status, Word};

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    /// The letter is in the secret, or the word is the secret.
    Hit {
        /// How many places the guess revealed.
        count: u8,
    },
    /// The guess was wrong, and cost a life.
    Miss,
    /// The letter was guessed before. That costs a life if the [`Rules`] say so.
    Repeat,
    /// The game had already ended, and nothing changed.
    GameOver,
}

/// One game of hangman. It holds the secret, so show a player its [`Board`] instead.
///
/// It is not `Copy`, since a move made on a stray copy would be lost. `Debug` hides the secret.
///
/// ```
/// use hangman_core::{Game, Guess, Rules, Status, word};
///
/// let mut game = Game::new(word!("picnic"), Rules::CLASSIC);
/// assert_eq!(game.guess('i'.try_into()?), Guess::Hit { count: 2 });
/// assert_eq!(game.guess_word(word!("picket")), Guess::Miss);
/// assert_eq!(game.guess_word(word!("picnic")), Guess::Hit { count: 4 });
/// assert_eq!((game.status(), game.lives()), (Status::Won, 6));
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    secret: Word,
    rules: Rules,
    guessed: Letters,
    lives: u8,
    /// How often each letter occurs in the secret, so that a guess needs no scan.
    counts: [u8; 26],
    /// The sum of `counts` over the letters not yet guessed, so that a win needs no scan either.
    hidden: u8,
}

impl Game {
    /// A game in which nothing has been guessed.
    #[inline]
    pub const fn new(secret: Word, rules: Rules) -> Self {
        let mut counts = [0; 26];
        let mut hidden = 0;
        let mut place = 0;
        while place < Word::MAX_LEN {
            if let Some(letter) = Letter::from_capital(secret.as_array()[place]) {
                counts[letter.index()] += 1;
                hidden += 1;
            }
            place += 1;
        }
        Self {
            secret,
            rules,
            guessed: Letters::EMPTY,
            lives: rules.lives(),
            counts,
            hidden,
        }
    }

    /// Guesses a letter. A hit reveals it at every place, and a miss costs a life.
    #[inline]
    pub fn guess(&mut self, letter: Letter) -> Guess {
        if self.status() != Status::Playing {
            return Guess::GameOver;
        }
        if !self.guessed.insert(letter) {
            self.lives -= u8::from(self.rules.repeat_costs_life());
            return Guess::Repeat;
        }
        // Arithmetic, not a branch: a processor cannot predict hit or miss.
        let count = self.counts[letter.index()];
        self.hidden -= count;
        self.lives -= u8::from(count == 0);
        match count {
            0 => Guess::Miss,
            _ => Guess::Hit { count },
        }
    }

    /// Guesses the whole secret. The right word wins, and marks its letters as guessed.
    ///
    /// Any other word is a miss, and is not remembered: trying it again costs another life.
    pub fn guess_word(&mut self, word: Word) -> Guess {
        if self.status() != Status::Playing {
            return Guess::GameOver;
        }
        if word != self.secret {
            self.lives -= 1;
            return Guess::Miss;
        }
        self.guessed.extend(word.letters());
        let count = core::mem::take(&mut self.hidden);
        Guess::Hit { count }
    }

    /// Makes either kind of guess.
    pub fn play(&mut self, guess: Move) -> Guess {
        match guess {
            Move::Letter(letter) => self.guess(letter),
            Move::Word(word) => self.guess_word(word),
        }
    }

    /// The lives left.
    #[inline]
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// Whether the game goes on, or how it ended.
    #[inline]
    pub const fn status(&self) -> Status {
        Status::of(self.hidden == 0, self.lives)
    }

    /// The word to be guessed.
    pub const fn secret(&self) -> Word {
        self.secret
    }

    /// The rules that the game is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The letters guessed so far, hits and misses alike.
    pub const fn guessed(&self) -> &Letters {
        &self.guessed
    }

    /// What the player sees. It does not give the secret away, even after a loss.
    pub fn board(&self) -> Board {
        let lives_lost = self.rules.lives() - self.lives;
        Board::of(self.secret, self.guessed, self.lives, lives_lost)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", &self.board())
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
