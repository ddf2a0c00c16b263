use std::collections::BTreeSet;

use hangman_core::{Rules, Series};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    saved::{assert_stored_as, refusal, to_postcard},
    series::{counts, win},
    support::{phrases, seeded},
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

/// These files stand for what users have stored. They may never change.
#[test]
fn version_1_opens() {
    let json = include_str!("../saved/series-1.json");
    assert_stored_as(
        &sample(),
        json,
        include_bytes!("../saved/series-1.postcard"),
    );
}

#[test]
fn a_series_that_no_play_could_reach_says_why() {
    for (changes, cause) in [
        (json!({"version": 2}), "only version 1"),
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
        (json!({"played": ["A", "B", "C"]}), "than rounds were won"),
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
        at: Index,
        byte in prop_oneof![0..8u8, b'A'..=b'Z', any::<u8>()],
    ) {
        let mut bytes = to_postcard(&sample());
        prop_assert!(postcard::from_bytes::<Series>(&bytes[..at.index(bytes.len())]).is_err());
        *at.get_mut(&mut bytes) = byte;
        if let Ok(mut series) = postcard::from_bytes::<Series>(&bytes) {
            series.deal(&phrases(LIST));
            win(&mut series);
            prop_assert!(stored_and_loaded(&series).tally().streak > 0);
        }
    }
}
