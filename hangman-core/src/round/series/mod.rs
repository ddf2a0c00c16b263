//! One round after another: dealing without repeats, the tally, and the secrets that were missed.

#[cfg(feature = "serde")]
mod saved;
mod tally;

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

pub use tally::Tally;

use super::Round;
use crate::{
    engine::{Guess, Rules, Status},
    words::{Phrase, place_dealt},
};

/// One [`Round`] after another, with no secret twice, a [`Tally`], and the secrets that were missed.
///
/// A series keeps no list. So it can be stored between any two moves, and each deal may be from
/// another list: another category, say, or its own [`missed`](Self::missed). `Debug` hides the secret
/// and the seed.
///
/// ```
/// use hangman_core::{Phrase, Rules, Series};
///
/// let films: [Phrase; 2] = ["Amélie".parse()?, "Up".parse()?];
/// let mut series = Series::new(&films, None, Rules::CLASSIC).unwrap();
/// series.round_mut().give_up();
///
/// series.deal(&films);
/// series.round_mut().play("up");
/// assert_eq!((series.tally().won, series.tally().lost), (1, 1));
///
/// let again = series.deal(&series.missed()).unwrap();
/// assert_eq!(again.secret().as_str(), "AMÉLIE");
/// # Ok::<(), hangman_core::PhraseError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Series {
    /// `None` keeps the order of the list.
    seed: Option<u64>,
    /// How many deals there have been, with those that were passed over.
    dealt: u64,
    round: Round,
    // The rest is of the rounds before this one. `round_mut` can end this one at any time, so it is
    // counted in whenever someone asks.
    tally: Tally,
    played: BTreeSet<Phrase>,
    missed: Vec<Phrase>,
}

impl Series {
    /// Deals the first round. `None` if there are no phrases.
    ///
    /// With a seed they come in the order of [`deal`](crate::deal), and without one as they stand.
    pub fn new(phrases: &[Phrase], seed: Option<u64>, rules: Rules) -> Option<Self> {
        (!phrases.is_empty()).then(|| {
            let first = phrases[place_dealt(phrases.len(), seed, 0)].clone();
            Self {
                seed,
                dealt: 1,
                ..Round::new(first, rules).into()
            }
        })
    }

    /// Deals the next round, by the rules of the last. `None`, and no change, if there are no phrases.
    ///
    /// It passes over secrets on which a round has ended. Once all of these phrases have been played,
    /// they may all come again.
    ///
    /// A round that is still on is given up, and so lost. But if nothing was guessed or lost in it,
    /// it is dropped: it is not counted, and its secret has not been played.
    pub fn deal(&mut self, phrases: &[Phrase]) -> Option<&Round> {
        if phrases.is_empty() {
            return None;
        }
        self.close_the_round();
        let mut secret = self.next_of(phrases);
        if self.played.contains(secret) && phrases.iter().all(|p| self.played.contains(p)) {
            for phrase in phrases {
                self.played.remove(phrase);
            }
        }
        // Each pass through the list deals every phrase, and one of them is unplayed.
        while self.played.contains(secret) {
            secret = self.next_of(phrases);
        }
        self.open(secret.clone());
        Some(&self.round)
    }

    /// As [`deal`](Self::deal), but it passes over nothing, so a phrase that is listed twice comes
    /// twice. There must be a phrase.
    #[cfg(feature = "console")]
    pub(crate) fn deal_in_turn(&mut self, phrases: &[Phrase]) {
        let secret = self.next_of(phrases);
        self.begin(secret.clone());
    }

    /// Begins a round on a secret that someone chose. The round before it ends as in
    /// [`deal`](Self::deal), and the order of dealing is not disturbed.
    ///
    /// In a daily game, every player gets the day's secret from [`deal`](crate::deal), and a day that
    /// was left out is a loss:
    ///
    /// ```
    /// use hangman_core::{Phrase, Round, Rules, Series, deal};
    ///
    /// let words: [Phrase; 3] = ["ox".parse()?, "yak".parse()?, "emu".parse()?];
    /// let secret_of = |day| deal(&words, 42, day).unwrap().clone();
    /// let mut series = Series::from(Round::new(secret_of(0), Rules::CLASSIC));
    ///
    /// // On the next day. Without `give_up`, a round that nobody touched would keep the streak.
    /// series.round_mut().give_up();
    /// series.begin(secret_of(1));
    /// assert_eq!((series.tally().lost, series.tally().streak), (1, 0));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn begin(&mut self, secret: Phrase) {
        self.close_the_round();
        self.open(secret);
    }

    /// The present round. It stays after its end, until the next one begins.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The present round, to play in.
    pub const fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// As [`Round::play_evil`], where the host may swap to any of `phrases` that has not been played.
    pub fn play_evil(&mut self, line: &str, phrases: &[Phrase]) -> Option<Guess> {
        // Few phrases fit, and that is the quicker test.
        let is_open = |phrase: &&Phrase| self.round.fits(phrase) && !self.played.contains(phrase);
        let others: Vec<&Phrase> = phrases.iter().filter(is_open).collect();
        self.round.play_evil(line, others)
    }

    /// The rounds won and lost. The present one counts as soon as it ends.
    pub fn tally(&self) -> Tally {
        self.tally.after(self.round.status())
    }

    /// The secrets of the lost rounds, each once, with the oldest first. A later win takes one off.
    /// The present round counts as soon as it ends.
    pub fn missed(&self) -> Vec<Phrase> {
        let mut missed = self.missed.clone();
        note_the_outcome(&mut missed, &self.round);
        missed
    }

    /// Counts the present round among those before. Another must be opened next.
    fn close_the_round(&mut self) {
        if self.round.guessed().is_empty() && self.round.lives_lost() == 0 {
            return;
        }
        self.round.give_up();
        self.tally = self.tally();
        self.played.insert(self.round.secret().clone());
        note_the_outcome(&mut self.missed, &self.round);
    }

    fn open(&mut self, secret: Phrase) {
        self.round = Round::new(secret, self.round.rules());
    }

    /// There must be a phrase.
    fn next_of<'a>(&mut self, phrases: &'a [Phrase]) -> &'a Phrase {
        let place = place_dealt(phrases.len(), self.seed, self.dealt);
        self.dealt = self.dealt.wrapping_add(1);
        &phrases[place]
    }
}

/// A series that starts with this round, for a program that chooses its own secrets. It has no seed.
impl From<Round> for Series {
    fn from(round: Round) -> Self {
        Self {
            seed: None,
            dealt: 0,
            round,
            tally: Tally::default(),
            played: BTreeSet::new(),
            missed: Vec::new(),
        }
    }
}

fn note_the_outcome(missed: &mut Vec<Phrase>, round: &Round) {
    let secret = round.secret();
    match round.status() {
        Status::Won => missed.retain(|phrase| phrase != secret),
        Status::Lost if !missed.contains(secret) => missed.push(secret.clone()),
        Status::Lost | Status::Playing => {}
    }
}

impl fmt::Debug for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series")
            .field("round", &self.round)
            .field("tally", &self.tally())
            .finish_non_exhaustive()
    }
}
