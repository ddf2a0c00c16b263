//! A series against a slow twin that is plain to check.

use hangman_core::{Phrase, Round, Series, Status, deal};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{
    series::{counts, win},
    support::{any_rules, lives, phrase, phrases, seeded},
};

/// A series by the letter of its rules. It keeps every round that has ended, and works out the rest.
struct Twin {
    seed: Option<u64>,
    dealt: usize,
    /// The list of the last deal.
    list: Vec<Phrase>,
    round: Round,
    ended: Vec<Round>,
    /// The secrets of the present pass through each list.
    played: Vec<Phrase>,
}

impl Twin {
    fn secret(list: &[Phrase], seed: Option<u64>, number: usize) -> Phrase {
        let shuffled = seed.and_then(|seed| deal(list, seed, number as u64));
        shuffled.unwrap_or(&list[number % list.len()]).clone()
    }

    fn begin(&mut self, secret: Phrase) {
        let rules = self.round.rules();
        let mut last = std::mem::replace(&mut self.round, Round::new(secret, rules));
        if last != Round::new(last.secret().clone(), rules) {
            last.give_up();
            self.played.push(last.secret().clone());
            self.ended.push(last);
        }
    }

    fn deal(&mut self, list: &[Phrase]) {
        self.begin(phrase("a stand-in"));
        let just_played = self.last_played().cloned();
        if self.seed.is_none() {
            let place = (self.dealt - 1) % self.list.len();
            let is_same_list = list.get(place) == self.list.get(place);
            self.dealt = if is_same_list { place + 1 } else { 0 };
        }
        self.list = list.to_vec();
        let is_just_played = |secret: &Phrase| Some(secret) == just_played.as_ref();
        if self.allowed(list).iter().all(is_just_played) {
            self.played.retain(|secret| !list.contains(secret));
        }
        let mut allowed = self.allowed(list);
        if !allowed.iter().all(is_just_played) {
            allowed.retain(|secret| !is_just_played(secret));
        }
        while !allowed.contains(self.round.secret()) {
            self.begin(Self::secret(list, self.seed, self.dealt));
            self.dealt += 1;
        }
    }

    fn last_played(&self) -> Option<&Phrase> {
        self.ended.last().map(Round::secret)
    }

    /// The phrases that were never played or, if there are none, those that this pass has not played.
    fn allowed(&self, list: &[Phrase]) -> Vec<Phrase> {
        let mut allowed = list.to_vec();
        allowed.retain(|secret| self.ended.iter().all(|round| round.secret() != secret));
        if allowed.is_empty() {
            allowed = list.to_vec();
            allowed.retain(|secret| !self.played.contains(secret));
        }
        allowed
    }

    /// What an evil host may swap to.
    fn swaps(&self, list: &[Phrase]) -> Vec<Phrase> {
        let mut allowed = self.allowed(list);
        allowed.retain(|secret| Some(secret) != self.last_played());
        allowed
    }

    /// Each secret on which a round has ended, and whether it was won.
    fn outcomes(&self) -> Vec<(&Phrase, bool)> {
        let rounds = self.ended.iter().chain([&self.round]);
        let ended = rounds.filter(|round| round.status() != Status::Playing);
        ended
            .map(|round| (round.secret(), round.status() == Status::Won))
            .collect()
    }

    fn counts(&self) -> [u32; 4] {
        let outcomes = self.outcomes();
        let streaks: Vec<_> = outcomes.split(|&(_, won)| !won).map(<[_]>::len).collect();
        let (lost, best) = (streaks.len() - 1, *streaks.iter().max().unwrap());
        [outcomes.len() - lost, lost, streaks[lost], best].map(|count| count.try_into().unwrap())
    }

    fn count_played(&self, list: &[Phrase]) -> usize {
        let mut played = self.played.clone();
        if self.round.status() != Status::Playing {
            played.push(self.round.secret().clone());
        }
        list.iter().filter(|secret| played.contains(secret)).count()
    }

    fn missed(&self) -> Vec<Phrase> {
        let outcomes = self.outcomes();
        let mut missed = Vec::new();
        for (at, &(secret, _)) in outcomes.iter().enumerate() {
            if !outcomes[at..].contains(&(secret, true)) && !missed.contains(secret) {
                missed.push(secret.clone());
            }
        }
        missed
    }
}

#[derive(Clone, Debug)]
enum Step {
    Play(String),
    PlayEvil(String),
    Win,
    GiveUp,
    Deal,
    DealMissed,
    Begin(Phrase),
    ChangeList(Vec<Phrase>),
}

fn any_secret() -> impl Strategy<Value = Phrase> {
    select(phrases("ab,ac,bc,cd,éa,abc,ab 2"))
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => "[a-e]{0,2}".prop_map(Step::Play),
        4 => "[a-e]{0,2}".prop_map(Step::PlayEvil),
        3 => Just(Step::Win),
        1 => Just(Step::GiveUp),
        5 => Just(Step::Deal),
        1 => Just(Step::DealMissed),
        1 => any_secret().prop_map(Step::Begin),
        1 => vec(any_secret(), 1..6).prop_map(Step::ChangeList),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_series_agrees_with_its_twin_and_can_be_stored_between_any_two_steps(
        mut list in vec(any_secret(), 1..6),
        seed in option::of(any::<u64>()),
        rules in prop_oneof![any_rules(), Just(lives(2))],
        steps in vec(any_step(), 0..60),
    ) {
        let mut series = Series::new(&list, seed, rules).unwrap();
        let round = Round::new(Twin::secret(&list, seed, 0), rules);
        let mut twin = Twin { seed, dealt: 1, list: list.clone(), round, ended: vec![], played: vec![] };
        for step in steps {
            match step {
                Step::Play(line) => prop_assert_eq!(series.round_mut().play(&line), twin.round.play(&line)),
                Step::PlayEvil(line) => {
                    let others = twin.swaps(&list);
                    prop_assert_eq!(series.play_evil(&line, &list), twin.round.play_evil(&line, others));
                }
                Step::Win => {
                    win(&mut series);
                    while twin.round.reveal().is_some() {}
                }
                Step::GiveUp => [series.round_mut(), &mut twin.round].into_iter().for_each(Round::give_up),
                Step::DealMissed if twin.missed().is_empty() => {}
                Step::Deal | Step::DealMissed => {
                    let from = if matches!(step, Step::Deal) { list.clone() } else { twin.missed() };
                    twin.deal(&from);
                    prop_assert_eq!(series.deal(&from), Some(&twin.round));
                }
                Step::Begin(secret) => {
                    series.begin(secret.clone());
                    twin.begin(secret);
                }
                Step::ChangeList(other) => list = other,
            }
            #[cfg(feature = "serde")]
            {
                series = crate::series_saved::stored_and_loaded(&series);
            }
            prop_assert_eq!(series.round(), &twin.round);
            prop_assert_eq!((counts(series.tally()), series.missed()), (twin.counts(), twin.missed()));
            prop_assert_eq!(series.count_played(&list), twin.count_played(&list));
        }
    }
}
