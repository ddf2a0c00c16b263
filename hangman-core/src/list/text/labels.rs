//! What may stand around an entry in its line: a bullet or a number before it, and a count after it.

use super::cells::{is_digit, is_filler};

pub const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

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
