//! A file read as phrases, for a `Round`.

use std::path::Path;

use super::{Entries, FileError, ListError, Secret, SkipReason, Skipped, decide::Target};
use crate::words::Phrase;

/// The phrases of a file, at least one, with their clues and what had to be left out.
///
/// It reads plain and numbered lists, entries with a clue after each, tables whose header names a
/// `word` column, JSON, and arrays pasted from code. The text is UTF-8, or UTF-16 with a byte-order
/// mark. Each entry keeps its own spelling, and duplicates are dropped.
///
/// ```
/// use hangman_core::PhraseList;
///
/// let list = PhraseList::from_bytes("Łódź - A city\nRun, Rabbit - A song\nвыдра\n".as_bytes())?;
/// let [city, song] = list.phrases() else { panic!() };
/// assert_eq!((city.as_str(), list.clue(city)), ("ŁÓDŹ", Some("A city")));
/// assert_eq!(song.as_str(), "RUN, RABBIT");
/// assert_eq!(list.skipped().entries()[0].line, 3);
/// # Ok::<(), hangman_core::ListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhraseList {
    entries: Entries<Phrase>,
    skipped: Skipped,
}

impl PhraseList {
    /// Reads a list from a file, or from a stream that has a path.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, and as for [`from_bytes`](Self::from_bytes). No more than
    /// 64 MiB are read.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, FileError> {
        super::read_file(path.as_ref(), Self::from_bytes)
    }

    /// Reads a list from the contents of a file.
    ///
    /// # Errors
    ///
    /// If the contents are over 64 MiB, are not text, could be read in two ways, or hold no phrase.
    /// An entry that is no phrase is not an error, but is [skipped](Self::skipped).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        super::read(bytes).map(|(entries, skipped)| Self { entries, skipped })
    }

    /// The phrases, each once, in the order of the file.
    pub fn phrases(&self) -> &[Phrase] {
        self.entries.secrets()
    }

    /// A phrase's clue: one line, with no control character in it.
    pub fn clue(&self, phrase: &Phrase) -> Option<&str> {
        self.entries.clue(phrase)
    }

    /// The entries that could not be used.
    pub const fn skipped(&self) -> &Skipped {
        &self.skipped
    }
}

impl Secret for Phrase {
    const TARGET: Target = Target::Phrases;
    /// A lesson may well have both IT and IT'S. Only a dictionary has this many.
    const FEWEST_POSSESSIVES_TO_DROP: usize = 100;

    fn parse(entry: &str) -> Result<Self, SkipReason> {
        entry.parse().map_err(SkipReason::NotAPhrase)
    }

    fn as_bytes(&self) -> &[u8] {
        (self.as_word()).map_or_else(|| self.as_str().as_bytes(), Secret::as_bytes)
    }
}
