//! What to tell someone whose list was refused.

use alloc::{string::String, vec::Vec};
use core::iter;

use super::{
    limits::MAX_SHOWN_COLUMNS,
    text::{
        cells::{Split, is_digit},
        lines::Line,
        listing::Listing,
    },
};

/// A name for each of the columns that all rows have, with the separator of the first row.
pub fn header_for(listing: &Listing<'_>, first: Line<'_>) -> String {
    // A separator that is not the comma of `Run, Rabbit` is preferred, if the row has one.
    let row = first.written.trim();
    let after_first_cell = [Split::OutsideProse, Split::AtSeparators]
        .map(|split| &row[split.cells(row).next().map_or(0, str::len)..]);
    let separator = after_first_cell
        .iter()
        .find_map(|after| after.get(..1))
        .unwrap_or(",");

    let count = |line: Line<'_>| line.written.matches(separator).count() + 1;
    let width = listing.lines().map(count).filter(|&count| count > 1).min();
    let numbers = row
        .trim_start_matches(is_digit)
        .starts_with(separator)
        .then_some("number");

    let names = numbers
        .into_iter()
        .chain(["word", "clue"])
        .chain(iter::repeat("other"));
    let names: Vec<_> = names
        .take(width.unwrap_or(2).min(MAX_SHOWN_COLUMNS))
        .collect();
    names.join(separator)
}
