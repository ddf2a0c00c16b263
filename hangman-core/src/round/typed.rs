//! Reading a typed line as a guess in a round.

use core::iter;

use super::Round;
use crate::{
    engine::{Attempt, Guess, Letter},
    words::Phrase,
};

/// What stands between the parts of a phrase.
const DIVIDERS: &[char] = &[' ', '-', '–', '—'];

impl Round {
    /// Plays a typed line, which is read as a [`Phrase`].
    ///
    /// - One letter alone guesses its key.
    /// - A line with as many letters as the secret guesses the whole, and is right if the keys are
    ///   the same: `schindlers list` wins `SCHINDLER'S LIST`. A wrong one is remembered, and the same
    ///   keys again are a [`Repeat`](Guess::Repeat). If the secret has only one letter, such a line
    ///   guesses its letter instead.
    /// - Anything else is `None`, and free.
    ///
    /// A whole guess is no test of spelling, since accents and digits are ignored: `amelie 3` wins
    /// `AMÉLIE 2`.
    #[inline]
    pub fn play(&mut self, line: &str) -> Option<Guess> {
        // Most lines are one key, which needs no `Phrase`.
        if let [byte] = *line.as_bytes() {
            return Some(self.guess(Letter::try_from(byte).ok()?));
        }
        self.play_phrase(line)
    }

    /// Apart from `play`, so that `play` is small enough to inline.
    fn play_phrase(&mut self, line: &str) -> Option<Guess> {
        let attempt = self.parse_attempt(line)?;
        Some(self.answer(&attempt))
    }

    /// Whether a line of a chat, where most lines are no guess, looks like one.
    ///
    /// One letter does. So does a whole guess whose keys agree with all that is shown and missed, if
    /// it is divided as the secret is, or not at all. A hyphen and a space divide alike.
    ///
    /// These do not: a line that starts with a sign, such as `!rules` or `:smile:`, unless the secret
    /// starts with that sign too; a wrong guess that was made before; and any line after the end.
    ///
    /// ```
    /// use hangman_core::{Round, Rules};
    ///
    /// let mut round = Round::new("Toy Story 3".parse()?, Rules::CLASSIC);
    /// round.play("o");
    /// assert!(round.is_plausible("toy story") && round.is_plausible("hotstove"));
    /// assert!(!round.is_plausible("too right")); // its second O would show
    /// assert!(!round.is_plausible("Gold road")); // its space is not the secret's
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn is_plausible(&self, line: &str) -> bool {
        let Ok(phrase) = line.parse() else {
            return false;
        };
        if self.is_over() || self.looks_like_a_command(&phrase) {
            return false;
        }
        match self.attempt_from(phrase) {
            None => false,
            Some(Attempt::Letter(_)) => true,
            Some(Attempt::Whole(phrase)) => {
                self.agrees_with_the_board(&phrase)
                    && self.is_divided_alike(&phrase)
                    && !self.has_refused(&phrase)
            }
        }
    }

    /// The guess that a line makes, if it makes one.
    pub(crate) fn parse_attempt(&self, line: &str) -> Option<Attempt<Phrase>> {
        self.attempt_from(line.parse().ok()?)
    }

    fn attempt_from(&self, phrase: Phrase) -> Option<Attempt<Phrase>> {
        let first = phrase.keys().next()?;
        let is_alone = phrase.as_str().chars().count() == 1;
        let letters = phrase.keys().count();
        let is_whole = letters == self.secret.keys().count();
        if is_alone || (is_whole && letters == 1) {
            Some(Attempt::Letter(first))
        } else {
            is_whole.then_some(Attempt::Whole(phrase))
        }
    }

    /// Plays a guess that [`parse_attempt`](Self::parse_attempt) gave.
    pub(crate) fn answer(&mut self, attempt: &Attempt<Phrase>) -> Guess {
        match attempt {
            Attempt::Letter(key) => self.guess(*key),
            Attempt::Whole(phrase) => self.guess_phrase(phrase),
        }
    }

    fn agrees_with_the_board(&self, phrase: &Phrase) -> bool {
        iter::zip(phrase.keys(), self.secret.keys())
            .all(|(typed, secret)| typed == secret || (self.hides(typed) && self.hides(secret)))
    }

    fn looks_like_a_command(&self, phrase: &Phrase) -> bool {
        let is_sign = |c| Phrase::key(c).is_none() && !char::is_ascii_digit(&c);
        let first = phrase.as_str().chars().next();
        first.is_some_and(|first| is_sign(first) && !self.secret.as_str().starts_with(first))
    }

    /// Whether the phrase is in one piece, or breaks where the secret does. It may leave out the
    /// secret's hyphens, and its parts that have no letter, such as the 3 of `TOY STORY 3`.
    fn is_divided_alike(&self, phrase: &Phrase) -> bool {
        let typed = || part_lengths(phrase, DIVIDERS);
        let matches = |dividers| {
            let secret = || part_lengths(&self.secret, dividers);
            typed().eq(secret()) || typed().eq(secret().filter(|&len| len > 0))
        };
        typed().count() == 1 || matches(DIVIDERS) || matches(&[' '])
    }
}

/// How many letters are in each of the parts between a phrase's dividers.
fn part_lengths(phrase: &Phrase, dividers: &[char]) -> impl Iterator<Item = usize> {
    let parts = phrase.as_str().split(dividers);
    let parts = parts.filter(|part| !part.is_empty());
    parts.map(|part| part.chars().filter_map(Phrase::key).count())
}
