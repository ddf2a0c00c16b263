//! Choosing the words for a session: a given file, the style's own, or the built-in ones.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::{
    fmt,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use super::{Host, Style, run};
use crate::{
    engine::Rules,
    list::{Category, Doubt, FileError, ListError, PhraseList, shown, shown_path, write_entries},
    words::{BUILT_IN_WORDS, Phrase},
};

/// It follows the cause, where a file cannot be opened.
const NOT_FOUND: &str = "A word could not be found in the word bank";

static WORDS: LazyLock<Vec<Phrase>> =
    LazyLock::new(|| BUILT_IN_WORDS.iter().map(|&word| word.into()).collect());
static CATEGORIES: LazyLock<PhraseList> = LazyLock::new(PhraseList::built_in_categories);
/// The one built-in category that has clues.
const EASY: &str = "easy";

/// The secrets that the `hangman` command plays with: at least one.
#[derive(Clone, Debug)]
pub struct WordBank {
    style: Style,
    path: Option<PathBuf>,
    list: Option<PhraseList>,
    min_length: usize,
    category: Option<Category>,
    /// The phrases of `min_length` letters or more. `None` if that is 0 or 1, which every phrase has.
    long_ones: Option<Vec<Phrase>>,
    warning: Option<String>,
}

impl WordBank {
    /// Reads `file`, else the style's own file in the current folder, else takes the built-in words.
    /// It keeps those with at least `min_length` letters. `None` takes that number from the style.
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

        let remarks = match (&list, own_file) {
            (Some(list), _) => remarks_on(list, file),
            (None, Some(path)) if style == Style::Stages => format!(
                "{}: there is no such file. {NOT_FOUND}. Using the built-in words.",
                source_name(Some(path))
            ),
            _ => String::new(),
        };
        let mut bank = Self {
            style,
            path: file.map(PathBuf::from),
            list,
            min_length: min_length.unwrap_or(own_length),
            category: None,
            long_ones: None,
            warning: (!remarks.is_empty()).then_some(remarks),
        };
        bank.select_phrases(None)?;
        Ok(bank)
    }

    /// The whole of the file's list, with what was skipped and any doubt. `None` if there is no file.
    pub const fn list(&self) -> Option<&PhraseList> {
        self.list.as_ref()
    }

    /// The categories of the file, or the [built-in ones](PhraseList::built_in_categories) if there is
    /// no file.
    pub fn categories(&self) -> &[Category] {
        self.list_of_categories().categories()
    }

    /// The category that was [chosen](Self::choose), if one was.
    pub const fn category(&self) -> Option<&Category> {
        self.category.as_ref()
    }

    /// From now on, plays only the category of this name, in any case. `None` plays all again.
    ///
    /// ```
    /// use hangman_core::console::{Style, WordBank};
    ///
    /// let mut bank = WordBank::open(Style::Plain, None, Some(5))?;
    /// bank.choose(Some("Easy"))?;
    /// assert!(bank.phrases().iter().all(|phrase| phrase.keys().count() == 5));
    /// # Ok::<(), hangman_core::console::BankError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such category, or none of its words is long enough. Nothing changes then.
    pub fn choose(&mut self, category: Option<&str>) -> Result<(), BankError> {
        match category {
            Some(name) => self.select_phrases(Some(self.find(name)?.clone())),
            None if self.category.is_some() => self.select_phrases(None),
            None => Ok(()),
        }
    }

    /// Picks out the phrases that are long enough, from a category or from all.
    fn select_phrases(&mut self, category: Option<Category>) -> Result<(), BankError> {
        let min_length = self.min_length;
        let is_long = |phrase: &&Phrase| phrase.keys().take(min_length).count() == min_length;
        let phrases = category
            .as_ref()
            .map_or_else(|| self.all(), Category::phrases);
        // Every phrase has a letter, so a dictionary need not be copied.
        let long_ones: Option<Vec<Phrase>> =
            (min_length > 1).then(|| phrases.iter().filter(is_long).cloned().collect());
        if long_ones.as_ref().is_some_and(Vec::is_empty) {
            return Err(BankError::TooShort {
                path: self.path.clone(),
                category: category.map(|category| category.name().into()),
                min_length,
            });
        }
        (self.category, self.long_ones) = (category, long_ones);
        Ok(())
    }

    /// A few lines for standard error: what was skipped and each doubt, or that `Stages` did not find
    /// its file. There is no warning while a built-in category is chosen.
    pub fn warning(&self) -> Option<&str> {
        if self.built_in_category().is_some() {
            return None;
        }
        self.warning.as_deref()
    }

    /// The phrases to deal, in the order of their list.
    pub fn phrases(&self) -> &[Phrase] {
        match (&self.long_ones, &self.category) {
            (Some(long_ones), _) => long_ones,
            (None, Some(category)) => category.phrases(),
            (None, None) => self.all(),
        }
    }

    /// The clue that the file gives for a phrase. With no file, only the words of `easy` have clues.
    /// Those are withheld while another category is chosen, so LION has no clue in `animals`.
    pub fn clue(&self, phrase: &Phrase) -> Option<&str> {
        match self.built_in_category() {
            None | Some(EASY) => self.list_of_categories().clue(phrase),
            Some(_) => None,
        }
    }

    /// A fair host who deals these phrases, and gives their clues.
    #[expect(clippy::missing_panics_doc, reason = "a bank is never empty")]
    pub fn host(&self, rules: Rules, seed: u64) -> Host<'_> {
        let is_shuffled = self.list.is_none() || self.style != Style::Stages;
        let host = Host::of_phrases(self.phrases(), is_shuffled.then_some(seed), rules);
        let host = host.expect("a bank has a word");
        if self.list.is_some() || self.built_in_category() == Some(EASY) {
            return host.with_phrase_clues(self.list_of_categories());
        }
        host
    }

    /// Writes any [warning](Self::warning) to standard error, and then plays on standard input and
    /// output, in the bank's style.
    ///
    /// # Errors
    ///
    /// As for [`run()`].
    pub fn play(&self, rules: Rules, seed: u64, is_evil: bool) -> io::Result<()> {
        if let Some(warning) = self.warning() {
            _ = writeln!(io::stderr(), "{warning}");
        }
        let host = self.host(rules, seed);
        let host = if is_evil { host.evil() } else { host };
        run(self.style, host, io::stdin().lock(), io::stdout())
    }

    fn all(&self) -> &[Phrase] {
        self.list
            .as_ref()
            .map_or_else(|| &WORDS[..], PhraseList::phrases)
    }

    /// The name of the chosen category, if it is a built-in one.
    fn built_in_category(&self) -> Option<&str> {
        if self.list.is_some() {
            return None;
        }
        self.category().map(Category::name)
    }

    fn list_of_categories(&self) -> &PhraseList {
        self.list.as_ref().unwrap_or_else(|| &CATEGORIES)
    }

    fn find(&self, name: &str) -> Result<&Category, BankError> {
        let list = self.list_of_categories();
        list.category(name).ok_or_else(|| BankError::NoCategory {
            path: self.path.clone(),
            category: name.into(),
            names: list
                .categories()
                .iter()
                .map(|each| each.name().into())
                .collect(),
            doubt: list.doubt().cloned(),
        })
    }
}

/// A report of what the bank deals, to check it before a lesson. For a whole file it is that of
/// [`PhraseList`]. For a category it has only those entries, but all that was left out or doubted.
impl fmt::Display for WordBank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(list), None, None) = (&self.list, &self.category, &self.long_ones) {
            return list.fmt(f);
        }
        write_entries(f, self.phrases(), |phrase| self.clue(phrase))?;
        if let Some(list) = &self.list {
            writeln!(f)?;
            list.write_remarks(f)?;
        }
        match &self.category {
            Some(category) => write!(f, "\nChosen: {} ({})", category.name(), category.count()),
            None => Ok(()),
        }
    }
}

/// A line for what was skipped and one for each doubt, if there are any.
fn remarks_on(list: &PhraseList, path: Option<&Path>) -> String {
    let skipped = (!list.skipped().is_empty()).then(|| list.skipped().to_string());
    let doubts = list.doubt().map(Doubt::messages).unwrap_or_default();
    let remarks = skipped.iter().chain(doubts);
    let lines: Vec<String> = remarks
        .map(|remark| format!("{}: {remark}", source_name(path)))
        .collect();
    lines.join("\n")
}

/// A broken link does not count as absent. Someone meant it to be played, so it gets an error.
fn is_absent(path: &Path) -> bool {
    path.symlink_metadata()
        .is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

fn source_name(path: Option<&Path>) -> String {
    path.map_or("the built-in words".into(), shown_path)
}

/// Why there is no word to play.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BankError {
    /// The file cannot be used.
    #[error("{}", about_a_file(.0))]
    File(FileError),
    /// No word of the list, or of the chosen category, is long enough.
    #[error(
        "{}: no word{} has {min_length} letters or more",
        source_name(path.as_deref()),
        in_category(category.as_deref())
    )]
    #[non_exhaustive]
    TooShort {
        /// The file, or `None` for the built-in words.
        path: Option<PathBuf>,
        /// The name of the category, if one was chosen.
        category: Option<String>,
        /// The least number of letters that was asked for.
        min_length: usize,
    },
    /// No category has the name that was asked for.
    #[error(
        "{}: there is no category {}. {}{}",
        source_name(path.as_deref()),
 shown(category),
        category_advice(names, doubt.as_ref()),
        built_in_advice(category)
    )]
    #[non_exhaustive]
    NoCategory {
        /// The file, or `None` for the built-in categories.
        path: Option<PathBuf>,
        /// The name that was asked for.
        category: String,
        /// The names that there are.
        names: Vec<String>,
        /// The list's doubt, which may say why it has no categories.
        doubt: Option<Doubt>,
    },
}

fn about_a_file(error: &FileError) -> String {
    match error.cause {
        ListError::Io(_) => format!("{error}. {NOT_FOUND}."),
        _ => error.to_string(),
    }
}

fn in_category(name: Option<&str>) -> String {
    name.map(|name| format!(" in {}", shown(name)))
        .unwrap_or_default()
}

fn category_advice(names: &[String], doubt: Option<&Doubt>) -> String {
    match (names, doubt) {
        ([], None) => {
            "The list has none: give it headings such as \"Birds:\", or a column \"category\""
                .into()
        }
        ([], Some(doubt)) => format!("The list has none, and {doubt}"),
        _ => format!("The categories are: {}", names.join(", ")),
    }
}

/// A built-in category can be missing only because a file is played in place of the built-in words.
fn built_in_advice(name: &str) -> String {
    if CATEGORIES.category(name).is_none() {
        return String::new();
    }
    format!(
        "\nThis file hides the built-in categories. \
         To play {}, start the game in an empty folder, and without -d.",
        shown(name)
    )
}
