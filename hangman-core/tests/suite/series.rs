use hangman_core::{Phrase, Round, Rules, Series, Status, Tally, deal};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::support::{any_rules, lives, phrase, phrases, seeded};

pub fn counts(tally: Tally) -> [u32; 4] {
    [tally.won, tally.lost, tally.streak, tally.best_streak]
}

pub fn win(series: &mut Series) {
    while series.round_mut().reveal().is_some() {}
}

#[test]
fn no_phrases_make_no_series_and_no_deal() {
    assert_eq!(Series::new(&[], Some(1), Rules::CLASSIC), None);
    let mut series = Series::new(&phrases("ox"), None, Rules::CLASSIC).unwrap();
    series.round_mut().play("z");
    let before = series.clone();
    assert!(series.deal(&[]).is_none() && series == before);
}

#[test]
fn a_fair_series_on_one_list_deals_as_deal_does() {
    let list = phrases("ant,bee,cat,dog,emu");
    for seed in 0..10 {
        let mut series = Series::new(&list, Some(seed), Rules::CLASSIC).unwrap();
        for number in 0..20 {
            assert_eq!(Some(series.round().secret()), deal(&list, seed, number));
            series.round_mut().give_up();
            series.deal(&list);
        }
    }
}

#[test]
fn a_series_made_from_a_round_counts_it_and_deals_from_the_top() {
    let mut round = Round::new(phrase("emu"), lives(2));
    round.play("emu");
    let mut series = Series::from(round);
    let next = series.deal(&phrases("ox,yak")).cloned();
    assert_eq!(next, Some(Round::new(phrase("ox"), lives(2))));
    assert_eq!(counts(series.tally()), [1, 0, 1, 1]);
}

#[test]
fn a_round_that_is_left_is_lost_unless_nothing_happened_in_it() {
    let list = phrases("ox,yak");
    for (line, lost) in [("?", 0), ("o", 1), ("z", 1), ("ax", 1)] {
        let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
        series.round_mut().play(line);
        series.begin(phrase("emu"));
        assert_eq!(series.tally().lost, lost);
        assert_eq!(series.missed(), list[..lost as usize]);
    }
}

#[test]
fn a_secret_that_is_missed_again_keeps_its_place_until_it_is_won() {
    let list = phrases("ox,yak");
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    for _ in 0..3 {
        series.round_mut().give_up();
        series.deal(&list);
    }
    assert_eq!(series.missed(), list);
    win(&mut series);
    assert_eq!(series.missed(), phrases("ox"));
}

#[test]
fn debug_shows_the_round_and_the_tally_but_no_secret_or_seed() {
    fn printed(series: &(impl std::fmt::Debug + Send + Sync)) -> String {
        format!("{series:?}")
    }
    let [cat, dog] = [("cat", 1), ("dog", 2)]
        .map(|(list, seed)| printed(&Series::new(&phrases(list), Some(seed), lives(1))));
    assert_eq!(cat, dog);
    assert!(cat.contains("___") && cat.contains("streak: 0"), "{cat}");
}

/// A series by the letter of its rules. It keeps every round that has ended, and works out the rest.
struct Twin {
    seed: Option<u64>,
    dealt: usize,
    round: Round,
    ended: Vec<Round>,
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
        if self.unplayed(list).is_empty() {
            self.played.retain(|secret| !list.contains(secret));
        }
        while !self.unplayed(list).contains(self.round.secret()) {
            self.begin(Self::secret(list, self.seed, self.dealt));
            self.dealt += 1;
        }
    }

    fn unplayed(&self, list: &[Phrase]) -> Vec<Phrase> {
        let unplayed = list.iter().filter(|secret| !self.played.contains(secret));
        unplayed.cloned().collect()
    }

    /// Each secret on which a round has ended, and whether it was won.
    fn outcomes(&self) -> Vec<(&Phrase, bool)> {
        let rounds = self.ended.iter().chain([&self.round]);
        let ended = rounds.filter(|round| round.status() != Status::Playing);
        (ended.map(|round| (round.secret(), round.status() == Status::Won))).collect()
    }

    fn counts(&self) -> [u32; 4] {
        let outcomes = self.outcomes();
        let streaks: Vec<_> = outcomes.split(|&(_, won)| !won).map(<[_]>::len).collect();
        let (lost, best) = (streaks.len() - 1, *streaks.iter().max().unwrap());
        [outcomes.len() - lost, lost, streaks[lost], best].map(|count| count.try_into().unwrap())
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
        let mut twin = Twin { seed, dealt: 1, round, ended: vec![], played: vec![] };
        for step in steps {
            match step {
                Step::Play(line) => prop_assert_eq!(series.round_mut().play(&line), twin.round.play(&line)),
                Step::PlayEvil(line) => {
                    let others = twin.unplayed(&list);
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
        }
    }
}
