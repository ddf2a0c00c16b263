//! The dealer of phrases, who plays a `Series` and may be evil.

use alloc::borrow::Cow;
use core::fmt::Display;

use super::dealer::{Dealer, View};
#[cfg(feature = "wordlist")]
use crate::list::PhraseList;
use crate::{
    engine::{Attempt, Guess, Letters, Rules},
    hint::Hint,
    round::Series,
    words::Phrase,
};

#[derive(Clone)]
pub struct RoundDealer<'a> {
    /// At least one.
    phrases: Cow<'a, [Phrase]>,
    pub series: Series,
    pub is_evil: bool,
    #[cfg(feature = "wordlist")]
    pub clues: Option<&'a PhraseList>,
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
}

impl Dealer for RoundDealer<'_> {
    type Whole = Phrase;

    fn play(&mut self, line: &str) -> Option<(Attempt<Phrase>, Guess)> {
        let attempt = self.series.round().parse_attempt(line)?;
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
            // A fair host keeps to the order of `crate::deal`, so it must not skip a duplicate.
            self.series.deal_in_turn(&self.phrases);
        }
    }

    fn hint(&self) -> Option<Hint> {
        let round = self.series.round();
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
            return self.clues?.clue(self.series.round().secret());
        }
        None
    }

    fn view(&self) -> View<'_, impl Display, impl Display> {
        let round = self.series.round();
        View {
            board: round,
            secret: round.secret(),
            drawing: round.drawing(),
            guessed: round.guessed(),
            lives: round.lives(),
            status: round.status(),
        }
    }
}
