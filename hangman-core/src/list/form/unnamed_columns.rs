//! Columns with no header, such as `otter,swims` above `heron,wades`. They are refused, since to play
//! every cell would be to play the clues.

use crate::list::{
    limits::MAX_SHOWN_COLUMNS,
    report::{ListError, shown},
    text::{
        Labels, Line, LineKind, Listing, SEPARATORS, Share, Split, bare, if_mostly_repeats,
        kind_of, padded_width, without_sure_label,
    },
};

/// The lines are columns if several, and most, have several entries, or a spreadsheet padded them.
pub fn refuse(listing: &Listing<'_>) -> Result<(), ListError> {
    refuse_bars(listing)?;
    let has_columns = listing.source.have_any(&SEPARATORS)
        && (Share::of(listing.contents(), is_row).is_several_and_most()
            || padded_width(listing).is_some())
        && (listing.source.have_any(&['\t']) || has_rows_together(listing));
    if !has_columns {
        return Ok(());
    }
    let has_several_cells = |line: &Line<'_>| Split::AtSeparators.cells(line.text).nth(1).is_some();
    match listing.contents().find(has_several_cells) {
        Some(first) => Err(refusal(listing, first)),
        None => Ok(()),
    }
}

/// A table with bars, such as Markdown's, in which no name for the word was found.
fn refuse_bars(listing: &Listing<'_>) -> Result<(), ListError> {
    let has_bars = |line: &Line<'_>| line.text.matches('|').count() >= 2;
    if !listing.source.have_any(&['|'])
        || !Share::of(listing.contents(), |line| has_bars(&line)).is_several_and_most()
    {
        return Ok(());
    }
    let Some(first) = listing.contents().find(has_bars) else {
        return Ok(());
    };
    let cells: Vec<&str> = first
        .text
        .trim_matches('|')
        .split('|')
        .take(MAX_SHOWN_COLUMNS)
        .collect();
    let mut names = vec!["word", "clue"];
    names.resize(cells.len(), "other");
    let header = if first.text.starts_with('|') {
        format!("|{}|", names.join("|"))
    } else {
        names.join("|")
    };
    Err(no_header(first, header, &names, cells.into_iter()))
}

/// One line under each heading, as in `Birds:⏎heron, egret`, makes no columns.
fn has_rows_together(listing: &Listing<'_>) -> bool {
    let kinds = listing.source.clone().map(|line| kind_of(line.text));
    let kinds = kinds.filter(|kind| *kind != LineKind::Comment);
    let mut neighbours = kinds.clone().zip(kinds.skip(1));
    neighbours.any(|pair| pair == (LineKind::Row, LineKind::Row))
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    !goes_on && Split::AtSeparators.filled_cells(text) > 1
}

/// The refusal, with the header that would mend the columns, and what it would make of the first row.
fn refusal(listing: &Listing<'_>, first: Line<'_>) -> ListError {
    let row = first.written.trim_matches(' ');
    let (separator, split) = separator_in(row);
    let names = names_for(listing, separator);

    let cells = match row.split_once(separator) {
        Some((_, rest)) if names[0] == "number" => split.cells(rest),
        _ => split.cells(first.text),
    };
    no_header(first, names.join(separator), &names, cells)
}

/// `cells` are those of the first row, after any number.
fn no_header<'a>(
    first: Line<'_>,
    header: String,
    names: &[&str],
    cells: impl Iterator<Item = &'a str>,
) -> ListError {
    let parts: Vec<String> = names
        .iter()
        .filter(|name| !["number", "other"].contains(name))
        .zip(cells)
        .map(|(name, cell)| format!("the {name} {}", shown(&bare(cell))))
        .collect();
    ListError::NoHeader {
        line: first.number,
        header,
        outcome: format!("that line has {}", parts.join(" and ")),
    }
}

/// The row's first separator, and the way of splitting that finds it. One that is not the comma of
/// `Run, Rabbit` is preferred.
fn separator_in(row: &str) -> (&str, Split) {
    let row = without_sure_label(row.trim_start()).unwrap_or(row);
    for split in [Split::OutsideProse, Split::AtSeparators] {
        let first_cell = split.cells(row).next().unwrap_or_default();
        if let Some(separator) = row[first_cell.len()..].get(..1) {
            return (separator, split);
        }
    }
    (",", Split::AtSeparators)
}

/// A name for each of the columns that all rows have.
fn names_for(listing: &Listing<'_>, separator: &str) -> Vec<&'static str> {
    let mut names = Vec::new();

    // A first column that mostly has no letter holds numbers or bullets, or is empty.
    let has_a_letter = |cell: &str| cell.contains(char::is_alphabetic);
    let splits = listing
        .contents()
        .filter_map(|line| line.written.split_once(separator));
    let is_a_label = |cell: &str| {
        let is_a_letter = listing.labels == Labels::Letters && cell.ends_with(['.', ')']);
        is_a_letter || !has_a_letter(cell)
    };
    let has_numbers = Share::of(splits, |(first_cell, _)| is_a_label(first_cell)).is_most();
    if has_numbers {
        names.push("number");
    }

    let first_texts = listing.contents().filter_map(|line| {
        let mut cells = Split::AtSeparators.cells(line.text);
        cells.find(|cell| !has_numbers || has_a_letter(cell))
    });
    if if_mostly_repeats(first_texts.map(|text| (text, text))).is_some() {
        names.push("category");
    }

    names.extend(["word", "clue"]);
    let widths = listing
        .contents()
        .map(|line| line.written.split(separator).count());
    let width = widths.filter(|&width| width > 1).min().unwrap_or(2);
    names.resize(width.min(MAX_SHOWN_COLUMNS), "other");
    names
}
