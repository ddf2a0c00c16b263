//! The lines of a list that has no header, without the headings, labels and counts around its entries.

use super::{
    cells::{CLOSING, OPENING, is_digit, is_filler},
    lines::{Line, Lines},
};

const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

#[derive(Clone)]
pub struct Listing<'a> {
    /// From below the title on, if there is one.
    pub source: Lines<'a>,
    /// Whether each line starts with a number or a bullet.
    pub is_labelled: bool,
    /// Whether each line ends in a count.
    pub is_counted: bool,
}

impl<'a> Listing<'a> {
    /// These lines, with no labels and no counts to take off.
    pub const fn of(source: Lines<'a>) -> Self {
        Self {
            source,
            is_labelled: false,
            is_counted: false,
        }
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
