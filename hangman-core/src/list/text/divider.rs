//! What stands between an entry and its clue.

use super::{
    cells::{Split, after_quotation, is_tagged},
    labels::without_label,
    lines::Line,
    listing::Listing,
    names::category_of,
    share::Share,
};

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
        let mut splits = signs
            .filter(|(at, _)| at + unquoted.len() >= line.len())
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

/// The lines are pairs if several, and most, have one kind of divider. Of two such kinds the commoner
/// counts, and then the earlier in [`Divider::ALL`].
pub fn divider_of(listing: &Listing<'_>) -> Option<Divider> {
    let present = Divider::ALL
        .into_iter()
        .filter(|kind| listing.source.have_any(kind.signs()));
    let share = |kind| {
        let rows = listing.contents().map(|line| is_pair(line, kind));
        let headings = headings_with(kind, listing).map(|_| true);
        (kind, Share::of(rows.chain(headings), |is_pair| is_pair))
    };
    let likely = present
        .map(share)
        .filter(|(_, share)| share.is_several_and_most());
    Some(likely.min_by_key(|(_, share)| share.all - share.passed)?.0)
}

/// The lines such as `badger - Finish the line:`, which are read as headings but may be pairs.
pub fn headings_with<'a>(
    divider: Divider,
    listing: &Listing<'a>,
) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let lines = listing.source.clone().without_comments();
    lines.filter(move |line| {
        let name = line.text.strip_suffix(':').and_then(category_of);
        name.is_some_and(|name| divider.split(without_label(name).unwrap_or(name)).is_some())
    })
}

/// A line with a divider is no pair if it has more columns, as `a|b|c` and `a,b: c` have.
pub fn is_pair(line: Line<'_>, divider: Divider) -> bool {
    let is_only_one = || line.written.trim().matches(divider.signs()).count() == 1;
    let pair = divider.split(line.text).filter(|_| !is_tagged(line.text));
    pair.is_some_and(|(entry, _)| match divider {
        Divider::Tab => is_only_one(),
        Divider::Bar => is_only_one() && Split::OutsideProse.find(entry).is_none(),
        _ => Split::OutsideProse.find(entry).is_none(),
    })
}
