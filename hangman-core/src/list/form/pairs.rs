//! A list in which a clue follows each entry.

use alloc::vec::Vec;

use super::for_each_row;
use crate::list::{
    collect::Record,
    text::{
        cells::{after_quotation, bare},
        header::Columns,
        listing::Listing,
    },
};

/// What stands between an entry and its clue.
#[derive(Clone, Copy, PartialEq)]
pub enum Divider {
    Tab,
    Dash,
    Equals,
    Bar,
    Colon,
}

impl Divider {
    /// In order of preference.
    pub const ALL: [Self; 5] = [Self::Tab, Self::Dash, Self::Equals, Self::Bar, Self::Colon];

    /// A word processor turns some of a list's hyphens into dashes, so the three count as one.
    pub const fn signs(self) -> &'static [char] {
        match self {
            Self::Tab => &['\t'],
            Self::Dash => &['-', '–', '—'],
            Self::Equals => &['='],
            Self::Bar => &['|'],
            Self::Colon => &[':'],
        }
    }

    /// The divider as one would type it.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Tab => "\t",
            Self::Dash => " - ",
            Self::Equals => " = ",
            Self::Bar => "|",
            Self::Colon => ": ",
        }
    }

    /// The entry and its clue, if this divider is in the line. An entry in quotes is kept whole.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        // The apostrophes of `'tis - it's so` close no entry.
        let ends_the_entry = |after: &&str| {
            after.is_empty() || after.trim_start_matches(' ').starts_with(self.signs())
        };
        let unquoted = after_quotation(line).filter(ends_the_entry).unwrap_or(line);
        let signs = line.match_indices(self.signs());
        let mut splits = (signs.filter(|(at, _)| at + unquoted.len() >= line.len()))
            .map(|(at, sign)| (&line[..at], &line[at + sign.len()..]));
        splits.find(|(before, after)| {
            let space_before = before.ends_with(char::is_whitespace);
            let space_after = after.starts_with(char::is_whitespace) || after.is_empty();
            match self {
                Self::Tab | Self::Bar => true,
                Self::Colon => space_after,
                Self::Dash | Self::Equals => space_before && space_after,
            }
        })
    }
}

pub struct Pairs<'a> {
    pub listing: Listing<'a>,
    pub divider: Divider,
    pub columns: Columns,
}

impl Pairs<'_> {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
        let columns = &self.columns;
        for_each_row(&self.listing, |row| {
            let cells: [&str; 2] = self
                .divider
                .split(row.text)
                .unwrap_or((row.text, ""))
                .into();
            let named = columns.categories.iter().map(|&column| cells[column]);
            take(Record {
                text: &bare(cells[columns.word]),
                written: cells[columns.word],
                clue: columns.clue.map_or("", |column| cells[column]),
                categories: &row
                    .categories
                    .iter()
                    .copied()
                    .chain(named)
                    .collect::<Vec<_>>(),
                ..row
            });
        });
    }
}
