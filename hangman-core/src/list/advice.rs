//! What to tell someone whose list was refused, or had to be guessed at.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, iter};

use super::{
    ListError,
    categories::Excess,
    limits::{
        MAX_CATEGORIES, MAX_CATEGORIES_OF_AN_ENTRY, MAX_NAME_CHARS, MAX_SHOWN_CHARS,
        MAX_SHOWN_COLUMNS,
    },
    text::{
        cells::{Split, bare, is_digit},
        lines::Line,
        listing::Listing,
    },
};

/// A guess that the reader had to make about a [`PhraseList`](crate::PhraseList).
///
/// It prints as one line that is safe for a terminal. That says how the first line in question was
/// read, and what to write in the file for either reading.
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
pub struct Doubt(String);

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What could be read in two ways.
pub enum Question<'a> {
    /// This may be a clue, or the rest of a title.
    ClueAfterColon(&'a str),
    /// A line among pairs may be an entry, or a heading.
    NoClue,
    NumberAtTheStart,
    NumberAtTheEnd,
    OneLine,
    /// Most entries hold this sign, and a clue may follow it.
    SameSign(char),
    JsonPairs,
}

impl Doubt {
    /// `entry` is what was made of the line, and `header` names the list's columns.
    pub(super) fn new(question: &Question<'_>, line: usize, entry: &str, header: &str) -> Self {
        let (entry, header) = (shown(&bare(entry)), typed(header));
        let rest = match question {
            Question::ClueAfterColon(clue) => format!(
                ", with the clue {}. If that is right, put the line \"word: clue\" at the top. If each line is one title, put the line \"word\" there, and quotes around any title with a comma",
                shown(clue.trim())
            ),
            Question::NoClue => format!(", with no clue. If it is a heading, end it with a colon. If it is an entry, put the header {header} at the top"),
            Question::NumberAtTheStart => format!(". If the numbers at the start belong to the entries, put the header {header} at the top. If not, put a point after each"),
            Question::NumberAtTheEnd => format!(". If the numbers at the end belong to the entries, put the header {header} at the top. If not, put a comma before each"),
            Question::OneLine => " and more, split at its spaces. If it is one entry, put quotes around it. If not, put commas between the entries".into(),
            Question::SameSign(sign) => format!(". If what follows each {sign:?} is a clue, write the lines as entry - clue, with no quotes. If not, put the header {header} at the top, and one entry on each line"),
            Question::JsonPairs => ", and the string after it as another entry. If that is a clue, write each pair as {\"word\": ..., \"clue\": ...}. If not, put all the strings in one array".into(),
        };
        Self(format!("line {line} is read as {entry}{rest}"))
    }

    pub(super) fn of_excess(excess: Excess) -> Self {
        let cause = match excess {
            Excess::Categories => format!("it has more than {MAX_CATEGORIES}"),
            Excess::CategoriesOfAnEntry => {
                format!("an entry is in more than {MAX_CATEGORIES_OF_AN_ENTRY}")
            }
            Excess::Name => format!("the name of one has more than {MAX_NAME_CHARS} characters"),
        };
        Self(format!(
            "the list is read with no categories, since {cause}"
        ))
    }
}

/// The refusal of columns, with the header that would mend them. It has a name for each of the
/// columns that all rows have, and the separator of the first row.
pub fn unnamed_columns(
    listing: &Listing<'_>,
    first: Line<'_>,
    starts_with_category: bool,
) -> ListError {
    // A separator that is not the comma of `Run, Rabbit` is preferred, if the row has one.
    let row = first.written.trim();
    let splits = [Split::OutsideProse, Split::AtSeparators];
    let after_first_cell = |split: Split| {
        row[split.cells(row).next()?.len()..]
            .get(..1)
            .zip(Some(split))
    };
    let (separator, split) =
        (splits.into_iter().find_map(after_first_cell)).unwrap_or((",", Split::AtSeparators));

    let count = |line: Line<'_>| line.written.matches(separator).count() + 1;
    let width = listing.lines().map(count).filter(|&count| count > 1).min();
    let number = row
        .trim_start_matches(|c| c == '#' || is_digit(c))
        .starts_with(separator);
    let before: Vec<&str> = (number.then_some("number").into_iter())
        .chain(starts_with_category.then_some("category"))
        .collect();
    let names = (before.iter().copied().chain(["word", "clue"])).chain(iter::repeat("other"));
    let names: Vec<&str> = names
        .take(width.unwrap_or(2).min(MAX_SHOWN_COLUMNS))
        .collect();

    let cells = split.cells(if number { row } else { first.text });
    let columns = names
        .iter()
        .zip(cells)
        .filter(|(name, _)| !["number", "other"].contains(name));
    let parts: Vec<String> = columns
        .map(|(name, cell)| format!("the {name} {}", shown(&bare(cell))))
        .collect();
    ListError::UnnamedColumns {
        line: first.number,
        header: names.join(separator),
        outcome: format!("that line has {}", parts.join(" and ")),
    }
}

pub fn no_header(line: usize, header: &str, outcome: &str) -> String {
    format!(
        "line {line} and others have several entries, so clues could be taken for words. If they are \
         columns, put the header {} above them, in place of any other; then {outcome}. If each column \
         is a category, end each name in the first row with a colon. If neither, put one entry on each \
         line, in quotes if it has a comma",
        typed(header)
    )
}

/// A header as someone can type it.
fn typed(header: &str) -> String {
    match header.replace('\t', "<Tab>") {
        shown if shown != header => format!("{shown} (with the Tab key for each <Tab>)"),
        shown if shown.contains(' ') => format!("{shown:?}"),
        shown => shown,
    }
}

/// A piece of the file in quotes, shortened and escaped.
pub fn shown(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
