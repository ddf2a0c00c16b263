//! A list with no header, in which a clue follows each entry.

use crate::list::{
    collect::Record,
    text::{cells::bare, listing::Listing, names::is_header},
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

    /// The entry and its clue, if this divider is in the line.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let mut splits = (line.match_indices(self.signs()))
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
}

impl Pairs<'_> {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
        for (index, line) in self.listing.lines().enumerate() {
            let (entry, clue) = self.divider.split(line.text).unwrap_or((line.text, ""));
            if !(index == 0 && is_header(entry, clue)) {
                take(Record {
                    text: &bare(entry),
                    written: entry.trim(),
                    clue,
                    line: Some(line.number),
                    flaw: None,
                });
            }
        }
    }
}
