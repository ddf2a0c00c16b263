//! JSON: strings in arrays, objects that name a word, or else keys with their clues.
//!
//! It is read as a stream, since a `serde_json::Value` can take a hundred times the size of its text.

use alloc::string::String;
use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::list::{
    collect::Record,
    decide::MAX_STRINGS_OF_AN_ENTRY,
    strings::Strings,
    text::names::{CLUE_NAMES, WORD_NAMES, rank},
};

#[derive(Default)]
pub(crate) struct Json {
    /// Strings in arrays, and objects that name a word. Each entry is followed by its clue.
    entries: Strings,
    /// Each key that has a string, followed by that string. They count only if there is no entry.
    keys: Strings,
}

impl Json {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        if !text.trim_start().starts_with(['[', '{']) {
            return Err(Error::custom("it does not start with [ or {"));
        }
        let mut json = Self::default();
        // This refuses more than 128 levels, so deep nesting cannot overflow the stack.
        let mut parser = serde_json::Deserializer::from_str(text);
        json.deserialize(&mut parser)?;
        parser.end().map(|()| json)
    }

    /// The keys that would be played, if there is no other kind of entry.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        (self.keys.iter().step_by(2)).filter(|_| self.entries.is_empty())
    }

    pub fn read(self, take: &mut impl FnMut(Record<'_>)) {
        let found = if self.entries.is_empty() {
            self.keys
        } else {
            self.entries
        };
        let mut strings = found.iter();
        while let (Some(text), Some(clue)) = (strings.next(), strings.next()) {
            if !text.trim().is_empty() {
                take(Record {
                    text,
                    written: text,
                    clue,
                    ..Record::default()
                });
            }
        }
    }
}

/// Reads one value, and notes the entries inside it. A string is handed back instead, since what it
/// means depends on where it stands.
impl<'de> DeserializeSeed<'de> for &mut Json {
    type Value = Option<String>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Json {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        while let Some(item) = array.next_element_seed(&mut *self)? {
            if let Some(entry) = item {
                self.entries.push(&entry);
                self.entries.push("");
            }
        }
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let entries_before = self.entries.len();
        let (mut word, mut clue) = (Named::default(), Named::default());
        let mut strings = 0;
        while let Some(key) = object.next_key::<String>()? {
            let Some(string) = object.next_value_seed(&mut *self)? else {
                continue;
            };
            strings += 1;
            word.offer(rank(&WORD_NAMES, &key), &string);
            clue.offer(rank(&CLUE_NAMES, &key), &string);
            if self.entries.is_empty() {
                self.keys.push(&key);
                self.keys.push(&string);
            }
        }
        if word.rank.is_some() && strings <= MAX_STRINGS_OF_AN_ENTRY {
            // The object is one entry, so what was found under its other keys is dropped again.
            self.entries.resize(entries_before);
            self.entries.push(&word.string);
            self.entries.push(&clue.string);
        }
        Ok(None)
    }

    fn visit_str<E>(self, string: &str) -> Result<Self::Value, E> {
        Ok(Some(string.into()))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }
}

/// Of an object's strings so far, the one under the name that is most preferred.
#[derive(Default)]
struct Named {
    rank: Option<usize>,
    string: String,
}

impl Named {
    fn offer(&mut self, rank: Option<usize>, string: &str) {
        if rank.is_some() && (self.rank.is_none() || rank < self.rank) {
            (self.rank, self.string) = (rank, string.into());
        }
    }
}
