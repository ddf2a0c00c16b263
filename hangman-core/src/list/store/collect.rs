//! Gathering entries into a list: each is a new secret, a duplicate, or skipped.

use std::hash::Hash;

use super::{categories::Sorter, entries::Entries};
use crate::{
    engine::Word,
    list::{
        limits::MAX_CLUE_CHARS,
        record::{Record, Target},
        report::{ListError, SkipReason, Skipped},
        text::{is_spreadsheet_error, line_of},
    },
    words::tidy::one_line,
};

/// About what a dictionary takes for each word that it yields.
const BYTES_PER_WORD: usize = 10;
/// How many entries wait to be added together, which is faster than one by one.
const BATCH: usize = 256;
/// `X's` beside `X` is dropped only if the list has this many such entries, as a dictionary has. A
/// lesson may well have both IT and IT'S.
const FEWEST_POSSESSIVES_TO_DROP: usize = 100;

/// All that differs between reading a list as words and reading it as phrases.
pub trait Secret: Hash + Eq + From<Word> {
    const TARGET: Target;

    fn parse(entry: &str) -> Result<Self, SkipReason>;
    /// Its text. Making a `str` of each word would add a tenth to the time for a dictionary.
    fn as_bytes(&self) -> &[u8];
}

/// All that was made of a file's records.
pub struct Collected<S> {
    pub entries: Entries<S>,
    pub sorter: Sorter,
    pub skipped: Skipped,
}

pub struct Collector<'a, S> {
    file: &'a str,
    list: Collected<S>,
    /// Secrets with their clues, which are yet to be added to `list`.
    batch: Vec<(S, String)>,
}

impl<'a, S: Secret> Collector<'a, S> {
    pub fn new(file: &'a str) -> Self {
        let list = Collected {
            // Growing the table would take a fifth of the time.
            entries: Entries::with_capacity(file.len() / BYTES_PER_WORD),
            sorter: Sorter::default(),
            skipped: Skipped::default(),
        };
        let batch = Vec::with_capacity(BATCH);
        Self { file, list, batch }
    }

    /// Accepts a record, or notes why it is skipped.
    pub fn take(&mut self, record: &Record<'_>) {
        if let Err(reason) = self.accept(record) {
            let line = || {
                record
                    .line
                    .unwrap_or_else(|| line_of(record.written, self.file))
            };
            self.list.skipped.push(line, record.written.trim(), reason);
        }
    }

    fn accept(&mut self, record: &Record<'_>) -> Result<(), SkipReason> {
        if let Some(flaw) = record.flaw {
            return Err(flaw);
        }
        // Most entries are words as they stand, and need no other check.
        let secret = match Word::new(record.text) {
            Ok(word) => word.into(),
            Err(_) => parse(record)?,
        };
        let place = self.batch.len();
        self.batch.push((secret, tidy_clue(record.clue)?));
        if S::TARGET == Target::Phrases && !record.categories.is_empty() {
            self.list.sorter.note(place, record.categories);
        }
        if self.batch.len() == BATCH {
            self.add_the_batch();
        }
        Ok(())
    }

    fn add_the_batch(&mut self) {
        let indices = self.list.entries.extend(self.batch.drain(..));
        self.list.sorter.sort(&indices);
    }

    /// It is given the lines that were skipped before any record was made.
    pub fn finish(mut self, skipped_lines: Skipped) -> Result<Collected<S>, ListError> {
        self.add_the_batch();
        let mut list = self.list;
        list.skipped.merge(skipped_lines);
        if list.entries.secrets().is_empty() {
            let skipped = list.skipped;
            return Err(ListError::NoWord { skipped });
        }
        let possessives = possessives(&list.entries);
        if possessives.len() >= FEWEST_POSSESSIVES_TO_DROP {
            list.entries.remove(&possessives);
            list.sorter.remove(&possessives);
        }
        Ok(list)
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
    match sign_of_markup(record.text) {
        Some(found) if !record.allows_markup => Err(SkipReason::Markup { found }),
        _ => Ok(secret),
    }
}

/// A sign of code, markup or an annotated dictionary, which a title or a saying seldom has.
fn sign_of_markup(entry: &str) -> Option<char> {
    let is_sign = |&(at, byte): &(usize, u8)| match byte {
        // As in `&nbsp;`, and not `R&B`.
        b'&' => entry[at + 1..]
            .trim_start_matches(char::is_alphabetic)
            .starts_with(';'),
        _ => br"<>{}[]=|/\*#@~^".contains(&byte),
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

fn tidy_clue(clue: &str) -> Result<String, SkipReason> {
    if clue.is_empty() {
        return Ok(String::new());
    }
    if is_damaged(clue) {
        return Err(SkipReason::ClueNotUtf8);
    }
    one_line(clue, MAX_CLUE_CHARS).ok_or(SkipReason::LongClue)
}

/// The decoder leaves a replacement character for bytes that it cannot read.
fn is_damaged(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
