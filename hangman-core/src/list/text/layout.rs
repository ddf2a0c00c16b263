//! What the rows of a list have in common: a title above them, labels, counts, or padding.

use super::{
    cells::{SEPARATORS, Split, is_digit, is_filler, is_in_a_number},
    divider::{Divider, divider_of},
    labels::{BULLETS, split_count, starts_with_a_hyphen, without_label, without_sure_label},
    lines::{Line, Lines},
    listing::{Counts, Labels, Listing},
    names::clue_name_in,
    share::Share,
};
use crate::list::record::Target;

/// With fewer lines, one comma says too little about whether the entries are titles.
const FEWEST_TITLES: usize = 3;

/// A list with no header, without its title: the one line that has no label, above two or more that
/// have one.
pub fn listing_of(lines: Lines<'_>, target: Target) -> Listing<'_> {
    let mut listing = Listing::of(lines);
    listing.has_clue_lines = has_clue_lines(&listing);
    listing.has_long_cells = has_long_cells(&listing);
    listing.labels = labels_of(&listing, target);
    let may_be_a_title =
        |row: &Line<'_>| without_label(row.text).is_none() && !row.text.contains("\t\"");
    if let Some(first) = listing.rows().next().filter(may_be_a_title) {
        let mut below = listing.below(first);
        below.labels = labels_of(&below, Target::Phrases);
        if below.labels != Labels::Few
            && below.rows().nth(1).is_some()
            && !has_affixes(&listing, false)
        {
            listing = below;
        }
    }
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
fn has_affixes(listing: &Listing<'_>, has_header: bool) -> bool {
    let rows = listing.rows().map(|row| row.text).enumerate();
    let mut others = rows.filter(|(_, row)| !starts_with_a_hyphen(row));
    let is_prefix = |row: &str| row.split(is_filler).take(1).any(|word| word.ends_with('-'));
    listing.rows().any(|row| starts_with_a_hyphen(row.text))
        && others
            .clone()
            .all(|(_, row)| without_sure_label(row).is_none())
        && others.any(|(index, row)| (has_header && index > 0) || is_prefix(row))
}

/// Clues stand on lines of their own if one name, such as `Hint:`, starts two lines below an entry.
fn has_clue_lines(listing: &Listing<'_>) -> bool {
    let mut names = listing.rows().map(|row| clue_name_in(row.text));
    if !listing.source.have_any(&[':']) || names.next() != Some(None) {
        return false;
    }
    names
        .find(Option::is_some)
        .is_some_and(|first| names.any(|name| name == first))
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
    let may_have_some =
        listing.source.have_any(&[' ', '\t', '\u{a0}']) || listing.source.have_any(&BULLETS);
    let is_most = || Share::of(texts, |text| without_sure_label(text).is_some()).is_most();
    if may_have_some && is_most() && !has_affixes(listing, false) {
        Labels::Most
    } else {
        Labels::Few
    }
}

/// Whether every row starts with a number, some have only a space after it, and the numbers do not
/// count up. They may be labels, or part of titles such as `12 Herons`.
pub fn has_unsure_numbers(listing: &Listing<'_>) -> bool {
    let numbers = listing
        .rows()
        .map(|row| row.text.split_once([' ', ':', '-'])?.0.parse::<u64>().ok());
    let has_only_a_space = |row: Line<'_>| {
        row.text
            .trim_start_matches(is_digit)
            .strip_prefix(' ')
            .is_some_and(|rest| !rest.starts_with(['-', ':']))
    };
    let counts_up = || {
        let all = numbers.clone().flatten();
        let mut steps = all.clone().zip(all.clone().skip(1));
        // The numbers may start again under each heading.
        steps.all(|(last, next)| next == 1 || Some(next) == last.checked_add(1))
            && (all.clone().nth(1).is_some() || all.eq([1]))
    };
    numbers.clone().all(|number| number.is_some())
        && listing.rows().any(has_only_a_space)
        && !counts_up()
}

/// Whether all lines are like `12 Angry Men` and `2001: A Space Odyssey`: several words after a number
/// that has no point or bracket, and does not count up.
fn are_names_with_numbers<'a>(mut texts: impl Iterator<Item = &'a str>) -> bool {
    let mut last = None;
    let mut is_name = |text: &str| {
        let (number, name) = text.split_once([' ', ':', '-'])?;
        let number: u64 = number.parse().ok()?;
        let counts_up = last.replace(number) == Some(number.wrapping_sub(1));
        let mut words = name
            .split(' ')
            .filter(|word| word.contains(char::is_alphabetic));
        Some(number > 1 && !counts_up && words.nth(1).is_some())
    };
    texts.all(|text| is_name(text) == Some(true))
}

/// A number at the end of every line is a count if each is set off by more than a space, or most
/// stand after a single word. So the phrase `Night Train 2` keeps its number.
fn counts_of(listing: &Listing<'_>, target: Target) -> Counts {
    let texts = listing.contents().map(|line| line.text);
    let is_number = |(_, count): (&str, &str)| count.parse::<u64>().is_ok();
    let splits = texts.clone().map(split_count);
    let is_set_off = |(_, gap): (&str, &str)| gap.contains(SEPARATORS) || gap.contains(':');
    let is_one_word = |(entry, _): (&str, &str)| !entry.contains(is_filler);
    if texts
        .clone()
        .all(|text| text.split_once(',').is_some_and(is_number))
        && splits.clone().flatten().any(|(_, gap)| gap == ",")
    {
        return Counts::AfterTheComma;
    }
    let is_counted = splits.clone().all(|split| split.is_some())
        && (target == Target::Words
            || splits.clone().flatten().all(is_set_off)
            || Share::of(splits.flatten(), is_one_word).is_most());
    if is_counted {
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
    let is_tight = |line: Line<'_>| Split::OutsideProse.filled_cells(line.text) > 1;
    (0 < padded.passed && padded.passed < padded.all && listing.contents().any(is_tight))
        .then_some(width)
}

/// Separators do not divide the entries unless most lines have one, or a line ends in a comma. The
/// comma of `Run, Rabbit` is then part of a title. A header of one column speaks for titles: there
/// need not be many, and the comma of `20,000` does not count against them.
pub fn is_one_entry_per_line(listing: &Listing<'_>, has_header: bool) -> bool {
    let separated = Share::of(listing.contents(), |Line { text, .. }| {
        text.match_indices(SEPARATORS)
            .any(|(at, _)| !(has_header && is_in_a_number(text, at)))
    });
    let goes_on = |line: Line<'_>| line.text.ends_with(',');
    (has_header || separated.all >= FEWEST_TITLES)
        && !separated.is_most()
        && !listing.contents().any(goes_on)
}
