use std::collections::BTreeSet;

use hangman_core::{Rules, Series};
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};

use crate::{
    saved::{assert_stored_as, refusal, to_postcard},
    series::{counts, lose, win},
    support::{phrases, round, seeded},
};

const LIST: &str = "Amélie 2,otter,up,yak";

pub fn stored_and_loaded(series: &Series) -> Series {
    let json = serde_json::to_string(series).unwrap();
    let loaded = postcard::from_bytes(&to_postcard(series)).unwrap();
    assert_eq!(
        [&loaded, &serde_json::from_str(&json).unwrap()],
        [series; 2]
    );
    loaded
}

/// A loss, two wins, and a round that is on.
fn sample() -> Series {
    let list = phrases(LIST);
    let mut series = Series::new(&list, Some(42), Rules::CLASSIC).unwrap();
    series.round_mut().give_up();
    for _ in 0..2 {
        series.deal(&list);
        win(&mut series);
    }
    series.deal(&list);
    series.round_mut().play("z");
    series
}

fn tally([won, lost, streak, best_streak]: [u32; 4]) -> Value {
    json!({"won": won, "lost": lost, "streak": streak, "best_streak": best_streak})
}

/// A series with this tally, and nothing else that could be refused.
fn load_with(counts: [u32; 4]) -> serde_json::Result<Series> {
    let mut saved = json!(Series::new(&phrases(LIST), Some(1), Rules::CLASSIC));
    saved["dealt"] = json!(u64::MAX - 1);
    saved["tally"] = tally(counts);
    saved["missed"] = json!(["OX"][..usize::from(counts[1] > 0)]);
    serde_json::from_value(saved)
}

/// A series with no seed that has lost two rounds, won one of them back, and gone back to its list.
fn replayed_sample() -> Series {
    let list = phrases(LIST);
    let mut series = Series::new(&list, None, Rules::CLASSIC).unwrap();
    lose(&mut series, 1, &list);
    series.deal(&series.missed());
    win(&mut series);
    series.deal(&list);
    series
}

/// The series as versions 1 and 2 keep it: they do not say which secret was played last.
fn with_no_last_played(series: &Series) -> Series {
    let mut saved = json!(series);
    saved["last_played"] = Value::Null;
    serde_json::from_value(saved).unwrap()
}

// The files in `../saved` stand for what users have stored. They may never change. The secrets that
// follow a file are those that the release which wrote it deals, except that none comes twice running.

#[test]
fn version_1_opens_and_goes_on() {
    for mut series in [
        serde_json::from_str::<Series>(include_str!("../saved/series-1.json")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/series-1.postcard")).unwrap(),
    ] {
        assert_eq!(series, with_no_last_played(&sample()));
        let next = phrases("up,yak,Amélie 2,otter,Amélie 2,otter,yak,up");
        assert_eq!(lose(&mut series, 8, &phrases(LIST)), next);
    }
}

/// It is in its second pass through the list, and an evil host has swapped COT for EMU.
#[test]
fn version_1_with_no_seed_opens_and_goes_on() {
    let json = include_str!("../saved/series-1-unseeded.json");
    let mut emu = round("emu", Rules::STRICT, &["o", "elk"]);
    emu.reveal();
    for mut series in [
        serde_json::from_str::<Series>(json).unwrap(),
        serde_json_core::from_str_escaped(json, &mut [0; 64])
            .unwrap()
            .0,
        postcard::from_bytes(include_bytes!("../saved/series-1-unseeded.postcard")).unwrap(),
        minicbor_serde::from_slice(include_bytes!("../saved/series-1-unseeded.cbor")).unwrap(),
        ron::from_str(include_str!("../saved/series-1-unseeded.ron")).unwrap(),
    ] {
        assert_eq!(series.round(), &emu);
        assert_eq!(counts(series.tally()), [3, 3, 1, 2]);
        assert_eq!(series.missed(), phrases("dog,emu,yak"));
        let next = phrases("dog,yak,cot,dog,emu,yak,cat,cot");
        assert_eq!(lose(&mut series, 8, &phrases("cat,cot,dog,emu,yak")), next);
    }
}

#[test]
fn an_older_version_leaves_the_bytes_after_it_unread() {
    for (stored, series) in [
        (&include_bytes!("../saved/series-1.postcard")[..], sample()),
        (
            include_bytes!("../saved/series-2.postcard"),
            replayed_sample(),
        ),
    ] {
        let bytes = [stored, &[0, 0, 7]].concat();
        let expected = (with_no_last_played(&series), [0_u8, 0, 7]);
        assert_eq!(postcard::from_bytes(&bytes), Ok(expected));
    }
}

#[test]
fn version_2_opens() {
    let json = include_str!("../saved/series-2.json");
    for series in [
        serde_json::from_str::<Series>(json).unwrap(),
        serde_json_core::from_str_escaped(json, &mut [0; 64])
            .unwrap()
            .0,
        postcard::from_bytes(include_bytes!("../saved/series-2.postcard")).unwrap(),
    ] {
        assert_eq!(series, with_no_last_played(&replayed_sample()));
        stored_and_loaded(&series);
    }
}

/// It is in its second pass through the list.
#[test]
fn version_2_with_a_seed_opens_and_goes_on() {
    let mut cat = round("cat", Rules::STRICT, &["z"]);
    cat.reveal();
    for mut series in [
        serde_json::from_str::<Series>(include_str!("../saved/series-2-seeded.json")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/series-2-seeded.postcard")).unwrap(),
        minicbor_serde::from_slice(include_bytes!("../saved/series-2-seeded.cbor")).unwrap(),
        ron::from_str(include_str!("../saved/series-2-seeded.ron")).unwrap(),
    ] {
        assert_eq!(series.round(), &cat);
        assert_eq!(counts(series.tally()), [4, 3, 0, 2]);
        assert_eq!(series.missed(), phrases("cat,emu"));
        let next = phrases("dog,Amélie 2,cat,dog,yak,emu,Amélie 2");
        let list = phrases("Amélie 2,cat,dog,emu,yak");
        assert_eq!(lose(&mut series, 7, &list), next);
    }
}

#[test]
fn version_3_opens() {
    let (series, json) = (replayed_sample(), include_str!("../saved/series-3.json"));
    assert_stored_as(&series, json, include_bytes!("../saved/series-3.postcard"));
    for loaded in [
        minicbor_serde::from_slice::<Series>(include_bytes!("../saved/series-3.cbor")).unwrap(),
        ron::from_str(include_str!("../saved/series-3.ron")).unwrap(),
    ] {
        assert_eq!(loaded, series);
    }
    assert_eq!(ron::from_str(&ron::to_string(&series).unwrap()), Ok(series));
}

#[test]
fn a_tally_keeps_its_form() {
    let json = include_str!("../saved/tally-1.json");
    let tally = serde_json::from_str(json).unwrap();
    assert_eq!(counts(tally), [5, 3, 1, 2]);
    assert_stored_as(&tally, json, include_bytes!("../saved/tally-1.postcard"));
}

#[test]
fn a_series_that_no_play_could_reach_says_why() {
    for (changes, cause) in [
        (json!({"version": 4}), "only versions 1 to 3"),
        (json!({"version": 2}), "no `last_played`"),
        (json!({"last_played": "YAK"}), "in neither"),
        (json!({"version": 1}), "version 1 has no `earlier`"),
        (json!({"list": []}), "unknown field"),
        (json!({"round": 7}), "expected a round"),
        (json!({"played": ["я"]}), "'я'"),
        (
            json!({"tally": tally([2, 1, 2, 1])}),
            "longer than the best",
        ),
        (
            json!({"tally": tally([2, 1, 1, 2])}),
            "more wins than the tally",
        ),
        (
            json!({"tally": tally([5, 1, 2, 2])}),
            "than its streaks can hold",
        ),
        (json!({"missed": ["UP", "up"]}), "listed twice"),
        (json!({"missed": ["UP", "YAK"]}), "than rounds were lost"),
        (
            json!({"tally": tally([3, 1, 0, 3]), "missed": []}),
            "no secret was missed",
        ),
        (
            json!({"played": ["A", "B", "C"], "last_played": "A"}),
            "than rounds were won",
        ),
        (json!({"earlier": ["A"]}), "than rounds were won"),
        (json!({"earlier": ["UP"]}), "in both"),
        (json!({"earlier": null}), "expected a sequence"),
        (json!({"last_dealt": "YAK"}), "has a seed"),
        (
            json!({"last_dealt": "YAK", "seed": null, "dealt": 0}),
            "has dealt nothing",
        ),
    ] {
        let message = refusal(&sample(), &changes);
        assert!(message.contains(cause), "{changes}: {message}");
    }
}

#[test]
fn no_field_may_be_missing() {
    let saved = json!(sample());
    for field in saved.as_object().unwrap().keys() {
        let mut damaged = saved.clone();
        damaged.as_object_mut().unwrap().remove(field);
        let error = serde_json::from_value::<Series>(damaged).unwrap_err();
        assert_eq!(error.to_string(), format!("missing field `{field}`"));
    }
    let error = serde_json::from_str::<Series>("[2, null, 1]").unwrap_err();
    assert!(error.to_string().contains("too few fields"), "{error}");
}

#[test]
fn just_the_tallies_that_play_reaches_are_loaded() {
    const MOST: u32 = 5;
    let list = phrases("ox");
    let mut reached = BTreeSet::new();
    let mut waiting = vec![Series::new(&list, None, Rules::CLASSIC).unwrap()];
    while let Some(mut series) = waiting.pop() {
        let counts = counts(series.tally());
        if counts.iter().all(|&count| count <= MOST) && reached.insert(counts) {
            series.deal(&list);
            let mut given_up = series.clone();
            given_up.round_mut().give_up();
            win(&mut series);
            waiting.extend([series, given_up]);
        }
    }
    let digits = |n: u32| [0, 1, 2, 3].map(|place| n / (MOST + 1).pow(place) % (MOST + 1));
    let all = (0..(MOST + 1).pow(4)).map(digits);
    let loaded: BTreeSet<_> = all.filter(|&counts| load_with(counts).is_ok()).collect();
    assert_eq!(loaded, reached);
}

#[test]
fn the_largest_numbers_stop_growing_and_still_load() {
    const MAX: u32 = u32::MAX;
    let mut series = load_with([MAX; 4]).unwrap();
    for (wins, streak) in [(true, MAX), (false, 0), (true, 1)] {
        if wins {
            win(&mut series);
        }
        series.round_mut().give_up();
        series.deal(&phrases(LIST));
        series = stored_and_loaded(&series);
        assert_eq!(counts(series.tally()), [MAX, MAX, streak, MAX]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damaged_bytes_are_refused_or_are_a_series_that_can_be_played_on(
        series in select(vec![sample(), replayed_sample()]),
        at: Index,
        byte in prop_oneof![0..8u8, b'A'..=b'Z', any::<u8>()],
    ) {
        let mut bytes = to_postcard(&series);
        prop_assert!(postcard::from_bytes::<Series>(&bytes[..at.index(bytes.len())]).is_err());
        *at.get_mut(&mut bytes) = byte;
        if let Ok(mut series) = postcard::from_bytes::<Series>(&bytes) {
            series.deal(&phrases(LIST));
            win(&mut series);
            prop_assert!(stored_and_loaded(&series).tally().streak > 0);
        }
    }
}
