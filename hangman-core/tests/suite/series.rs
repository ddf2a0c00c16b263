use hangman_core::{Guess, Phrase, Round, Rules, Series, Tally, deal};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{select, subsequence},
};

use crate::support::{lives, phrase, phrases, seeded};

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
fn the_secret_just_played_is_passed_over_however_many_rounds_are_dropped() {
    for list in ["ox,yak", "ox,yak,emu"].map(phrases) {
        for seed in (0..20).map(Some).chain([None]) {
            let mut series = Series::new(&list, seed, Rules::CLASSIC).unwrap();
            let just_played = lose(&mut series, list.len() - 1, &list).pop().unwrap();
            for _ in 0..6 {
                let dealt = series.deal(&list).unwrap().secret();
                assert_ne!(*dealt, just_played, "{seed:?}");
            }
        }
    }
}

#[test]
fn a_pass_ends_if_all_that_it_has_left_is_the_secret_just_played() {
    let list = phrases("ox,yak");
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 1, &list);
    series.deal(&phrases("yak"));
    assert_eq!(series.deal(&list).unwrap().secret(), &phrase("ox"));
}

#[test]
fn an_evil_host_does_not_swap_to_the_secret_just_played() {
    let list = phrases("ax,by,ox");
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 2, &list);
    // This starts AX and OX over, and leaves BY in the present pass.
    series.deal(&phrases("ax,ox"));
    assert_eq!(series.deal(&list).unwrap().secret(), &phrase("ax"));
    assert_eq!(series.play_evil("a", &list), Some(Guess::Hit { count: 1 }));
}

#[test]
fn an_evil_host_dodges_in_the_round_that_starts_a_list_over() {
    let list = phrases("ax,ox,by");
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 2, &list);
    assert_eq!(series.deal(&list).unwrap().secret(), &phrase("ax"));
    assert_eq!(series.play_evil("a", &list), Some(Guess::Miss));
    // BY would do too, but it was played last.
    assert_eq!(series.round().secret(), &phrase("ox"));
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
fn a_played_secret_counts_in_every_list_and_as_often_as_it_is_listed() {
    let mut series = Series::new(&phrases("ox,yak"), None, Rules::CLASSIC).unwrap();
    series.round_mut().play("o");
    assert_eq!(series.count_played(&phrases("ox")), 0);
    series.round_mut().play("x");
    for (list, count) in [("ox,yak", 1), ("emu,ox,ox", 2), ("emu", 0)] {
        assert_eq!(series.count_played(&phrases(list)), count, "{list}");
    }
    assert_eq!(series.count_played(&[]), 0);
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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_round_counts_one_more_until_its_list_is_done_and_then_the_count_starts_over(
        seed in option::of(any::<u64>()),
        visits in vec((subsequence(phrases("ab,ac,bc,cd,de"), 1..=5), vec("[a-e]", 0..8)), 12),
    ) {
        let mut series = Series::new(&visits[0].0, seed, lives(2)).unwrap();
        for (list, lines) in visits {
            series.deal(&list);
            let mut count = series.count_played(&list);
            for line in lines {
                series.play_evil(&line, &list);
                series.round_mut().give_up();
                prop_assert_eq!(series.count_played(&list), count + 1);
                series.deal(&list);
                count = (count + 1) % list.len();
                prop_assert_eq!(series.count_played(&list), count);
            }
        }
    }

    #[test]
    fn no_two_rounds_running_end_on_one_secret_if_the_list_has_another(
        list in vec(select(phrases("ab,ac,bc,cd,de")), 1..6),
        seed in option::of(any::<u64>()),
        is_evil: bool,
        rounds in vec((vec(any::<bool>(), 0..3), any::<bool>(), vec("[a-e]", 0..4)), 30),
    ) {
        let mut series = Series::new(&list, seed, lives(2)).unwrap();
        series.round_mut().give_up();
        for (dropped, is_review, lines) in rounds {
            let before = series.round().secret().clone();
            let missed = series.missed();
            let source = |is_review| if is_review && !missed.is_empty() { &missed } else { &list };
            for is_review in dropped {
                series.deal(source(is_review));
                #[cfg(feature = "serde")]
                {
                    series = crate::series_saved::stored_and_loaded(&series);
                }
            }
            let from = source(is_review);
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
}
