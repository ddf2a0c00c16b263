//! Judging the result, whatever a list's form. It changes nothing, but adds a doubt for each of these.
//!
//! | it names | as in |
//! |---|---|
//! | an entry with a divider or a label, or with any sign among single words | `bass (a fish)`, `heron •` |
//! | an entry with no clue, among pairs | `Birds⏎ibis - wades⏎owl - hoots` |
//! | entries at the [`ends`] that are unlike all the rest | `Animals⏎cat⏎dog⏎pig` |
//! | entries that all come in twos, and other signs that [`clues`] are played | `(otter, loutre)⏎(vole, campagnol)` |
//! | text that goes [`unused`] | `word⇥Habit⏎otter⇥swims` |
//!
//! Quotes settle one entry, and a proper name may have its punctuation. A header settles the page, but
//! for a row that still has its clue in it, a footer that ends in a stop, twos, and unused text.

mod clues;
mod ends;
mod unused;

use unicode_normalization::char::is_combining_mark;

use super::{
    limits::{MAX_NAME_CHARS, MAX_TITLE_LINES, ROWS_TO_LOOK_AT},
    record::{Group, Record, Unused},
    report::DoubtKind,
    scan::{Divider, Label, LabelKind, is_a_proper_name, tight_separator},
};
use crate::words::tidy::{is_invisible, straightened};

/// With fewer entries, or headings, none is unlike the rest.
const FEWEST_TO_COMPARE: usize = 3;

/// An entry that was played, as it is written.
struct Seen {
    line: Option<usize>,
    text: String,
    clue: String,
    heading: String,
    group: Option<Group>,
    /// Whether it is in quotes, or has been named already.
    is_settled: bool,
}

impl Seen {
    fn of(record: &Record<'_>, doubt: Option<DoubtKind>) -> Self {
        let heading = record.categories.first().unwrap_or(&"");
        Self {
            line: record.line,
            text: record.text.into(),
            clue: record.clue.into(),
            heading: heading.chars().take(MAX_NAME_CHARS).collect(),
            group: record.group,
            is_settled: record.is_quoted || doubt.is_some(),
        }
    }

    fn shows(&self, kind: DoubtKind) -> Example<'_> {
        let beside = match kind {
            DoubtKind::OneToAHeading => &self.heading,
            _ => &self.clue,
        };
        Example {
            kind,
            line: self.line,
            text: &self.text,
            beside,
        }
    }
}

/// A doubt about a list, and the entry that shows it.
pub struct Example<'a> {
    pub kind: DoubtKind,
    pub line: Option<usize>,
    pub text: &'a str,
    /// Its clue, or what else the doubt is about.
    pub beside: &'a str,
}

/// What the form of a list says of its entries.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// Whether a header, or a key of JSON, names the words.
    pub has_header: bool,
    pub has_clues: bool,
    pub has_single_words: bool,
}

pub struct Review {
    expected: Expected,
    first: Vec<Seen>,
    /// As many of the last entries as a footer may have, and the one above them.
    last: Vec<Seen>,
    unused: unused::NamedOnce,
}

impl Review {
    pub fn new(expected: Expected) -> Self {
        Self {
            expected,
            first: Vec::new(),
            last: Vec::new(),
            unused: unused::NamedOnce::default(),
        }
    }

    /// Looks at an entry that is played, and returns any doubt about it.
    #[inline]
    pub fn note(&mut self, record: &Record<'_>, has_a_sign: bool) -> Option<DoubtKind> {
        let doubt = record
            .doubt
            .or_else(|| self.doubt_about(record, has_a_sign));
        if self.first.len() < ROWS_TO_LOOK_AT {
            self.first.push(Seen::of(record, doubt));
        }
        if record.is_at_the_foot {
            if self.last.len() > MAX_TITLE_LINES {
                self.last.remove(0);
            }
            self.last.push(Seen::of(record, doubt));
        }
        doubt
    }

    /// Whether the list's author is to be told of this text.
    pub fn note_unused(&mut self, unused: &Unused<'_>) -> bool {
        self.unused.is_to_be_named(unused)
    }

    /// The first entry, or the first with a clue if any has one.
    pub fn example(&self, kind: DoubtKind) -> Option<Example<'_>> {
        let with_a_clue = self.first.iter().find(|entry| !entry.clue.is_empty());
        Some(with_a_clue.or(self.first.first())?.shows(kind))
    }

    fn doubt_about(&self, record: &Record<'_>, has_a_sign: bool) -> Option<DoubtKind> {
        let (text, lacks_a_clue) = (
            record.text,
            self.expected.has_clues && record.clue.is_empty(),
        );
        let has_a_divider = || Divider::is_any_in(text) || tight_separator(text).is_some();
        if record.is_quoted {
            None
        } else if lacks_a_clue && has_a_sign && has_a_divider() {
            Some(DoubtKind::ClueInTheEntry)
        } else if self.expected.has_header {
            None
        } else if lacks_a_clue {
            Some(DoubtKind::NoClue)
        } else {
            let has_a_label = || {
                Label::of(text)
                    .is_some_and(|it| it.kind == LabelKind::Number || it.is_a_doubtful_initial())
            };
            (has_a_sign && (self.expected.has_single_words || has_a_divider() || has_a_label()))
                .then_some(DoubtKind::OddCharacter)
        }
    }

    /// The doubts that only the whole list shows.
    pub fn finish(&self) -> impl Iterator<Item = Example<'_>> {
        let Expected {
            has_header,
            has_clues,
            ..
        } = self.expected;
        let about_clues = if has_clues {
            None
        } else {
            clues::doubt_about(&self.first, has_header)
        };
        let ends = ends::odd_ones(&self.first, &self.last, has_header).into_iter();
        ends.filter(|entry| !entry.is_settled)
            .map(|entry| entry.shows(DoubtKind::UnlikeTheRest))
            .chain(about_clues)
    }
}

/// Whether an entry has more than letters, spaces, apostrophes and hyphens. A proper name may have its
/// digits and punctuation too.
pub fn has_a_sign(entry: &str) -> bool {
    let is_unseen = |c: char| is_combining_mark(c) || is_invisible(c);
    let is_plain = |c: char| c.is_alphabetic() || " '-".contains(straightened(c)) || is_unseen(c);
    let suits_a_name = |c: char| is_plain(c) || c.is_ascii_digit() || ",.:!?()&".contains(c);
    let is_a_name = is_a_proper_name(entry) && entry.chars().all(suits_a_name);
    let is_divided = tight_separator(entry).is_some() || Divider::Dash.split(entry).is_some();
    let has_an_initial = Label::of(entry).is_some_and(Label::is_a_doubtful_initial);
    is_divided || has_an_initial || !(is_a_name || entry.chars().all(is_plain))
}
