//! What the reading of a file hands to the store and to the review.

use super::report::{DoubtKind, SkipReason, UnusedKind};

/// One entry, as it is found in the file.
#[derive(Clone, Copy, Default)]
pub struct Record<'a> {
    /// What is to be played.
    pub text: &'a str,
    /// The same with any quotes or note, for a report.
    pub written: &'a str,
    /// Empty if there is none.
    pub clue: &'a str,
    /// Their names, as they are written.
    pub categories: &'a [&'a str],
    /// `None` in JSON, whose parser keeps no line numbers.
    pub line: Option<usize>,
    pub markup: Markup,
    /// Quotes say that the entry is meant as it stands, so the review does not name it.
    pub is_quoted: bool,
    /// Whether brackets come off the list's entries, which may make two of them one.
    pub may_lose_a_note: bool,
    /// Whether it stands at the end of a page, where a footer would.
    pub is_at_the_foot: bool,
    /// `None` if it stands alone, or in a flat array or a column.
    pub group: Option<Group>,
    /// A doubt about the entry, which holds if it is played.
    pub doubt: Option<DoubtKind>,
    /// Why the entry is to be skipped.
    pub flaw: Option<SkipReason>,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str, line: Option<usize>) -> Self {
        Self {
            text,
            written: text,
            line,
            ..Self::default()
        }
    }

    /// Whether it has a clue that is more than the name of its category.
    pub fn has_a_clue_of_its_own(&self) -> bool {
        !self.clue.is_empty() && !self.categories.contains(&self.clue)
    }
}

/// What becomes of an entry with a sign such as `*` or `<`.
#[derive(Clone, Copy, Default)]
pub enum Markup {
    /// The sign is most likely markup, as in `<b>vole</b>`.
    #[default]
    Skipped,
    /// It may be an escape of some language, and quotes cannot settle that.
    SkippedInAnArray,
    /// Quotes, a header or JSON say that this is a secret, as `M*A*S*H` is.
    Played,
}

/// Entries that are written together, as a word and its clue may be. The number tells one group from the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    /// `otter, swims`
    InALine(u32),
    /// `[["otter", "swims"], …]`
    InAnInnerArray(u32),
}

/// Text that is neither played nor skipped.
pub struct Unused<'a> {
    pub kind: UnusedKind,
    pub text: &'a str,
    /// That of its column, field or array. For a clue, its secret. Otherwise empty.
    pub name: &'a str,
    /// As for a [`Record`].
    pub line: Option<usize>,
}

impl<'a> Unused<'a> {
    pub const fn new(kind: UnusedKind, text: &'a str, line: Option<usize>) -> Self {
        Self {
            kind,
            text,
            name: "",
            line,
        }
    }

    pub const fn under(self, name: &'a str) -> Self {
        Self { name, ..self }
    }
}
