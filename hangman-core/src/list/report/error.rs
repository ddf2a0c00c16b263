//! Why a whole list cannot be used.

use std::{io, path::PathBuf};

use super::{
    quote::{shown, shown_path, typed},
    skipped::Skipped,
};
use crate::list::limits::MAX_MEBIBYTES;

/// Why a [`WordList`](crate::WordList) or a [`PhraseList`](crate::PhraseList) cannot be read. Its
/// message is safe for a terminal.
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
    #[error("the row on line {line} has a quote that is never closed: close it, or take it out")]
    OpenQuote {
        /// Where the row starts, counted from 1.
        line: usize,
    },
    /// The list has columns, and nothing says which of them holds the words.
    #[error(
        "line {line} and others have columns, and no header says which holds the words. Put the header \
         {} above them, in place of any other; then {outcome}, unless you move its names. If each \
         column is a category, end each name in the first row with a colon. If they are no columns, put \
         one entry on each line, in quotes if it has a comma",
        typed(header)
    )]
    #[non_exhaustive]
    NoHeader {
        /// The first line with several entries, counted from 1.
        line: usize,
        /// The header that would mend the list: a name for each column, with the list's own separator
        /// between them.
        header: String,
        /// What that header would make of the line, as the end of a sentence.
        outcome: String,
    },
    /// A table has no row under its header.
    #[error("the list has no word: line {line} names columns, and no row follows it")]
    OnlyHeader {
        /// Where the header is, counted from 1.
        line: usize,
    },
    /// The list is empty, or every entry was skipped.
    #[error("the list has no word{}", instead_of_words(skipped))]
    NoWord {
        /// What there was instead.
        skipped: Skipped,
    },
    /// The lines are pairs, and what comes first in them repeats as a category or a key does.
    #[error(
        "line {line} and others start as an earlier line does, so they seem to start with a category: \
         put the word first, and its clue after it"
    )]
    #[non_exhaustive]
    CategoryFirst {
        /// The first line that starts as an earlier one does, counted from 1.
        line: usize,
    },
    /// The list is JSON whose objects have fields, and none of those is a name for the word.
    #[error(
        "the key {} seems to name a field, and no key names the word: put each word under \"word\", and its clue under \"clue\"",
        shown(key)
    )]
    #[non_exhaustive]
    UnnamedKeys {
        /// The first such key, up to 40 characters.
        key: String,
    },
    /// The list is code or YAML with keys and values, or JSON with a mistake in it.
    #[error("line {line} {}", instead_of_json(cause))]
    #[non_exhaustive]
    NotJson {
        /// The first line with a key and a value, counted from 1.
        line: usize,
        /// What the JSON parser says. It is empty if the file is not code, as YAML is not.
        cause: String,
    },
}

fn instead_of_json(cause: &str) -> String {
    if cause.is_empty() {
        return "starts a block of several lines for one entry, which is not read: write each entry on one line, as word - clue".into();
    }
    format!("has a key and a value, which are read only from JSON, and this is not JSON: {cause}")
}

fn instead_of_words(skipped: &Skipped) -> String {
    match skipped.entries().first() {
        None => String::new(),
        Some(first) if first.text.starts_with('<') => {
            format!(": XML and HTML are not read, so save it as plain text or CSV: {skipped}")
        }
        Some(_) => format!(": {skipped}"),
    }
}

/// A [`ListError`], and the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", shown_path(path))]
#[non_exhaustive]
pub struct FileError {
    /// The path as it was given.
    pub path: PathBuf,
    /// What is wrong with the file.
    pub cause: ListError,
}
