//! Columns with no header, such as `otter,swims` above `heron,wades`. They are refused, since to play
//! every cell would be to play the clues.

use crate::list::{
    limits::MAX_SHOWN_COLUMNS,
    report::{ListError, shown},
    text::{
        Line, LineKind, Listing, SEPARATORS, Share, Split, bare, if_mostly_repeats, kind_of,
        padded_width, without_sure_label,
    },
};

/// The lines are columns if several, and most, have several entries, or a spreadsheet padded them.
pub fn refuse(listing: &Listing<'_>) -> Result<(), ListError> {
    let has_columns = listing.source.have_any(&SEPARATORS)
        && (Share::of(listing.contents(), is_row).is_several_and_most()
            || padded_width(listing).is_some())
        && (listing.source.have_any(&['\t']) || has_rows_together(listing));
    let has_several_cells = |line: &Line<'_>| Split::AtSeparators.cells(line.text).nth(1).is_some();
    let first = has_columns.then(|| listing.contents().find(has_several_cells));
    first
        .flatten()
        .map_or(Ok(()), |first| Err(refusal(listing, first)))
}

/// One line under each heading, as in `Birds:⏎heron, egret`, makes no columns.
fn has_rows_together(listing: &Listing<'_>) -> bool {
    let kinds = listing.source.clone().map(|line| kind_of(line.text));
    let kinds = kinds.filter(|kind| *kind != LineKind::Comment);
    kinds
        .clone()
        .zip(kinds.skip(1))
        .any(|pair| pair == (LineKind::Row, LineKind::Row))
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    !goes_on && Split::AtSeparators.filled_cells(text) > 1
}

/// The refusal, with the header that would mend the columns. That has a name for each of the columns
/// that all rows have, and the separator of the first row.
fn refusal<'a>(listing: &Listing<'a>, first: Line<'_>) -> ListError {
    // A separator that is not the comma of `Run, Rabbit` is preferred, if the row has one.
    let row = first.written.trim_matches(' ');
    let unlabelled = without_sure_label(row.trim_start()).unwrap_or(row);
    let separator_by = |split: Split| {
        let end = split.cells(unlabelled).next()?.len();
        unlabelled[end..].get(..1).zip(Some(split))
    };
    let splits = [Split::OutsideProse, Split::AtSeparators];
    let (separator, split) = splits
        .into_iter()
        .find_map(separator_by)
        .unwrap_or((",", Split::AtSeparators));

    // A first column that mostly has no letter holds numbers or bullets, or is empty.
    let first_cell = |line: Line<'a>| Some(line.written.split_once(separator)?.0);
    let first_cells = listing.contents().filter_map(first_cell);
    let has_number = Share::of(first_cells, |cell| !cell.contains(char::is_alphabetic)).is_most();
    let is_content = |cell: &&str| !has_number || cell.contains(char::is_alphabetic);
    let content = |line: Line<'a>| Split::AtSeparators.cells(line.text).find(is_content);
    let contents = listing.contents().filter_map(content);
    let has_category = if_mostly_repeats(contents.map(|cell| (cell, cell))).is_some();

    let counts = listing
        .contents()
        .map(|line| line.written.matches(separator).count() + 1);
    let width = counts.filter(|&count| count > 1).min().unwrap_or(2);
    let mut names = Vec::from_iter(has_number.then_some("number"));
    names.extend(has_category.then_some("category"));
    names.extend(["word", "clue"]);
    names.resize(width.min(MAX_SHOWN_COLUMNS), "other");

    let after_number = row.split_once(separator).filter(|_| has_number);
    let cells = split.cells(after_number.map_or(first.text, |(_, rest)| rest));
    let used = names
        .iter()
        .filter(|name| !["number", "other"].contains(name));
    let parts: Vec<String> = used
        .zip(cells)
        .map(|(name, cell)| format!("the {name} {}", shown(&bare(cell))))
        .collect();
    ListError::NoHeader {
        line: first.number,
        header: names.join(separator),
        outcome: format!("that line has {}", parts.join(" and ")),
    }
}
