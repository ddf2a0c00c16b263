//! What a form hands to the store.

use super::report::{Doubt, ListError, SkipReason};

/// What the entries are to become. A word has no digit and no comma, so those are never part of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Words,
    Phrases,
}

/// One entry, as a form finds it in the file.
#[derive(Clone, Copy, Default)]
pub struct Record<'a> {
    /// What is to be played.
    pub text: &'a str,
    /// The same with any quotes around it, for a report.
    pub written: &'a str,
    /// Empty if there is none.
    pub clue: &'a str,
    /// Their names, as they are written.
    pub categories: &'a [&'a str],
    /// `None` in JSON, whose parser keeps no line numbers.
    pub line: Option<usize>,
    /// Where a header or JSON says that this is a secret, `M*A*S*H` is played. Elsewhere such signs
    /// are more likely markup, as in `<b>vole</b>`.
    pub allows_markup: bool,
    /// Why the form wants the entry skipped.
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

/// How the reading of a form ends: with a doubt if it had to guess, or with a refusal.
pub type Outcome = Result<Option<Doubt>, ListError>;

/// Gets each record that a form finds.
pub trait Take: FnMut(Record<'_>) {}

impl<F: FnMut(Record<'_>)> Take for F {}
