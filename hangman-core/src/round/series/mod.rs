//! One round after another: dealing without repeats, the tally, and the secrets that were missed.

#[cfg(feature = "serde")]
mod saved;
mod tally;

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

pub use tally::Tally;

use super::Round;
use crate::{
    engine::{Attempt, Guess, Rules, Status},
    words::{Phrase, place_dealt},
};

/// One [`Round`] after another, with a [`Tally`] and the secrets that were missed. No secret comes
/// again until its list is used up.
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
    /// With a seed, how many phrases have been drawn, including those skipped as already played.
    /// With no seed, the place of `last_dealt` in its list, counted from 1.
    dealt: u64,
    /// Kept only with no seed. If a list has something else at its place, the list has changed.
    last_dealt: Option<Phrase>,
    round: Round,
    // The fields below leave out the present round. A caller can end that at any time through
    // `round_mut`, so `tally()`, `missed()` and `count_played()` add it in on each call.
    tally: Tally,
    /// The secrets played in the present pass. A pass through a list ends when all of it is here.
    played: BTreeSet<Phrase>,
    /// The secrets of finished passes, unless they are in `played` again.
    earlier: BTreeSet<Phrase>,
    missed: Vec<Phrase>,
    /// The secret of the last round that was played, however many have been dropped since.
    last_played: Option<Phrase>,
}

impl Series {
    /// Deals the first round. `None` if there are no phrases.
    ///
    /// With a seed they come in the order of [`deal`](crate::deal), and without one in their own order.
    pub fn new(phrases: &[Phrase], seed: Option<u64>, rules: Rules) -> Option<Self> {
        // This round only carries the rules. Nothing happens in it, so the deal drops it.
        let mut series = Self::from(Round::new(phrases.first()?.clone(), rules));
        series.seed = seed;
        series.deal(phrases);
        Some(series)
    }

    /// Deals the next round, by the rules of the last. `None`, and no change, if there are no phrases.
    ///
    /// A secret is played once a round on it has ended. It comes again only when this series has
    /// played all of `phrases`, whichever lists it dealt from in between. After that, each comes once
    /// in every pass through the list, and a deal is slower: it searches the list for an unplayed one.
    /// The secret that was played last is passed over, if `phrases` has another.
    ///
    /// With no seed, another list starts at its first unplayed phrase. A list that has the phrase last
    /// dealt at the same place is taken for the same list, and goes on from there.
    ///
    /// A round that is still on is given up, and so lost. But if nothing was guessed or lost in it,
    /// it is dropped: it is not counted, and its secret has not been played.
    pub fn deal(&mut self, phrases: &[Phrase]) -> Option<&Round> {
        if phrases.is_empty() {
            return None;
        }
        self.close_the_round();
        if self.is_another_list(phrases) {
            self.dealt = 0;
        }
        let mut secret = self.draw_from(phrases);
        if !self.is_new(secret) {
            self.end_a_finished_pass(phrases);
            let only_new = self.has_new(phrases);
            let has_another = phrases.iter().any(|phrase| !self.was_last(phrase));
            // This ends, since `draw_from` reaches every phrase, and at least one of them may be dealt.
            while !self.may_deal(secret, only_new) || (has_another && self.was_last(secret)) {
                secret = self.draw_from(phrases);
            }
        }
        self.open(secret.clone());
        Some(&self.round)
    }

    /// As [`deal`](Self::deal), but it passes over nothing, so a phrase that is listed twice comes
    /// twice. There must be a phrase.
    #[cfg(feature = "console")]
    pub(crate) fn deal_in_turn(&mut self, phrases: &[Phrase]) {
        let secret = self.draw_from(phrases);
        self.begin(secret.clone());
    }

    /// Begins a round on a secret that someone chose. The round before it ends as in
    /// [`deal`](Self::deal), and the order of dealing is not disturbed.
    ///
    /// # A daily game
    ///
    /// Every player gets the day's secret from [`deal`](crate::deal). Store the number of the round's
    /// day beside the series, and catch up on each visit. Each day that was not won is then a loss,
    /// whether the player left its round unfinished, never touched it, or stayed away.
    ///
    /// ```
    /// use hangman_core::{Phrase, Round, Rules, Series, deal};
    ///
    /// let words: [Phrase; 3] = ["ox".parse()?, "yak".parse()?, "emu".parse()?];
    /// let secret_of = |day| deal(&words, 42, day).unwrap().clone();
    ///
    /// // A new player comes on day 10, and wins.
    /// let mut day = 10;
    /// let mut series = Series::from(Round::new(secret_of(day), Rules::CLASSIC));
    /// series.round_mut().guess_phrase(&secret_of(day));
    ///
    /// // The next visit is a week later. On a second visit in one day, the loop does nothing.
    /// let today = 17;
    /// while day < today {
    ///     // This leaves a finished round as it is. Without it, an untouched one would not count.
    ///     series.round_mut().give_up();
    ///     day += 1;
    ///     series.begin(secret_of(day));
    /// }
    /// let tally = series.tally();
    /// assert_eq!((tally.won, tally.lost, tally.streak), (1, 6, 0));
    /// assert_eq!(series.round().secret(), &secret_of(today));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    ///
    /// # Adding words to a daily game
    ///
    /// Never edit a list that is in use. One word more or less shuffles it anew, for today and for
    /// every past day. So keep your own copy of any built-in words too, since a release may change them.
    /// Leave the old list to its days, and start a new one on a day that no player has reached:
    ///
    /// ```
    /// use hangman_core::deal;
    ///
    /// let (old, new) = (["ox", "yak", "emu"], ["gnu", "elk", "ox", "yak", "emu"]);
    /// let word_of = |day| match day {
    ///     ..30 => deal(&old, 42, day),
    ///     30.. => deal(&new, 42, day - 30),
    /// };
    /// assert_eq!(word_of(17), deal(&old, 42, 17));
    /// assert!((30..35).any(|day| word_of(day) == Some(&"gnu")));
    /// ```
    ///
    /// A word that is in both lists may come on the last day of one and the first of the next. Leave
    /// recent words out of the new list if that matters.
    pub fn begin(&mut self, secret: Phrase) {
        self.close_the_round();
        self.open(secret);
    }

    /// The present round. It stays after its end, until the next one begins.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The present round, to play in.
    ///
    /// For an evil host, call [`Series::play_evil`]. The round's own `play_evil` does not know what
    /// the series has played, and may swap to a secret that the player has already seen.
    pub const fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// As [`Round::play_evil`], where the host may swap to any of `phrases` that
    /// [`deal`](Self::deal) would not pass over as played. Give it the list that was dealt from.
    ///
    /// So it never swaps to the secret that was played last.
    pub fn play_evil(&mut self, line: &str, phrases: &[Phrase]) -> Option<Guess> {
        let attempt = self.round.parse_attempt(line)?;
        self.dodge(&attempt, phrases);
        Some(self.round.answer(&attempt))
    }

    /// Swaps the secret, if one that may be dealt would answer this guess worse for the player.
    pub(crate) fn dodge(&mut self, attempt: &Attempt<Phrase>, phrases: &[Phrase]) {
        let only_new = self.has_new(phrases);
        // `fits` comes first, since it is quicker and rules out most phrases.
        let is_allowed = |phrase: &&Phrase| {
            self.round.fits(phrase) && self.may_deal(phrase, only_new) && !self.was_last(phrase)
        };
        let others: Vec<&Phrase> = phrases.iter().filter(is_allowed).collect();
        self.round.dodge(attempt, others);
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

    /// How many of `phrases` have been played in the present pass through them. The present round
    /// counts as soon as it ends. Once that is all of them, the list is done, and the next
    /// [`deal`](Self::deal) from it starts it over.
    ///
    /// A secret counts in every list that has it, whichever it was dealt from. To count a pass through
    /// the [`missed`](Self::missed) secrets, keep the list that it began with, since a win shortens
    /// theirs. This looks up every phrase, so on a dictionary call it once a round.
    ///
    /// ```
    /// use hangman_core::{Phrase, Rules, Series};
    ///
    /// let lesson: [Phrase; 2] = ["ox".parse()?, "yak".parse()?];
    /// let mut series = Series::new(&lesson, None, Rules::CLASSIC).unwrap();
    /// let mut headings = Vec::new();
    /// loop {
    ///     headings.push(format!("{} of {}", series.count_played(&lesson) + 1, lesson.len()));
    ///     series.round_mut().give_up();
    ///     if series.count_played(&lesson) == lesson.len() {
    ///         break;
    ///     }
    ///     series.deal(&lesson);
    /// }
    /// assert_eq!(headings, ["1 of 2", "2 of 2"]);
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn count_played(&self, phrases: &[Phrase]) -> usize {
        let just_ended = self.round.is_over().then(|| self.round.secret());
        let is_played =
            |&phrase: &&Phrase| self.played.contains(phrase) || just_ended == Some(phrase);
        phrases.iter().filter(is_played).count()
    }

    /// Counts the present round among those before. Another must be opened next.
    fn close_the_round(&mut self) {
        if self.round_is_untouched() {
            return;
        }
        self.round.give_up();
        self.tally = self.tally();
        self.earlier.remove(self.round.secret());
        self.played.insert(self.round.secret().clone());
        self.last_played = Some(self.round.secret().clone());
        note_the_outcome(&mut self.missed, &self.round);
    }

    fn round_is_untouched(&self) -> bool {
        self.round.guessed().is_empty() && self.round.lives_lost() == 0
    }

    /// Whether the phrase is the secret that was played last.
    fn was_last(&self, phrase: &Phrase) -> bool {
        self.last_played.as_ref() == Some(phrase)
    }

    fn open(&mut self, secret: Phrase) {
        self.round = Round::new(secret, self.round.rules());
    }

    /// Whether this series has never played the phrase.
    fn is_new(&self, phrase: &Phrase) -> bool {
        !self.played.contains(phrase) && !self.earlier.contains(phrase)
    }

    fn has_new(&self, phrases: &[Phrase]) -> bool {
        phrases.iter().any(|phrase| self.is_new(phrase))
    }

    /// Whether the phrase may be the secret. While its list has a new phrase (`only_new`), only such a
    /// phrase may. After that, any may that the present pass has not played.
    fn may_deal(&self, phrase: &Phrase, only_new: bool) -> bool {
        if only_new {
            self.is_new(phrase)
        } else {
            !self.played.contains(phrase)
        }
    }

    /// If the present pass has nothing more to deal of these phrases, moves them to the earlier secrets.
    fn end_a_finished_pass(&mut self, phrases: &[Phrase]) {
        // The last secret may be among the earlier ones already, if it ended a pass through another list.
        let is_used_up = |phrase| self.played.contains(phrase) || self.was_last(phrase);
        if phrases.iter().all(is_used_up) {
            let finished = phrases.iter().filter_map(|phrase| self.played.take(phrase));
            self.earlier.extend(finished);
        }
    }

    /// Whether a series with no seed last dealt from some other list than this.
    fn is_another_list(&self, phrases: &[Phrase]) -> bool {
        self.last_dealt.as_ref().is_some_and(|last| {
            let place = usize::try_from(self.dealt - 1).ok();
            place.and_then(|place| phrases.get(place)) != Some(last)
        })
    }

    /// Moves on to the next phrase in the order of dealing, played or not. There must be one.
    fn draw_from<'a>(&mut self, phrases: &'a [Phrase]) -> &'a Phrase {
        let place = place_dealt(phrases.len(), self.seed, self.dealt);
        if self.seed.is_some() {
            self.dealt = self.dealt.wrapping_add(1);
        } else {
            self.dealt = place as u64 + 1;
            self.last_dealt = Some(phrases[place].clone());
        }
        &phrases[place]
    }
}

/// A series that starts with this round, for a program that chooses its own secrets.
///
/// It has no seed and never gets one, so [`deal`](Series::deal) shuffles no list. To
/// choose the first secret and shuffle the rest, start from a list of one:
///
/// ```
/// use hangman_core::{Phrase, Rules, Series};
///
/// let mut series = Series::new(&["otter".parse()?], Some(42), Rules::CLASSIC).unwrap();
/// assert_eq!(series.round().secret().as_str(), "OTTER");
///
/// let rest: [Phrase; 3] = ["ox".parse()?, "yak".parse()?, "emu".parse()?];
/// assert_eq!(series.deal(&rest).unwrap().secret().as_str(), "EMU");
/// # Ok::<(), hangman_core::PhraseError>(())
/// ```
impl From<Round> for Series {
    fn from(round: Round) -> Self {
        Self {
            seed: None,
            dealt: 0,
            last_dealt: None,
            round,
            tally: Tally::default(),
            played: BTreeSet::new(),
            earlier: BTreeSet::new(),
            missed: Vec::new(),
            last_played: None,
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
