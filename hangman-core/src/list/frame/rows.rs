//! The rows of a page, each with the gaps and the underline around it.

use std::iter;

use crate::list::text::{
    Line, LineKind, Lines, LongCell, OPENING_QUOTES, SEPARATORS, divider_in, heading, is_fence,
    is_filler, is_rule, kind_of, unbold,
};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub above: Above,
    pub below: Below,
    /// Whether a heading such as `Birds:` stands anywhere above it.
    pub is_under_a_heading: bool,
}

/// A gap is a blank line, a rule such as `---`, or an end of the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Above {
    Gap,
    /// One such as `Birds:`, with or without a gap below it.
    Heading,
    Text,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Below {
    Gap,
    Underline,
    Text,
}

/// The lines that are no comments, no headings such as `Birds:`, and not inside a quoted cell.
pub fn rows<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
    let mut lines = lines.clone().peekable();
    let mut long_cell = LongCell::after(&SEPARATORS);
    let mut last_text: Option<Line<'_>> = None;
    let mut is_under_a_heading = false;
    iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let is_in_a_cell = long_cell.goes_on_in(line.text);
            if is_rule(line.text) || is_fence(line.text) {
                continue;
            }
            let text_above = last_text.replace(line);
            match kind_of(line.text) {
                _ if is_in_a_cell => {}
                LineKind::Comment => {}
                LineKind::Heading(_) => is_under_a_heading = true,
                LineKind::Row => {
                    return Some(Row {
                        line,
                        above: above(line, text_above),
                        below: below(line, lines.peek()),
                        is_under_a_heading,
                    });
                }
            }
        }
    })
}

fn above(line: Line<'_>, text_above: Option<Line<'_>>) -> Above {
    match text_above {
        Some(text) if heading(text.text).is_some_and(is_one_cell) => Above::Heading,
        Some(text) if text.number + 1 == line.number => Above::Text,
        _ => Above::Gap,
    }
}

/// `otter,Finish the line:` ends as a heading does, but may be a row.
fn is_one_cell(text: &str) -> bool {
    !text.contains(SEPARATORS) && divider_in(text).is_none()
}

fn below(line: Line<'_>, next: Option<&Line<'_>>) -> Below {
    match next {
        Some(next) if next.number > line.number + 1 => Below::Gap,
        Some(next) if is_rule(next.text) => Below::Underline,
        Some(_) => Below::Text,
        None => Below::Gap,
    }
}

/// `Have fun!` and `Test on Friday` are sentences, and `The Lion King` is not.
pub fn is_sentence(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let has_three_words = words.clone().nth(2).is_some();
    has_a_stop(text) || (has_three_words && words.any(|word| word.starts_with(char::is_lowercase)))
}

/// Whether the text ends as a sentence does.
pub fn has_a_stop(text: &str) -> bool {
    let text = text.trim_end_matches(|c| is_filler(c) || c == '*');
    text.ends_with(['.', '!', '?'])
}

/// Whether the first word that starts with a letter has a capital. An entry in quotes has none, so
/// quotes keep any line from being taken for a part of the frame.
pub fn has_a_capital(line: Line<'_>) -> bool {
    let text = line.text.trim_start_matches('*');
    let first = text
        .split(is_filler)
        .find(|word| word.starts_with(char::is_alphabetic));
    !is_quoted(line) && first.is_some_and(|word| word.starts_with(char::is_uppercase))
}

pub fn is_quoted(line: Line<'_>) -> bool {
    line.text.starts_with(OPENING_QUOTES)
}

pub fn is_bold(line: Line<'_>) -> bool {
    let text = line.text.trim_matches(is_filler);
    let inside = unbold(text);
    inside.len() < text.len() && !inside.contains("**")
}
