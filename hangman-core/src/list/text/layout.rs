//! What the rows of a list have in common: labels, counts, or padding.

use super::{
    cells::{SEPARATORS, Split, is_digit, is_filler, is_in_a_number},
    divider::{Divider, divider_of},
    labels::{
        BULLETS, is_first_letter, is_next_letter, split_count, split_letter, starts_with_a_hyphen,
        without_label, without_sure_label,
    },
    lines::{Line, Lines},
    listing::{Counts, Labels, Listing},
    names::clue_name_in,
    share::Share,
};
use crate::list::{limits::MAX_TITLE_LINES, record::Target};

/// With fewer lines, one comma says too little about whether the entries are titles.
const FEWEST_TITLES: usize = 3;

/// A list with no header.
pub fn listing_of(lines: Lines<'_>, target: Target) -> Listing<'_> {
    let mut listing = Listing::of(lines);
    listing.has_clue_lines = has_clue_lines(&listing);
    listing.has_long_cells = has_long_cells(&listing);
    listing.labels = labels_of(&listing, target);
    listing.counts = counts_of(&listing, target);
    listing
}

/// Under a header little is guessed: a phrase keeps a number or a hyphen that may be its own.
pub fn under_a_header(mut body: Listing<'_>, target: Target) -> Listing<'_> {
    body.labels = labels_of(&body, target);
    let keeps_numbers = target == Target::Phrases && has_unsure_numbers(&body);
    if body.labels != Labels::Few && (keeps_numbers || has_affixes(&body, true)) {
        body.labels = Labels::Few;
    }
    body
}

/// Whether `-ing` and `-ed` are suffixes, and not entries with bullets. No other row has a label, and
/// one is a prefix such as `un-`. Under a header, any other row will do that is not a title.
pub fn has_affixes(listing: &Listing<'_>, has_header: bool) -> bool {
    let is_suffix = |row: &Line<'_>| starts_with_a_hyphen(row.text);
    let is_prefix = |row: Line<'_>| {
        let first_word = row.text.split(is_filler).next().unwrap_or_default();
        first_word.ends_with('-')
    };
    let mut others = listing.rows().filter(|row| !is_suffix(row));
    let has_a_suffix = listing.rows().any(|row| is_suffix(&row));
    if !has_a_suffix
        || others
            .clone()
            .any(|row| without_sure_label(row.text).is_some())
    {
        return false;
    }
    let has_an_entry_with_no_hyphen = listing.rows().skip(1).any(|row| !is_suffix(&row));
    others.any(is_prefix) || (has_header && has_an_entry_with_no_hyphen)
}

/// Clues stand on lines of their own if one name, such as `Hint:`, starts two lines below an entry.
fn has_clue_lines(listing: &Listing<'_>) -> bool {
    let mut rows = listing.rows();
    let starts_with_an_entry = rows
        .next()
        .is_some_and(|row| clue_name_in(row.text).is_none());
    if !starts_with_an_entry || !listing.source.have_any(&[':']) {
        return false;
    }
    let mut names = rows.filter_map(|row| clue_name_in(row.text));
    let Some(first) = names.next() else {
        return false;
    };
    names.any(|name| name == first)
}

/// A quoted clue may span lines, if the list is then pairs with tabs.
fn has_long_cells(listing: &Listing<'_>) -> bool {
    let joined = Listing {
        has_long_cells: true,
        ..listing.clone()
    };
    listing.source.rest.contains("\t\"") && divider_of(&joined) == Some(Divider::Tab)
}

/// Any number is a label if every row has one. Otherwise it may be part of a title, unless most rows
/// have a bullet, or a number with a point or a bracket.
fn labels_of(listing: &Listing<'_>, target: Target) -> Labels {
    let texts = listing.rows().map(|row| row.text);
    if texts.clone().all(|text| without_label(text).is_some()) {
        let are_titles = target == Target::Phrases && are_names_with_numbers(texts);
        return if are_titles { Labels::Few } else { Labels::All };
    }
    if has_letters(listing) {
        return Labels::Letters;
    }
    let may_have_some = listing.source.have_any(&[' ', '\t']) || listing.source.have_any(&BULLETS);
    let is_most = || Share::of(texts, |text| without_sure_label(text).is_some()).is_most();
    if may_have_some && is_most() && !has_affixes(listing, false) {
        Labels::Most
    } else {
        Labels::Few
    }
}

/// Whether most rows start with letters that count up from the first, as `a)` and `b)` do, and initials
/// do not.
fn has_letters(listing: &Listing<'_>) -> bool {
    let lettered = |line: Line<'_>| split_letter(line.text).is_some();
    // Only a few notes may stand above the first label, so a long list with none is soon known.
    if !listing.rows().take(MAX_TITLE_LINES + 1).any(lettered)
        || !Share::of(listing.rows(), lettered).is_most()
    {
        return false;
    }
    // A row that ends in a colon is read as a heading, but its letter counts.
    let lines = listing.source.clone();
    let labels = lines.filter_map(|line| Some(split_letter(line.text)?.0));
    if !labels.clone().next().is_some_and(is_first_letter) {
        return false;
    }
    // They may start again under each heading.
    let steps = labels
        .clone()
        .zip(labels.skip(1))
        .filter(|(_, next)| !is_first_letter(next));
    let steps = Share::of(steps, |(last, next)| is_next_letter(last, next));
    let has_a_bracket = |row: Line<'_>| {
        row.text
            .split(is_filler)
            .next()
            .is_some_and(|label| label.contains(')'))
    };
    // With one row under each heading, only its bracket tells `a)` from an initial.
    steps.is_most() || (steps.all == 0 && listing.rows().any(has_a_bracket))
}

/// Whether every row starts with a number, some have only a space after it, and the numbers do not
/// count up. They may be labels, or part of titles such as `12 Herons`.
pub fn has_unsure_numbers(listing: &Listing<'_>) -> bool {
    let has_only_a_space = |row: Line<'_>| {
        let rest = row.text.trim_start_matches(is_digit).strip_prefix(' ');
        rest.is_some_and(|rest| !rest.starts_with(['-', ':']))
    };
    let numbers = listing.rows().filter_map(|row| split_number(row.text));
    listing.rows().all(|row| split_number(row.text).is_some())
        && listing.rows().any(has_only_a_space)
        && !count_up(numbers.map(|(number, _)| number))
}

/// 12 and `Herons`, from `12 Herons`, `12:Herons` or `12-Herons`.
fn split_number(text: &str) -> Option<(u64, &str)> {
    let (number, rest) = text.split_once([' ', ':', '-'])?;
    Some((number.parse().ok()?, rest))
}

/// The numbers may start again at 1, as they do under each heading. A number alone must be 1.
fn count_up(numbers: impl Iterator<Item = u64> + Clone) -> bool {
    if numbers.clone().nth(1).is_none() {
        return numbers.eq([1]);
    }
    let mut steps = numbers.clone().zip(numbers.skip(1));
    steps.all(|(last, next)| next == 1 || is_next(last, next))
}

fn is_next(last: u64, next: u64) -> bool {
    last.checked_add(1) == Some(next)
}

/// Whether all lines are like `12 Angry Men` and `2001: A Space Odyssey`: several words after a number
/// that has no point or bracket, and does not count up.
fn are_names_with_numbers<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut last = None;
    for text in texts {
        let Some((number, name)) = split_number(text) else {
            return false;
        };
        let counts_up = number <= 1 || last.is_some_and(|last| is_next(last, number));
        let words = name
            .split(' ')
            .filter(|word| word.contains(char::is_alphabetic));
        if counts_up || words.count() < 2 {
            return false;
        }
        last = Some(number);
    }
    true
}

/// A number at the end of every line is a count if each is set off by more than a space, or most
/// stand after a single word. So the phrase `Night Train 2` keeps its number.
fn counts_of(listing: &Listing<'_>, target: Target) -> Counts {
    let texts = listing.contents().map(|line| line.text);
    let splits = texts.clone().filter_map(split_count);
    let mut gaps = splits.clone().map(|(_, gap)| gap);

    let has_only_a_number_after_the_comma = |text: &str| {
        let cells = text.split_once(',');
        cells.is_some_and(|(_, count)| count.parse::<u64>().is_ok())
    };
    if texts.clone().all(has_only_a_number_after_the_comma) && gaps.clone().any(|gap| gap == ",") {
        return Counts::AfterTheComma;
    }
    if texts.clone().any(|text| split_count(text).is_none()) {
        return Counts::None;
    }
    let are_counts = target == Target::Words
        || gaps.all(|gap| gap.contains(SEPARATORS) || gap.contains(':'))
        || Share::of(splits, |(entry, _)| !entry.contains(is_filler)).is_most();
    if are_counts {
        Counts::Any
    } else {
        Counts::None
    }
}

/// How many cells each line has, if a spreadsheet padded them: they all have as many, and some but
/// not all end in an empty one. Lines that all end in a comma are a list that goes on, and so are
/// lines with a space after each comma, which no spreadsheet writes.
pub fn padded_width(listing: &Listing<'_>) -> Option<usize> {
    let mut widths = listing
        .contents()
        .map(|line| Split::AtSeparators.cells(line.text).count());
    let width = widths.next()?;
    if !widths.all(|other| other == width) {
        return None;
    }
    let padded = Share::of(listing.contents(), |line| line.text.ends_with([',', ';']));
    let are_some_padded = 0 < padded.passed && padded.passed < padded.all;
    let is_tight = |line: Line<'_>| Split::OutsideProse.filled_cells(line.text) > 1;
    (are_some_padded && listing.contents().any(is_tight)).then_some(width)
}

/// Separators do not divide the entries unless most lines have one, or a line ends in a comma. The
/// comma of `Run, Rabbit` is then part of a title. A header of one column speaks for titles: there
/// need not be many, and the comma of `20,000` does not count against them.
pub fn is_one_entry_per_line(listing: &Listing<'_>, has_header: bool) -> bool {
    let separated = Share::of(listing.contents(), |line| {
        let mut places = line.text.match_indices(SEPARATORS).map(|(at, _)| at);
        places.any(|at| !has_header || !is_in_a_number(line.text, at))
    });
    let goes_on = |line: Line<'_>| line.text.ends_with(',');
    (has_header || separated.all >= FEWEST_TITLES)
        && !separated.is_most()
        && !listing.contents().any(goes_on)
}
