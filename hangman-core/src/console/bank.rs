//! Choosing the words for a session: a given file, the style's own, or the built-in ones.

use alloc::{format, string::String, vec::Vec};
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::{Host, Style};
use crate::{
    engine::Rules,
    list::{FileError, PhraseList},
    words::{BUILT_IN_WORDS, Phrase},
};

const NOT_FOUND: &str = "A word could not be found in the word bank";

/// The secrets that the `hangman` command plays with: at least one.
#[derive(Clone, Debug)]
pub struct WordBank {
    list: Option<PhraseList>,
    /// The phrases to deal, unless they are just those of `list`.
    chosen: Option<Vec<Phrase>>,
    shuffled: bool,
    warning: Option<String>,
}

impl WordBank {
    /// Reads `file`, else the style's own file in the current folder, else takes the built-in words.
    /// It keeps those with at least `min_length` letters, or the style's own least number.
    ///
    /// | style | own file | order of a file's words | least letters |
    /// |---|---|---|---|
    /// | `Gallows` | `words.txt` | shuffled | 1 |
    /// | `Stages` | `wordBank.txt` | as in the file | 1 |
    /// | `Plain` | none | shuffled | 6 |
    ///
    /// ```
    /// use hangman_core::console::{Style, WordBank};
    ///
    /// let bank = WordBank::open(Style::Plain, None, Some(12))?;
    /// assert!(bank.phrases().iter().all(|phrase| phrase.keys().count() >= 12));
    /// let host = bank.host(Style::Plain.rules(), 42);
    /// # Ok::<(), hangman_core::console::BankError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no word is long enough, or the file cannot be used. That goes for a style's own file too.
    pub fn open(
        style: Style,
        file: Option<&Path>,
        min_length: Option<usize>,
    ) -> Result<Self, BankError> {
        let (own_file, own_length) = match style {
            Style::Gallows => (Some(Path::new("words.txt")), 1),
            Style::Stages => (Some(Path::new("wordBank.txt")), 1),
            Style::Plain => (None, 6),
        };
        let file = file.or(own_file.filter(|path| !is_absent(path)));
        let list = file
            .map(PhraseList::from_path)
            .transpose()
            .map_err(BankError::File)?;

        let min_length = min_length.unwrap_or(own_length);
        let is_long = |phrase: &Phrase| phrase.keys().take(min_length).count() == min_length;
        let chosen: Option<Vec<Phrase>> = match list.as_ref().map(PhraseList::phrases) {
            // Every phrase has a letter, so a dictionary need not be copied.
            Some(_) if min_length <= 1 => None,
            Some(phrases) => Some(phrases.iter().filter(|p| is_long(p)).cloned().collect()),
            None => Some(
                BUILT_IN_WORDS
                    .iter()
                    .map(|&word| word.into())
                    .filter(is_long)
                    .collect(),
            ),
        };
        if chosen.as_ref().is_some_and(Vec::is_empty) {
            let path = file.map(PathBuf::from);
            return Err(BankError::TooShort { path, min_length });
        }

        let warning = match (file, list.as_ref().map(PhraseList::skipped), own_file) {
            (Some(path), Some(skipped), _) if !skipped.is_empty() => {
                Some(format!("{}: {skipped}", name(Some(path))))
            }
            (None, _, Some(path)) if style == Style::Stages => Some(format!(
                "{NOT_FOUND}: {}: there is no such file. Using the built-in words.",
                name(Some(path))
            )),
            _ => None,
        };
        Ok(Self {
            chosen,
            shuffled: list.is_none() || style != Style::Stages,
            list,
            warning,
        })
    }

    /// A line for standard error: what was skipped, or that `Stages` did not find its file.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// The phrases to deal, in the order of their list.
    pub fn phrases(&self) -> &[Phrase] {
        let listed = self.list.as_ref().map(PhraseList::phrases);
        self.chosen.as_deref().or(listed).unwrap_or_default()
    }

    /// The clue that the file gives for a phrase.
    pub fn clue(&self, phrase: &Phrase) -> Option<&str> {
        self.list.as_ref()?.clue(phrase)
    }

    /// A fair host who deals these phrases, and gives their clues.
    #[expect(clippy::missing_panics_doc, reason = "`open` refuses an empty bank")]
    pub fn host(&self, rules: Rules, seed: u64) -> Host<'_> {
        let seed = self.shuffled.then_some(seed);
        let host = Host::of_phrases(self.phrases(), seed, rules).expect("a bank has a word");
        match &self.list {
            Some(list) => host.with_phrase_clues(list),
            None => host,
        }
    }
}

/// A broken link does not count as absent. Someone meant it to be played, so it gets an error.
fn is_absent(path: &Path) -> bool {
    (path.symlink_metadata()).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

#[expect(
    clippy::unnecessary_debug_formatting,
    reason = "it escapes control codes"
)]
fn name(path: Option<&Path>) -> String {
    path.map_or("the built-in words".into(), |path| format!("{path:?}"))
}

/// Why there is no word to play.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BankError {
    /// The file cannot be used.
    #[error("{NOT_FOUND}: {0}")]
    File(FileError),
    /// No word is long enough.
    #[error("{NOT_FOUND}: {}: no word has {min_length} letters or more", name(path.as_deref()))]
    TooShort {
        /// The file, or `None` for the built-in words.
        path: Option<PathBuf>,
        /// The least number of letters that was asked for.
        min_length: usize,
    },
}
