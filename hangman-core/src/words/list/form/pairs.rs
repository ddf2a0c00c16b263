//! A list with no header, in which a clue follows each entry.

use super::{
    cells::{Split, bare, is_tagged},
    lines::{Line, Share},
    listing::Listing,
    names::is_header,
    repeats::if_mostly_repeats,
};
use crate::words::list::{Collector, ListError, Secret, collect::Markup};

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
    const ALL: [Self; 5] = [Self::Tab, Self::Dash, Self::Equals, Self::Bar, Self::Colon];

    /// A word processor turns some of a list's hyphens into dashes, so the three count as one.
    const fn signs(self) -> &'static [char] {
        match self {
            Self::Tab => &['\t'],
            Self::Dash => &['-', '–', '—'],
            Self::Equals => &['='],
            Self::Bar => &['|'],
            Self::Colon => &[':'],
        }
    }

    /// The entry and its clue, if this divider is in the line.
    fn split(self, line: &str) -> Option<(&str, &str)> {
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

    /// Whether the line is a pair. It is not if it has more columns, as `a|b|c` and `a,b: c` have.
    fn divides(self, line: Line<'_>) -> bool {
        let is_only_one = || line.written.trim().matches(self.signs()).count() == 1;
        let pair = self.split(line.text).filter(|_| !is_tagged(line.text));
        pair.is_some_and(|(entry, _)| match self {
            Self::Tab => is_only_one(),
            Self::Bar => is_only_one() && Split::OutsideProse.find(entry).is_none(),
            _ => Split::OutsideProse.find(entry).is_none(),
        })
    }
}

pub struct Pairs<'a> {
    listing: Listing<'a>,
    pub divider: Divider,
}

impl<'a> Pairs<'a> {
    /// The pairs, if most lines have one kind of divider. If two kinds do, the commoner counts.
    pub fn find(listing: &Listing<'a>) -> Option<Self> {
        let present = Divider::ALL
            .into_iter()
            .filter(|divider| listing.source.have_any(divider.signs()));
        let shares = present.map(|divider| {
            (
                divider,
                Share::of(listing.lines(), |line| divider.divides(line)),
            )
        });
        let (divider, share) = shares.min_by_key(|(_, share)| share.all - share.passed)?;
        let listing = listing.clone();
        share
            .is_several_and_most()
            .then_some(Self { listing, divider })
    }

    /// Refuses `Bird: heron` and `Bird: egret`, in which what comes first is not the secret.
    pub fn refuse_categories(&self) -> Result<(), ListError> {
        let entry = |line: Line<'a>| Some((line.number, self.divider.split(line.text)?.0.trim()));
        let repeat = if_mostly_repeats(self.listing.lines().filter_map(entry));
        repeat.map_or(Ok(()), |line| Err(ListError::CategoryFirst { line }))
    }

    pub fn read(&self, collector: &mut Collector<impl Secret>) {
        for (index, line) in self.listing.lines().enumerate() {
            let (entry, clue) = self.divider.split(line.text).unwrap_or((line.text, ""));
            if !(index == 0 && is_header(entry, clue))
                && let Err(reason) = collector.add(&bare(entry), clue, Markup::Skipped)
            {
                collector.skipped.push(line.number, entry.trim(), reason);
            }
        }
    }
}
