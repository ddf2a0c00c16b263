//! The entries of a list that could not be used.

use std::fmt;

use super::quote::shown;
use crate::{
    engine::WordError,
    list::limits::{MAX_CLUE_CHARS, MAX_SKIPPED, MAX_SKIPPED_CHARS},
    words::PhraseError,
};

/// The entries that a [`WordList`](crate::WordList) or a [`PhraseList`](crate::PhraseList) left out.
///
/// It prints as one line that is safe for a terminal, with the count and the first entry, or as
/// nothing if there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    count: usize,
    entries: Vec<SkippedEntry>,
}

impl Skipped {
    /// How many entries were skipped.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// Whether nothing was skipped.
    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The first 100 of them.
    pub fn entries(&self) -> &[SkippedEntry] {
        &self.entries
    }

    /// The line is asked for only if the entry is kept in detail.
    pub(crate) fn push(&mut self, line: impl FnOnce() -> usize, text: &str, reason: SkipReason) {
        self.count += 1;
        if self.entries.len() < MAX_SKIPPED {
            let line = line();
            let text = text.chars().take(MAX_SKIPPED_CHARS).collect();
            self.entries.push(SkippedEntry { line, text, reason });
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.entries.first()) {
            (_, None) => Ok(()),
            (1, Some(only)) => write!(f, "skipped 1 entry, on {only}"),
            (count, Some(first)) => write!(f, "skipped {count} entries, the first on {first}"),
        }
    }
}

/// One entry that was left out. It prints with its text shortened and escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkippedEntry {
    /// Where it stands, counted from 1. In JSON, the first line that holds its text, or else 1.
    pub line: usize,
    /// The entry as it stands in the file, up to 1,000 characters. In a table, the row's word.
    pub text: String,
    /// Why it was left out.
    pub reason: SkipReason,
}

impl fmt::Display for SkippedEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, text, reason } = self;
        write!(f, "line {line}, {}: {reason}", shown(text))
    }
}

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkipReason {
    /// It is no word, even with its accents folded and its spaces tidied.
    #[error(transparent)]
    NotAWord(#[from] WordError),
    /// It, or its clue, has bytes that are not UTF-8, or the U+FFFD that another program left for such.
    #[error("a character is damaged: save the file as UTF-8, or type that character again")]
    NotUtf8,
    /// Its row has text past the header's last column.
    #[error(
        "the row has more columns than the header: a cell with a separator in it needs quotes, with no space before them"
    )]
    ExtraColumn,
    /// Its clue has more than 300 characters.
    #[error("its clue is longer than {MAX_CLUE_CHARS} characters")]
    LongClue,
    /// It is no phrase.
    #[error(transparent)]
    NotAPhrase(PhraseError),
    /// It has a sign of code or markup, and is not under a header or in JSON.
    #[error(
        "{found:?} looks like code or markup, which is played only from JSON or under a CSV header"
    )]
    Markup {
        /// The first such sign.
        found: char,
    },
    /// It is in a file with an array of strings, and is not one of them.
    #[error("it is not one of the array's strings")]
    NotInQuotes,
    /// Most lines of the list have a bullet or a number, and this one has none.
    #[error("it has no bullet or number, as most of the lines have")]
    NoBullet,
    /// It is a JSON object with no key that names the word, beside others that have one.
    #[error("its object has no key \"word\"")]
    NoWordKey,
    /// Its row in a table with bars has text past the header's last column. Quotes do not help there.
    #[error("the row has more columns than the header: write \\| for a bar inside a cell")]
    ExtraBar,
    /// It looks like a row of the table, but stands above the header.
    #[error(
        "it stands above the line that is read as the header: if it is an entry, put a header at the top"
    )]
    AboveHeader,
    /// It is a line such as `Hint: It swims`.
    #[error("a clue belongs on the line of its entry, as in: otter - It swims")]
    ClueOnItsOwnLine,
}
