//! Why a whole list cannot be used.

use std::{io, path::PathBuf};

use super::{MAX_MEBIBYTES, MAX_ROW_MEBIBYTES, Skipped};

/// Why a [`WordList`](crate::WordList) cannot be read. Its message is safe for a terminal.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The file cannot be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The list is over 64 MiB.
    #[error("the list is larger than {MAX_MEBIBYTES} MiB")]
    TooLarge,
    /// The file is rich text, or has zero bytes in it, as a picture or a workbook has.
    #[error("this is not a text file: save the list as plain text or CSV, in UTF-8")]
    NotText,
    /// A cell of a table starts with a quote, and does not end with one.
    #[error("the row on line {line} has a quote that is never closed")]
    OpenQuote {
        /// Where the row starts, counted from 1.
        line: usize,
    },
    /// One row of a table is over 12 MiB.
    #[error("the row on line {line} is larger than {MAX_ROW_MEBIBYTES} MiB")]
    RowTooLarge {
        /// Where the row starts, counted from 1.
        line: usize,
    },
    /// The list has columns, and nothing says which of them holds the words.
    #[error(
        "most lines have several entries, as line {line} has, so clues could be taken for words: \
         name the columns in a first line such as word,clue or put one word on each line"
    )]
    NoHeader {
        /// The first line with several entries, counted from 1.
        line: usize,
    },
    /// A table has no row under its header.
    #[error("the list has no word: line {line} names columns, and no row follows it")]
    OnlyHeader {
        /// Where the header is, counted from 1.
        line: usize,
    },
    /// The list is empty, or every entry was skipped.
    #[error("the list has no word{}{skipped}", if skipped.is_empty() { "" } else { ": " })]
    NoWord {
        /// What there was instead.
        skipped: Skipped,
    },
}

/// A [`ListError`], and the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("{path:?}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// The path as it was given.
    pub path: PathBuf,
    /// What is wrong with the file.
    pub cause: ListError,
}
