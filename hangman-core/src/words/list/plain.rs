//! Lists with no header: lines, separated entries, numbered lists and arrays.

use alloc::string::String;

use super::{
    ListError,
    collect::Collector,
    text::{self, Line, QUOTES, SEPARATORS},
};
use crate::Word;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ListError> {
    let lines = text::lines(text).filter_map(|line| {
        let text = line.text.trim();
        (!is_comment(text)).then_some(Line { text, ..line })
    });
    let lines = strip_from_all(lines, without_label);
    let lines = strip_from_all(lines, without_count);

    // Most lists have neither of these, and need no second look at each line.
    let has = |signs: &[char]| signs.iter().any(|&sign| text.contains(sign));
    let (has_brackets, has_separators) = (has(&OPENING), has(&SEPARATORS));

    let is_array = has_brackets
        && (opens_array(text) || lines.clone().any(|line| without_name(line.text).is_some()));
    if has_separators && !is_array {
        refuse_columns(lines.clone())?;
    }

    let one_line = lines.clone().nth(1).is_none();
    for line in lines {
        let text = if is_array {
            without_name(line.text)
        } else {
            None
        }
        .unwrap_or(line.text);
        let spaced = one_line && !text.contains(SEPARATORS) && is_too_long(bare(text));
        let separates = |c: char| SEPARATORS.contains(&c) || (spaced && c.is_whitespace());
        for entry in text.split(separates) {
            match bare(entry) {
                "" => {}
                word => {
                    if let Err(reason) = collector.add(word, "") {
                        collector.skip(line.number, entry.trim(), reason);
                    }
                }
            }
        }
    }
    Ok(())
}

/// Whether the text starts with a bracket.
pub fn opens_array(text: &str) -> bool {
    let mut starts = text::lines(text).map(|line| line.text.trim_start());
    (starts.find(|start| !is_comment(start))).is_some_and(|start| start.starts_with(OPENING))
}

/// Strips something from each line if every line has it. What only some have may be part of a name.
fn strip_from_all<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    strip: fn(&str) -> Option<&str>,
) -> impl Iterator<Item = Line<'a>> + Clone {
    let all = lines.clone().all(|line| strip(line.text).is_some());
    lines.map(move |line| {
        let text = if all { strip(line.text) } else { None }.unwrap_or(line.text);
        Line { text, ..line }
    })
}

/// `apple`, from `3. apple`, `(3) apple`, `3,apple` or `- apple`.
fn without_label(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest);
    }
    let number = line.strip_prefix('(').unwrap_or(line);
    let rest = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let ends_label = |c| text::is_filler(c) || matches!(c, '.' | ')' | ':' | '-');
    Some(
        rest.strip_prefix(ends_label)?
            .trim_start_matches(ends_label),
    )
}

/// `apple`, from `apple 512`, `apple,0.5` or `apple: 1,024`.
fn without_count(line: &str) -> Option<&str> {
    let starts_count = |c| text::is_filler(c) || c == ':';
    let mut rest = line
        .trim_end_matches(text::is_filler)
        .strip_suffix(is_digit)?;
    // A point or a comma belongs to the number only with a digit before it.
    while let Some(before) = (rest.strip_suffix(['.', ',']).unwrap_or(rest)).strip_suffix(is_digit)
    {
        rest = before;
    }
    Some(
        rest.strip_suffix(starts_count)?
            .trim_end_matches(starts_count),
    )
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// `["otter",` from `words = ["otter",`, `let words = vec!["otter",` or `{"words": ["otter",`.
fn without_name(line: &str) -> Option<&str> {
    let (_, value) = line.split_once('=').or_else(|| line.split_once("\":"))?;
    let (before, array) = value.split_at(value.find(OPENING)?);
    let in_quotes = QUOTES.iter().any(|&(quote, _)| before.contains(quote));
    (!in_quotes).then_some(array)
}

/// An entry without the brackets and quotes around it. Most have none, and are let through at once.
fn bare(entry: &str) -> &str {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    if entry.starts_with(is_letter) && entry.ends_with(is_letter) {
        return entry;
    }
    let wraps = |c: char| c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c);
    text::unquote(entry.trim_matches(wraps))
}

fn is_too_long(phrase: &str) -> bool {
    let mut folded = String::new();
    text::fold(phrase, &mut folded);
    folded.chars().count() > Word::MAX_LEN
}

/// A line that ends in a comma is a list that goes on, and not a row.
fn refuse_columns<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(), ListError> {
    let (mut all, mut rows, mut first) = (0, 0, None);
    for Line { number, text, .. } in lines {
        all += 1;
        let mut entries = text
            .split(SEPARATORS)
            .filter(|entry| !bare(entry).is_empty());
        if !text.ends_with(',') && entries.nth(1).is_some() {
            rows += 1;
            first.get_or_insert(number);
        }
    }
    match first {
        Some(line) if rows >= 2 && rows * 2 > all => Err(ListError::NoHeader { line }),
        _ => Ok(()),
    }
}
