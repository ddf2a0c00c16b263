//! Reading the word lists that people keep.

mod array;
mod collect;
mod error;
mod plain;
mod skipped;
mod table;
mod text;

use alloc::{boxed::Box, vec::Vec};
use std::{collections::HashMap, fs::File, io::Read, path::Path};

pub use error::{FileError, ListError};
pub use skipped::{SkipReason, Skipped, SkippedEntry};

use crate::Word;

const MAX_MEBIBYTES: usize = 64;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
/// `csv` takes eight bytes for each cell of a row, and a row may be all commas.
const MAX_ROW_MEBIBYTES: u64 = 12;
const MAX_CLUE_CHARS: usize = 300;

/// The words of a file, at least one, with their clues and what had to be left out.
///
/// It reads a word a line, words between commas, a numbered list, an array pasted from code, and a
/// table whose header names a `word` column, in UTF-8 or in UTF-16 with a byte-order mark. Accents
/// are folded and duplicates dropped.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    words: Vec<Word>,
    clues: HashMap<Word, Box<str>>,
    skipped: Skipped,
}

impl WordList {
    /// Reads a list from a file, or from a stream that has a path.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, and as for [`from_bytes`](Self::from_bytes). No more than
    /// 64 MiB are read.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let read = || {
            let mut bytes = Vec::new();
            let limit = MAX_BYTES as u64 + 1;
            File::open(path)?.take(limit).read_to_end(&mut bytes)?;
            Self::from_bytes(&bytes)
        };
        read().map_err(|cause| FileError {
            path: path.into(),
            cause,
        })
    }

    /// Reads a list from the contents of a file.
    ///
    /// # Errors
    ///
    /// If the contents are over 64 MiB, are not text, could be read in two ways, or hold no word.
    /// An entry that is no word is not an error, but is [skipped](Self::skipped).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // Without this, the odd run of letters in a picture or a document would be played.
        if text.contains('\0') || text.starts_with(r"{\rtf") {
            return Err(ListError::NotText);
        }
        let mut collector = collect::Collector::new(text.len());
        match table::Table::find(&text) {
            Some(table) => table.read(&mut collector)?,
            None => plain::read(&text, &mut collector)?,
        }
        collector.finish()
    }

    /// The words, each once, in the order of the file.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// A word's clue: one line, with no control character in it.
    pub fn clue(&self, word: Word) -> Option<&str> {
        self.clues.get(&word).map(Box::as_ref)
    }

    /// The entries that could not be used.
    pub const fn skipped(&self) -> &Skipped {
        &self.skipped
    }
}
