//! The kinds of doubt.

use crate::list::limits::{MAX_CATEGORIES, MAX_CATEGORIES_OF_AN_ENTRY, MAX_NAME_CHARS};

/// In the order in which they are told: the whole page first, and then its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DoubtKind {
    TwoColumns,
    RowsOfWords,
    WordsBetweenSpaces,
    ProperNames,
    ListsAfterColons,
    NumbersBefore { came_off: bool },
    NumbersAfter { came_off: bool },
    Hyphens,
    CluesBelow,
    TwoParts,
    Twos { are_in_code: bool },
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
