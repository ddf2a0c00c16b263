//! What stands between an entry and its clue.

use super::{
    cells::{Split, after_quotation, is_tagged, split_note},
    labels::without_label,
    lines::Line,
    listing::Listing,
    names::{category_of, clue_name_in},
    share::Share,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Divider {
    Tab,
    Dash,
    Equals,
    Bar,
    Colon,
    /// `otter (swims)`
    Brackets,
}

impl Divider {
    /// In order of preference.
    pub const ALL: [Self; 6] = [
        Self::Tab,
        Self::Dash,
        Self::Equals,
        Self::Bar,
        Self::Colon,
        Self::Brackets,
    ];

    /// A word processor turns some of a list's hyphens into dashes, so the three count as one.
    pub const fn signs(self) -> &'static [char] {
        match self {
            Self::Tab => &['\t'],
            Self::Dash => &['-', '–', '—'],
            Self::Equals => &['='],
            Self::Bar => &['|'],
            Self::Colon => &[':'],
            Self::Brackets => &['('],
        }
    }

    /// The header of a list with this divider, as one would type it.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Tab => "word\tclue",
            Self::Dash => "word - clue",
            Self::Equals => "word = clue",
            Self::Bar => "word|clue",
            Self::Colon => "word: clue",
            Self::Brackets => "word (clue)",
        }
    }

    /// The entry and its clue, if this divider is in the line. An entry in quotes is kept whole.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let start = self.quoted_entry_len(line);
        match self {
            Self::Brackets => return split_at_brackets(line, start),
            Self::Colon if line.starts_with("**") && line.contains(":** ") => {
                return line[2..].split_once(":** ");
            }
            _ => {}
        }
        // The colon of `otter (Hint: swims)` divides nothing.
        let end = match split_note(&line[start..]) {
            Some((entry, _)) if self != Self::Tab => start + entry.len() + 1,
            _ => line.len(),
        };
        let mut splits = line[start..end]
            .match_indices(self.signs())
            .map(|(at, sign)| {
                let (before, rest) = line.split_at(start + at);
                // Two hyphens are a dash too.
                let after = rest.strip_prefix("--").unwrap_or(&rest[sign.len()..]);
                (before, sign, after)
            });
        let spaced = splits
            .clone()
            .find(|(before, _, after)| self.has_its_spaces(before, after));
        let (entry, _, clue) = spaced.or_else(|| {
            splits.find(|(before, sign, after)| is_tight_divider(before, sign, after))
        })?;
        Some((entry, clue))
    }

    /// The length of the entry if it is in quotes, or else 0. The apostrophes of `'tis - it's so` are
    /// no quotes, as this divider does not follow them.
    fn quoted_entry_len(self, line: &str) -> usize {
        let Some(after) = after_quotation(line) else {
            return 0;
        };
        if after.is_empty() || after.trim_start_matches(' ').starts_with(self.signs()) {
            line.len() - after.len()
        } else {
            0
        }
    }

    /// Without spaces, the sign in `x-ray` or `10:30` is part of the text.
    fn has_its_spaces(self, before: &str, after: &str) -> bool {
        let space_before = before.ends_with(char::is_whitespace);
        let space_after = after.starts_with(char::is_whitespace) || after.is_empty();
        match self {
            Self::Tab | Self::Bar | Self::Brackets => true,
            Self::Colon => space_after,
            Self::Dash | Self::Equals => space_before && space_after,
        }
    }
}

/// People also type `otter=swims`, `otter—swims` and `otter- swims`.
fn is_tight_divider(before: &str, sign: &str, after: &str) -> bool {
    let ends_an_entry =
        |c: char| c.is_alphanumeric() || ")*\"".contains(c) || (c == '-' && sign == "=");
    match sign {
        _ if after.is_empty() || !before.trim_end().ends_with(ends_an_entry) => false,
        "=" | "—" => true,
        "-" | "–" => after
            .strip_prefix(' ')
            .is_some_and(|clue| clue.starts_with(char::is_alphanumeric)),
        _ => false,
    }
}

/// `otter` and `swims`, from `otter (swims)` or `otter (Hint: swims)`. The brackets come after `start`.
fn split_at_brackets(line: &str, start: usize) -> Option<(&str, &str)> {
    let (before, note) = split_note(&line[start..])?;
    let clue = match note.split_once(':') {
        Some((_, clue)) if clue_name_in(note).is_some() => clue,
        _ => note,
    };
    Some((&line[..start + before.len()], clue))
}

/// The lines are pairs if several, and most, have one kind of divider. Of two such kinds the commoner
/// counts, and then the earlier in [`Divider::ALL`].
pub fn divider_of(listing: &Listing<'_>) -> Option<Divider> {
    let (divider, _) = Divider::ALL
        .into_iter()
        .filter(|divider| listing.source.have_any(divider.signs()))
        .map(|divider| (divider, share_of_pairs(divider, listing)))
        .filter(|(_, pairs)| pairs.is_several_and_most())
        .min_by_key(|(_, pairs)| pairs.all - pairs.passed)?;
    Some(divider)
}

fn share_of_pairs(divider: Divider, listing: &Listing<'_>) -> Share {
    let rows = Share::of(listing.contents(), |line| is_pair(line, divider));
    let headings = headings_with(divider, listing).count();
    Share {
        passed: rows.passed + headings,
        all: rows.all + headings,
    }
}

/// The lines such as `badger - Finish the line:`, which are read as headings but may be pairs.
pub fn headings_with<'a>(
    divider: Divider,
    listing: &Listing<'a>,
) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let lines = listing.source.clone().without_comments();
    lines.filter(move |line| {
        let Some(name) = line.text.strip_suffix(':').and_then(category_of) else {
            return false;
        };
        divider.split(without_label(name).unwrap_or(name)).is_some()
    })
}

/// A line with a divider is no pair if it has more columns, as `a|b|c` and `a,b: c` have.
pub fn is_pair(line: Line<'_>, divider: Divider) -> bool {
    let Some((entry, clue)) = divider.split(line.text) else {
        return false;
    };
    let is_only_one = || line.written.trim().matches(divider.signs()).count() == 1;
    let is_one_cell = || Split::OutsideProse.find(entry).is_none();
    let has_two_columns = match divider {
        Divider::Tab => is_only_one(),
        Divider::Bar => is_only_one() && is_one_cell(),
        // The brackets of `otter - swims (fast)` are a part of its clue, and those of `Orbit (1975)` a
        // part of its title.
        Divider::Brackets => {
            is_one_cell() && divider_in(entry).is_none() && clue.contains(char::is_alphabetic)
        }
        _ => is_one_cell(),
    };
    has_two_columns && !is_tagged(line.text)
}

/// The first kind of divider that the text has.
pub fn divider_in(text: &str) -> Option<Divider> {
    Divider::ALL
        .into_iter()
        .find(|divider| divider.split(text).is_some())
}
