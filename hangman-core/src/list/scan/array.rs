//! Where an array starts in a line of code.

use super::{
    cells::{SEPARATORS, is_padding, quoted_len},
    label::Label,
    quotes::opening_quote,
};

pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const OPENING_QUOTES: [char; 5] = ['"', '\'', '`', '“', '‘'];
pub const CLOSING: [char; 3] = [']', ')', '}'];

/// Whether a line starts an array, as a title such as `[Draft]` or `(Unit 3) Animals` does not.
pub fn opens_array(line: &str) -> bool {
    without_name(line).is_some() || starts_with_array(line)
}

pub fn starts_with_array(line: &str) -> bool {
    let line = without_comment(line).trim_matches(is_padding);
    // The brackets of `(1) otter (swims, dives)` are no array's.
    if line.starts_with('(')
        && Label::of(line).is_some_and(|label| line[..line.len() - label.rest.len()].contains(')'))
    {
        return false;
    }
    let stays_open = || line.matches(OPENING).count() > line.matches(CLOSING).count();
    let has_items =
        || quoted_len(line).is_some() || line.contains(SEPARATORS) || line.contains("\":");
    line.starts_with(OPENING) && (stays_open() || (line.ends_with(CLOSING) && has_items()))
}

/// `["otter",` from `words = ["otter",`, `let words = vec!["otter",` or `"words": ["otter",`.
pub fn without_name(line: &str) -> Option<&str> {
    let (name, value) = match line.split_once('=') {
        Some(assignment) => assignment,
        None => line
            .split_once(':')
            .filter(|(_, value)| value.trim_start().starts_with('['))?,
    };
    let (before, array) = value.split_at(value.find(OPENING)?);

    // `force,F = m(a)` and `line - y = (a, b)` are rows. A type has such signs only inside its brackets.
    let plain_name = name.split(['[', '<']).next()?;
    let is_row = plain_name.contains([',', ';', '\t', '|', '–', '—'])
        || plain_name.contains(" - ")
        || plain_name.contains(" (");
    let is_in_a_string = name.matches('"').count() % 2 == 1 || before.contains(OPENING_QUOTES);
    // `otter = swims (fast, far)` is an entry and its clue.
    let inside = without_comment(array).trim_start_matches(is_bracket_or_space);
    let is_array = inside.is_empty()
        || quoted_len(inside).is_some()
        || (before.trim().is_empty() && starts_with_array(array));
    (is_array && !is_row && !is_in_a_string).then_some(array)
}

/// The line up to a ` #` or ` //` that is not in a string, as the one in `"vole #5"` is.
pub fn without_comment(code: &str) -> &str {
    let mut closing = None;
    for (at, c) in code.char_indices() {
        let (before, rest) = code.split_at(at);
        if let Some(quote) = closing {
            if c == quote {
                closing = None;
            }
        } else if rest.starts_with(" #") || rest.starts_with(" //") {
            return before;
        } else if !before.ends_with(char::is_alphanumeric) {
            closing = opening_quote(rest).map(|(_, closing)| closing);
        }
    }
    code
}

pub fn is_bracket_or_space(c: char) -> bool {
    c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c)
}
