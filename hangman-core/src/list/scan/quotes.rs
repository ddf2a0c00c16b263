//! Quotes, which keep an entry whole.

use std::borrow::Cow;

use crate::list::limits::MAX_QUOTED_BYTES;

/// The text after the quote with which it starts, and the quote that would close that.
#[inline]
pub fn opening_quote(text: &str) -> Option<(&str, char)> {
    let mut chars = text.chars();
    let closing = match chars.next()? {
        '“' => '”',
        '‘' => '’',
        same @ ('"' | '\'' | '`') => same,
        _ => return None,
    };
    Some((chars.as_str(), closing))
}

/// Where a quotation ends. A doubled quote stands for one, as in a spreadsheet's cell.
pub fn closing_quote(inside: &str, closing: char) -> Option<usize> {
    let mut quotes = inside.match_indices(closing);
    loop {
        let (at, quote) = quotes.next()?;
        if !inside[at + quote.len()..].starts_with(closing) {
            return Some(at);
        }
        quotes.next();
    }
}

/// If the text starts with a quote that is closed: what follows.
pub fn after_quotation(text: &str) -> Option<&str> {
    let (inside, closing) = opening_quote(text)?;
    let mut limit = inside.len().min(MAX_QUOTED_BYTES);
    while !inside.is_char_boundary(limit) {
        limit -= 1;
    }
    let len = closing_quote(&inside[..limit], closing)?;
    Some(&inside[len + closing.len_utf8()..])
}

/// The text between a cell's quotes, if one pair of them holds all of it.
#[inline]
pub fn inside_quotes(cell: &str) -> Option<Cow<'_, str>> {
    let (inside, closing) = opening_quote(cell)?;
    let inside = inside.strip_suffix(closing)?.trim();
    if !inside.contains(closing) || matches!(closing, '\'' | '’') && !has_two_quotations(inside) {
        return Some(inside.into());
    }
    // `"Yes" or "No"` is not one quotation.
    let are_doubled = !inside.replace("\"\"", "").contains(closing);
    are_doubled.then(|| inside.replace("\"\"", "\"").into())
}

/// Whether single quotes close and open again, as in `'otter' or 'heron'`. Any others are apostrophes.
fn has_two_quotations(inside: &str) -> bool {
    let mut words = inside.split(' ');
    words.any(|word| word.ends_with(['\'', '’'])) && words.any(|word| word.starts_with(['\'', '‘']))
}

/// A cell without the white space and any quotes around it.
pub fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    inside_quotes(cell).unwrap_or(cell.into())
}
