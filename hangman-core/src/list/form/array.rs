//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use crate::list::{
    SkipReason,
    collect::Record,
    text::{
        cells::{
            CLOSING, OPENING, QUOTES, SEPARATORS, Split, inside_quotes, is_filler, quoted_len,
        },
        lines::Lines,
    },
};

pub struct Array<'a> {
    pub lines: Lines<'a>,
}

impl<'a> Array<'a> {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
        let has_strings = self.has_strings();
        for (line, item) in self.items() {
            let string = inside_quotes(item);
            let text = string.as_deref().unwrap_or(item);
            if !text.is_empty() {
                take(Record {
                    written: item,
                    flaw: (has_strings && string.is_none()).then_some(SkipReason::NotInQuotes),
                    ..Record::new(text, Some(line))
                });
            }
        }
    }

    /// Each item with its line's number, and without the names, comments and brackets around it.
    pub fn items(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let items = self.lines.clone().without_comments().flat_map(|line| {
            let code = without_comment(without_name(line.text).unwrap_or(line.text));
            let cells = Split::AtSeparators.cells(code);
            cells.map(move |cell| (line.number, cell.trim_matches(is_bracket_or_space)))
        });
        items.filter(|(_, item)| !item.is_empty())
    }

    /// Whether any item has a quote that opens a string, as the apostrophe of `it's` does not.
    pub fn has_strings(&self) -> bool {
        let opens_string =
            |part: &str| QUOTES.iter().any(|&(opening, _)| part.starts_with(opening));
        self.items()
            .any(|(_, item)| item.split([' ', ':']).any(opens_string))
    }
}

/// Whether a line starts an array, as a title such as `[Draft]` or `(Unit 3) Animals` does not.
pub fn opens(line: &str) -> bool {
    without_name(line).is_some() || starts_with_array(line)
}

fn starts_with_array(line: &str) -> bool {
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

fn without_comment(code: &str) -> &str {
    let comment = [" #", " //"]
        .iter()
        .filter_map(|start| code.find(start))
        .min();
    &code[..comment.unwrap_or(code.len())]
}

fn is_bracket_or_space(c: char) -> bool {
    c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c)
}
