//! A file read as phrases, for a `Round`.

use std::{fmt, path::Path, sync::Arc};

use super::{
    findings::Findings,
    read::{read_bytes, read_file},
    report::{Doubt, DoubtKind, FileError, ListError, SkipReason, Skipped},
    store::{
        Secret,
        categories::{self, Category},
        entries::Entries,
    },
};
use crate::words::Phrase;

/// The phrases of a file, at least one, with their clues, their categories and what had to be left out.
///
/// It reads plain and numbered lists, entries with a clue after each, tables whose header names a
/// `word` column, JSON, and arrays pasted from code. The text is UTF-8, or UTF-16 with a byte-order
/// mark. A title, headings and a footer are known by their layout. Each entry keeps its own spelling,
/// and duplicates are dropped.
///
/// | column or key | names, in any case |
/// |---|---|
/// | the word | `word`; or, beside a clue or a category, `term`, `phrase`, `answer`, `front` |
/// | the clue | `clue`, `hint`, `definition`, `translation`, `meaning`, `description`, `back`, `question`; failing those, `sentence`, `example`, `category`, `genre` |
/// | a category | `category`, `genre`, `topic`, `theme`, `level`, `difficulty`, `unit`, `week`, `lesson` |
///
/// A header may also have their plurals, `Spelling Word`, or `Palabra;Pista` and other translations. In one
/// such as `English,French`, the first language is the word and the next the clue.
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
#[derive(Clone, Debug)]
pub struct PhraseList {
    entries: Arc<Entries<Phrase>>,
    categories: Vec<Category>,
    /// The lines that were left out in silence, for the report.
    titles: Vec<String>,
    skipped: Skipped,
    doubt: Option<Doubt>,
}

impl PhraseList {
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
    /// If the contents are over 64 MiB, are not text, could be read in two ways, or hold no phrase.
    /// An entry that is no phrase is not an error, but is [skipped](Self::skipped).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        read_bytes(bytes).map(Self::of)
    }

    /// `easy`, which has short words for a child, and ten topics, such as `animals` and `food`. Each
    /// word of `easy` has a clue, and no other word has one. All are in American English and fit for a
    /// classroom. A later release may change them.
    ///
    /// ```
    /// let list = hangman_core::PhraseList::built_in_categories();
    /// assert!(list.category("easy").unwrap().phrases().contains(&"cat".parse()?));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    #[expect(clippy::missing_panics_doc, reason = "a test reads the same text")]
    pub fn built_in_categories() -> Self {
        Self::from_bytes(include_bytes!("built_in_categories.txt")).expect("it is a list")
    }

    fn of(mut findings: Findings<Phrase>) -> Self {
        let entries = Arc::new(findings.store.entries);
        let categories = findings.store.sorter.finish(&entries);
        if let Err(excess) = categories {
            findings.doubts.add(DoubtKind::TooManyCategories(excess));
        }
        Self {
            entries,
            categories: categories.unwrap_or_default(),
            titles: findings.titles,
            skipped: findings.skipped,
            doubt: findings.doubts.into_doubt(),
        }
    }

    /// The phrases, each once, in the order of the file.
    pub fn phrases(&self) -> &[Phrase] {
        self.entries.secrets()
    }

    /// A phrase's clue: one line, with no control character in it, and with the phrase itself
    /// [blanked](Phrase::blanked_in).
    pub fn clue(&self, phrase: &Phrase) -> Option<&str> {
        self.entries.clue(phrase)
    }

    /// The entries that could not be used.
    pub const fn skipped(&self) -> &Skipped {
        &self.skipped
    }

    /// The topics and levels that the file gives, in its order: by headings such as `Birds:`, by
    /// columns such as `category` and `level`, or by the keys and fields of JSON.
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// The category of this name, in any case.
    pub fn category(&self, name: &str) -> Option<&Category> {
        categories::find(&self.categories, name)
    }

    /// What had to be guessed or looks odd, and how to mend it. Show it to whoever wrote the list.
    pub const fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }

    /// The last part of a report: the titles, the skipped entries and the doubts.
    pub(crate) fn write_remarks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for title in &self.titles {
            writeln!(f, "Title, not played: {title}")?;
        }
        write!(f, "{:#}", self.skipped)?;
        let Some(doubt) = &self.doubt else {
            return write!(f, "\nDoubt: none");
        };
        for message in doubt.messages() {
            write!(f, "\nDoubt: {message}")?;
        }
        Ok(())
    }
}

/// A report of how the file was read, to check a list before a lesson. It has a line for each entry,
/// each category, each title that was left out and each skipped entry, and is safe for a terminal.
///
/// ```
/// let list = hangman_core::PhraseList::from_bytes(b"Week 3\nword,clue,level\notter,swims,easy")?;
/// let report = "\
/// Entries: 1
///   OTTER    Clue: swims
/// Categories: 1
///   easy (1): OTTER
/// Title, not played: Week 3
/// Skipped: 0
/// Doubt: none";
/// assert_eq!(list.to_string(), report);
/// # Ok::<(), hangman_core::ListError>(())
/// ```
impl fmt::Display for PhraseList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_entries(f, self.phrases(), |phrase| self.clue(phrase))?;
        writeln!(f)?;
        writeln!(f, "Categories: {}", self.categories.len())?;
        for category in &self.categories {
            let phrases: Vec<&str> = category.iter().map(Phrase::as_str).collect();
            let (name, count) = (category.name(), category.count());
            writeln!(f, "  {name} ({count}): {}", phrases.join(" | "))?;
        }
        self.write_remarks(f)
    }
}

/// The first part of a report: the count, and a line for each entry.
pub fn write_entries<'a>(
    f: &mut fmt::Formatter<'_>,
    phrases: &[Phrase],
    clue_of: impl Fn(&Phrase) -> Option<&'a str>,
) -> fmt::Result {
    write!(f, "Entries: {}", phrases.len())?;
    for phrase in phrases {
        match clue_of(phrase) {
            Some(clue) => write!(f, "\n  {phrase}    Clue: {clue}")?,
            None => write!(f, "\n  {phrase}")?,
        }
    }
    Ok(())
}

/// A title or a doubt is about how a file was written and not about what it holds, so neither is compared.
impl PartialEq for PhraseList {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
            && self.categories == other.categories
            && self.skipped == other.skipped
    }
}

impl Eq for PhraseList {}

impl Secret for Phrase {
    const HAS_CATEGORIES: bool = true;

    fn parse(entry: &str) -> Result<Self, SkipReason> {
        entry.parse().map_err(SkipReason::NotAPhrase)
    }

    #[inline]
    fn as_bytes(&self) -> &[u8] {
        match self.as_word() {
            Some(word) => Secret::as_bytes(word),
            None => self.as_str().as_bytes(),
        }
    }
}
