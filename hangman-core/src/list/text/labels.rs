//! What may stand around an entry in its line: a bullet or a number before it, and a count after it.

use super::cells::{is_digit, is_filler, starts_with_three_digits, without_italics};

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
    let (first_word, _) = line.split_once(is_filler).unwrap_or((line, ""));
    let is_in_italics = |text: &str| without_italics(text).len() < text.len();
    if line.starts_with("**") || is_in_italics(first_word) || is_in_italics(line) {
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

/// `b` and `apple`, from `b) apple`, `(b) apple` or `b. apple`. It may be a label or an initial.
pub fn split_letter(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let after = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = &line[..line.len() - after.len()];
    let rest = after.strip_prefix(['.', ')'])?;
    let has_a_gap = after.starts_with(')') || rest.starts_with(char::is_whitespace);
    let is_label = place_in_alphabet(letters).is_some() || roman_value(letters).is_some();
    (has_a_gap && is_label && !rest.is_empty()).then(|| (letters, rest.trim_start()))
}

/// Whether `next` is the label after `last`, as `c` is after `b`, and `iv` after `iii`.
pub fn is_next_letter(last: &str, next: &str) -> bool {
    let is_next_by = |value: fn(&str) -> Option<u32>| match (value(last), value(next)) {
        (Some(last), Some(next)) => last + 1 == next,
        _ => false,
    };
    is_next_by(place_in_alphabet) || is_next_by(roman_value)
}

/// Whether a run of labels starts with this one.
pub fn is_first_letter(label: &str) -> bool {
    matches!(label, "a" | "A" | "i" | "I")
}

/// After `z` a word processor goes on with `aa`, and then `bb`.
fn place_in_alphabet(label: &str) -> Option<u32> {
    let place = |letter: u8| u32::from(letter.to_ascii_lowercase() - b'a');
    match *label.as_bytes() {
        [letter] => Some(place(letter)),
        [letter, again] if letter == again => Some(26 + place(letter)),
        _ => None,
    }
}

/// The value of a Roman number up to 49.
fn roman_value(label: &str) -> Option<u32> {
    const TENS: [&str; 5] = ["", "x", "xx", "xxx", "xl"];
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let value = TENS.iter().zip(0..).find_map(|(ten, tens)| {
        let (start, rest) = label.split_at_checked(ten.len())?;
        let (_, units) = UNITS
            .iter()
            .zip(0..)
            .find(|(unit, _)| rest.eq_ignore_ascii_case(unit))?;
        start.eq_ignore_ascii_case(ten).then_some(10 * tens + units)
    })?;
    (value > 0).then_some(value)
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
