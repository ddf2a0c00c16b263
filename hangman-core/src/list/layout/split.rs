//! The ways in which a row may divide. [`dividing`](super::dividing) chooses one.

use crate::list::scan::{
    Below, Divider, Label, Line, Mark, Separator, has_cells, split_count, tight_separator,
    without_markdown,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Split {
    /// `sea lion`
    #[default]
    Whole,
    /// `otter 512`
    Counted,
    /// `otter, badger, heron`
    Cells,
    /// `otter badger heron kingfisher`
    Spaces,
    /// `otter - swims`
    Pair(Divider),
    /// `otter,swims,Mammals`, with this separator.
    Table(Separator),
    /// `otter,heron` under `Mammals:,Birds:`, with this separator.
    ByCategory(Separator),
}

impl Split {
    /// A row up to where it first divides. `None` if it does not divide in this way.
    pub fn first_part(self, row: &str) -> Option<&str> {
        match self {
            Self::Whole | Self::Spaces => None,
            Self::Counted => Some(split_count(row)?.0),
            Self::Cells => Separator::Any.cells(row).next().filter(|_| has_cells(row)),
            Self::Pair(divider) => Some(divider.split(row)?.0),
            Self::Table(separator) | Self::ByCategory(separator) => {
                Some(&row[..separator.end_of_cell(row)?])
            }
        }
    }

    pub fn divides(self, row: &str) -> bool {
        self.first_part(row).is_some()
    }

    /// As [`divides`](Self::divides), but the comma of `Class 4B, Monday` does not count.
    pub fn surely_divides(self, row: &str) -> bool {
        match self {
            Self::Table(separator) => separator.first_tight(row).is_some(),
            _ => self.divides(row),
        }
    }

    /// `otter,Finish the line:` is a row, unless it stands among pairs or counts.
    #[inline]
    pub fn is_a_marked_heading(self, line: &Line<'_>) -> bool {
        line.mark == Mark::Heading
            && match self {
                Self::Table(_) => !self.divides(&line.text) || line.text.starts_with("##"),
                Self::ByCategory(_) => false,
                Self::Whole | Self::Cells => !has_a_clue_that_ends_in_a_colon(&line.text),
                _ => true,
            }
    }

    pub const fn separator(self) -> Option<Separator> {
        match self {
            Self::Table(separator) | Self::ByCategory(separator) => Some(separator),
            _ => None,
        }
    }
}

/// A table with bars is Markdown if its first line has an outer bar, spaces around a bar or a rule under it,
/// or if any line has both outer bars, emphasis or an escape. Otherwise it is CSV.
pub fn bars(first: &Line<'_>, others: &[Line<'_>]) -> Separator {
    let starts_markdown = first.text.starts_with('|')
        || first.text.contains(" | ")
        || first.below == Below::TableRule;
    let has_markdown = |line: &Line<'_>| {
        let has_outer_bars = line.text.starts_with('|') && line.text.ends_with('|');
        has_outer_bars || without_markdown(line.written) != line.written
    };
    if starts_markdown || has_markdown(first) || others.iter().any(has_markdown) {
        Separator::Markdown
    } else {
        Separator::Csv('|')
    }
}

/// As `otter,Finish the line:` has, and `Name:⇥Date:` has not.
fn has_a_clue_that_ends_in_a_colon(line: &str) -> bool {
    let line = Label::of(line).map_or(line, |label| label.rest);
    let starts_with_a_word = Separator::Any
        .cells(line)
        .take(1)
        .all(|cell| !cell.ends_with(':'));
    line.ends_with(':')
        && !line.starts_with("##")
        && starts_with_a_word
        && tight_separator(line).is_some()
}
