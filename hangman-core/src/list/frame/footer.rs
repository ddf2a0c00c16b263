//! The lines below a list. They never go in silence, as an entry may well be added at the foot.

use std::collections::VecDeque;

use super::{
    part::{NO_LABEL, Part, SET_APART},
    rows::{Above, Row, has_a_capital, is_quoted, is_sentence},
    usual::Usual,
};
use crate::list::limits::MAX_TITLE_LINES;

/// The last of these rows, if they stand out. A header settles any doubt.
pub fn of<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    usual: &Usual,
    has_header: bool,
) -> Vec<(Row<'a>, Part)> {
    let mut last_rows = VecDeque::new();
    for row in rows {
        if last_rows.len() == MAX_TITLE_LINES {
            last_rows.pop_front();
        }
        last_rows.push_back(row);
    }
    if let Some(last_entry) = last_rows.iter().rposition(|row| !stands_out(row, usual)) {
        last_rows.drain(..=last_entry);
    }

    if let Some(start) = last_rows.iter().position(|row| starts_a_footer(row, usual)) {
        let has_no_label = usual.lacks_the_label(&last_rows[start]);
        let part = if has_no_label { NO_LABEL } else { SET_APART };
        return last_rows.range(start..).map(|&row| (row, part)).collect();
    }
    match last_rows.back() {
        Some(&last) if !has_header && may_be_a_footer(&last, usual) => vec![(last, Part::Unsure)],
        _ => Vec::new(),
    }
}

fn stands_out(row: &Row<'_>, usual: &Usual) -> bool {
    if usual.shares_the_label(row) || usual.shares_the_divider(row) || is_quoted(row.line) {
        return false;
    }
    usual.lacks_the_label(row)
        || usual.is_emphasized(row)
        || usual.is_unlike(row)
        || usual.is_wordy(row)
        || usual.has_a_rare_stop(row)
}

/// A footer starts after a gap, with a sentence, with emphasis, or with a row that has no label.
fn starts_a_footer(row: &Row<'_>, usual: &Usual) -> bool {
    let is_odd = usual.is_unlike(row) || (usual.is_wordy(row) && usual.has_a_rare_stop(row));
    let is_marked = usual.lacks_the_label(row) || usual.is_emphasized(row);
    let is_apart = usual.gaps_set_apart() || is_odd;
    row.above == Above::Gap && (is_marked || (is_apart && is_a_note(row)))
}

/// `Mrs Hill` after a gap may be one, and so may `Test on Friday!` with no gap.
fn may_be_a_footer(row: &Row<'_>, usual: &Usual) -> bool {
    let is_alone = row.above == Above::Gap && usual.gaps_set_apart();
    let is_odd = usual.has_rare_capitals(row) || usual.has_a_rare_stop(row);
    is_alone || (is_odd && usual.is_wordy(row) && is_a_note(row))
}

fn is_a_note(row: &Row<'_>) -> bool {
    has_a_capital(row.line) && is_sentence(row.line.text)
}
