//! Gathering entries into a list: each is a new secret, a duplicate, or skipped.

use alloc::{string::String, vec::Vec};
use core::hash::Hash;

use unicode_normalization::UnicodeNormalization;

use super::{Entries, ListError, MAX_CLUE_CHARS, SkipReason, Skipped};
use crate::words::tidy;

/// About what a dictionary takes for each word that it yields.
const BYTES_PER_WORD: usize = 10;
/// Signs of code, markup and annotated dictionaries, which a title or a saying seldom has.
const MARKUP: [char; 15] = [
    '<', '>', '{', '}', '[', ']', '=', '|', '/', '\\', '*', '#', '@', '~', '^',
];

/// All that differs between reading a list as words and reading it as phrases.
pub trait Secret: Hash + Eq + Sized {
    const MAY_HOLD_COMMAS: bool;
    /// `X's` beside `X` is dropped if the list has at least this many such entries.
    const FEWEST_POSSESSIVES_TO_DROP: usize;

    fn parse(entry: &str) -> Result<Self, SkipReason>;
    fn as_str(&self) -> &str;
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
    pub skipped: Skipped,
}

impl<S: Secret> Collector<S> {
    /// A collector for a text of this length. Growing its table would take a fifth of the time.
    pub fn new(bytes: usize) -> Self {
        Self {
            entries: Entries::with_capacity(bytes / BYTES_PER_WORD),
            skipped: Skipped::default(),
        }
    }

    /// Adds an entry with its clue, which may be empty, or says why it must be skipped.
    pub fn add(&mut self, entry: &str, clue: &str, markup: Markup) -> Result<(), SkipReason> {
        let secret = S::parse(entry).or_else(|reason| check_utf8(entry).and(Err(reason)))?;
        if markup == Markup::Skipped
            && let Some(found) = entry
                .chars()
                .find(|c| !c.is_ascii_alphabetic() && MARKUP.contains(c))
        {
            return Err(SkipReason::Markup { found });
        }
        self.entries.insert(secret, &tidy_clue(clue)?);
        Ok(())
    }

    pub fn finish(self) -> Result<(Entries<S>, Skipped), ListError> {
        let Self {
            mut entries,
            skipped,
        } = self;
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

/// The indices of the entries that are `X's` for another entry `X`. A dictionary has thousands.
fn possessives<S: Secret>(entries: &Entries<S>) -> Vec<usize> {
    let secrets = entries.secrets();
    let is_possessive = |&index: &usize| {
        let owner = secrets[index].as_str().strip_suffix("'S");
        let is_listed =
            |owner| S::parse(owner).is_ok_and(|owner| entries.position(&owner).is_some());
        owner.is_some_and(is_listed)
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
