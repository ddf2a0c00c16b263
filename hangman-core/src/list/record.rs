//! What the reading of a file hands to the store and to the review.

use super::report::{DoubtKind, SkipReason};

/// One entry, as it is found in the file.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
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
    /// Where quotes, a header or JSON say that this is a secret, `M*A*S*H` is played. Elsewhere such signs
    /// are more likely markup, as in `<b>vole</b>`.
    pub allows_markup: bool,
    /// Quotes say that the entry is meant as it stands, so the review does not name it.
    pub is_quoted: bool,
    /// Whether brackets come off the list's entries, which may make two of them one.
    pub may_lose_a_note: bool,
    /// Whether it stands at the end of a page, where a footer would.
    pub is_at_the_foot: bool,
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
}

/// Gets each record that is found.
pub trait Take: FnMut(Record<'_>) {}

impl<F: FnMut(Record<'_>)> Take for F {}
