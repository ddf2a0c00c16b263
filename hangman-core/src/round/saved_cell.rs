//! The stored form of a cell, and the checks on loading it. `docs/saving.md` describes them.
//!
//! Stored cells must open in every later release. Names, and the order of fields and variants, are all
//! part of the form.

use alloc::{
    format,
    string::{String, ToString},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{RoundCell, shown::BLANK};
use crate::words::Phrase;

/// Every cell has the same two fields, so that a client in another language needs no case for each.
#[derive(Serialize, Deserialize)]
#[serde(rename = "RoundCell", expecting = "a cell", deny_unknown_fields)]
struct SavedCell {
    state: State,
    /// Not a `char`, on which `serde-json-core` panics.
    text: String,
}

#[derive(Serialize, Deserialize)]
enum State {
    Hidden,
    Given,
    Guessed,
    Hinted,
    Missed,
}

impl Serialize for RoundCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = match self {
            Self::Hidden => State::Hidden,
            Self::Given(_) => State::Given,
            Self::Guessed(_) => State::Guessed,
            Self::Hinted(_) => State::Hinted,
            Self::Missed(_) => State::Missed,
        };
        let text = self.to_string();
        SavedCell { state, text }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RoundCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedCell { state, text } = SavedCell::deserialize(deserializer)?;
        let Ok(c) = text.parse::<char>() else {
            return Err(Error::custom("a cell's text must be one character"));
        };
        let is_a_letter = Phrase::key(c).is_some();
        match state {
            State::Hidden if c == BLANK => Ok(Self::Hidden),
            State::Hidden => Err(Error::custom("a hidden cell must have '_' as its text")),
            _ if !a_phrase_may_have(c) => Err(Error::custom(format_args!("no phrase has {c:?}"))),
            State::Given if is_a_letter => Err(Error::custom("a given cell cannot have a letter")),
            State::Given => Ok(Self::Given(c)),
            _ if !is_a_letter => Err(Error::custom(
                "a guessed, hinted or missed cell must have a letter",
            )),
            State::Guessed => Ok(Self::Guessed(c)),
            State::Hinted => Ok(Self::Hinted(c)),
            State::Missed => Ok(Self::Missed(c)),
        }
    }
}

/// Whether parsing leaves this character as it is. It stands between letters, since a space is trimmed.
fn a_phrase_may_have(c: char) -> bool {
    let text = format!("A{c}A");
    text.parse::<Phrase>()
        .is_ok_and(|phrase| phrase.as_str() == text)
}
