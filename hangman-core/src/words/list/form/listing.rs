//! The lines of a list that has no header, without the headings, labels and counts around its entries.

use super::{
    cells::{CLOSING, OPENING, SEPARATORS, is_digit, is_filler},
    lines::{Line, Lines, Share},
};

const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

#[derive(Clone)]
pub struct Listing<'a> {
    /// From below the title on, if there is one.
    pub source: Lines<'a>,
    /// Whether each line starts with a number or a bullet.
    pub is_labelled: bool,
    /// Whether each line ends in a count.
    is_counted: bool,
}

impl<'a> Listing<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut listing = Self::of(Lines::new(text));
        // A title is the one line without a label, above two or more.
        let second = listing.lines().nth(1);
        if let Some(below) = second.map(|line| Self::of(Lines::starting_at(line)))
            && !listing.is_labelled
            && below.is_labelled
            && below.lines().nth(1).is_some()
        {
            listing = below;
        }
        listing.is_counted = are_counted(&listing.lines());
        listing
    }

    /// These lines, with no title and no counts.
    pub fn of(source: Lines<'a>) -> Self {
        let mut listing = Self {
            source,
            is_labelled: false,
            is_counted: false,
        };
        listing.is_labelled = are_labelled(&listing.lines());
        listing
    }

    /// Whether separators are too rare to be what divides the entries, and no line ends in a comma.
    /// A comma may then be part of an entry.
    pub fn is_one_entry_per_line(&self) -> bool {
        let separated = Share::of(self.lines(), |line| line.text.contains(SEPARATORS));
        let goes_on = |line: Line<'_>| line.text.ends_with(',');
        separated.all >= 3 && !separated.is_most() && !self.lines().any(goes_on)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let Self {
            is_labelled,
            is_counted,
            ..
        } = *self;
        let lines = self.source.clone().without_comments();
        lines
            .filter(|line| !is_heading(line.text))
            .map(move |mut line| {
                if is_labelled {
                    line.text = without_label(line.text).unwrap_or(line.text);
                }
                if is_counted {
                    line.text = split_count(line.text).map_or(line.text, |(entry, _)| entry);
                }
                line
            })
    }
}

/// `Birds:`, `[Birds]`, `---`, or the fence around a list that was copied from Markdown.
#[inline]
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_end_matches(is_filler);
    match line.as_bytes() {
        [.., b':'] | [b'`', b'`', b'`', ..] => true,
        [b'[', .., b']'] => {
            line.matches(OPENING).count() == 1 && line.matches(CLOSING).count() == 1
        }
        [b'-', b'-', b'-', rest @ ..] => rest.iter().all(|&byte| byte == b'-'),
        _ => false,
    }
}

/// Numbers and bullets are labels only if every line has one. Otherwise they may be part of a title.
fn are_labelled<'a>(lines: &(impl Iterator<Item = Line<'a>> + Clone)) -> bool {
    let texts = lines.clone().map(|line| line.text);
    texts.clone().all(|text| without_label(text).is_some()) && !are_names_with_numbers(texts)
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

/// The numbers of `Orbit 13` and `Night Train 2` are no counts. Counts stand after single words, or
/// after more than a space.
fn are_counted<'a>(lines: &(impl Iterator<Item = Line<'a>> + Clone)) -> bool {
    let is_set_off = |line: Line<'_>| {
        split_count(line.text).is_some_and(|(_, gap)| gap.contains(SEPARATORS) || gap.contains(':'))
    };
    let leaves_one_word =
        |line: Line<'_>| split_count(line.text).is_some_and(|(entry, _)| is_one_word(entry));
    lines.clone().all(|line| split_count(line.text).is_some())
        && (lines.clone().all(is_set_off) || Share::of(lines.clone(), leaves_one_word).is_most())
}

/// `apple`, from `3. apple`, `(3) apple`, `3,apple` or `- apple`.
pub fn without_label(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest.trim_start());
    }
    let number = line.strip_prefix('(').unwrap_or(line);
    let rest = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let ends_label = |c| is_filler(c) || matches!(c, '.' | ')' | ':' | '-');
    let rest = rest.strip_prefix(ends_label)?;
    Some(rest.trim_start_matches(ends_label))
}

/// `apple`, and what stands between it and the count, from `apple 512`, `apple,0.5` or `apple: 1,024`.
fn split_count(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_end_matches(is_filler);
    let mut rest = line.strip_suffix(is_digit)?;
    // A point or a comma belongs to the number only with a digit before it.
    while let Some(before) = rest.trim_end_matches(['.', ',']).strip_suffix(is_digit) {
        rest = before;
    }
    let entry = rest.trim_end_matches(|c| is_filler(c) || c == ':');
    let gap = &rest[entry.len()..];
    (!gap.is_empty()).then_some((entry, gap))
}

fn is_one_word(text: &str) -> bool {
    !text.contains(is_filler)
}
