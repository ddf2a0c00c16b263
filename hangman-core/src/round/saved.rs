//! The stored form of a round, and the checks on loading it. `docs/saving.md` describes them.
//!
//! Stored rounds must open in every later release. The names and the order of the fields are part of
//! the form: to change them, add a version and keep reading this one.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Round, have_same_keys};
use crate::{
    engine::{Letters, Rules, Status, saved::Version},
    words::Phrase,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Round", expecting = "a round", deny_unknown_fields)]
struct SavedRound {
    version: Version,
    secret: Phrase,
    rules: Rules,
    guessed: Letters,
    revealed: Letters,
    wrong: Vec<Phrase>,
    lives: u8,
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedRound {
            version: Version,
            secret: self.secret.clone(),
            rules: self.rules,
            guessed: self.guessed,
            revealed: self.revealed,
            wrong: self.wrong.clone(),
            lives: self.lives,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedRound::deserialize(deserializer)?;
        let round = Self {
            revealed: saved.revealed,
            wrong: saved.wrong,
            ..Self::resume(saved.secret, saved.rules, saved.guessed, saved.lives)
        };
        check(&round).map(|()| round).map_err(Error::custom)
    }
}

/// Says why no play could reach this round, if none could.
fn check(round: &Round) -> Result<(), &'static str> {
    let Round { secret, wrong, .. } = round;
    if round.lives > round.rules.lives() {
        return Err("more lives are left than the rules give");
    }
    if round.misses().len() + wrong.len() > round.lives_lost().into() {
        return Err("more letters and phrases have missed than lives were lost");
    }
    if round.status() == Status::Won && round.lives == 0 {
        return Err("the secret is complete, but no life is left");
    }
    if !(round.revealed - round.hits()).is_empty() {
        return Err("a revealed letter is not a hit");
    }
    for (index, phrase) in wrong.iter().enumerate() {
        if have_same_keys(phrase, secret) {
            return Err("a wrong phrase has the keys of the secret");
        }
        let mut earlier = wrong[..index].iter();
        if earlier.any(|earlier| have_same_keys(earlier, phrase)) {
            return Err("two wrong phrases have the same keys");
        }
    }
    Ok(())
}
