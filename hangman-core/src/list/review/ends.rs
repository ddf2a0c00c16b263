//! Entries at either end of a list that may be its title or its footer.
//!
//! The ends are compared only with the middle, so that they cannot hide one another. An end is one entry,
//! or up to four *notes*, which have a capital and either several words or a stop. It is notes if no
//! other entry has a capital, or if they are the only notes and follow the only gap. An entry at an end
//! is named if:
//!
//! - it has the only stop, or two words more than each entry of the middle. A last line that is a proper
//!   name, as `Ten Days North` is, may have those words if the middle has capitals too;
//! - it has a capital, and the middle has none. At the foot, that takes a gap or a second note.
//!
//! Notes in the middle that share a word with the first entry, as `Week 2` does with `Week 1`, may be
//! headings. They do not count as capitals of the middle, and are named with that entry.

use super::{FEWEST_TO_COMPARE, Seen};
use crate::list::{
    limits::MAX_TITLE_LINES,
    scan::{has_a_capital, has_a_stop, is_a_proper_name, word_count},
};

/// `first` and `last` are the entries with which the list starts and ends. In a short list they overlap.
pub(super) fn odd_ones<'a>(first: &'a [Seen], last: &'a [Seen], has_header: bool) -> Vec<&'a Seen> {
    if first.len() < FEWEST_TO_COMPARE {
        return Vec::new();
    }
    let ends = Ends::of(first, last);
    let is_a_title = |entry: &&Seen| {
        let has_an_odd_capital = ends.have_the_only_capitals && has_a_capital(&entry.text);
        !has_header && (has_an_odd_capital || is_a_sentence_among(entry, ends.middle))
    };
    let starts_a_footer = |entry: &Seen| {
        let has_an_odd_capital = ends.have_the_only_capitals && ends.has_a_foot_of_notes;
        let is_a_name =
            is_a_proper_name(&entry.text) && ends.foot.len() == 1 && !ends.have_the_only_capitals;
        let may_be_a_sentence = has_a_stop(&entry.text) || !(has_header || is_a_name);
        (has_an_odd_capital && !has_header)
            || (may_be_a_sentence && is_a_sentence_among(entry, ends.middle))
    };
    let footer = ends.foot.iter().skip_while(|entry| !starts_a_footer(entry));
    let headings = ends
        .middle
        .iter()
        .filter(|entry| ends.have_the_only_capitals && has_a_capital(&entry.text));
    ends.head
        .iter()
        .chain(headings)
        .filter(is_a_title)
        .chain(footer)
        .collect()
}

struct Ends<'a> {
    head: &'a [Seen],
    middle: &'a [Seen],
    foot: &'a [Seen],
    have_the_only_capitals: bool,
    has_a_foot_of_notes: bool,
}

impl<'a> Ends<'a> {
    fn of(first: &'a [Seen], last: &'a [Seen]) -> Self {
        let head_len = 1 + notes_among(first[1..].iter()).min(MAX_TITLE_LINES - 1);
        let foot_len = notes_among(last.iter().rev()).min(MAX_TITLE_LINES);
        let others = first
            .get(head_len..first.len().saturating_sub(foot_len))
            .unwrap_or_default();
        let have_the_only_capitals = others.len() > head_len
            && others
                .iter()
                .all(|entry| !has_a_capital(&entry.text) || is_a_note_like(entry, &first[0]))
            && (head_len == 1 || starts_with_a_title(first));

        let above_the_foot = last.len().checked_sub(foot_len + 1);
        let has_a_gap = above_the_foot.is_some_and(|index| starts_with_a_gap(&last[index..]));
        let is_set_apart = has_a_gap
            && others.len() > foot_len
            && !others.iter().any(is_a_note)
            && !others.windows(2).any(starts_with_a_gap);
        let has_a_foot_of_notes = is_set_apart || (have_the_only_capitals && foot_len > 1);

        let head_len = if have_the_only_capitals { head_len } else { 1 };
        let foot_len = if has_a_foot_of_notes { foot_len } else { 1 };
        Self {
            head: &first[..head_len],
            middle: &first[head_len..first.len() - foot_len],
            foot: &last[last.len().saturating_sub(foot_len)..],
            have_the_only_capitals,
            has_a_foot_of_notes,
        }
    }
}

/// How many of the entries, from the first on, are notes.
fn notes_among<'a>(entries: impl Iterator<Item = &'a Seen>) -> usize {
    entries.take_while(|entry| is_a_note(entry)).count()
}

/// A program that sorts a list puts its names first, as in `New Year⏎North Pole⏎elf⏎holly`.
fn starts_with_a_title(entries: &[Seen]) -> bool {
    let has_a_digit = |entry: &Seen| entry.text.contains(char::is_numeric);
    let is_sorted =
        entries.is_sorted_by_key(|entry| &entry.text) && !entries.iter().any(has_a_digit);
    has_a_capital(&entries[0].text) && !is_sorted
}

/// Whether both are notes, and have a word in common.
fn is_a_note_like(entry: &Seen, other: &Seen) -> bool {
    let is_shared = |word| other.text.split(' ').any(|its| its == word);
    is_a_note(entry) && is_a_note(other) && entry.text.split(' ').any(is_shared)
}

/// As `Room Four` and `Thanks!` are.
fn is_a_note(entry: &Seen) -> bool {
    has_a_capital(&entry.text) && (word_count(&entry.text) > 1 || has_a_stop(&entry.text))
}

/// Whether lines that are no heading stand between the first two entries.
fn starts_with_a_gap(entries: &[Seen]) -> bool {
    let [entry, next, ..] = entries else {
        return false;
    };
    entry.heading == next.heading && entry.line.map(|line| line + 1) < next.line
}

/// Whether an entry has a stop that none of the others has, or at least two words more than each.
fn is_a_sentence_among(entry: &Seen, others: &[Seen]) -> bool {
    let mut others = others.iter().map(|other| &other.text);
    let has_the_only_stop = has_a_stop(&entry.text) && !others.clone().any(|text| has_a_stop(text));
    let words = word_count(&entry.text);
    has_the_only_stop || others.all(|text| words >= word_count(text) + 2)
}
