//! The stored form of a series, and the checks on loading it. `docs/saving.md` describes them.
//!
//! Stored series must open in every later release. The names and the order of the fields, and of a
//! tally's, are part of the form: to change them, add a version and keep reading the older ones.

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
    ser::SerializeStruct,
};

use super::{Round, Series, Tally};
use crate::words::Phrase;

const FIELDS: &[&str] = &[
    "version",
    "seed",
    "dealt",
    "round",
    "tally",
    "played",
    "missed",
    "earlier",
    "last_dealt",
    "last_played",
];

impl Serialize for Series {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut saved = serializer.serialize_struct("Series", FIELDS.len())?;
        saved.serialize_field("version", &3_u8)?;
        saved.serialize_field("seed", &self.seed)?;
        saved.serialize_field("dealt", &self.dealt)?;
        saved.serialize_field("round", &self.round)?;
        saved.serialize_field("tally", &self.tally)?;
        saved.serialize_field("played", &self.played)?;
        saved.serialize_field("missed", &self.missed)?;
        saved.serialize_field("earlier", &self.earlier)?;
        saved.serialize_field("last_dealt", &self.last_dealt)?;
        saved.serialize_field("last_played", &self.last_played)?;
        saved.end()
    }
}

impl<'de> Deserialize<'de> for Series {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = deserializer.deserialize_struct("Series", FIELDS, AnyVersion)?;
        let (earlier, last_dealt) = match (saved.version, saved.earlier, saved.last_dealt) {
            (Version::One, None, None) => (BTreeSet::new(), None),
            (Version::One, ..) => {
                return Err(Error::custom("version 1 has no `earlier` or `last_dealt`"));
            }
            (Version::Two | Version::Three, earlier, last_dealt) => (
                earlier.ok_or_else(|| Error::missing_field("earlier"))?,
                last_dealt.ok_or_else(|| Error::missing_field("last_dealt"))?,
            ),
        };
        let last_played = match (saved.version, saved.last_played) {
            (Version::One | Version::Two, None) => None,
            (Version::One | Version::Two, Some(_)) => {
                return Err(Error::custom("versions 1 and 2 have no `last_played`"));
            }
            (Version::Three, field) => field.ok_or_else(|| Error::missing_field("last_played"))?,
        };
        let series = Self {
            seed: saved.seed,
            dealt: saved.dealt,
            last_dealt,
            round: saved.round,
            tally: saved.tally,
            played: saved.played,
            earlier,
            missed: saved.missed,
            last_played,
        };
        let checked = check_tally(series.tally).and_then(|()| check_secrets(&series));
        checked.map(|()| series).map_err(Error::custom)
    }
}

/// A stored series of any version, not yet checked. Version 1 ends after `missed`, and version 2
/// after `last_dealt`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(clippy::option_option, reason = "a missing field is not a null")]
struct SavedSeries {
    version: Version,
    // Without this, serde would take a missing seed for `None`, and the order would change in silence.
    #[serde(deserialize_with = "Option::deserialize")]
    seed: Option<u64>,
    dealt: u64,
    round: Round,
    tally: Tally,
    played: BTreeSet<Phrase>,
    missed: Vec<Phrase>,
    #[serde(default, deserialize_with = "present")]
    earlier: Option<BTreeSet<Phrase>>,
    #[serde(default, deserialize_with = "present")]
    last_dealt: Option<Option<Phrase>>,
    #[serde(default, deserialize_with = "present")]
    last_played: Option<Option<Phrase>>,
}

/// Wraps a field that is there in `Some`, even if it is null.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "u8")]
enum Version {
    One,
    Two,
    Three,
}

impl TryFrom<u8> for Version {
    type Error = &'static str;

    fn try_from(version: u8) -> Result<Self, Self::Error> {
        match version {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            3 => Ok(Self::Three),
            _ => Err("this release of hangman-core reads only versions 1 to 3 of a series"),
        }
    }
}

/// Reads only the fields that the stored version has. `postcard` does not mark where a value ends, so
/// a derived visitor would read on past the end of an older one.
struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = SavedSeries;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a series")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SavedSeries, A::Error> {
        SavedSeries::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<SavedSeries, A::Error> {
        let version = next(&mut fields)?;
        Ok(SavedSeries {
            version,
            seed: next(&mut fields)?,
            dealt: next(&mut fields)?,
            round: next(&mut fields)?,
            tally: next(&mut fields)?,
            played: next(&mut fields)?,
            missed: next(&mut fields)?,
            earlier: next_if(version >= Version::Two, &mut fields)?,
            last_dealt: next_if(version >= Version::Two, &mut fields)?,
            last_played: next_if(version >= Version::Three, &mut fields)?,
        })
    }
}

fn next<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(fields: &mut A) -> Result<T, A::Error> {
    let field = fields.next_element()?;
    field.ok_or_else(|| Error::custom("the series has too few fields"))
}

fn next_if<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(
    is_stored: bool,
    fields: &mut A,
) -> Result<Option<T>, A::Error> {
    is_stored.then(|| next(fields)).transpose()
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
    // A best streak that is longer than the present one was made of other wins.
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

/// Says why no play could leave these secrets with this tally and seed, if none could.
fn check_secrets(series: &Series) -> Result<(), &'static str> {
    let Series {
        tally,
        played,
        earlier,
        ..
    } = series;
    if series.last_dealt.is_some() && (series.seed.is_some() || series.dealt == 0) {
        return Err("`last_dealt` is set, but the series has a seed or has dealt nothing");
    }
    if !played.is_disjoint(earlier) {
        return Err("a secret is in both `played` and `earlier`");
    }
    if let Some(secret) = &series.last_played
        && series.is_new(secret)
    {
        return Err("`last_played` is in neither `played` nor `earlier`");
    }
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
    if played
        .union(earlier)
        .filter(|p| !missed.contains(p))
        .count()
        > tally.won as usize
    {
        return Err("more secrets were played and not missed than rounds were won");
    }
    Ok(())
}
