//! The dealer of phrases, who plays a `Series` and may be evil.

use alloc::borrow::Cow;
use core::fmt::Display;

use super::dealer::Dealer;
#[cfg(feature = "wordlist")]
use crate::list::{PhraseList, WordList};
use crate::{
    engine::{Attempt, Drawing, Guess, Letters, Rules, Status},
    hint::Hint,
    round::{Round, Series},
    words::Phrase,
};

#[derive(Clone)]
pub struct RoundDealer<'a> {
    /// At least one.
    phrases: Cow<'a, [Phrase]>,
    pub series: Series,
    pub is_evil: bool,
    #[cfg(feature = "wordlist")]
    pub clues: Option<Clues<'a>>,
}

#[cfg(feature = "wordlist")]
#[derive(Clone, Copy)]
pub enum Clues<'a> {
    OfWords(&'a WordList),
    OfPhrases(&'a PhraseList),
}

impl<'a> RoundDealer<'a> {
    /// `None` if there are no phrases.
    pub fn new(phrases: Cow<'a, [Phrase]>, seed: Option<u64>, rules: Rules) -> Option<Self> {
        Some(Self {
            series: Series::new(&phrases, seed, rules)?,
            phrases,
            is_evil: false,
            #[cfg(feature = "wordlist")]
            clues: None,
        })
    }

    const fn round(&self) -> &Round {
        self.series.round()
    }
}

impl Dealer for RoundDealer<'_> {
    type Whole = Phrase;

    fn play(&mut self, line: &str) -> Option<(Attempt<Phrase>, Guess)> {
        let attempt = self.round().parse_attempt(line)?;
        if self.is_evil {
            self.series.dodge(&attempt, &self.phrases);
        }
        let result = self.series.round_mut().answer(&attempt);
        Some((attempt, result))
    }

    fn deal_next(&mut self) {
        if self.is_evil {
            self.series.deal(&self.phrases);
        } else {
            // A fair host deals as `deal` does, even if the list has duplicates.
            self.series.deal_in_turn(&self.phrases);
        }
    }

    fn hint(&self) -> Option<Hint> {
        let round = self.round();
        // An evil host has not settled on its secret, so its hint can only be advice.
        let choices = if self.is_evil {
            !Letters::EMPTY
        } else {
            round.secret().keys().collect()
        };
        let fitting = self.phrases.iter().filter(|phrase| round.fits(phrase));
        let keys = fitting.map(|phrase| phrase.keys().collect());
        Hint::among(keys, choices - *round.guessed())
    }

    fn clue(&self) -> Option<&str> {
        #[cfg(feature = "wordlist")]
        if !self.is_evil {
            return match self.clues? {
                Clues::OfWords(list) => list.clue(self.round().secret().word()?),
                Clues::OfPhrases(list) => list.clue(self.round().secret()),
            };
        }
        None
    }

    fn board(&self) -> impl Display {
        self.round()
    }

    fn secret(&self) -> impl Display {
        self.round().secret()
    }

    fn drawing(&self) -> Drawing {
        self.round().drawing()
    }

    fn guessed(&self) -> &Letters {
        self.round().guessed()
    }

    fn lives(&self) -> u8 {
        self.round().lives()
    }

    fn status(&self) -> Status {
        self.round().status()
    }
}
