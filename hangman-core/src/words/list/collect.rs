//! Gathering entries into a list: each is a new secret, a duplicate, or skipped.

use alloc::{string::String, vec::Vec};
use core::hash::Hash;

use unicode_normalization::UnicodeNormalization;

use super::{Entries, ListError, MAX_CLUE_CHARS, SkipReason, Skipped};
use crate::words::tidy;

/// About what a dictionary takes for each word that it yields.
const BYTES_PER_WORD: usize = 10;
/// How many entries wait to be added together, which is faster than one by one.
const BATCH: usize = 256;

/// All that differs between reading a list as words and reading it as phrases.
pub trait Secret: Hash + Eq + Sized {
    const MAY_HOLD_COMMAS: bool;
    /// `X's` beside `X` is dropped if the list has at least this many such entries.
    const FEWEST_POSSESSIVES_TO_DROP: usize;

    fn parse(entry: &str) -> Result<Self, SkipReason>;
    /// Its text. Making a `str` of each word would add a tenth to the time for a dictionary.
    fn as_bytes(&self) -> &[u8];
}

/// How sure a file's form makes it that an entry is meant as a secret.
#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    /// A header or JSON says so: `M*A*S*H` is played.
    Allowed,
    /// Nothing says so: `<b>vole</b>` is skipped.
    Skipped,
}

pub struct Collector<S> {
    entries: Entries<S>,
    /// Secrets with their clues, which are yet to be added to `entries`.
    batch: Vec<(S, String)>,
    pub skipped: Skipped,
}

impl<S: Secret> Collector<S> {
    /// A collector for a text of this length. Growing its table would take a fifth of the time.
    pub fn new(bytes: usize) -> Self {
        Self {
            entries: Entries::with_capacity(bytes / BYTES_PER_WORD),
            batch: Vec::with_capacity(BATCH),
            skipped: Skipped::default(),
        }
    }

    /// Adds an entry with its clue, which may be empty, or says why it must be skipped.
    pub fn add(&mut self, entry: &str, clue: &str, markup: Markup) -> Result<(), SkipReason> {
        let secret = S::parse(entry).or_else(|reason| check_utf8(entry).and(Err(reason)))?;
        if markup == Markup::Skipped
            && let Some(found) = sign_of_markup(entry)
        {
            return Err(SkipReason::Markup { found });
        }
        self.batch.push((secret, tidy_clue(clue)?));
        if self.batch.len() == BATCH {
            self.entries.extend(self.batch.drain(..));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(Entries<S>, Skipped), ListError> {
        let Self {
            mut entries,
            mut batch,
            skipped,
        } = self;
        entries.extend(batch.drain(..));
        if entries.secrets().is_empty() {
            return Err(ListError::NoWord { skipped });
        }
        let possessives = possessives(&entries);
        if possessives.len() >= S::FEWEST_POSSESSIVES_TO_DROP {
            entries.remove(&possessives);
        }
        Ok((entries, skipped))
    }
}

/// A sign of code, markup or an annotated dictionary, which a title or a saying seldom has.
fn sign_of_markup(entry: &str) -> Option<char> {
    let is_sign = |&(at, byte): &(usize, u8)| match byte {
        b'A'..=b'Z' | b'a'..=b'z' => false,
        // As in `&nbsp;`, and not `R&B`.
        b'&' => entry[at + 1..]
            .trim_start_matches(char::is_alphabetic)
            .starts_with(';'),
        _ => br"<>{}[]=|/\*#@~^".contains(&byte),
    };
    entry
        .bytes()
        .enumerate()
        .find(is_sign)
        .map(|(_, sign)| sign.into())
}

/// The indices of the entries that are `X's` for another entry `X`. A dictionary has thousands.
fn possessives<S: Secret>(entries: &Entries<S>) -> Vec<usize> {
    let secrets = entries.secrets();
    let is_listed = |owner| {
        let owner = str::from_utf8(owner)
            .ok()
            .and_then(|owner| S::parse(owner).ok());
        owner.is_some_and(|owner| entries.position(&owner).is_some())
    };
    let is_possessive = |&index: &usize| {
        // A dictionary has most of them right after their owners, which saves a look-up.
        let before = || secrets[..index].last().map(S::as_bytes);
        let owner = secrets[index].as_bytes().strip_suffix(b"'S");
        owner.is_some_and(|owner| before() == Some(owner) || is_listed(owner))
    };
    (0..secrets.len()).filter(is_possessive).collect()
}

/// A clue on one line, its accents composed, with nothing in it that would steer a terminal.
fn tidy_clue(clue: &str) -> Result<String, SkipReason> {
    if clue.is_empty() {
        return Ok(String::new());
    }
    check_utf8(clue)?;
    let printable = clue.chars().filter_map(|c| match c {
        // These begin or end a run of text in another direction, so they stand between words.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => Some(' '),
        _ if c.is_control() => Some(' '),
        _ if tidy::is_invisible(c) && !tidy::shapes_its_neighbours(c) => None,
        _ => Some(c),
    });
    let mut chars = tidy::single_spaced(printable).stream_safe().nfc();
    let tidy = chars.by_ref().take(MAX_CLUE_CHARS).collect();
    chars.next().map_or(Ok(tidy), |_| Err(SkipReason::LongClue))
}

/// The decoder leaves a replacement character for bytes that it cannot read.
fn check_utf8(text: &str) -> Result<(), SkipReason> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(SkipReason::NotUtf8);
    }
    Ok(())
}
