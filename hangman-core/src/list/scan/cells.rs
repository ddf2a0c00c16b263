//! The commas, semicolons and tabs of a line, where no header says what they mean.

use std::iter;

use super::quotes::after_quotation;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// HTML that is often left in copied text. Its semicolon is no separator, so it is skipped as markup.
const ENTITIES: [&str; 6] = ["&nbsp;", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"];

/// The cells of a line, as they are written. A cell in quotes is never split, nor is a line of XML.
pub fn cells(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_xml = line.starts_with('<') && line.ends_with('>');
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest.take()?;
        let end = if is_xml { None } else { end_of_cell(text) };
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

pub fn has_cells(line: &str) -> bool {
    cells(line).nth(1).is_some()
}

/// The first separator that lacks the space which prose has after it, as that of `otter,swims` does.
/// A tab always counts.
pub fn tight_separator(line: &str) -> Option<char> {
    let mut rest = line;
    cells(line).find_map(|cell| {
        let separator = rest[cell.len()..].chars().next()?;
        rest = &rest[cell.len() + 1..];
        (separator == '\t' || !rest.starts_with(' ')).then_some(separator)
    })
}

/// Where the first cell of a text ends, if another follows.
fn end_of_cell(text: &str) -> Option<usize> {
    let start = quoted_len(text).unwrap_or(0);
    let signs = text[start..].match_indices(SEPARATORS);
    let mut places = signs.map(|(at, _)| start + at);
    places.find(|&at| !is_in_a_number(text, at) && !ends_in_an_entity(&text[..=at]))
}

/// If the first cell of a text is in quotes: where they end. In code, brackets may stand around them.
/// The apostrophes of `'tis, it's` are no quotes, as no separator follows them.
pub fn quoted_len(text: &str) -> Option<usize> {
    let after = after_quotation(text.trim_start_matches([' ', '[', '(', '{']))?;
    let next = after.trim_start_matches([' ', ']', ')', '}']);
    (next.is_empty() || next.starts_with(SEPARATORS)).then_some(text.len() - after.len())
}

/// Whether this place of the text is a comma such as that of `20,000 Leagues`.
pub fn is_in_a_number(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let has_three_digits = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count() == 3;
    before.ends_with(is_digit) && rest.strip_prefix(',').is_some_and(has_three_digits)
}

fn ends_in_an_entity(text: &str) -> bool {
    text.ends_with(';') && ENTITIES.iter().any(|entity| text.ends_with(entity))
}

/// White space, and the separators with which a spreadsheet fills a short row.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

pub fn without_padding(line: &str) -> &str {
    let line = line.trim_start_matches(is_padding);
    if ends_in_an_entity(line) {
        return line;
    }
    line.trim_end_matches(is_padding)
}

/// `apple`, and what stands between it and the count, from `apple 512` or `apple: 1,024`.
pub fn split_count(line: &str) -> Option<(&str, &str)> {
    let mut rest = line.strip_suffix(is_digit)?;
    // A point or a comma belongs to the number only with a digit before it.
    while let Some(before) = rest.trim_end_matches(['.', ',']).strip_suffix(is_digit) {
        rest = before;
    }
    let entry = rest.trim_end_matches(|c| is_padding(c) || c == ':');
    let gap = &rest[entry.len()..];
    (!gap.is_empty()).then_some((entry, gap))
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
