//! The guesses about a list, each with its wording and its advice.

use std::{collections::BTreeMap, fmt};

use super::quote::{shown, typed};
use crate::list::limits::{
    MAX_CATEGORIES, MAX_CATEGORIES_OF_AN_ENTRY, MAX_NAME_CHARS, MAX_NAMED_LINES,
};

/// The guesses that the reader had to make about a [`WordList`](crate::WordList) or a
/// [`PhraseList`](crate::PhraseList).
///
/// Each says how a line was read, and what to write in the file for either reading. They print on one
/// line that is safe for a terminal, and with `{:#}` each on its own.
///
/// ```
/// use hangman_core::PhraseList;
///
/// let list = PhraseList::from_bytes(b"Orbit: The Return\nHarbour: First Light")?;
/// assert!(list.doubt().unwrap().to_string().starts_with("line 1 is read as \"Orbit\""));
///
/// let settled = PhraseList::from_bytes(b"word\nOrbit: The Return\nHarbour: First Light")?;
/// assert_eq!((settled.phrases()[0].as_str(), settled.doubt()), ("ORBIT: THE RETURN", None));
/// # Ok::<(), hangman_core::ListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt(Vec<String>);

impl Doubt {
    /// One line for each kind of guess.
    pub(crate) fn messages(&self) -> &[String] {
        &self.0
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(if f.alternate() { "\n" } else { ". Also, " }))
    }
}

/// The doubts so far, each with the lines that it is about.
#[derive(Default)]
pub struct Doubts {
    named: BTreeMap<DoubtKind, Named>,
    /// The header that says what was guessed, and the line under the title above which it would go.
    /// `None` for code.
    header: Option<(String, usize)>,
}

/// The first lines that a doubt is about, and how many there are.
#[derive(Default)]
struct Named {
    lines: Vec<String>,
    count: usize,
}

impl Named {
    /// `line 2 is read as "vole", line 5 as "emu"`
    fn opening(&self) -> String {
        match self.count - self.lines.len() {
            0 => self.lines.join(", "),
            more => format!("{}, and {more} more alike", self.lines.join(", ")),
        }
    }
}

/// The kinds of doubt, in the order in which they are told: the whole page first, and then its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DoubtKind {
    TwoColumns,
    RowsOfWords,
    WordsBetweenSpaces,
    ProperNames,
    ListsAfterColons,
    NumbersBefore,
    NumbersAfter,
    Hyphens,
    CluesBelow,
    TwoParts,
    Twos,
    EverySecond,
    OneToAHeading,
    OneCellALine,
    MoreWords,
    Unused(UnusedKind),
    Media,
    TooManyCategories(Excess),
    Heading,
    HeadingLikeAPair,
    MergedCells,
    Merged,
    ClueInTheEntry,
    NoClue,
    OddCharacter,
    UnlikeTheRest,
}

/// Where unused text stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnusedKind {
    /// A column of a table, or a field of JSON.
    Field,
    /// An array of clues, beside the array of their words.
    Array,
    /// A second clue for one secret.
    Clue,
    /// A heading with no entry, among pairs.
    Heading,
    /// A row inside a cell in quotes.
    Row,
}

/// The limit that a list's categories have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Excess {
    #[error("it has more than {MAX_CATEGORIES}")]
    Categories,
    #[error("one line or object puts an entry in more than {MAX_CATEGORIES_OF_AN_ENTRY}")]
    CategoriesOfAnEntry,
    #[error("the name of one has more than {MAX_NAME_CHARS} characters")]
    Name,
}

impl Doubts {
    /// Those of a page, whose advice may be to put this header above this line.
    pub const fn of_a_page(header: String, line: usize) -> Self {
        Self {
            named: BTreeMap::new(),
            header: Some((header, line)),
        }
    }

    pub fn into_doubt(self) -> Option<Doubt> {
        let named = self.named.iter();
        let messages: Vec<String> = named
            .map(|(&kind, named)| named.opening() + &self.rest(kind))
            .collect();
        (!messages.is_empty()).then_some(Doubt(messages))
    }

    /// Adds a doubt that is about no line.
    pub fn add(&mut self, kind: DoubtKind) {
        self.named.entry(kind).or_default();
    }

    /// Adds a doubt about a text. `beside` is its clue, its heading or its name, as the kind needs, and may be
    /// empty. The line is asked for only if it is named.
    pub fn name(
        &mut self,
        kind: DoubtKind,
        line: impl FnOnce() -> usize,
        text: &str,
        beside: &str,
    ) {
        let named = self.named.entry(kind).or_default();
        named.count += 1;
        if named.count > MAX_NAMED_LINES {
            return;
        }
        let verb = match kind {
            DoubtKind::Unused(_) => "has",
            _ if named.count == 1 => "is read as",
            _ => "as",
        };
        let preposition = match kind {
            DoubtKind::Unused(UnusedKind::Clue) => "for",
            DoubtKind::Unused(_) | DoubtKind::OneToAHeading => "under",
            _ => "with the clue",
        };
        let line = format!("line {} {verb} {}", line(), shown(text));
        named.lines.push(match beside {
            "" => line,
            _ => format!("{line} {preposition} {}", shown(beside)),
        });
    }

    /// What a message says after the lines that it names.
    #[expect(clippy::too_many_lines, reason = "all the wording is in one place")]
    fn rest(&self, kind: DoubtKind) -> String {
        let (header, line) = self.header.clone().unwrap_or_default();
        let put = |header: &str| format!("put the header {} above line {line}", typed(header));
        let (own_header, word_header) = (put(&header), put("word"));
        let (pair, plain_list) = match self.header {
            Some(_) => (
                "word - clue",
                format!("{word_header}, and one entry on each line"),
            ),
            None => (
                r#"{"word": ..., "clue": ...}"#,
                r#"write each as {"word": ...}"#.into(),
            ),
        };
        let flat_list = if self.header.is_some() {
            "put one entry on each line"
        } else {
            "put them all in one array"
        };
        match kind {
            DoubtKind::TwoColumns => format!(
                ". If that is right, {own_header}, or in its place if it names the columns. If both are \
                 entries, put each on a line of its own. If each column is a category, end each name at \
                 its top with a colon"
            ),
            DoubtKind::RowsOfWords => String::from(
                " and more, split at its commas. If that is right, put one entry on each line. If it has \
                 a word and its clue, write each line as word - clue",
            ),
            DoubtKind::WordsBetweenSpaces => String::from(
                " and more, split at its spaces. If it is one entry, put quotes around it. If not, put \
                 commas between the entries",
            ),
            DoubtKind::ProperNames => format!(
                ". If that is right, {own_header}. If each line is one entry, {word_header}"
            ),
            DoubtKind::ListsAfterColons => format!(
                ". If that is right, {own_header}. If each line is a category with its entries, put each \
 entry on a line of its own under it"
            ),
            DoubtKind::NumbersBefore => format!(
                ". If the numbers at the start belong to the entries, {own_header}. If not, put a point \
                 after each"
            ),
            DoubtKind::NumbersAfter => format!(
                ". If the numbers at the end belong to the entries, {own_header}. If not, put a comma \
                 before each"
            ),
            DoubtKind::Hyphens => String::from(
                ". If the hyphens at the start belong to the entries, put quotes around each entry. If \
                 not, put a space after each hyphen",
            ),
            DoubtKind::CluesBelow => String::from(
                ". If the indented lines are clues, write each entry on one line, as word - clue. If they \
                 are entries, take their indents off",
            ),
            DoubtKind::TwoParts => format!(
                ", and most entries have two such parts. If the second is a clue, write each entry as \
                 {pair}. If not, {plain_list}"
            ),
            DoubtKind::Twos => format!(
                ", and all the entries come in twos. If the second of each is a clue, write them as {pair}. If not, {flat_list}"
            ),
            DoubtKind::EverySecond => format!(
                ", an entry. If every second entry is a clue, write each with its word, as {pair}. If \
                 not, {plain_list}"
            ),
            DoubtKind::OneToAHeading => format!(
                ". If the headings or keys are the words, write each entry as {pair}. If not, {plain_list}"
            ),
            DoubtKind::OneCellALine => String::from(
                ", an entry. If it names a second column, write each row of the table on one line, as \
                 word - clue. If not, put quotes around it",
            ),
            DoubtKind::MoreWords => String::from(
                ", and its other columns of words are not played. Put all the words in one column, or \
                 name those columns other",
            ),
            DoubtKind::Unused(UnusedKind::Field) => String::from(
                ", which is not used. If those are clues, change that name to clue. If not, change it to other",
            ),
            DoubtKind::Unused(UnusedKind::Array) => String::from(
                r#", which is not used. If those are clues, write each with its word, as {"word": ..., "clue": ...}. If they are entries, give the array another name"#,
            ),
            DoubtKind::Unused(UnusedKind::Clue) => String::from(
                ", which is not used: an entry keeps its first clue in every category. Write the same clue in both places, or keep the categories in two files",
            ),
            DoubtKind::Unused(UnusedKind::Heading) => String::from(
                ", a heading with no entry under it. If it is an entry, write it as the others are, with its clue. If not, put # and a space before it",
            ),
            DoubtKind::Unused(UnusedKind::Row) => String::from(
                " inside a cell, since a quote on an earlier line is still open. If it is a row of its own, take out that quote and the one that closes it. If not, write the cell on one line",
            ),
            DoubtKind::Media => String::from(
                ", with HTML or a sound, which is not converted. Export the notes again, with \
                 \"Include HTML and media references\" off",
            ),
            DoubtKind::TooManyCategories(excess) => {
                format!("the list is read with no categories, since {excess}")
            }
            DoubtKind::Heading => String::from(
                ": headings, by their layout. If that is right, end each with a colon. If they are \
                 entries, put quotes around each",
            ),
            DoubtKind::HeadingLikeAPair => String::from(
                ", a heading. If it is an entry with a clue, take the colon off its end. If not, put ## \
                 before it",
            ),
            DoubtKind::MergedCells => String::from(
                ", with no category. If its cell was merged with the one above, write the category in \
                 each row. If not, move the categories to the last column",
            ),
            DoubtKind::Merged => String::from(
                ", which is an earlier entry once its brackets are off. To keep both, put quotes around \
                 each, brackets and all",
            ),
            DoubtKind::ClueInTheEntry => String::from(
                ", all to be guessed. If it ends in a clue, divide it as the other lines are divided. If \
                 not, put quotes around it",
            ),
            DoubtKind::NoClue => String::from(
                ", with no clue. If it is a heading, end it with a colon. If it is a note, put # before \
                 it. If it is an entry, give it a clue, or put quotes around it",
            ),
            DoubtKind::OddCharacter => String::from(
                ", signs and all. Take out what is not to be guessed, or put # before a note. To keep it \
                 whole, put quotes around it",
            ),
            DoubtKind::UnlikeTheRest => String::from(
                ", though it stands out from the other entries. If it is a title or a note, put # before it. \
                 If not, put quotes around it",
            ),
        }
    }
}
