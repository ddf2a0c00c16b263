//! The ways in which a row may divide. [`dividing`](super::dividing) chooses one.

use crate::list::scan::{Divider, Line, Mark, cells, has_cells, split_count};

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
    Table(char),
    /// `otter,heron` under `Mammals:,Birds:`, with this separator.
    ByCategory(char),
}

impl Split {
    /// A row up to where it first divides. `None` if it does not divide in this way.
    pub fn first_part(self, row: &str) -> Option<&str> {
        match self {
            Self::Whole | Self::Spaces => None,
            Self::Counted => Some(split_count(row)?.0),
            Self::Cells => cells(row).next().filter(|_| has_cells(row)),
            Self::Pair(divider) => Some(divider.split(row)?.0),
            Self::Table(separator) | Self::ByCategory(separator) => {
                Some(row.split_once(separator)?.0)
            }
        }
    }

    pub fn divides(self, row: &str) -> bool {
        self.first_part(row).is_some()
    }

    /// As [`divides`](Self::divides), but the comma of `Class 4B, Monday` does not count.
    pub fn surely_divides(self, row: &str) -> bool {
        match self {
            Self::Table(separator @ (',' | ';')) => {
                let mut later_cells = row.split(separator).skip(1);
                later_cells.any(|cell| !cell.starts_with(' ') || cell.starts_with(" \t"))
            }
            _ => self.divides(row),
        }
    }

    /// In a table, `otter,Finish the line:` is a row.
    pub fn is_a_marked_heading(self, line: &Line<'_>) -> bool {
        line.mark == Mark::Heading
            && match self {
                Self::Table(_) => !self.divides(&line.text) || line.text.starts_with("##"),
                Self::ByCategory(_) => false,
                _ => true,
            }
    }

    pub const fn separator(self) -> Option<char> {
        match self {
            Self::Table(separator) | Self::ByCategory(separator) => Some(separator),
            _ => None,
        }
    }
}
