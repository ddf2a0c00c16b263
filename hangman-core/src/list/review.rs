//! Judging the result: whatever a list's form, an entry that does not look like the others is named.
//!
//! | it names | as in |
//! |---|---|
//! | an entry with a divider or a label, or with any sign among single words | `bass (a fish)`, `heron •` |
//! | an entry with no clue, among pairs | `Birds⏎ibis - wades⏎owl - hoots` |
//! | a first or last entry that is unlike all the rest | `Animals⏎cat⏎dog⏎pig` |
//! | a sign that most entries have between two letters | `otter-loutre` |
//! | every second entry being longer | `otter⏎swims in rivers⏎heron⏎wades in ponds` |
//! | most headings having one entry | `## otter⏎swims in rivers` |
//!
//! Quotes settle one entry, and a proper name may have its punctuation. A header settles the page, but
//! for a row that still has its clue in it, and a last entry that ends in a stop.

use unicode_normalization::char::is_combining_mark;

use super::{
    limits::{MAX_NAME_CHARS, ROWS_TO_LOOK_AT},
    record::Record,
    report::DoubtKind,
    scan::names::{Name, NameKind},
    scan::{
        Divider, Label, LabelKind, has_a_capital, has_a_stop, is_a_proper_name, tight_separator,
        word_count,
    },
    share::Share,
};
use crate::words::tidy::{is_invisible, straightened};

/// With fewer entries, or headings, none is unlike the rest.
const FEWEST_TO_COMPARE: usize = 3;

/// An entry that was played, as it is written.
pub struct Seen {
    pub line: Option<usize>,
    pub text: String,
    pub clue: String,
    pub heading: String,
    /// Whether it is in quotes, or has been named already.
    is_settled: bool,
}

impl Seen {
    fn of(record: &Record<'_>, doubt: Option<DoubtKind>) -> Self {
        let heading = record.categories.first().unwrap_or(&"");
        Self {
            line: record.line,
            text: record.text.into(),
            clue: record.clue.into(),
            heading: heading.chars().take(MAX_NAME_CHARS).collect(),
            is_settled: record.is_quoted || doubt.is_some(),
        }
    }
}

/// What the form of a list says of its entries.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// Whether a header, or a key of JSON, names the words.
    pub has_header: bool,
    pub has_clues: bool,
    pub has_single_words: bool,
}

pub struct Review {
    expected: Expected,
    first: Vec<Seen>,
    last: Option<Seen>,
}

impl Review {
    pub const fn new(expected: Expected) -> Self {
        Self {
            expected,
            first: Vec::new(),
            last: None,
        }
    }

    /// Looks at an entry that is played, and returns any doubt about it.
    #[inline]
    pub fn note(&mut self, record: &Record<'_>, has_a_sign: bool) -> Option<DoubtKind> {
        let doubt = record
            .doubt
            .or_else(|| self.doubt_about(record, has_a_sign));
        if self.first.len() < ROWS_TO_LOOK_AT {
            self.first.push(Seen::of(record, doubt));
        }
        if record.is_at_the_foot {
            self.last = Some(Seen::of(record, doubt));
        }
        doubt
    }

    /// The first entry, or the first with a clue if any has one.
    pub fn example(&self) -> Option<&Seen> {
        let with_a_clue = self.first.iter().find(|entry| !entry.clue.is_empty());
        with_a_clue.or(self.first.first())
    }

    fn doubt_about(&self, record: &Record<'_>, has_a_sign: bool) -> Option<DoubtKind> {
        let (text, lacks_a_clue) = (
            record.text,
            self.expected.has_clues && record.clue.is_empty(),
        );
        let has_a_divider = || Divider::is_any_in(text) || tight_separator(text).is_some();
        if record.is_quoted {
            None
        } else if lacks_a_clue && has_a_sign && has_a_divider() {
            Some(DoubtKind::ClueInTheEntry)
        } else if self.expected.has_header {
            None
        } else if lacks_a_clue {
            Some(DoubtKind::NoClue)
        } else {
            let has_a_number = || Label::of(text).is_some_and(|it| it.kind == LabelKind::Number);
            (has_a_sign && (self.expected.has_single_words || has_a_divider() || has_a_number()))
                .then_some(DoubtKind::OddCharacter)
        }
    }

    /// The doubts that only the whole list shows, each with an entry to name.
    pub fn finish(&self) -> impl Iterator<Item = (DoubtKind, &Seen)> {
        let ends = [self.odd_first(), self.odd_last()].into_iter().flatten();
        let ends = ends.filter(|entry| !entry.is_settled && self.first.len() >= FEWEST_TO_COMPARE);
        ends.map(|entry| (DoubtKind::UnlikeTheRest, entry))
            .chain(self.clues_played_as_words())
    }

    fn odd_first(&self) -> Option<&Seen> {
        let (first, rest) = self
            .first
            .split_first()
            .filter(|_| !self.expected.has_header)?;
        let has_the_only_capital =
            has_a_capital(&first.text) && !rest.iter().any(|it| has_a_capital(&it.text));
        (has_the_only_capital || is_a_sentence_among(first, self.between_the_ends()))
            .then_some(first)
    }

    fn odd_last(&self) -> Option<&Seen> {
        let last = self.last.as_ref()?;
        let may_be_a_note =
            has_a_stop(&last.text) || !(self.expected.has_header || is_a_proper_name(&last.text));
        (may_be_a_note && is_a_sentence_among(last, self.between_the_ends())).then_some(last)
    }

    /// The ends are not compared with each other, or a title and a footer would hide one another.
    fn between_the_ends(&self) -> &[Seen] {
        match &self.first[..] {
            [_, between @ .., _] => between,
            _ => &[],
        }
    }

    fn clues_played_as_words(&self) -> Option<(DoubtKind, &Seen)> {
        if self.expected.has_clues {
            return None;
        }
        let (first, second) = (self.first.first()?, self.first.get(1)?);
        if self.expected.has_header {
            // A table that is copied from a page may come with each cell on a line of its own.
            let names_clues = Name::of(&first.text).is_some_and(|name| name.kind == NameKind::Clue);
            let is_common = matches!(&*first.text.to_lowercase(), "back" | "question");
            return (names_clues && !is_common && !first.is_settled)
                .then_some((DoubtKind::OneCellALine, first));
        }
        let twos = self.first.chunks_exact(2);
        let longer = Share::of(twos, |two| {
            word_count(&two[1].text) >= 2 * word_count(&two[0].text)
        });
        let groups = self
            .first
            .chunk_by(|entry, next| entry.heading == next.heading);
        // JSON's keys, which have no lines, are no headings.
        let alone = Share::of(groups, |group| group.len() == 1 && group[0].line.is_some());
        let in_two_parts = Share::of(self.first.iter(), |entry| has_two_parts(&entry.text));

        if in_two_parts.is_several_and_most() {
            let example = self.first.iter().find(|entry| has_two_parts(&entry.text))?;
            Some((DoubtKind::TwoParts, example))
        } else if longer.passed >= 2 && longer.is_nearly_all() {
            Some((DoubtKind::EverySecond, second))
        } else if alone.passed >= FEWEST_TO_COMPARE && alone.is_most() {
            Some((DoubtKind::OneToAHeading, first))
        } else {
            None
        }
    }
}

/// Whether an entry has a stop that none of the others has, or at least two words more than each.
fn is_a_sentence_among(entry: &Seen, others: &[Seen]) -> bool {
    let mut others = others.iter().map(|other| &other.text);
    let has_the_only_stop = has_a_stop(&entry.text) && !others.clone().any(|text| has_a_stop(text));
    let words = word_count(&entry.text);
    has_the_only_stop || others.all(|text| words >= word_count(text) + 2)
}

/// Whether a sign stands between two letters. So may the spaces or dots that line up columns, and
/// a note, as in `otter (n.) a swimmer`.
fn has_two_parts(entry: &str) -> bool {
    let is_between_letters = |(at, sign): (usize, &str)| {
        entry[..at].ends_with(char::is_alphabetic)
            && entry[at + sign.len()..].starts_with(char::is_alphabetic)
    };
    entry
        .match_indices(['-', '–', ',', ';', ':', '.'])
        .any(is_between_letters)
        || ["  ", "..", ") "].iter().any(|gap| entry.contains(gap))
}

/// Whether an entry has more than letters, spaces, apostrophes and hyphens. A proper name may have its
/// digits and punctuation too.
pub fn has_a_sign(entry: &str) -> bool {
    let is_unseen = |c: char| is_combining_mark(c) || is_invisible(c);
    let is_plain = |c: char| c.is_alphabetic() || " '-".contains(straightened(c)) || is_unseen(c);
    let suits_a_name = |c: char| is_plain(c) || c.is_ascii_digit() || ",.:!?()&".contains(c);
    let is_a_name = is_a_proper_name(entry) && entry.chars().all(suits_a_name);
    let is_divided = tight_separator(entry).is_some() || Divider::Dash.split(entry).is_some();
    is_divided || !(is_a_name || entry.chars().all(is_plain))
}
