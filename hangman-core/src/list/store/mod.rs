//! Keeping each secret once, with its clue and its categories.

pub mod categories;
pub mod entries;
mod repeats;

use std::{borrow::Cow, hash::Hash};

use categories::Sorter;
use entries::Entries;
use memchr::memchr_iter;
use repeats::Repeats;

use super::{
    limits::MAX_CLUE_CHARS,
    record::{Markup, Record},
    report::SkipReason,
    scan::is_spreadsheet_error,
    strings::Strings,
};
use crate::{
    engine::Word,
    words::{clue::blanked, tidy::one_line},
};

/// A file is expected to have an entry on each line, but at most and at least one in so many bytes.
const FEWEST_BYTES_OF_AN_ENTRY: usize = 8;
const MOST_BYTES_OF_AN_ENTRY: usize = 40;
/// How many entries wait to be added together, which is faster than one by one.
const BATCH: usize = 256;
/// `X's` beside `X` is dropped only if the list has this many such entries, as a dictionary has. A
/// lesson may well have both IT and IT'S.
const FEWEST_POSSESSIVES_TO_DROP: usize = 100;

/// All that differs between reading a list as words and reading it as phrases.
pub trait Secret: Hash + Eq + From<Word> {
    const HAS_CATEGORIES: bool;

    fn parse(entry: &str) -> Result<Self, SkipReason>;
    /// Its text. Making a `str` of each word would add a tenth to the time for a dictionary.
    fn as_bytes(&self) -> &[u8];
}

/// What became of a record that is not skipped.
pub enum Stored {
    /// It is a `Word` as it stands. So it has no sign that the review would name.
    Word,
    Phrase,
}

pub struct Store<S> {
    pub entries: Entries<S>,
    pub sorter: Sorter,
    pub repeats: Repeats,
    /// Secrets that are yet to be added to `entries`, and a clue for each.
    batch: Vec<S>,
    clues: Strings,
}

impl<S: Secret> Store<S> {
    pub fn for_file(file: &str) -> Self {
        // Growing the table would take a fifth of the time, and a crowded one is slow too.
        let lines = memchr_iter(b'\n', file.as_bytes()).count();
        let fewest_entries = file.len() / MOST_BYTES_OF_AN_ENTRY;
        let most_entries = file.len() / FEWEST_BYTES_OF_AN_ENTRY;
        let capacity = (lines + lines / 4).clamp(fewest_entries, most_entries);
        Self {
            entries: Entries::with_capacity(capacity),
            sorter: Sorter::default(),
            repeats: Repeats::default(),
            batch: Vec::with_capacity(BATCH),
            clues: Strings::default(),
        }
    }

    pub fn add(&mut self, record: &Record<'_>) -> Result<Stored, SkipReason> {
        if let Some(flaw) = record.flaw {
            return Err(flaw);
        }
        let clue = tidy_clue(record.clue)?;
        let place = self.batch.len();
        // Most entries are words as they stand, and need no other check.
        let stored = if let Ok(word) = Word::new(record.text) {
            self.batch.push(word.into());
            Stored::Word
        } else {
            self.batch.push(parse(record)?);
            Stored::Phrase
        };
        let clue = match &*clue {
            "" => Cow::Borrowed(""),
            clue => blanked(clue, self.batch[place].as_bytes()),
        };
        self.clues.put(place, &clue);
        if S::HAS_CATEGORIES && !record.categories.is_empty() {
            self.sorter.note(place, record.categories);
        }
        self.repeats.watch(place, record);
        if self.batch.len() == BATCH {
            self.add_the_batch();
        }
        Ok(stored)
    }

    fn add_the_batch(&mut self) {
        let indices = self.entries.append(&mut self.batch, &self.clues);
        self.repeats.compare(&self.clues, &indices, &self.entries);
        self.clues.clear();
        self.sorter.sort(&indices);
    }

    /// Adds what still waits, and drops the possessives of a dictionary.
    pub fn finish(&mut self) {
        self.add_the_batch();
        let possessives = possessives(&self.entries);
        if possessives.len() >= FEWEST_POSSESSIVES_TO_DROP {
            let mut new_indices = vec![Some(0); self.entries.secrets().len()];
            for index in possessives {
                new_indices[index] = None;
            }
            for (index, new) in new_indices.iter_mut().flatten().zip(0..) {
                *index = new;
            }
            self.entries.renumber(&new_indices);
            self.sorter.renumber(&new_indices);
        }
    }
}

fn parse<S: Secret>(record: &Record<'_>) -> Result<S, SkipReason> {
    if is_spreadsheet_error(record.text) {
        return Err(SkipReason::SpreadsheetError);
    }
    let secret = match S::parse(record.text) {
        Ok(secret) => secret,
        Err(_) if is_damaged(record.text) => return Err(SkipReason::NotUtf8),
        Err(reason) => return Err(reason),
    };
    match (sign_of_markup(record.text), record.markup) {
        (Some(found), Markup::Skipped) => Err(SkipReason::Markup { found }),
        (Some(found), Markup::SkippedInAnArray) => Err(SkipReason::MarkupInAnArray { found }),
        _ => Ok(secret),
    }
}

/// A sign of code or markup, which a film's name or a saying seldom has.
fn sign_of_markup(entry: &str) -> Option<char> {
    let is_sign = |&(at, byte): &(usize, u8)| match byte {
        // As in `&nbsp;`, and not `R&B`.
        b'&' => entry[at + 1..]
            .trim_start_matches(char::is_alphabetic)
            .starts_with(';'),
        _ => br"<>{}[]=|\*#@~^".contains(&byte),
    };
    let mut others = entry
        .bytes()
        .enumerate()
        .filter(|(_, byte)| byte.is_ascii_punctuation());
    others.find(is_sign).map(|(_, sign)| sign.into())
}

/// The indices of the entries that are `X's` for another entry `X`. A dictionary has thousands.
fn possessives<S: Secret>(entries: &Entries<S>) -> Vec<usize> {
    let secrets = entries.secrets();
    let is_an_entry = |text: &[u8]| {
        let secret = str::from_utf8(text)
            .ok()
            .and_then(|text| S::parse(text).ok());
        secret.is_some_and(|secret| entries.position(&secret).is_some())
    };
    let is_possessive = |&index: &usize| {
        let Some(owner) = secrets[index].as_bytes().strip_suffix(b"'S") else {
            return false;
        };
        // A dictionary has most of them right after their owners, which saves a look-up.
        let entry_before = secrets[..index].last().map(S::as_bytes);
        entry_before == Some(owner) || is_an_entry(owner)
    };
    (0..secrets.len()).filter(is_possessive).collect()
}

#[inline]
fn tidy_clue(clue: &str) -> Result<Cow<'_, str>, SkipReason> {
    if clue.is_empty() || is_spreadsheet_error(clue) {
        return Ok("".into());
    }
    if is_damaged(clue) {
        return Err(SkipReason::ClueNotUtf8);
    }
    one_line(clue, MAX_CLUE_CHARS).ok_or(SkipReason::LongClue)
}

/// The decoder leaves a replacement character for bytes that it cannot read.
fn is_damaged(text: &str) -> bool {
    !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER)
}
