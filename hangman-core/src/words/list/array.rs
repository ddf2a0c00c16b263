//! The syntax around the words of an array that was pasted from code.

use super::text::{self, QUOTES, SEPARATORS};

pub const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Whether a line starts an array, as a title such as `[Draft]` or `(Unit 3) Animals` does not.
pub fn opens(line: &str) -> bool {
    let line = line.trim_matches(text::is_filler);
    let stays_open = || line.matches(OPENING).count() > line.matches(CLOSING).count();
    let is_whole = || line.ends_with(CLOSING) && has_quotes(line);
    without_name(line).is_some() || (line.starts_with(OPENING) && (stays_open() || is_whole()))
}

/// A line of an array, without the name before it or a comment after it.
pub fn items(line: &str) -> &str {
    let line = without_name(line).unwrap_or(line);
    let comment = [" #", " //"]
        .iter()
        .filter_map(|start| line.find(start))
        .min();
    &line[..comment.unwrap_or(line.len())]
}

/// `["otter",` from `words = ["otter",`, `let words = vec!["otter",` or `{"words": ["otter",`.
pub fn without_name(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=').or_else(|| line.split_once("\":"))?;
    let (before, array) = value.split_at(value.find(OPENING)?);
    // A type may have a separator inside its brackets. One outside makes this a row: `force,F = m(a)`.
    let is_row = name.split(['[', '<']).next()?.contains(SEPARATORS);
    (!is_row && !has_quotes(before)).then_some(array)
}

/// An entry without the brackets and quotes around it. Most have none, and are let through at once.
pub fn bare(entry: &str) -> &str {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    if entry.starts_with(is_letter) && entry.ends_with(is_letter) {
        return entry;
    }
    let wraps = |c: char| c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c);
    text::unquote(entry.trim_matches(wraps))
}

fn has_quotes(text: &str) -> bool {
    text.contains(QUOTES.map(|(opening, _)| opening))
}
