//! What may stand around an entry in its line: a bullet or a number before it, and a count after it.

use super::cells::{is_digit, is_filler, starts_with_three_digits};

/// These are bullets even on one line alone, or with no space after them.
pub const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

/// Any other signs are a bullet if white space follows them, but for these, which open or divide text.
const NO_BULLETS: &str = "\"'`“‘„«([{<|,;&#¿¡";
const CHECK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

/// `apple`, from `3. apple`, `(3) apple`, `3,apple`, `#3,apple` or `- apple`.
pub fn without_label(line: &str) -> Option<&str> {
    without_bullet(line).or_else(|| without_number(line))
}

/// `apple`, from `- apple`, `-apple`, `☐ apple`, `-> apple` or `- [x] apple`.
fn without_bullet(line: &str) -> Option<&str> {
    let Some(rest) = after_spaced_signs(line).or_else(|| after_tight_bullet(line)) else {
        return after_check_box(line);
    };
    // An indented item may have kept the bullet of the level above it.
    let rest = without_plain_bullet(rest.trim_start());
    Some(after_check_box(rest).unwrap_or(rest))
}

fn after_spaced_signs(line: &str) -> Option<&str> {
    let is_sign = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !NO_BULLETS.contains(c);
    let rest = line.strip_prefix(is_sign)?.trim_start_matches(is_sign);
    rest.strip_prefix(char::is_whitespace)
}

fn after_tight_bullet(line: &str) -> Option<&str> {
    if line.starts_with("**") {
        return None;
    }
    line.strip_prefix(BULLETS)
}

fn after_check_box(line: &str) -> Option<&str> {
    let rest = CHECK_BOXES
        .iter()
        .find_map(|sign| line.strip_prefix(sign))?;
    rest.strip_prefix(char::is_whitespace)
}

fn without_number(line: &str) -> Option<&str> {
    let number = line.strip_prefix(['(', '#']).unwrap_or(line);
    let after = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = after.trim_start_matches(|c| is_filler(c) || ".):-".contains(c));
    let gap = &after[..after.len() - rest.len()];
    // `20,000 Leagues` has no label.
    if gap.is_empty() || (gap == "," && starts_with_three_digits(rest)) {
        return None;
    }
    // `3. -ing` keeps its hyphen.
    match gap.strip_suffix('-') {
        Some(before) if before.len() > 1 && before.ends_with(is_filler) => {
            Some(&after[before.len()..])
        }
        _ => Some(rest),
    }
}

/// As [`without_label`], but a number needs a point or a bracket, and then white space.
pub fn without_sure_label(line: &str) -> Option<&str> {
    without_bullet(line).or_else(|| {
        let rest = without_number(line)?;
        let label = &line[..line.len() - rest.len()];
        let (_, gap) = label.split_once(['.', ')'])?;
        gap.contains(char::is_whitespace).then_some(rest)
    })
}

/// Whether the line starts like `-ing`, or like a list whose bullets have no space after them.
pub fn starts_with_a_hyphen(line: &str) -> bool {
    line.strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// The line without a bullet that can be nothing else, as the signs of `-ing` and `*NSYNC` can.
#[inline]
pub fn without_plain_bullet(line: &str) -> &str {
    // Most lines start with a letter, and are let through at once.
    if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return line;
    }
    let Some(rest) = line.strip_prefix(BULLETS) else {
        return line;
    };
    let may_be_text = line.starts_with(['-', '*', '+']) && !rest.starts_with(char::is_whitespace);
    if may_be_text { line } else { rest.trim_start() }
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
