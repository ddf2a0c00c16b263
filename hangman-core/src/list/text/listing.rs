//! The rows of a list, without the comments, headings, labels and counts around them.

use super::{
    labels::{split_count, without_label, without_plain_bullet, without_sure_label},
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
    /// From below the title or the header on, if there is one.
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
        let mut long_cell = LongCell::default();
        self.source.clone().filter(move |line| {
            if listing.has_long_cells && long_cell.goes_on_in(line.text) {
                return false;
            }
            kind_of(line.text) == LineKind::Row && !listing.is_clue_line(line.text)
        })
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
            Labels::Most => without_sure_label(row)?,
            Labels::All => without_label(row).unwrap_or(row),
        };
        let counted = match self.counts {
            Counts::None => None,
            Counts::AfterTheComma => row.split_once(','),
            Counts::Any => split_count(row),
        };
        Some(counted.map_or(row, |(entry, _)| entry))
    }

    fn is_clue_line(&self, line: &str) -> bool {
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

/// Follows a cell in quotes, after a tab, from line to line.
#[derive(Clone, Default)]
struct LongCell {
    is_open: bool,
}

impl LongCell {
    /// Whether this line starts inside such a cell. It must be given every line, in order.
    fn goes_on_in(&mut self, line: &str) -> bool {
        let was_open = self.is_open;
        let has_a_lone_quote = line.matches('"').count() % 2 == 1;
        if has_a_lone_quote {
            self.is_open = !was_open && line.contains("\t\"");
        }
        was_open
    }
}
