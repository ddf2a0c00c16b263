use hangman_core::{Guess, Phrase, Round, Rules, Series, Status, Tally, deal};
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

/// Gives up the present round, and then this many more from the list. Returns their secrets.
pub fn lose(series: &mut Series, rounds: usize, list: &[Phrase]) -> Vec<Phrase> {
    series.round_mut().give_up();
    let next = |_| {
        series.deal(list);
        series.round_mut().give_up();
        series.round().secret().clone()
    };
    (0..rounds).map(next).collect()
}

#[test]
fn after_a_replay_the_unseen_secrets_come_first() {
    let list = phrases("ant,bee,cat,dog,emu,fox,gnu,hen");
    for seed in (0..50).map(Some).chain([None]) {
        let mut series = Series::new(&list, seed, Rules::CLASSIC).unwrap();
        lose(&mut series, 2, &list);
        let missed = series.missed();
        lose(&mut series, 1, &missed);
        let mut seen = [missed, lose(&mut series, 5, &list)].concat();
        seen.sort();
        assert_eq!(seen, list, "{seed:?}");
    }
}

#[test]
fn an_evil_host_swaps_to_a_played_secret_only_if_the_list_has_no_new_one() {
    let list = phrases("ax,by,ox");
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 1, &list);
    let missed = series.missed();
    assert_eq!(lose(&mut series, 1, &missed), phrases("ax"));
    // OX is new, so the host cannot dodge to BY.
    series.deal(&list);
    assert_eq!(series.play_evil("o", &list), Some(Guess::Hit { count: 1 }));
    // Now none is.
    series.begin(phrase("ox"));
    assert_eq!(series.play_evil("o", &list), Some(Guess::Miss));
    assert_eq!(series.round().secret(), &phrase("by"));
}

#[test]
fn a_review_does_not_start_with_the_secret_just_missed_unless_it_is_the_only_one() {
    let list = phrases("ant,bee,cat,dog,emu");
    for seed in (0..50).map(Some).chain([None]) {
        for more in 0..8 {
            let mut series = Series::new(&list, seed, Rules::CLASSIC).unwrap();
            lose(&mut series, more, &list);
            let just_missed = series.round().secret().clone();
            let first = series.deal(&series.missed()).unwrap().secret();
            assert_eq!(*first == just_missed, more == 0, "{seed:?}, {more}");
        }
    }
}

#[test]
fn with_no_seed_each_list_starts_at_its_first_unplayed_phrase() {
    let (animals, numbers) = (phrases("ant,bee,cat,dog"), phrases("one,two,three,four"));
    let mut series = Series::new(&animals, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 1, &animals);
    assert_eq!(lose(&mut series, 4, &numbers), numbers);
    assert_eq!(lose(&mut series, 1, &animals), phrases("cat"));
    assert_eq!(lose(&mut series, 5, &numbers)[..4], numbers);
    assert_eq!(lose(&mut series, 1, &animals), phrases("dog"));
}

#[test]
fn with_no_seed_a_shorter_list_does_not_move_the_place_in_a_longer_one() {
    let list = phrases("ant,bee,cat,dog");
    let mut series = Series::new(&phrases("cat"), None, Rules::CLASSIC).unwrap();
    lose(&mut series, 2, &phrases("cat"));
    assert_eq!(lose(&mut series, 3, &list), phrases("ant,bee,dog"));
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
        let ended = self.ended.len();
        self.begin(phrase("a stand-in"));
        let just_played = self.ended.get(ended).map(|round| round.secret().clone());
        if self.seed.is_none() {
            let place = (self.dealt - 1) % self.list.len();
            let is_same_list = list.get(place) == self.list.get(place);
            self.dealt = if is_same_list { place + 1 } else { 0 };
        }
        self.list = list.to_vec();
        if self.allowed(list).is_empty() {
            self.played.retain(|secret| !list.contains(secret));
        }
        let mut allowed = self.allowed(list);
        if allowed
            .iter()
            .any(|secret| Some(secret) != just_played.as_ref())
        {
            allowed.retain(|secret| Some(secret) != just_played.as_ref());
        }
        while !allowed.contains(self.round.secret()) {
            self.begin(Self::secret(list, self.seed, self.dealt));
            self.dealt += 1;
        }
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

    /// What an evil host may swap to: nothing, in the round that starts a list over.
    fn swaps(&self, list: &[Phrase]) -> Vec<Phrase> {
        let is_of_an_earlier_pass = |secret| {
            self.ended.iter().any(|round| round.secret() == secret) && !self.played.contains(secret)
        };
        if list.iter().all(is_of_an_earlier_pass) {
            return Vec::new();
        }
        self.allowed(list)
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
    fn no_two_rounds_running_end_on_one_secret_if_the_list_has_another(
        list in vec(select(phrases("ab,ac,bc,cd,de")), 1..6),
        seed in option::of(any::<u64>()),
        is_evil: bool,
        rounds in vec((any::<bool>(), vec("[a-e]", 0..4)), 30),
    ) {
        let mut series = Series::new(&list, seed, lives(2)).unwrap();
        series.round_mut().give_up();
        for (is_review, lines) in rounds {
            let before = series.round().secret().clone();
            let missed = series.missed();
            let from = if is_review && !missed.is_empty() { &missed } else { &list };
            series.deal(from);
            for line in lines {
                #[cfg(feature = "serde")]
                {
                    series = crate::series_saved::stored_and_loaded(&series);
                }
                series.play_evil(&line, if is_evil { from } else { &[] });
            }
            series.round_mut().give_up();
            let has_another = from.iter().any(|phrase| *phrase != before);
            prop_assert_eq!(*series.round().secret() != before, has_another);
        }
    }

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
        }
    }
}
