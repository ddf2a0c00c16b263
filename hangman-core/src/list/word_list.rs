//! A file read as words, for a `Game` or a `Solver`.

use std::path::Path;

use super::{
    findings::Findings,
    read::{read_bytes, read_file},
    report::{Doubt, FileError, ListError, SkipReason, Skipped},
    store::{Secret, entries::Entries},
};
use crate::{
    engine::{Word, WordError},
    words::tidy::folded,
};

/// The words of a file, at least one, with their clues and what had to be left out.
///
/// It reads the same forms as [`PhraseList`](crate::PhraseList), but folds accents and keeps only the
/// entries that are then a [`Word`]. It has no categories.
///
/// ```
/// use hangman_core::{WordList, word};
///
/// let list = WordList::from_bytes("word,clue\ncafé,Serves coffee\nR2D2,Beeps\n".as_bytes())?;
/// assert_eq!(list.words(), [word!("cafe")]);
/// assert_eq!(list.clue(word!("cafe")), Some("Serves coffee"));
/// assert_eq!(list.skipped().entries()[0].line, 3);
/// # Ok::<(), hangman_core::ListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordList {
    entries: Entries<Word>,
    skipped: Skipped,
    doubt: Option<Doubt>,
}

impl WordList {
    /// Reads a list from a file, or from a stream that has a path.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, and as for [`from_bytes`](Self::from_bytes). No more than
    /// 64 MiB are read.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, FileError> {
        read_file(path.as_ref()).map(Self::of)
    }

    /// Reads a list from the contents of a file.
    ///
    /// # Errors
    ///
    /// If the contents are over 64 MiB, are not text, could be read in two ways, or hold no word.
    /// An entry that is no word is not an error, but is [skipped](Self::skipped).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        read_bytes(bytes).map(Self::of)
    }

    fn of(findings: Findings<Word>) -> Self {
        Self {
            entries: findings.store.entries,
            skipped: findings.skipped,
            doubt: findings.doubts.into_doubt(),
        }
    }

    /// The words, each once, in the order of the file.
    pub fn words(&self) -> &[Word] {
        self.entries.secrets()
    }

    /// A word's clue: one line, with no control character in it, and with the word itself
    /// [blanked](crate::Phrase::blanked_in).
    pub fn clue(&self, word: Word) -> Option<&str> {
        self.entries.clue(&word)
    }

    /// The entries that could not be used.
    pub const fn skipped(&self) -> &Skipped {
        &self.skipped
    }

    /// What had to be guessed or looks odd, and how to mend it. Show it to whoever wrote the list.
    pub const fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }
}

/// A doubt is about how a file was written and not about what it holds, so it is not compared.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries && self.skipped == other.skipped
    }
}

impl Eq for WordList {}

impl Secret for Word {
    const HAS_CATEGORIES: bool = false;

    fn parse(entry: &str) -> Result<Self, SkipReason> {
        let word = Self::new(entry).or_else(|error| match error {
            // No folding mends a digit or a sign, and a bad file may have millions.
            WordError::BadCharacter { index } if entry.as_bytes()[index].is_ascii_graphic() => {
                Err(error)
            }
            _ => Self::new(&folded(entry)),
        });
        Ok(word?)
    }

    #[inline]
    fn as_bytes(&self) -> &[u8] {
        &self.as_array()[..self.len()]
    }
}
