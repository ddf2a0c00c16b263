//! Rows such as `otter - swims`, with no header.
//!
//! Their divider is the commonest that most rows have outside brackets and quotes. Of equals, it is the
//! earlier here: a tab, a dash with a space on either side, an arrow, `=`, `|`, `:`, a change to another
//! script, and brackets with letters at the end. It makes no pairs if a tight `,` or `;` mostly stands
//! before it, or only a count after it.
//!
//! If the entries mostly repeat, as in `Bird: heron⏎Bird: egret`, the list is refused; but with brackets
//! each row is whole. Rows that repeat whole count once for that.
//!
//! `Orbit: The Return` and `Birds: owl, emu` are pairs with a doubt.

use super::{Labels, Split};
use crate::list::{
    report::{DoubtKind, ListError},
    scan::{Divider, Line, has_cells, is_a_proper_name, split_count, tight_separator},
    share::{Share, if_mostly_repeats, several_and_most, without_repeats},
};

/// `texts` are the rows without their labels.
pub fn divider_of(texts: &[&str]) -> Option<Divider> {
    let divider = commonest_divider(texts)?;
    let is_in_a_column = |row: &str| tight_separator(divider.sides(row)[0]).is_some();
    let is_before_a_count =
        |row: &str| split_count(row).is_some_and(|(entry, _)| divider.split(entry).is_none());
    (!several_and_most(texts, is_in_a_column) && !several_and_most(texts, is_before_a_count))
        .then_some(divider)
}

pub fn commonest_divider(texts: &[&str]) -> Option<Divider> {
    let shares = Divider::ALL.into_iter().map(|divider| {
        let is_a_pair = |row: &str| match divider.split(row) {
            // The brackets of `Orbit (1975)` hold no clue, and a line of XML is no pair.
            Some((_, clue)) if divider == Divider::Brackets => clue.contains(char::is_alphabetic),
            split => split.is_some() && !row.starts_with('<'),
        };
        (divider, Share::among(texts, is_a_pair))
    });
    let usual = shares.filter(|(_, pairs)| pairs.is_several_and_most());
    let (divider, _) = usual.min_by_key(|(_, pairs)| pairs.all - pairs.passed)?;
    Some(divider)
}

/// `Dune (Part One)` and `Dune (Part Two)` are whole names.
pub fn split_by(divider: Divider, texts: &[&str]) -> Split {
    if divider == Divider::Brackets && first_repeat(divider, texts).is_some() {
        Split::Whole
    } else {
        Split::Pair(divider)
    }
}

pub fn refuse_categories_first(
    divider: Divider,
    rows: &[Line<'_>],
    labels: Labels,
) -> Result<(), ListError> {
    match first_repeat(divider, &labels.strip_each(rows)) {
        Some(index) => Err(ListError::CategoryFirst {
            line: rows[index].number,
        }),
        None => Ok(()),
    }
}

/// If what stands before the divider mostly repeats: the index of the first text in which it does.
fn first_repeat(divider: Divider, texts: &[&str]) -> Option<usize> {
    let texts = without_repeats(texts.iter().enumerate(), |&(_, text)| text);
    if_mostly_repeats(texts.filter_map(|(index, text)| Some((index, divider.split(text)?.0))))
}

pub fn doubt_about(divider: Divider, texts: &[&str], labels: Labels) -> Option<DoubtKind> {
    let lists = Share::among(texts, |row| has_cells(divider.sides(row)[1]));
    // `Otter (Hint: Swims)` has two signs, and is no name.
    let is_a_name = |row: &str| is_a_proper_name(row) && row.matches([':', '(']).count() == 1;
    let is_two_entries = |row: &str| labels.find(divider.sides(row)[1]).is_some();
    match divider {
        Divider::Colon if lists.is_at_least_half() => Some(DoubtKind::ListsAfterColons),
        Divider::Colon | Divider::Brackets if several_and_most(texts, is_a_name) => {
            Some(DoubtKind::ProperNames)
        }
        // `1. otter⇥4. vole`
        Divider::Tab if several_and_most(texts, is_two_entries) => Some(DoubtKind::TwoColumns),
        _ => None,
    }
}
