//! A round whose host swaps the secret to dodge guesses.

use alloc::{string::String, vec::Vec};
use core::{borrow::Borrow, mem};

use super::{Round, have_same_keys};
use crate::{
    engine::{Attempt, Guess, Letter},
    solver::worst_family,
    words::Phrase,
};

impl Round {
    /// As [`play`](Self::play), but the host may first swap the secret for any of `others` that
    /// [`fits`](Self::fits), so as to make the player lose. It never has to tell a lie.
    ///
    /// It chooses as [`EvilHost`](crate::EvilHost) does. The round keeps no list, so it can be stored
    /// and loaded between any two lines. A secret that has no [`board`](Self::board), such as a title
    /// with a digit, is played fair.
    ///
    /// ```
    /// use hangman_core::{Guess, Phrase, Round, Rules};
    ///
    /// let others: [Phrase; 2] = ["año".parse()?, "oso".parse()?];
    /// let mut round = Round::new(others[0].clone(), Rules::CLASSIC);
    /// assert_eq!(round.play_evil("ñ", &others), Some(Guess::Miss));
    /// assert_eq!(round.secret().as_str(), "OSO");
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn play_evil(
        &mut self,
        line: &str,
        others: impl IntoIterator<Item: Borrow<Phrase>>,
    ) -> Option<Guess> {
        let attempt = self.parse_attempt(line)?;
        self.dodge(&attempt, others);
        Some(self.answer(&attempt))
    }

    /// Swaps the secret, if another would answer this guess worse for the player.
    pub(super) fn dodge(
        &mut self,
        attempt: &Attempt<Phrase>,
        others: impl IntoIterator<Item: Borrow<Phrase>>,
    ) {
        if self.is_over() || self.secret.word().is_none() {
            return;
        }
        let fitting = others.into_iter().filter(|other| self.fits(other.borrow()));
        let mut secrets: Vec<Phrase> = fitting.map(|other| other.borrow().clone()).collect();
        secrets.push(self.secret.clone());

        match attempt {
            Attempt::Letter(key) => keep_worst_family(&mut secrets, *key, self.lives),
            Attempt::Whole(guess) => secrets.retain(|secret| !have_same_keys(secret, guess)),
        }
        // Takes the least by `Ord`, so that the choice does not depend on the order of `others`.
        if !secrets.contains(&self.secret)
            && let Some(first) = secrets.into_iter().min()
        {
            *self = Self {
                revealed: self.revealed,
                wrong: mem::take(&mut self.wrong),
                ..Self::resume(first, self.rules, self.guessed, self.lives)
            };
        }
    }
}

/// Keeps the secrets that give the answer to `key` that is worst for the player.
fn keep_worst_family(secrets: &mut Vec<Phrase>, key: Letter, lives: u8) {
    // É and E show differently, so secrets that differ in that are of different families.
    let word_and_spelling = |secret: &Phrase| {
        let letters = secret.as_str().chars();
        let spelling: String = letters.filter(|&c| Phrase::key(c) == Some(key)).collect();
        Some((secret.word()?, spelling))
    };
    if let Some(family) = worst_family(secrets.iter().filter_map(word_and_spelling), key, lives) {
        secrets.retain(|secret| {
            word_and_spelling(secret).is_some_and(|(word, spelling)| {
                spelling == family.spelling && family.words.contains(&word)
            })
        });
    }
}
