//! A list of entries with no clues: one or more on each line.

use crate::{
    engine::Word,
    list::{
        record::{Record, Take, Target},
        report::{Doubt, typed},
        text::{
            Line, Listing, SEPARATORS, Share, Split, bare, divider_in, has_unsure_numbers,
            is_one_entry_per_line, split_count,
        },
    },
    words::tidy::folded,
};

pub fn read(listing: &Listing<'_>, target: Target, take: &mut impl Take) -> Option<Doubt> {
    let split = split_of(listing, target);
    listing.for_each_record(|row| {
        if row.flaw.is_some() {
            return take(row);
        }
        let mut take_cell = |written| {
            let text = bare(written);
            if !text.is_empty() {
                take(Record {
                    text: &text,
                    written,
                    ..row
                });
            }
        };
        // A dictionary is read faster with no search for cells.
        if split == Split::Never {
            take_cell(row.text);
        } else {
            split.cells(row.text).for_each(take_cell);
        }
    });
    doubt(listing, split)
}

fn split_of(listing: &Listing<'_>, target: Target) -> Split {
    if is_one_line_of_words(listing) {
        Split::AtSpaces
    } else if !listing.source.have_any(&SEPARATORS) {
        Split::Never
    } else if target == Target::Phrases && is_one_entry_per_line(listing, false) {
        Split::OutsideProse
    } else {
        Split::AtSeparators
    }
}

/// One line that has no separator, is too long for a word, and is not code, is words between spaces.
fn is_one_line_of_words(listing: &Listing<'_>) -> bool {
    let mut lines = listing.contents();
    let (Some(Line { text, .. }), None) = (lines.next(), lines.next()) else {
        return false;
    };
    let is_too_long = folded(&bare(text)).chars().count() > Word::MAX_LEN;
    is_too_long && !text.contains(SEPARATORS) && !text.contains(" = ")
}

/// The first guess that was made.
fn doubt(listing: &Listing<'_>, split: Split) -> Option<Doubt> {
    let (line, first) = entries(listing, split).next()?;
    let first = &bare(first);

    if split == Split::AtSpaces && entries(listing, split).nth(1).is_some() {
        let rest = " and more, split at its spaces. If it is one entry, put quotes around it. If not, put commas between the entries";
        return Some(Doubt::about(line, first, rest));
    }
    if has_unsure_numbers(listing) {
        return Some(Doubt::about_numbers(line, first, "word"));
    }
    if has_unsure_counts(listing) {
        let rest = ". If the numbers at the end belong to the entries, put the header word at the top. If not, put a comma before each";
        return Some(Doubt::about(line, first, rest));
    }
    doubt_about_spaced_columns(listing)
        .or_else(|| doubt_about_tight_pairs(listing, split))
        .or_else(|| doubt_about_a_clue(listing, split))
}

/// `otter    vole` may be two columns, lined up with spaces.
fn doubt_about_spaced_columns(listing: &Listing<'_>) -> Option<Doubt> {
    let has_columns = |line: &Line<'_>| line.text.trim().contains("  ");
    if !listing.source.have_any(&[' '])
        || !Share::of(listing.contents(), |line| has_columns(&line)).is_several_and_most()
    {
        return None;
    }
    let line = listing.contents().find(has_columns)?;
    let rest = ". If the list is in columns, put one entry on each line. If the second column has clues, write the lines as entry - clue. If neither, put the header word at the top";
    Some(Doubt::about(line.number, line.text.trim(), rest))
}

/// One entry such as `otter - swims` or `bass (a fish)` may have a clue, though most have none.
fn doubt_about_a_clue(listing: &Listing<'_>, split: Split) -> Option<Doubt> {
    if !listing.source.have_any(&[' ']) {
        return None;
    }
    let (line, entry, divider) = entries(listing, split).find_map(|(line, entry)| {
        let divider = divider_in(entry)?;
        let (_, clue) = divider.split(entry)?;
        clue.trim_start()
            .starts_with(char::is_lowercase)
            .then_some((line, entry, divider))
    })?;
    let rest = format!(
        ". If it ends in a clue, put the header {} at the top. If not, put the header word there",
        typed(divider.header())
    );
    Some(Doubt::about(line, &bare(entry), &rest))
}

/// Each entry as it is written, with the number of its line.
fn entries<'a>(
    listing: &Listing<'a>,
    split: Split,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    listing
        .contents()
        .flat_map(move |line| split.cells(line.text).map(move |cell| (line.number, cell)))
        .filter(|(_, cell)| !cell.trim().is_empty())
}

/// Whether every entry is like `Orbit 2`, which may be a title, or a word and its count.
fn has_unsure_counts(listing: &Listing<'_>) -> bool {
    let is_only_spaces = |gap: &str| gap.chars().all(|c| c == ' ');
    listing
        .rows()
        .filter(|row| listing.content(row.text).is_some())
        .all(|row| split_count(row.text).is_some_and(|(_, gap)| is_only_spaces(gap)))
}

/// `otter:swims` may be a word and its clue.
fn doubt_about_tight_pairs(listing: &Listing<'_>, split: Split) -> Option<Doubt> {
    let sign = [',', ';', ':'].into_iter().find(|&sign| {
        listing.source.have_any(&[sign])
            && Share::of(entries(listing, split), |(_, entry)| entry.contains(sign)).is_most()
    })?;
    let (line, entry) = entries(listing, split).find(|(_, entry)| entry.contains(sign))?;
    let rest = format!(
        ". If what follows each {sign:?} is a clue, write the lines as entry - clue, with no quotes. If not, put the header word at the top, and one entry on each line"
    );
    Some(Doubt::about(line, &bare(entry), &rest))
}
