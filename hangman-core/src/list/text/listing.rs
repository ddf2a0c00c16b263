//! The rows of a list, without the comments, headings, labels and counts around them.

use super::{
    labels::{split_count, split_letter, without_label, without_plain_bullet, without_sure_label},
    lines::{Line, LineKind, Lines, heading, kind_of},
    names::{category_of, clue_name_in},
};
use crate::list::{record::Record, report::SkipReason};

/// How many of the rows start with a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    /// Too few for a number to be one.
    Few,
    /// Most have a bullet, or a number with a point or a bracket. The others are notes.
    Most,
    /// Each has a bullet or a number.
    All,
    /// Most have a letter or a Roman number, and those count up. The others are notes.
    Letters,
}

impl Labels {
    /// The row without its label, if it has one of this kind.
    pub fn strip(self, row: &str) -> Option<&str> {
        match self {
            Self::Few => None,
            Self::Most => without_sure_label(row),
            Self::All => without_label(row),
            Self::Letters => split_letter(row).map(|(_, rest)| rest),
        }
    }
}

/// Whether every row ends in a count.
#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    None,
    /// As in `otter,512`, so that the comma of `Apollo 13,512` does not mark thousands.
    AfterTheComma,
    /// In any way that [`split_count`] knows.
    Any,
}

#[derive(Clone)]
pub struct Listing<'a> {
    /// From below the header on, if there is one.
    pub source: Lines<'a>,
    /// The heading under which `source` starts, or else nothing.
    pub heading: &'a str,
    pub labels: Labels,
    pub counts: Counts,
    /// Whether a cell in quotes, after a tab, may go on over several lines.
    pub has_long_cells: bool,
    /// Whether lines such as `Hint: It swims` stand among the rows. They are skipped.
    pub has_clue_lines: bool,
}

impl<'a> Listing<'a> {
    /// These lines, with no labels and no counts to take off.
    pub const fn of(source: Lines<'a>) -> Self {
        Self {
            source,
            heading: "",
            labels: Labels::Few,
            counts: Counts::None,
            has_long_cells: false,
            has_clue_lines: false,
        }
    }

    /// The part of this listing that is below one of its lines.
    pub fn below(&self, last: Line<'a>) -> Self {
        let mut below = self.clone();
        for line in below.source.by_ref() {
            if line.number >= last.number {
                break;
            }
            if let Some(name) = heading(line.text) {
                below.heading = name;
            }
        }
        below
    }

    /// The lines that are neither comments nor headings, as they are written.
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let listing = self.clone();
        let mut long_cell = LongCell::after(&['\t']);
        self.source.clone().filter(move |line| {
            if listing.has_long_cells && long_cell.goes_on_in(line.text) {
                return false;
            }
            kind_of(line.text) == LineKind::Row && !listing.is_clue_line(line.text)
        })
    }

    /// Whether no row stands above this line.
    pub fn starts_with(&self, line: Line<'_>) -> bool {
        self.rows()
            .next()
            .is_none_or(|row| line.number <= row.number)
    }

    /// The rows that hold entries, each as its [`content`](Self::content).
    pub fn contents(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let listing = self.clone();
        self.rows().filter_map(move |line| {
            let text = listing.content(line.text)?;
            Some(Line { text, ..line })
        })
    }

    /// A row without its label and its count. `None` if it is a note among rows with labels.
    #[inline]
    pub fn content<'row>(&self, row: &'row str) -> Option<&'row str> {
        let row = match self.labels {
            Labels::Few => without_plain_bullet(row),
            Labels::All => self.labels.strip(row).unwrap_or(row),
            Labels::Most | Labels::Letters => self.labels.strip(row)?,
        };
        let counted = match self.counts {
            Counts::None => None,
            Counts::AfterTheComma => row.split_once(','),
            Counts::Any => split_count(row),
        };
        Some(counted.map_or(row, |(entry, _)| entry))
    }

    pub fn is_clue_line(&self, line: &str) -> bool {
        self.has_clue_lines && clue_name_in(line).is_some()
    }

    /// Gives each row as one record under its heading, for a form to take apart.
    pub fn for_each_record(&self, mut visit: impl FnMut(Record<'_>)) {
        let mut category = category_of(self.heading);
        for line in self.source.clone() {
            match kind_of(line.text) {
                LineKind::Heading(name) => category = category_of(name),
                LineKind::Comment => {}
                LineKind::Row if self.is_clue_line(line.text) => {
                    visit(line.skipped(SkipReason::ClueOnItsOwnLine));
                }
                LineKind::Row => match self.content(line.text) {
                    Some(content) => visit(Record {
                        categories: category.as_slice(),
                        ..Record::new(content, Some(line.number))
                    }),
                    None => visit(line.skipped(SkipReason::NoBullet)),
                },
            }
        }
    }
}

/// Follows a cell in quotes from line to line.
#[derive(Clone)]
pub struct LongCell {
    separators: &'static [char],
    is_open: bool,
}

impl LongCell {
    /// For cells that start after one of these separators.
    pub const fn after(separators: &'static [char]) -> Self {
        Self {
            separators,
            is_open: false,
        }
    }

    /// Whether this line starts inside such a cell. It must be given every line, in order.
    pub fn goes_on_in(&mut self, line: &str) -> bool {
        let was_open = self.is_open;
        let mut quotes = line.match_indices('"');
        if quotes.clone().count() % 2 == 1 {
            self.is_open = !was_open && quotes.any(|(at, _)| line[..at].ends_with(self.separators));
        }
        was_open
    }
}
