//! The rows of a list, without the comments, headings, labels and counts around them.

use super::{
    cells::{is_digit, is_filler},
    lines::{Kind, Line, Lines, heading, kind_of},
};

pub const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

/// How many of the rows start with a label.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    /// Too few for a number to be one.
    Few,
    /// Most have a bullet, or a number with a point or a bracket. The others are notes.
    Most,
    /// Each has a bullet or a number.
    All,
}

#[derive(Clone)]
pub struct Listing<'a> {
    /// From below the title or the header on, if there is one.
    pub source: Lines<'a>,
    /// The heading under which `source` starts, or else nothing.
    pub heading: &'a str,
    pub labels: Labels,
    /// Whether each row ends in a count.
    pub is_counted: bool,
    /// Whether a cell in quotes, after a tab, may go on over several lines.
    pub has_long_cells: bool,
}

impl<'a> Listing<'a> {
    /// These lines, with no labels and no counts to take off.
    pub const fn of(source: Lines<'a>) -> Self {
        Self {
            source,
            heading: "",
            labels: Labels::Few,
            is_counted: false,
            has_long_cells: false,
        }
    }

    /// The part of this listing that is below one of its lines.
    pub fn below(&self, last: Line<'a>) -> Self {
        let mut below = self.clone();
        while let Some(line) = below.source.next().filter(|line| line.number < last.number) {
            below.heading = heading(line.text).unwrap_or(below.heading);
        }
        below
    }

    /// The rows as they are written.
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let (has_long_cells, mut is_in_a_cell) = (self.has_long_cells, false);
        let mut goes_on_with_a_cell = move |line: &str| {
            let (was_in_a_cell, quotes) = (is_in_a_cell, line.matches('"').count());
            is_in_a_cell ^= quotes % 2 == 1 && (was_in_a_cell || line.contains("\t\""));
            was_in_a_cell
        };
        self.source.clone().filter(move |line| {
            let goes_on = has_long_cells && goes_on_with_a_cell(line.text);
            !goes_on && matches!(kind_of(line.text), Kind::Row)
        })
    }

    /// The rows that hold entries, each as its [`content`](Self::content).
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let listing = self.clone();
        (self.rows()).filter_map(move |line| {
            Some(Line {
                text: listing.content(line.text)?,
                ..line
            })
        })
    }

    /// A row without its label and its count. `None` if it is a note among rows with labels.
    #[inline]
    pub fn content<'row>(&self, row: &'row str) -> Option<&'row str> {
        let row = match self.labels {
            Labels::Few => without_plain_bullet(row),
            Labels::Most => without_sure_label(row)?,
            Labels::All => without_label(row).unwrap_or(row),
        };
        let counted = self.is_counted.then(|| split_count(row));
        Some(counted.flatten().map_or(row, |(entry, _)| entry))
    }
}

/// `apple`, from `3. apple`, `(3) apple`, `3,apple`, `#3,apple` or `- apple`.
pub fn without_label(line: &str) -> Option<&str> {
    if let Some(rest) = line
        .strip_prefix(BULLETS)
        .filter(|_| !line.starts_with("**"))
    {
        return Some(rest.trim_start());
    }
    let number = line.strip_prefix(['(', '#']).unwrap_or(line);
    let rest = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let ends_label = |c| is_filler(c) || matches!(c, '.' | ')' | ':' | '-');
    let rest = rest.strip_prefix(ends_label)?;
    Some(rest.trim_start_matches(ends_label))
}

/// As [`without_label`], but a number needs a point or a bracket, and then a space.
pub fn without_sure_label(line: &str) -> Option<&str> {
    let rest = without_label(line)?;
    let label = &line[..line.len() - rest.len()];
    (label.starts_with(BULLETS) || label.contains(". ") || label.contains(") ")).then_some(rest)
}

/// The line without a bullet that can be nothing else, as the signs of `-ing` and `*NSYNC` can.
#[inline]
pub fn without_plain_bullet(line: &str) -> &str {
    // Most lines start with a letter, and are let through at once.
    if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return line;
    }
    let is_plain =
        |rest: &&str| rest.starts_with(char::is_whitespace) || !line.starts_with(['-', '*', '+']);
    (line.strip_prefix(BULLETS).filter(is_plain)).map_or(line, str::trim_start)
}

/// `apple`, and what stands between it and the count, from `apple 512`, `apple,0.5` or `apple: 1,024`.
pub fn split_count(line: &str) -> Option<(&str, &str)> {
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
