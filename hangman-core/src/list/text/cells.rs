//! Splitting a line that has no header to go by, and taking the quotes off its parts.

use std::{borrow::Cow, iter};

use crate::list::limits::MAX_QUOTED_BYTES;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];
pub const OPENING_QUOTES: [char; 5] = ['"', '\'', '`', '“', '‘'];
/// HTML that is often left in copied text. Its semicolon is no separator, so it is skipped as markup.
pub const ENTITIES: [&str; 6] = ["&nbsp;", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"];

/// What ends a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// Every comma, semicolon and tab.
    AtSeparators,
    /// Those, except as prose has them: `Run, Rabbit` and `20,000 Leagues` stay whole.
    OutsideProse,
    /// White space.
    AtSpaces,
    /// Nothing.
    Never,
}

impl Split {
    /// Where the first cell of this text ends, if another follows. Quotes are not looked at.
    pub fn find(self, text: &str) -> Option<usize> {
        let is_prose = |at: usize| {
            let is_spaced = text[at + 1..].starts_with(char::is_whitespace);
            (is_spaced && !text[at..].starts_with('\t')) || is_in_a_number(text, at)
        };
        let ends_an_entity =
            |at: usize| ENTITIES.iter().any(|entity| text[..=at].ends_with(entity));
        let signs = text.match_indices(SEPARATORS).map(|(at, _)| at);
        let mut separators = signs.filter(|&at| !ends_an_entity(at));
        match self {
            Self::AtSeparators => separators.next(),
            Self::OutsideProse => separators.find(|&at| !is_prose(at)),
            Self::AtSpaces => text.find(char::is_whitespace),
            Self::Never => None,
        }
    }

    /// The cells of a line, as they are written. A quoted cell, and a line of XML, are never split.
    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let split = if is_tagged(line) { Self::Never } else { self };
        let mut rest = Some(line);
        iter::from_fn(move || {
            let text = rest.take()?.trim_start_matches(' ');
            let Some(end) = split.end_of_cell(text) else {
                return Some(text);
            };
            let (cell, after) = text.split_at(end);
            rest = after.strip_prefix(|_separator| true);
            Some(cell)
        })
    }

    /// As [`find`](Self::find), but a separator between quotes ends no cell.
    fn end_of_cell(self, text: &str) -> Option<usize> {
        let end = self.find(text)?;
        // To look for a quote past the end of each cell would take quadratic time on `( ( ( (`.
        if !text[..end].contains(OPENING_QUOTES) {
            return Some(end);
        }
        let quoted = quoted_len(text).unwrap_or(0);
        Some(quoted + self.find(&text[quoted..])?)
    }

    /// How many cells of a line are not empty.
    pub fn filled_cells(self, line: &str) -> usize {
        let cells = self.cells(line).map(bare);
        cells.filter(|cell| !cell.is_empty()).count()
    }
}

/// If the first cell of this text is in quotes, perhaps with brackets around them: where they end.
pub fn quoted_len(text: &str) -> Option<usize> {
    let quoted = text.trim_start_matches(|c| c == ' ' || OPENING.contains(&c));
    let after = after_quotation(quoted)?;
    let next = after.trim_start_matches(|c| c == ' ' || CLOSING.contains(&c));
    (next.is_empty() || next.starts_with(SEPARATORS)).then_some(text.len() - after.len())
}

/// If the text starts with a quote that is closed: what follows.
pub fn after_quotation(text: &str) -> Option<&str> {
    let (inside, closing) = after_opening_quote(text)?;
    let mut limit = inside.len().min(MAX_QUOTED_BYTES);
    while !inside.is_char_boundary(limit) {
        limit -= 1;
    }
    let mut closings = inside[..limit].match_indices(closing);
    loop {
        let (at, quote) = closings.next()?;
        let after = &inside[at + quote.len()..];
        let is_doubled = after.starts_with(closing);
        if !is_doubled {
            return Some(after);
        }
        closings.next();
    }
}

/// The text between a cell's quotes, if one pair of them holds all of it.
pub fn inside_quotes(cell: &str) -> Option<Cow<'_, str>> {
    let (inside, closing) = after_opening_quote(cell.trim())?;
    let inside = inside.strip_suffix(closing)?.trim();
    if !inside.contains(closing) || matches!(closing, '\'' | '’') {
        return Some(inside.into());
    }
    // A spreadsheet doubles the quotes in a cell. `"Yes" or "No"` is not one quotation.
    let are_doubled = !inside.replace("\"\"", "").contains(closing);
    are_doubled.then(|| inside.replace("\"\"", "\"").into())
}

/// A cell without the white space, and the stars, quotes or round brackets, around it.
#[inline]
pub fn bare(cell: &str) -> Cow<'_, str> {
    // Most cells have nothing around them, and are let through at once.
    let is_letter = |c: char| c.is_ascii_alphabetic();
    if cell.starts_with(is_letter) && cell.ends_with(is_letter) {
        return cell.into();
    }
    let cell = unbracketed(without_italics(unbold(cell.trim())));
    inside_quotes(cell).unwrap_or(cell.into())
}

/// `otter`, from Markdown's `*otter*`. The stars of `*M*A*S*H*` are its own.
pub fn without_italics(text: &str) -> &str {
    match between(text, "*", "*") {
        Some(inside) if inside.starts_with(char::is_alphanumeric) && !inside.contains('*') => {
            inside
        }
        _ => text,
    }
}

/// `Look Out!`, from `Look Out\!`, as a word processor writes it in Markdown. A backslash before a
/// bracket or a star is kept, as it may belong to a formula.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    const ESCAPED: [char; 7] = ['!', '-', '.', '=', '+', '_', '&'];
    if !text.contains('\\') {
        return text.into();
    }
    let mut parts = text.split('\\');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        if !part.starts_with(ESCAPED) {
            plain.push('\\');
        }
        plain.push_str(part);
    }
    plain.into()
}

/// `otter` and `noun`, from `otter (noun)`.
pub fn split_note(text: &str) -> Option<(&str, &str)> {
    let (entry, note) = text.trim_end().strip_suffix(')')?.split_once(" (")?;
    let is_one_note =
        note.matches('(').count() == note.matches(')').count() && !note.contains(") (");
    is_one_note.then_some((entry, note))
}

/// What Excel and its like save for a cell that they took for a formula, such as `-ing`.
pub fn is_spreadsheet_error(cell: &str) -> bool {
    const ERRORS: [&str; 6] = ["#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#ERROR!"];
    ERRORS.contains(&cell.trim())
}

/// `otter`, from `(otter)`. `(a) or (b)` stays as it is.
fn unbracketed(text: &str) -> &str {
    match between(text, "(", ")") {
        Some(inside) if !inside.contains(')') => inside,
        _ => text,
    }
}

#[inline]
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    text.strip_prefix(opening)?.strip_suffix(closing)
}

/// `otter`, from Markdown's `**otter**`.
#[inline]
pub fn unbold(text: &str) -> &str {
    between(text, "**", "**").unwrap_or(text)
}

/// The text after the quote with which it starts, and the quote that would close that.
pub fn after_opening_quote(text: &str) -> Option<(&str, char)> {
    let closing = match text.chars().next()? {
        '“' => '”',
        '‘' => '’',
        same => same,
    };
    Some((text.strip_prefix(OPENING_QUOTES)?, closing))
}

/// Whether this place of the text is a comma between two digits.
pub fn is_in_a_number(text: &str, at: usize) -> bool {
    let after = text[at..].strip_prefix(',');
    text[..at].ends_with(is_digit) && after.is_some_and(|after| after.starts_with(is_digit))
}

/// As `000 Leagues` does, which may be the rest of `20,000 Leagues`.
pub fn starts_with_three_digits(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 3
}

pub fn is_tagged(line: &str) -> bool {
    line.starts_with('<') && line.ends_with('>')
}

/// What a spreadsheet pads a row with.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
