//! The stored form of a series, and the checks on loading it. `docs/saving.md` describes them.
//!
//! Stored series must open in every later release. The names and the order of the fields, and of a
//! tally's, are part of the form: to change them, add a version and keep reading this one.

use alloc::{borrow::Cow, collections::BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Round, Series, Tally};
use crate::{engine::saved::Version, words::Phrase};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Series", expecting = "a series", deny_unknown_fields)]
struct SavedSeries<'a> {
    version: Version,
    // Without this, serde would take a missing seed for `None`, and the order would change in silence.
    #[serde(deserialize_with = "Option::deserialize")]
    seed: Option<u64>,
    dealt: u64,
    round: Cow<'a, Round>,
    tally: Tally,
    played: Cow<'a, BTreeSet<Phrase>>,
    missed: Cow<'a, [Phrase]>,
}

impl Serialize for Series {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedSeries {
            version: Version,
            seed: self.seed,
            dealt: self.dealt,
            round: Cow::Borrowed(&self.round),
            tally: self.tally,
            played: Cow::Borrowed(&self.played),
            missed: Cow::Borrowed(&self.missed),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Series {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedSeries::deserialize(deserializer)?;
        let series = Self {
            seed: saved.seed,
            dealt: saved.dealt,
            round: saved.round.into_owned(),
            tally: saved.tally,
            played: saved.played.into_owned(),
            missed: saved.missed.into_owned(),
        };
        let checked = check_tally(series.tally).and_then(|()| check_secrets(&series));
        checked.map(|()| series).map_err(Error::custom)
    }
}

/// Says why no play could reach this tally, if none could.
fn check_tally(tally: Tally) -> Result<(), &'static str> {
    let Tally {
        won,
        lost,
        streak,
        best_streak,
    } = tally;
    if streak > best_streak {
        return Err("the streak is longer than the best streak");
    }
    let earlier_best = if best_streak > streak { best_streak } else { 0 };
    if won < streak.saturating_add(earlier_best) {
        return Err("the streaks hold more wins than the tally has");
    }
    // Each loss ended one streak, which was no longer than the best.
    if won > streak.saturating_add(lost.saturating_mul(best_streak)) {
        return Err("the tally has more wins than its streaks can hold");
    }
    Ok(())
}

/// Says why the missed and played secrets do not go with the tally, if they do not.
fn check_secrets(series: &Series) -> Result<(), &'static str> {
    let Series { tally, played, .. } = series;
    let missed: BTreeSet<&Phrase> = series.missed.iter().collect();
    if missed.len() < series.missed.len() {
        return Err("a missed secret is listed twice");
    }
    if missed.len() > tally.lost as usize {
        return Err("more secrets were missed than rounds were lost");
    }
    if missed.is_empty() && tally.lost > 0 && tally.streak == 0 {
        return Err("the last round was lost, but no secret was missed");
    }
    if played.iter().filter(|p| !missed.contains(p)).count() > tally.won as usize {
        return Err("more secrets were played and not missed than rounds were won");
    }
    Ok(())
}
