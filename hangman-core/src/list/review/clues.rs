//! Signs that a list's clues are being played as secrets. The first that fits is the doubt.

use super::{Example, FEWEST_TO_COMPARE, Seen};
use crate::list::{
    limits::MAX_TITLE_LINES,
    record::Group,
    report::DoubtKind,
    scan::{
        has_a_stop,
        names::{Name, NameKind},
        word_count,
    },
    share::Share,
};

/// The doubt about a list that starts with these entries.
pub(super) fn doubt_about(entries: &[Seen], has_header: bool) -> Option<Example<'_>> {
    let [first, second, ..] = entries else {
        return None;
    };
    if has_header && names_a_second_column(first) {
        Some(first.shows(DoubtKind::OneCellALine))
    } else if come_in_twos(entries) {
        let are_in_code = matches!(first.group, Some(Group::InAnInnerArray(_)));
        Some(Example {
            beside: &second.text,
            ..first.shows(DoubtKind::Twos { are_in_code })
        })
    } else if has_header {
        None
    } else if let Some(example) = example_of_two_parts(entries) {
        Some(example.shows(DoubtKind::TwoParts))
    } else if let Some(example) = example_of_every_second(entries) {
        Some(example.shows(DoubtKind::EverySecond))
    } else {
        are_one_to_a_heading(entries).then_some(first.shows(DoubtKind::OneToAHeading))
    }
}

/// A table that is copied from a page may come with each cell on a line of its own.
fn names_a_second_column(first: &Seen) -> bool {
    let names_clues = Name::of(&first.text).is_some_and(|name| name.kind == NameKind::Clue);
    let is_common = matches!(&*first.text.to_lowercase(), "back" | "question");
    names_clues && !is_common && !first.is_settled
}

/// A whole list on one line, such as `otter, heron`, is no pair.
fn come_in_twos(entries: &[Seen]) -> bool {
    let mut groups =
        entries.chunk_by(|entry, next| entry.group.is_some() && entry.group == next.group);
    let is_one_line = matches!(
        entries,
        [
            Seen {
                group: Some(Group::InALine(_)),
                ..
            },
            _
        ]
    );
    !is_one_line && groups.all(|group| group.len() == 2)
}

fn example_of_two_parts(entries: &[Seen]) -> Option<&Seen> {
    let is_one = |entry: &Seen| has_two_parts(&entry.text);
    let are_usual = Share::of(entries.iter(), is_one).is_several_and_most();
    entries.iter().find(|entry| are_usual && is_one(entry))
}

/// Whether a sign stands between two letters. So may the spaces or dots that line up columns, and a note, as in
/// `otter (n.) a swimmer`. A word and its sentence are two parts too.
fn has_two_parts(entry: &str) -> bool {
    let is_between_letters = |(at, sign): (usize, &str)| {
        entry[..at].ends_with(char::is_alphabetic)
            && entry[at + sign.len()..].starts_with(char::is_alphabetic)
    };
    entry
        .match_indices(['-', '–', ',', ';', ':', '.'])
        .any(is_between_letters)
        || ["  ", "..", ") "].iter().any(|gap| entry.contains(gap))
        || has_a_sentence_after_a_word(entry)
}

/// As `otter. It swims.` and `otter It swims.` have.
fn has_a_sentence_after_a_word(entry: &str) -> bool {
    let rest = entry.split_once(' ').map_or("", |(_, rest)| rest);
    let starts_a_sentence = rest.starts_with(char::is_uppercase) && word_count(rest) > 1;
    has_a_stop(entry) && (starts_a_sentence || entry.contains(". "))
}

/// The first of the entries, if nearly every second one is twice as long as the one above, or is a sentence
/// under one that is not. A title may stand above such sentences.
fn example_of_every_second(entries: &[Seen]) -> Option<&Seen> {
    let is_longer = |two: &[Seen]| word_count(&two[1].text) >= 2 * word_count(&two[0].text);
    let is_a_sentence = |two: &[Seen]| has_a_stop(&two[1].text) && !has_a_stop(&two[0].text);
    (0..=MAX_TITLE_LINES).find_map(|title_len| {
        let rest = entries.get(title_len..)?;
        let clues = Share::of(rest.chunks_exact(2), |two| {
            is_a_sentence(two) || (title_len == 0 && is_longer(two))
        });
        (clues.passed >= 2 && clues.is_nearly_all()).then(|| &rest[1])
    })
}

fn are_one_to_a_heading(entries: &[Seen]) -> bool {
    let groups = entries.chunk_by(|entry, next| entry.heading == next.heading);
    // JSON's keys, which have no lines, are no headings.
    let alone = Share::of(groups, |group| group.len() == 1 && group[0].line.is_some());
    alone.passed >= FEWEST_TO_COMPARE && alone.is_most()
}
