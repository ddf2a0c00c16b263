//! One game as people play it: on a phrase, by typed lines, with hints and giving up. A series is one
//! such round after another.

mod cells;
mod evil;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "serde")]
mod saved_cell;
mod series;
mod shown;
mod typed;

use alloc::vec::Vec;
use core::{fmt, iter, mem};

pub use cells::RoundCell;
pub use series::{Series, Tally};

use crate::{
    engine::{Board, Drawing, Game, Guess, Letter, Letters, Rules, Status, Word},
    words::Phrase,
};

/// One game on a [`Phrase`], for a program that takes text from people.
///
/// It reads typed lines, gives hints, and lets the player give up. It prints as its board, with a
/// space between the places. `Debug` hides the secret.
///
/// Guesses go by [*keys*](Phrase::key). A letter's key is that letter without its accents, so the key
/// E reveals E, É and È.
///
/// A serialized round holds the secret. Send a client its [`pattern`](Self::pattern) or
/// [`cells`](Self::cells), its [`misses`](Self::misses), [`lives`](Self::lives) and
/// [`status`](Self::status) instead. Those serve every phrase, whereas [`board`](Self::board) is `None`
/// for a title such as `Toy Story 3`.
///
/// ```
/// use hangman_core::{Guess, Round, Rules, Status};
///
/// let mut round = Round::new("Amélie 2".parse()?, Rules::CLASSIC);
/// assert_eq!(round.play("e"), Some(Guess::Hit { count: 2 }));
/// assert_eq!(round.to_string(), "_ _ É _ _ E   2");
///
/// assert_eq!(round.play("what a film"), None); // no guess, and free
/// assert_eq!(round.play("sheave"), Some(Guess::Miss));
/// assert_eq!(round.play("Sheave!"), Some(Guess::Repeat));
///
/// round.play("amelie");
/// assert_eq!((round.status(), round.lives()), (Status::Won, 6));
/// # Ok::<(), hangman_core::PhraseError>(())
/// ```
///
/// # How it differs from a `Game`
///
/// It takes the same [`Rules`] as a [`Game`], and answers a [`Letter`] alike. These differ:
///
/// | | `Game`, with [`Move::parse`](crate::Move::parse) | `Round` |
/// |---|---|---|
/// | a typed line is a whole guess if it has | as many characters as the secret | as many letters |
/// | a whole guess is right if it has | the same letters and marks | the same keys |
/// | so on ICE CREAM, `icecream` and `ice-cream` are | no guess, and a miss | both a win |
/// | the same wrong word again is | another miss, which costs a life | a repeat, which costs one only if the rules say so |
/// | a line with an accent or a digit | is no guess | goes by its keys |
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Round {
    secret: Phrase,
    rules: Rules,
    guessed: Letters,
    revealed: Letters,
    wrong: Vec<Phrase>,
    lives: u8,
    /// How many places each key still hides, so that a guess needs no scan. It is not stored.
    hidden: [u8; 26],
    /// The sum of `hidden`, so that the status needs no scan either.
    hidden_in_all: u8,
}

impl Round {
    /// A round in which nothing has been guessed.
    #[inline]
    pub fn new(secret: Phrase, rules: Rules) -> Self {
        let (hidden, hidden_in_all) = secret.count_keys();
        Self {
            secret,
            rules,
            guessed: Letters::EMPTY,
            revealed: Letters::EMPTY,
            wrong: Vec::new(),
            lives: rules.lives(),
            hidden,
            hidden_in_all,
        }
    }

    /// A round part of the way through. The caller vouches that play could get there.
    fn resume(secret: Phrase, rules: Rules, guessed: Letters, lives: u8) -> Self {
        let mut round = Self::new(secret, rules);
        for key in guessed {
            round.mark_guessed(key);
        }
        Self { lives, ..round }
    }

    /// Guesses a key. A hit reveals every letter that has that key, and a miss costs a life.
    #[inline]
    pub fn guess(&mut self, key: Letter) -> Guess {
        if self.is_over() {
            return Guess::GameOver;
        }
        if self.guessed.contains(key) {
            return self.repeat();
        }
        let count = self.mark_guessed(key);
        self.lives -= u8::from(count == 0);
        match count {
            0 => Guess::Miss,
            count => Guess::Hit { count },
        }
    }

    /// Guesses the whole secret, as a "solve" button does. A phrase with the secret's keys wins.
    ///
    /// Any other is a miss and costs a life, even if it has another length, or only one letter. It
    /// joins the [`wrong_phrases`](Self::wrong_phrases), and its keys again are a
    /// [`Repeat`](Guess::Repeat). To let a slip of the fingers go free, use [`play`](Self::play).
    ///
    /// ```
    /// use hangman_core::{Guess, Round, Rules};
    ///
    /// let mut round = Round::new("Amélie".parse()?, Rules::CLASSIC);
    /// assert_eq!(round.guess_phrase(&"a".parse()?), Guess::Miss);
    /// assert_eq!(round.guess_phrase(&"amelie".parse()?), Guess::Hit { count: 6 });
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn guess_phrase(&mut self, phrase: &Phrase) -> Guess {
        if self.is_over() {
            return Guess::GameOver;
        }
        if self.has_refused(phrase) {
            return self.repeat();
        }
        if !have_same_keys(phrase, &self.secret) {
            self.wrong.push(phrase.clone());
            self.lives -= 1;
            return Guess::Miss;
        }
        let count = phrase.keys().map(|key| self.mark_guessed(key)).sum();
        Guess::Hit { count }
    }

    /// A hint that is always right: shows the key of the first hidden place, for free.
    ///
    /// The key counts as guessed, so a hint can win the round. It is also put in
    /// [`revealed`](Self::revealed), by which a program can ration hints. `None` after the end.
    ///
    /// ```
    /// use hangman_core::{Round, Rules};
    ///
    /// let mut round = Round::new("Łódź".parse()?, Rules::CLASSIC);
    /// assert_eq!(round.reveal().map(char::from), Some('L'));
    /// assert_eq!((&*round.pattern(), round.revealed().len()), ("Ł___", 1));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn reveal(&mut self) -> Option<Letter> {
        if self.is_over() {
            return None;
        }
        // A rule that looked at the rest of the secret, such as "its rarest letter", would tell the
        // player about the rest, and an evil host could then contradict it.
        let key = self.secret.keys().find(|&key| self.hides(key))?;
        self.mark_guessed(key);
        self.revealed.insert(key);
        Some(key)
    }

    /// Takes all the lives of a round that is still on.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.lives = 0;
        }
    }

    /// Whether this phrase could be the secret: it would show the very same pattern, accents
    /// included, and its keys are not those of a wrong guess at the whole secret.
    ///
    /// ```
    /// use hangman_core::{Round, Rules};
    ///
    /// let mut round = Round::new("café".parse()?, Rules::CLASSIC);
    /// round.play("e");
    /// assert!(round.fits(&"pâté".parse()?));
    /// assert!(!round.fits(&"cake".parse()?)); // it would show E, and not É
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    #[inline]
    pub fn fits(&self, phrase: &Phrase) -> bool {
        let shows_alike = match (phrase.as_word(), self.secret.as_word()) {
            (Some(word), Some(secret)) => self.words_show_alike(word, secret),
            _ => self.as_shown(phrase).eq(self.as_shown(&self.secret)),
        };
        shows_alike && !self.has_refused(phrase)
    }

    /// The board to give a [`Solver`](crate::Solver). Its letters have no accents.
    ///
    /// `None` if the secret makes no [`Word`]: if it has over 20 characters, a digit, or
    /// punctuation other than apostrophes and hyphens between two letters.
    ///
    /// ```
    /// use hangman_core::{Round, Rules};
    ///
    /// let mut round = Round::new("año".parse()?, Rules::CLASSIC);
    /// round.play("ñ");
    /// assert_eq!(round.board().unwrap().pattern(), "_N_");
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn board(&self) -> Option<Board> {
        let word = self.secret.word()?;
        Some(Board::of(word, self.guessed, self.lives, self.lives_lost()))
    }

    /// The gallows, with more of the figure drawn as lives are lost.
    pub const fn drawing(&self) -> Drawing {
        Drawing::new(self.lives, self.lives_lost())
    }

    /// The phrase to be guessed.
    pub const fn secret(&self) -> &Phrase {
        &self.secret
    }

    /// The wrong guesses at the whole secret, each once, in the order in which they were made.
    pub fn wrong_phrases(&self) -> &[Phrase] {
        &self.wrong
    }

    /// The keys that [`reveal`](Self::reveal) gave away.
    pub const fn revealed(&self) -> &Letters {
        &self.revealed
    }

    /// The keys guessed so far: hits, misses and hints alike.
    pub const fn guessed(&self) -> &Letters {
        &self.guessed
    }

    /// The guessed keys that are in the secret, hints included.
    pub fn hits(&self) -> Letters {
        self.guessed - self.misses()
    }

    /// The guessed keys that are not in the secret.
    pub fn misses(&self) -> Letters {
        self.guessed - self.secret.keys().collect::<Letters>()
    }

    /// The lives left.
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// The lives lost: to misses, wrong phrases, repeats that cost one, and giving up.
    pub const fn lives_lost(&self) -> u8 {
        self.rules.lives() - self.lives
    }

    /// Whether the round goes on, or how it ended.
    #[inline]
    pub fn status(&self) -> Status {
        Status::of(self.hidden_in_all == 0, self.lives)
    }

    /// The rules that the round is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Counts a key as guessed, and says how many places that reveals.
    #[inline]
    fn mark_guessed(&mut self, key: Letter) -> u8 {
        self.guessed.insert(key);
        let count = mem::take(&mut self.hidden[key.index()]);
        self.hidden_in_all -= count;
        count
    }

    fn repeat(&mut self) -> Guess {
        self.lives -= u8::from(self.rules.repeat_costs_life());
        Guess::Repeat
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    fn hides(&self, key: Letter) -> bool {
        !self.guessed.contains(key)
    }

    fn has_refused(&self, phrase: &Phrase) -> bool {
        self.wrong.iter().any(|wrong| have_same_keys(wrong, phrase))
    }

    /// The fast path of `fits`, for plain words, which make up nearly all of a dictionary.
    #[inline]
    fn words_show_alike(&self, word: &Word, secret: &Word) -> bool {
        let is_hidden = |byte| Letter::from_capital(byte).is_some_and(|key| self.hides(key));
        let mut places = iter::zip(*word.as_array(), *secret.as_array());
        word.len() == secret.len() && places.all(|(a, b)| a == b || (is_hidden(a) && is_hidden(b)))
    }
}

fn have_same_keys(one: &Phrase, other: &Phrase) -> bool {
    one.keys().eq(other.keys())
}

/// The game goes on as a round. A game does not remember its wrong words, so the round has none.
impl From<Game> for Round {
    fn from(game: Game) -> Self {
        let secret = game.secret().into();
        Self::resume(secret, game.rules(), *game.guessed(), game.lives())
    }
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("pattern", &self.pattern())
            .field("guessed", &self.guessed)
            .field("revealed", &self.revealed)
            .field("wrong", &self.wrong)
            .field("lives", &self.lives)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
