//! The stored forms, and the checks on loading them. `docs/saving.md` describes them.
//!
//! Stored games must open in every later release. Names, and the order of fields and variants, are
//! all part of a form: to change a game's or a board's, add a version and keep reading this one.

use core::{any::type_name, fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Visitor},
};

use super::{Board, BoardError, Game, Letter, Letters, Rules, Word, word::unpadded};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game", deny_unknown_fields)]
struct SavedGame {
    version: Version,
    secret: Word,
    rules: Rules,
    guessed: Letters,
    /// Not derived: wrong words and repeats cost lives, and leave no other trace.
    lives: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", expecting = "a board", deny_unknown_fields)]
struct SavedBoard {
    version: Version,
    pattern: Pattern,
    misses: Letters,
    lives: u8,
    lives_lost: u8,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version,
            secret: self.secret(),
            rules: self.rules(),
            guessed: *self.guessed(),
            lives: self.lives(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedGame::deserialize(deserializer)?;
        if saved.lives > saved.rules.lives() {
            return Err(Error::custom("more lives are left than the rules give"));
        }
        let game = Self::resume(saved.secret, saved.rules, saved.guessed, saved.lives);
        let board = game.board();
        reachable(
            board.pattern(),
            board.misses(),
            board.lives(),
            board.lives_lost(),
        )
        .map(|_| game)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedBoard {
            version: Version,
            pattern: Pattern(*self),
            misses: self.misses(),
            lives: self.lives(),
            lives_lost: self.lives_lost(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedBoard::deserialize(deserializer)?;
        reachable(
            saved.pattern.0.pattern(),
            saved.misses,
            saved.lives,
            saved.lives_lost,
        )
    }
}

/// The board, if some play could reach it.
fn reachable<E: Error>(pattern: &str, misses: Letters, lives: u8, lost: u8) -> Result<Board, E> {
    if misses.len() > lost.into() {
        return Err(E::custom("more letters have missed than lives were lost"));
    }
    Board::checked(pattern, misses, lives, lost).map_err(E::custom)
}

/// It is the first field, so that a newer form is refused for its version, and not for some other
/// field that this release does not know.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(crate) struct Version;

impl From<Version> for u8 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u8> for Version {
    type Error = &'static str;

    fn try_from(version: u8) -> Result<Self, Self::Error> {
        (version == u8::from(Self))
            .then_some(Self)
            .ok_or("this release of hangman-core reads only version 1")
    }
}

/// A pattern's text. With no allocator there is no `String`, so a board holds it.
struct Pattern(Board);

impl FromStr for Pattern {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Board::from_pattern(text, Letters::EMPTY, 1).map(Self)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.pattern())
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_text(deserializer, "a pattern")
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_text(deserializer, "a word")
    }
}

impl Serialize for Letters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Not `collect_str`, which some formats refuse when they have no allocator.
        serializer.serialize_str(unpadded(&self.to_ascii()))
    }
}

impl<'de> Deserialize<'de> for Letters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_text(deserializer, "a string of letters")
    }
}

/// `serde-json-core` panics on a `char`, so it gets a string, which is the same JSON. Other formats
/// must keep the `char`: some, such as RON, would not open a stored one as a string. Serde cannot
/// ask a format what it supports, so this goes by the type's name.
fn lacks_char<Format>() -> bool {
    type_name::<Format>().contains("serde_json_core::")
}

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letter = char::from(*self);
        if lacks_char::<S>() {
            serializer.serialize_str(letter.encode_utf8(&mut [0]))
        } else {
            serializer.serialize_char(letter)
        }
    }
}

impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if lacks_char::<D>() {
            return parse_text(deserializer, "a letter");
        }
        char::deserialize(deserializer)?
            .try_into()
            .map_err(Error::custom)
    }
}

/// Parses a string with no allocator. `expected` names the type in an error.
pub fn parse_text<'de, T: FromStr<Err: fmt::Display>, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(Text(expected, PhantomData))
}

struct Text<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}
