//! The doubts about a list, each with the lines that it names.

use std::{collections::BTreeMap, fmt};

use super::{
    advice::{HeaderToPut, advice},
    kind::{DoubtKind, UnusedKind},
    quote::shown,
};
use crate::list::limits::MAX_NAMED_LINES;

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
    /// `None` for code.
    header: Option<HeaderToPut>,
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

impl Doubts {
    /// Those of a page, whose advice may be to put this header above this line.
    pub const fn of_a_page(header: String, line: usize) -> Self {
        Self {
            named: BTreeMap::new(),
            header: Some(HeaderToPut { text: header, line }),
        }
    }

    pub fn into_doubt(self) -> Option<Doubt> {
        let named = self.named.iter();
        let messages: Vec<String> = named
            .map(|(&kind, named)| named.opening() + &advice(kind, self.header.as_ref()))
            .collect();
        (!messages.is_empty()).then_some(Doubt(messages))
    }

    /// Adds a doubt that is about no line.
    pub fn add(&mut self, kind: DoubtKind) {
        self.named.entry(kind).or_default();
    }

    /// Adds a doubt about a text. `beside` is its clue, its heading, its name or its neighbour,
    /// as the kind needs, and may be empty. The line is asked for only if it is named.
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
            DoubtKind::Twos { .. } => "and",
            _ => "with the clue",
        };
        let line = format!("line {} {verb} {}", line(), shown(text));
        named.lines.push(match beside {
            "" => line,
            _ => format!("{line} {preposition} {}", shown(beside)),
        });
    }
}
