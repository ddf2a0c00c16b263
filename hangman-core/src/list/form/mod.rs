//! The forms that a list may have. Each has a file or a folder, with its rules of thumb, refusals and
//! doubts. "Most" always means more than half.

mod array;
mod json;
mod notes;
mod pairs;
mod plain;
mod table;
mod unnamed_columns;

use array::Array;
use pairs::Pairs;
use table::category_columns::CategoryColumns;

use super::{
    frame::{Frame, Headers},
    record::{Outcome, Take, Target},
    text::{Line, Lines, listing_of, unescaped},
};

/// Reads the text in the first form that fits, from the most to the least plainly marked. `take` gets
/// a record for each entry, and `frame` the lines around them. It is an error if the secrets cannot be
/// told from the clues.
pub fn read(text: &str, target: Target, frame: &mut Frame, take: &mut impl Take) -> Outcome {
    let lines = frame.take_off_prose(Lines::new(text));
    // [{"word": "otter", "hint": "swims"}]
    let json_error = match json::parse(&lines) {
        Ok(tree) => return json::read(tree.root(), text, take),
        Err(error) => error,
    };
    let headers = Headers {
        of_a_table: table::header_line(&lines),
        is_header,
    };
    if headers.of_a_table.is_none() {
        json::refuse_yaml(&lines, &json_error)?;
        // words = ['otter', 'badger']
        if let Some(array) = Array::find(&lines) {
            array.refuse_objects(&json_error)?;
            array.read(take);
            return Ok(None);
        }
    }
    let body = frame.take_off(&lines, &headers);
    read_page(&lines.with_text(&body), target, take)
}

fn is_header(line: Line<'_>) -> bool {
    table::heads_one_column(line) || pairs::header_in(line.text).is_some()
}

/// Reads a page whose frame is taken off.
fn read_page(lines: &Lines<'_>, target: Target, take: &mut impl Take) -> Outcome {
    // Rows under `word,clue`, or under Anki's `#separator:tab`
    if let Some((table, doubt)) = table::find(lines, target)? {
        table.read(take)?;
        return Ok(doubt);
    }
    // Rows under `Mammals:,Birds:`
    if let Some(columns) = CategoryColumns::first(lines) {
        columns.read(take)?;
        return Ok(None);
    }
    let text = unescaped(lines.rest);
    let lines = lines.with_text(&text);
    // `otter - swims`, under `word - clue` or with no header
    if let Some(pairs) = Pairs::under_a_header(&lines, target) {
        return pairs.read(take);
    }
    let listing = listing_of(lines, target);
    if let Some(pairs) = Pairs::find(&listing)? {
        return pairs.read(take);
    }
    unnamed_columns::refuse(&listing)?;
    // `otter`, `1. otter` or `otter, badger`
    Ok(plain::read(&listing, target, take))
}
