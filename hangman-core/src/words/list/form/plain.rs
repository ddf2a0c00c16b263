//! A list of entries with no clues: one or more on each line.

use super::{
    cells::{SEPARATORS, Split, bare},
    lines::Line,
    listing::Listing,
};
use crate::{
    engine::Word,
    words::list::{Collector, Secret, collect::Markup, word_list::folded},
};

pub fn read<S: Secret>(listing: &Listing<'_>, collector: &mut Collector<S>) {
    let split = if is_one_line_of_words(listing) {
        Split::AtSpaces
    } else if !listing.source.have_any(&SEPARATORS) {
        Split::Never
    } else if S::MAY_HOLD_COMMAS && listing.is_one_entry_per_line() {
        Split::OutsideProse
    } else {
        Split::AtSeparators
    };
    for line in listing.lines() {
        for cell in split.cells(line.text) {
            let entry = bare(cell);
            if !entry.is_empty()
                && let Err(reason) = collector.add(&entry, "", Markup::Skipped)
            {
                collector.skipped.push(line.number, cell.trim(), reason);
            }
        }
    }
}

/// Whether the list is one line that has no separator, is too long for one word, and is not code.
fn is_one_line_of_words(listing: &Listing<'_>) -> bool {
    let mut lines = listing.lines();
    let (Some(Line { text, .. }), None) = (lines.next(), lines.next()) else {
        return false;
    };
    let is_too_long = folded(&bare(text)).chars().count() > Word::MAX_LEN;
    is_too_long && !text.contains(SEPARATORS) && !text.contains(" = ")
}
