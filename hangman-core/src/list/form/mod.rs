//! The forms that a list may have. Each has a file or a folder, with all its rules of thumb, refusals
//! and doubts. "Most" always means more than half.

mod array;
mod fence;
mod json;
mod pairs;
mod plain;
mod table;
mod unnamed_columns;

use array::Array;
use pairs::Pairs;
use table::category_columns::CategoryColumns;

use super::{
    record::{Outcome, Take, Target},
    text::{Lines, listing_of},
};

/// Reads the text in the first form that fits, from the most to the least plainly marked. `take` gets
/// a record for each entry. It is an error if the secrets cannot be told from the clues.
pub fn read(text: &str, target: Target, take: &mut impl Take) -> Outcome {
    let lines = Lines::new(text);
    let lines = fence::list_in_prose(&lines).unwrap_or(lines);
    // [{"word": "otter", "hint": "swims"}]
    let json_error = match json::parse(&lines) {
        Ok(tree) => return json::read(tree.root(), text, take),
        Err(error) => error,
    };
    // Rows under `word,clue`, or under Anki's `#separator:tab`
    if let Some((table, doubt)) = table::find(&lines, target)? {
        table.read(take)?;
        return Ok(doubt);
    }
    // Rows under `Mammals:,Birds:`
    if let Some(columns) = CategoryColumns::find(&lines) {
        columns.read(take)?;
        return Ok(None);
    }
    json::refuse_yaml(&lines, &json_error)?;
    // words = ['otter', 'badger']
    if let Some(array) = Array::find(&lines) {
        array.refuse_objects(&json_error)?;
        array.read(take);
        return Ok(None);
    }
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
