//! Refusing columns that have no header, with the header that would mend them.

use alloc::{string::String, vec::Vec};
use core::iter;

use super::{
    cells::{SEPARATORS, Split, bare, is_digit},
    lines::{Line, Share},
    listing::Listing,
};
use crate::words::list::ListError;

/// The advice names no more columns than this, to keep its message short.
const MAX_NAMED: usize = 20;

pub fn refuse_unnamed_columns(listing: &Listing<'_>) -> Result<(), ListError> {
    if !listing.source.have_any(&SEPARATORS) {
        return Ok(());
    }
    let has_columns =
        Share::of(listing.lines(), is_row).is_several_and_most() || padded_width(listing).is_some();
    let first = has_columns.then(|| listing.lines().find(|line| has_several_cells(line.text)));
    let Some(first) = first.flatten() else {
        return Ok(());
    };
    let (line, header) = (first.number, header_for(listing, first));
    Err(if header == "word,clue" {
        ListError::NoHeader { line }
    } else {
        ListError::UnnamedColumns { line, header }
    })
}

/// How many cells each line has, if a spreadsheet padded them: they all have as many, and some but
/// not all end in an empty one. Lines that all end in a comma are a list that goes on.
pub fn padded_width(listing: &Listing<'_>) -> Option<usize> {
    let mut widths = listing
        .lines()
        .map(|line| Split::AtSeparators.cells(line.text).count());
    let width = widths.next()?;
    if !widths.all(|other| other == width) {
        return None;
    }
    let padded = Share::of(listing.lines(), |line| line.text.ends_with([',', ';']));
    (0 < padded.passed && padded.passed < padded.all).then_some(width)
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    let mut entries = Split::AtSeparators
        .cells(text)
        .filter(|cell| !bare(cell).is_empty());
    !goes_on && entries.nth(1).is_some()
}

fn has_several_cells(line: &str) -> bool {
    Split::AtSeparators.cells(line).nth(1).is_some()
}

/// A name for each of the columns that all rows have, with the separator of the first row.
fn header_for(listing: &Listing<'_>, first: Line<'_>) -> String {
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
    let names: Vec<_> = names.take(width.unwrap_or(2).min(MAX_NAMED)).collect();
    names.join(separator)
}
