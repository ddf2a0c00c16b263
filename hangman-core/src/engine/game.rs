//! One game, from the host's side.

use core::fmt;

use super::{
    Board, Letter, Letters, Move, Rules, Status, Word,
    countdown::{Cost, Countdown},
    spread::spread,
};

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Guess {
    /// The letter is in the secret, or the word is the secret.
    Hit {
        /// How many places the guess revealed.
        count: u8,
    },
    /// The guess was wrong, and cost a life.
    Miss,
    /// The letter was guessed before or, in a `Round`, the wrong phrase was. That costs a life if the
    /// [`Rules`] say so.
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
// In this order, what a guess touches starts in the first 128 bytes, which shortens its code.
#[repr(C)]
pub struct Game {
    left: Countdown,
    /// `left` has these too, as bits. Here they are flags, so that `guessed` can lend them.
    guessed: Letters,
    rules: Rules,
    secret: Word,
    /// What each letter takes off `left`, so that a guess needs no scan.
    costs: [Cost; 26],
}

impl Game {
    /// A game in which nothing has been guessed.
    #[inline]
    pub const fn new(secret: Word, rules: Rules) -> Self {
        // The table is filled where it will stay. Filling one on the side, or through a `&mut`,
        // makes the compiler copy it, and a whole game then takes a third longer.
        let mut game = Self {
            secret,
            rules,
            guessed: Letters::EMPTY,
            left: Countdown::new(rules.lives(), Cost::NOTHING),
            costs: [Cost::LIFE; 26],
        };
        let mut all_letters = Cost::NOTHING;
        let mut place = 0;
        while place < Word::MAX_LEN {
            let byte = secret.as_array()[place];
            if byte.is_ascii_uppercase() {
                let index = (byte - b'A') as usize;
                game.costs[index] = game.costs[index].with_place(place);
                all_letters = all_letters.with_place(place);
            } else if byte == 0 {
                break;
            }
            place += 1;
        }
        game.left = Countdown::new(rules.lives(), all_letters);
        game
    }

    /// A game part of the way through. The caller vouches that play could get there.
    #[cfg(any(feature = "alloc", feature = "serde"))]
    pub(crate) fn resume(secret: Word, rules: Rules, guessed: Letters, lives: u8) -> Self {
        let mut game = Self::new(secret, rules);
        for letter in guessed {
            game.take(letter);
        }
        game.left.set_lives(lives);
        game
    }

    /// Guesses a letter. A hit reveals it at every place, and a miss costs a life.
    #[inline]
    pub fn guess(&mut self, letter: Letter) -> Guess {
        if self.left.is_over() || self.guessed.contains(letter) {
            return self.refuse();
        }
        match self.take(letter).count() {
            0 => Guess::Miss,
            count => Guess::Hit { count },
        }
    }

    /// Guesses the whole secret. The right word wins, and marks its letters as guessed.
    ///
    /// Any other word is a miss, and is not remembered: trying it again costs another life.
    pub fn guess_word(&mut self, word: Word) -> Guess {
        if self.left.is_over() {
            return Guess::GameOver;
        }
        if word != self.secret {
            self.left.take_life();
            return Guess::Miss;
        }
        let count = self.left.hidden_count();
        for letter in word.letters() {
            if !self.guessed.contains(letter) {
                self.take(letter);
            }
        }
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
        self.left.lives()
    }

    /// Whether the game goes on, or how it ended.
    #[inline]
    pub const fn status(&self) -> Status {
        Status::of(self.left.hidden_count() == 0, self.lives())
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
    #[inline]
    pub fn board(&self) -> Board {
        let (lives, lives_lost) = (self.lives(), self.rules.lives() - self.lives());
        if cfg!(target_os = "none") {
            // The fast way needs a table of 2 KiB, which is too much flash for a microcontroller.
            return Board::of(self.secret, self.guessed, lives, lives_lost);
        }
        // Copying `self.guessed` is slower: it must wait for the byte that a guess just wrote.
        let guessed = Letters::from_array(spread(self.left.guessed_letters()));
        let hidden = spread(self.left.hidden_places());
        Board::hiding(self.secret, hidden, guessed, lives, lives_lost)
    }

    /// Plays a new letter, with no branch between hit and miss, which a processor cannot predict.
    #[inline]
    fn take(&mut self, letter: Letter) -> Cost {
        let cost = self.costs[letter.index()];
        self.guessed.insert(letter);
        self.left.take(letter, cost);
        cost
    }

    /// The rare answers to a letter, kept off the path of the common ones.
    #[cold]
    #[inline(never)]
    fn refuse(&mut self) -> Guess {
        if self.left.is_over() {
            return Guess::GameOver;
        }
        if self.rules.repeat_costs_life() {
            self.left.take_life();
        }
        Guess::Repeat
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
