//! A guess about a list, and how to settle it.

use std::fmt;

use super::quote::{shown, typed};

/// A guess that the reader had to make about a [`WordList`](crate::WordList) or a
/// [`PhraseList`](crate::PhraseList).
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
pub struct Doubt(pub(crate) String);

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Doubt {
    /// `entry` is what was made of the line, and `rest` goes on with that sentence.
    pub(crate) fn about(line: usize, entry: &str, rest: &str) -> Self {
        Self(format!("line {line} is read as {}{rest}", shown(entry)))
    }

    /// For lines such as `12 Herons`. `header` names the list's columns.
    pub(crate) fn about_numbers(line: usize, entry: &str, header: &str) -> Self {
        let rest = format!(
            ". If the numbers at the start belong to the entries, put the header {} at the top. If not, put a point after each",
            typed(header)
        );
        Self::about(line, entry, &rest)
    }
}
