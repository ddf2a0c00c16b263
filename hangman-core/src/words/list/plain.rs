//! Lists with no header: lines, separated entries, numbered lists and arrays.

use alloc::string::String;

use super::{
    ListError,
    array::{self, OPENING, bare},
    collect::Collector,
    text::{self, Line, SEPARATORS},
};
use crate::Word;

const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ListError> {
    let lines = text::lines(text).filter_map(|line| {
        let text = line.text.trim();
        (!text::is_comment(text)).then_some(Line { text, ..line })
    });
    let lines = strip_from_all(lines, without_label);
    let lines = strip_from_all(lines, without_count);

    // Most lists have neither of these, and need no second look at each line.
    let has = |signs: &[char]| signs.iter().any(|&sign| text.contains(sign));
    let (has_brackets, has_separators) = (has(&OPENING), has(&SEPARATORS));

    let opens = |(nth, line): (usize, Line<'_>)| {
        array::without_name(line.text).is_some() || (nth == 0 && array::opens(line.text))
    };
    let is_array = has_brackets && lines.clone().enumerate().any(opens);
    if has_separators && !is_array {
        refuse_columns(lines.clone())?;
    }

    let one_line = lines.clone().nth(1).is_none();
    for line in lines {
        let text = if is_array {
            array::items(line.text)
        } else {
            line.text
        };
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

/// Strips something from each line if every line has it. What only some have may be part of a name.
fn strip_from_all<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    strip: fn(&str) -> Option<&str>,
) -> impl Iterator<Item = Line<'a>> + Clone {
    let all = lines.clone().all(|line| strip(line.text).is_some());
    lines.map(move |line| {
        let text = all.then(|| strip(line.text)).flatten().unwrap_or(line.text);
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
    let rest = rest.strip_prefix(ends_label)?;
    Some(rest.trim_start_matches(ends_label))
}

/// `apple`, from `apple 512`, `apple,0.5` or `apple: 1,024`.
fn without_count(line: &str) -> Option<&str> {
    let starts_count = |c| text::is_filler(c) || c == ':';
    let line = line.trim_end_matches(text::is_filler);
    let mut rest = line.strip_suffix(is_digit)?;
    // A point or a comma belongs to the number only with a digit before it.
    while let Some(before) = rest.trim_end_matches(['.', ',']).strip_suffix(is_digit) {
        rest = before;
    }
    let rest = rest.strip_suffix(starts_count)?;
    Some(rest.trim_end_matches(starts_count))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_too_long(phrase: &str) -> bool {
    let mut folded = String::new();
    text::fold(phrase, &mut folded);
    folded.chars().count() > Word::MAX_LEN
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn refuse_columns<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(), ListError> {
    let (mut all, mut rows, mut first) = (0, 0, None);
    for Line { number, text, .. } in lines {
        all += 1;
        let mut entries = text
            .split(SEPARATORS)
            .filter(|entry| !bare(entry).is_empty());
        let goes_on = text.ends_with(',') && !text.ends_with(",,");
        if !goes_on && entries.nth(1).is_some() {
            rows += 1;
            first.get_or_insert(number);
        }
    }
    match first {
        Some(line) if rows >= 2 && rows * 2 > all => Err(ListError::NoHeader { line }),
        _ => Ok(()),
    }
}
