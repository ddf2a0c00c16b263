//! The entries of a list that could not be used.

use std::{fmt, mem::discriminant};

use super::quote::shown;
use crate::{
    engine::WordError,
    list::limits::{MAX_CLUE_CHARS, MAX_SKIPPED, MAX_SKIPPED_CHARS},
    words::PhraseError,
};

/// The entries that a [`WordList`](crate::WordList) or a [`PhraseList`](crate::PhraseList) left out.
///
/// It prints as one line that is safe for a terminal, with the count and the first entry, or as
/// nothing if there are none. With `{:#}` it has a line for each entry, and gives each reason once.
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
            let text = text.trim().chars().take(MAX_SKIPPED_CHARS).collect();
            self.entries.push(SkippedEntry { line, text, reason });
        }
    }

    /// The count, and then the entries, with those of one kind of reason together.
    fn write_each(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skipped: {}", self.count)?;
        let mut rest: Vec<&SkippedEntry> = self.entries.iter().collect();
        while !rest.is_empty() {
            let first = rest.remove(0);
            write!(f, "\n  {first}")?;
            for entry in rest.extract_if(.., |entry| entry.reason.is_like(first.reason)) {
                write!(
                    f,
                    "\n  line {}, {}: likewise",
                    entry.line,
                    shown(&entry.text)
                )?;
            }
        }
        match self.count - self.entries.len() {
            0 => Ok(()),
            unlisted => write!(f, "\n  and {unlisted} more"),
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.write_each(f);
        }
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
    /// The entry as it stands in the file, up to 1,000 characters. In a table, the row's word if it
    /// has one.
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

const SAVE_AS_UTF8: &str = "save the file as UTF-8 (in Excel as \"CSV UTF-8\", not as \"CSV\"), or type that character again";

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkipReason {
    /// It is no word, even with its accents folded and its spaces tidied.
    #[error(transparent)]
    NotAWord(#[from] WordError),
    /// It has bytes that are not UTF-8, or the U+FFFD that another program left for such.
    #[error("a character is damaged: {SAVE_AS_UTF8}")]
    NotUtf8,
    /// Its row has text past the table's last column.
    #[error("the row has a column too many: a cell with a separator in it needs quotes")]
    ExtraColumn,
    /// Its clue has more than 300 characters.
    #[error("its clue is longer than {MAX_CLUE_CHARS} characters")]
    LongClue,
    /// It is no phrase.
    #[error(transparent)]
    NotAPhrase(PhraseError),
    /// It has a sign of code or markup, and is not in quotes, under a header of CSV or in JSON.
    #[error(
        "'{found}' looks like code or markup: take it out, or put quotes around the entry to play it"
    )]
    Markup {
        /// The first such sign.
        found: char,
    },
    /// It is in a file with an array of strings, and is not one of them.
    #[error("it is not one of the array's strings")]
    NotInQuotes,
    /// Most lines of the list have a bullet or a number, and this one has none.
    #[error(
        "it lacks the bullet or number that most lines have: if it is a note, put # before it, and if not, give it one"
    )]
    NoBullet,
    /// It is a JSON object with no key that names the word, beside others that have one.
    #[error("its object has no key \"word\"")]
    NoWordKey,
    /// Its row in a table with bars has text past the last column. Quotes do not help there.
    #[error("the row has a column too many: write \\| for a bar inside a cell")]
    ExtraBar,
    /// It looks like a row of the table, but stands above the header.
    #[error(
        "it stands above the header: if it is a title, put # before it, and if not, move the header above it"
    )]
    AboveHeader,
    /// It is a line such as `Hint: It swims`.
    #[error("a clue belongs on the line of its entry, as in: otter - It swims")]
    ClueOnItsOwnLine,
    /// Its clue is damaged, in the way that [`NotUtf8`](Self::NotUtf8) describes.
    #[error("a character in its clue is damaged: {SAVE_AS_UTF8}")]
    ClueNotUtf8,
    /// Its layout makes it more likely a title, a header or a footer than an entry.
    #[error(
        "it looks like a title, a note, or a header with names that are not known: put # before it, or quotes around it to play it"
    )]
    SetApart,
    /// The list is in a Markdown fence, and this line stands right below that.
    #[error("it is outside the fence that holds the list: if it is an entry, move it inside")]
    OutsideFence,
    /// It is an error such as `#NAME?`, which a spreadsheet saved in place of what was typed. If that
    /// was a clue, its entry is played with none.
    #[error(
        "a spreadsheet took this cell for a formula: type it again, with an apostrophe before it"
    )]
    SpreadsheetError,
    /// It is a JSON key with a string, in a file whose entries are the strings of arrays.
    #[error(
        "a key with its clue is not read beside an array: put each word under \"word\" and its clue under \"clue\", or name the list's array \"words\""
    )]
    BesideAnArray,
    /// It is a line of a table with nothing in the column of the words.
    #[error("it has nothing in the column of the words")]
    NoWordCell,
    /// It is in an array that is not JSON, and has a sign that may be code or an escape.
    #[error("'{found}' looks like code or markup: to play it, write the array as JSON")]
    MarkupInAnArray {
        /// The first such sign.
        found: char,
    },
}

impl SkipReason {
    /// Whether the two differ at most in the character that they name.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::NotAWord(own), Self::NotAWord(other)) => {
                discriminant(&own) == discriminant(&other)
            }
            (Self::NotAPhrase(own), Self::NotAPhrase(other)) => {
                discriminant(&own) == discriminant(&other)
            }
            _ => discriminant(&self) == discriminant(&other),
        }
    }
}
