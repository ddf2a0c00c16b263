//! Where an array starts in a line of code.

use super::cells::{CLOSING, OPENING, QUOTES, SEPARATORS, is_filler, quoted_len};

/// Whether a line starts an array, as a title such as `[Draft]` or `(Unit 3) Animals` does not.
pub fn opens_array(line: &str) -> bool {
    without_name(line).is_some() || starts_with_array(line)
}

pub fn starts_with_array(line: &str) -> bool {
    let line = without_comment(line).trim_matches(is_filler);
    let stays_open = || line.matches(OPENING).count() > line.matches(CLOSING).count();
    let has_items =
        || quoted_len(line).is_some() || line.contains(SEPARATORS) || line.contains("\":");
    line.starts_with(OPENING) && (stays_open() || (line.ends_with(CLOSING) && has_items()))
}

/// `["otter",` from `words = ["otter",`, `let words = vec!["otter",` or `"words": ["otter",`.
pub fn without_name(line: &str) -> Option<&str> {
    let after_key = || {
        line.split_once(':')
            .filter(|(_, value)| value.trim_start().starts_with('['))
    };
    let (name, value) = line.split_once('=').or_else(after_key)?;
    let (before, array) = value.split_at(value.find(OPENING)?);

    // A type may have a separator inside its brackets. One outside makes this a row: `force,F = m(a)`.
    let is_row = name.split(['[', '<']).next()?.contains(SEPARATORS);
    let is_in_a_string =
        name.matches('"').count() % 2 == 1 || before.contains(QUOTES.map(|(opening, _)| opening));
    // `otter = swims (fast, far)` is an entry and its clue.
    let inside = without_comment(array).trim_start_matches(is_bracket_or_space);
    let is_array = inside.is_empty()
        || quoted_len(inside).is_some()
        || (before.trim().is_empty() && starts_with_array(array));
    (is_array && !is_row && !is_in_a_string).then_some(array)
}

pub fn without_comment(code: &str) -> &str {
    let comment = [" #", " //"]
        .iter()
        .filter_map(|start| code.find(start))
        .min();
    &code[..comment.unwrap_or(code.len())]
}

pub fn is_bracket_or_space(c: char) -> bool {
    c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c)
}
