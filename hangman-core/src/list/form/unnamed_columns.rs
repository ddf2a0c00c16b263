//! Columns with no header, such as `otter,swims` above `heron,wades`. They are refused, since to play
//! every cell would be to play the clues.

use alloc::{format, string::String, vec::Vec};
use core::iter;

use crate::list::{
    limits::MAX_SHOWN_COLUMNS,
    report::{ListError, quote::shown},
    text::{
        cells::{SEPARATORS, Split, bare, is_digit},
        layout::padded_width,
        lines::Line,
        listing::Listing,
        share::{Share, if_mostly_repeats},
    },
};

/// The lines are columns if several, and most, have several entries, or a spreadsheet padded them.
pub fn refuse(listing: &Listing<'_>) -> Result<(), ListError> {
    let has_columns = listing.source.have_any(&SEPARATORS)
        && (Share::of(listing.contents(), is_row).is_several_and_most()
            || padded_width(listing).is_some());
    let has_several_cells = |line: &Line<'_>| Split::AtSeparators.cells(line.text).nth(1).is_some();
    let first = has_columns.then(|| listing.contents().find(has_several_cells));
    (first.flatten()).map_or(Ok(()), |first| Err(refusal(listing, first)))
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    !goes_on && Split::AtSeparators.filled_cells(text) > 1
}

/// The refusal of columns, with the header that would mend them. It has a name for each of the
/// columns that all rows have, and the separator of the first row.
fn refusal<'a>(listing: &Listing<'a>, first: Line<'_>) -> ListError {
    // A separator that is not the comma of `Run, Rabbit` is preferred, if the row has one.
    let row = first.written.trim();
    let splits = [Split::OutsideProse, Split::AtSeparators];
    let after_first_cell = |split: Split| {
        row[split.cells(row).next()?.len()..]
            .get(..1)
            .zip(Some(split))
    };
    let (separator, split) =
        (splits.into_iter().find_map(after_first_cell)).unwrap_or((",", Split::AtSeparators));

    let count = |line: Line<'_>| line.written.matches(separator).count() + 1;
    let width = listing
        .contents()
        .map(count)
        .filter(|&count| count > 1)
        .min();
    let number = row
        .trim_start_matches(|c| c == '#' || is_digit(c))
        .starts_with(separator);
    let first_cell = |line: Line<'a>| Some(((), Split::AtSeparators.cells(line.text).next()?));
    let starts_with_category =
        if_mostly_repeats(listing.contents().filter_map(first_cell)).is_some();
    let before: Vec<&str> = (number.then_some("number").into_iter())
        .chain(starts_with_category.then_some("category"))
        .collect();
    let names = (before.iter().copied().chain(["word", "clue"])).chain(iter::repeat("other"));
    let names: Vec<&str> = names
        .take(width.unwrap_or(2).min(MAX_SHOWN_COLUMNS))
        .collect();

    let cells = split.cells(if number { row } else { first.text });
    let columns = names
        .iter()
        .zip(cells)
        .filter(|(name, _)| !["number", "other"].contains(name));
    let parts: Vec<String> = columns
        .map(|(name, cell)| format!("the {name} {}", shown(&bare(cell))))
        .collect();
    ListError::UnnamedColumns {
        line: first.number,
        header: names.join(separator),
        outcome: format!("that line has {}", parts.join(" and ")),
    }
}
