//! The dealer of phrases, who plays a `Round` and may be evil.

use alloc::{borrow::Cow, collections::BTreeSet};
use core::fmt::Display;

use super::dealer::Dealer;
#[cfg(feature = "wordlist")]
use crate::words::{PhraseList, WordList};
use crate::{
    engine::{Attempt, Drawing, Guess, Letters, Rules, Status},
    round::Round,
    solver::Hint,
    words::{Phrase, place_dealt},
};

#[derive(Clone)]
pub struct Rounds<'a> {
    /// At least one.
    phrases: Cow<'a, [Phrase]>,
    /// `None` keeps the order of the list.
    seed: Option<u64>,
    /// The number of the deal that is being played.
    number: u64,
    pub round: Round,
    pub is_evil: bool,
    /// The secrets on which an evil host has ended. They need not be those that were dealt, so the
    /// order of dealing is not enough to keep them from coming again.
    played: BTreeSet<Phrase>,
    #[cfg(feature = "wordlist")]
    pub clues: Option<Clues<'a>>,
}

#[cfg(feature = "wordlist")]
#[derive(Clone, Copy)]
pub enum Clues<'a> {
    OfWords(&'a WordList),
    OfPhrases(&'a PhraseList),
}

impl<'a> Rounds<'a> {
    /// There must be at least one phrase.
    pub fn new(phrases: Cow<'a, [Phrase]>, seed: Option<u64>, rules: Rules) -> Self {
        let first = phrases[place_dealt(phrases.len(), seed, 0)].clone();
        Self {
            phrases,
            seed,
            number: 0,
            round: Round::new(first, rules),
            is_evil: false,
            played: BTreeSet::new(),
            #[cfg(feature = "wordlist")]
            clues: None,
        }
    }
}

impl Dealer for Rounds<'_> {
    type Whole = Phrase;

    fn play(&mut self, line: &str) -> Option<(Attempt<Phrase>, Guess)> {
        let attempt = self.round.read(line)?;
        if self.is_evil {
            let unplayed = self.phrases.iter().filter(|p| !self.played.contains(p));
            self.round.dodge(&attempt, unplayed);
        }
        let result = self.round.answer(&attempt);
        Some((attempt, result))
    }

    fn deal_next(&mut self) {
        if self.is_evil {
            self.played.insert(self.round.secret().clone());
            if self.phrases.iter().all(|p| self.played.contains(p)) {
                self.played.clear();
            }
        }
        let secret = loop {
            self.number += 1;
            let dealt = &self.phrases[place_dealt(self.phrases.len(), self.seed, self.number)];
            if !self.played.contains(dealt) {
                break dealt.clone();
            }
        };
        self.round = Round::new(secret, self.round.rules());
    }

    fn hint(&self) -> Option<Hint> {
        let fitting = self.phrases.iter().filter(|phrase| self.round.fits(phrase));
        let keys = fitting.map(|phrase| phrase.keys().collect());
        // An evil host has not settled on its secret, so its hint can only be advice.
        let choices = if self.is_evil {
            !Letters::EMPTY
        } else {
            self.round.secret().keys().collect()
        };
        Hint::among(keys, choices - *self.round.guessed())
    }

    fn clue(&self) -> Option<&str> {
        #[cfg(feature = "wordlist")]
        if !self.is_evil {
            return match self.clues? {
                Clues::OfWords(list) => list.clue(self.round.secret().word()?),
                Clues::OfPhrases(list) => list.clue(self.round.secret()),
            };
        }
        None
    }

    fn board(&self) -> impl Display {
        &self.round
    }

    fn secret(&self) -> impl Display {
        self.round.secret()
    }

    fn drawing(&self) -> Drawing {
        self.round.drawing()
    }

    fn guessed(&self) -> &Letters {
        self.round.guessed()
    }

    fn lives(&self) -> u8 {
        self.round.lives()
    }

    fn status(&self) -> Status {
        self.round.status()
    }
}
