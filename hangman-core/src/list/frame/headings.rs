//! The headings that only their layout marks. `Birds:` and `## Birds` need no frame.

use super::{
    part::{Part, SET_APART},
    rows::{Above, Below, Row, has_a_capital, is_bold, is_sentence},
    usual::Usual,
};
use crate::list::text::Lines;

/// What a row is that stands among the others, above `next`. Under a header only emphasis counts.
pub fn part_of(row: &Row<'_>, next: &Row<'_>, usual: &Usual, has_header: bool) -> Part {
    let may_be_a_heading = has_a_capital(row.line) || is_bold(row.line);
    if !may_be_a_heading || usual.shares_the_label(row) || usual.shares_the_divider(row) {
        return Part::Body;
    }
    let opens_a_group = row.above == Above::Gap;
    let is_no_entry = usual.lacks_the_label(row) || usual.shares_the_divider(next);
    if usual.is_emphasized(row) && (opens_a_group || is_no_entry) {
        return Part::Heading;
    }
    if has_header || !opens_a_group {
        return Part::Body;
    }
    if usual.lacks_the_label(row) {
        // The listing reports any other row with no label.
        let line_below = Lines::starting_at(row.line).nth(1);
        let heads_a_label = usual.shares_the_label(next)
            && line_below.is_some_and(|line| line.number == next.line.number);
        let is_heading = heads_a_label && !is_sentence(row.line.text);
        return if is_heading {
            Part::Heading
        } else {
            Part::Body
        };
    }
    if !usual.is_unlike(row) || usual.is_unlike(next) {
        Part::Body
    } else if usual.gaps_set_apart() || usual.is_wordy(row) {
        SET_APART
    } else {
        Part::Unsure
    }
}

/// The last row at the top is no title but the first heading, if it is laid out as the next one is.
pub fn match_the_next(first: &mut (Row<'_>, Part), next: &(Row<'_>, Part)) {
    let (first_row, first_part) = first;
    let (next_row, next_part) = next;
    let layout = |row: &Row<'_>| (is_bold(row.line), row.below);
    if layout(first_row) != layout(next_row) {
        return;
    }
    match (*first_part, *next_part) {
        (Part::Title | SET_APART, Part::Heading) => *first_part = Part::Heading,
        (Part::Unsure, SET_APART) if next_row.below == Below::Text => *first_part = SET_APART,
        _ => {}
    }
}
