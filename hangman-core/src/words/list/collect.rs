//! Gathering entries into a list: each is a new word, a duplicate, or skipped.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::hash::BuildHasher;
use std::collections::HashMap;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

use super::{ListError, MAX_CLUE_CHARS, SkipReason, Skipped, WordList, text};
use crate::{Word, WordError};

/// About what a dictionary takes for each word that it yields.
const BYTES_PER_WORD: usize = 10;

#[derive(Default)]
pub struct Collector {
    words: WordSet,
    clues: HashMap<Word, Box<str>>,
    skipped: Skipped,
    /// Kept between entries, so that folding allocates once.
    folded: String,
}

impl Collector {
    /// A collector for a text of this length. Growing the table would take a fifth of the time.
    pub fn new(bytes: usize) -> Self {
        let mut collector = Self::default();
        collector.words.table = HashTable::with_capacity(bytes / BYTES_PER_WORD);
        collector
    }

    /// Adds an entry with its clue, which may be empty.
    pub fn add(&mut self, entry: &str, clue: &str) -> Result<(), SkipReason> {
        let word = match Word::new(entry) {
            // No folding mends a digit or a sign, and a bad file may have millions.
            Err(WordError::BadCharacter { index })
                if entry.as_bytes()[index].is_ascii_graphic() =>
            {
                return Err(WordError::BadCharacter { index }.into());
            }
            parsed => parsed.or_else(|_| self.fold(entry))?,
        };
        let clue = tidy_clue(clue)?;
        if self.words.insert(word) && !clue.is_empty() {
            self.clues.insert(word, clue.into());
        }
        Ok(())
    }

    pub fn skip(&mut self, line: usize, entry: &str, reason: SkipReason) {
        self.skipped.push(line, entry, reason);
    }

    pub fn finish(self) -> Result<WordList, ListError> {
        let (mut clues, skipped) = (self.clues, self.skipped);
        let is_possessive = |&word: &Word| self.words.has_owner_of(word);
        clues.retain(|word, _| !is_possessive(word));
        let all = self.words.words.iter().copied();
        let words: Vec<Word> = all.filter(|word| !is_possessive(word)).collect();
        if words.is_empty() {
            return Err(ListError::NoWord { skipped });
        }
        Ok(WordList {
            words,
            clues,
            skipped,
        })
    }

    fn fold(&mut self, entry: &str) -> Result<Word, SkipReason> {
        check_utf8(entry)?;
        text::fold(entry, &mut self.folded);
        Ok(Word::new(&self.folded)?)
    }
}

fn tidy_clue(clue: &str) -> Result<String, SkipReason> {
    if clue.is_empty() {
        return Ok(String::new());
    }
    check_utf8(clue)?;
    let mut chars = text::printable(clue);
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

/// Different words, in the order of their arrival.
#[derive(Default)]
struct WordSet {
    words: Vec<Word>,
    /// Indices into `words`. A `HashSet` would hold each word again, and take four times the room.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl WordSet {
    /// Adds a word, and says whether it was new.
    #[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
    fn insert(&mut self, word: Word) -> bool {
        let at = |&index: &u32| self.words[index as usize];
        let hash = |word: Word| self.hasher.hash_one(word);
        let entry = self
            .table
            .entry(hash(word), |i| at(i) == word, |i| hash(at(i)));
        let Entry::Vacant(vacant) = entry else {
            return false;
        };
        vacant.insert(self.words.len() as u32);
        self.words.push(word);
        true
    }

    /// Whether the word is `X's` for an `X` in the set. A dictionary has thousands of those.
    fn has_owner_of(&self, word: Word) -> bool {
        let owner = word.as_array()[..word.len()].strip_suffix(b"'S");
        owner
            .and_then(|owner| Word::from_ascii(owner).ok())
            .is_some_and(|owner| {
                let same = |&index: &u32| self.words[index as usize] == owner;
                self.table.find(self.hasher.hash_one(owner), same).is_some()
            })
    }
}
