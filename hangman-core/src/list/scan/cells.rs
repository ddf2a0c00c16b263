//! Where the cells of a row end.
//!
//! A CSV parser knows only one of the three [`Separator`]s, and does not say which cells had quotes.

use std::{borrow::Cow, iter};

use super::{
    markdown::without_markdown,
    quotes::{after_quotation, closing_quote},
};
use crate::list::limits::MAX_COLUMNS;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// HTML that is often left in copied text. Its semicolon is no separator, so it is skipped as markup.
const ENTITIES: [&str; 6] = ["&nbsp;", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"];

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    /// Any comma, semicolon or tab, as people type them: not in quotes of any kind, nor in a number.
    Any,
    /// This ASCII sign, as a program saves it: not in double quotes that open the cell.
    Csv(char),
    /// A bar with no backslash before it. Quotes mean nothing.
    Markdown,
}

impl Separator {
    /// Where the first cell of a text ends, if another follows.
    #[inline]
    pub fn end_of_cell(self, text: &str) -> Option<usize> {
        let start = match self {
            Self::Any => quoted_len(text).unwrap_or(0),
            Self::Csv(_) => csv_quoted_len(text)?,
            Self::Markdown => 0,
        };
        let ends_the_cell = |&at: &usize| {
            let sign = char::from(text.as_bytes()[at]);
            match self {
                Self::Any => {
                    SEPARATORS.contains(&sign)
                        && !is_in_a_number(text, at)
                        && !ends_in_an_entity(&text[..=at])
                }
                Self::Csv(own) => sign == own,
                Self::Markdown => sign == '|' && !text[..at].ends_with('\\'),
            }
        };
        (start..text.len()).find(ends_the_cell)
    }

    /// The cells of a row, as they are written. A line of XML is not split.
    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let is_xml = self == Self::Any && row.starts_with('<') && row.ends_with('>');
        let mut rest = Some(row);
        iter::from_fn(move || {
            let text = rest.take()?;
            let end = if is_xml { None } else { self.end_of_cell(text) };
            rest = end.map(|end| &text[end + 1..]);
            Some(&text[..end.unwrap_or(text.len())])
        })
    }

    /// Each cell of a row, with the separator before it if it is not the first.
    pub fn cells_with_signs(self, row: &str) -> impl Iterator<Item = (Option<char>, &str)> {
        let mut start = 0;
        self.cells(row).map(move |cell| {
            let sign = row[..start].chars().next_back();
            start += cell.len() + 1;
            (sign, cell)
        })
    }

    /// The first separator that prose would not have: a comma or a semicolon with no space after it, as in
    /// `otter,swims`, or any other.
    pub fn first_tight(self, row: &str) -> Option<char> {
        self.cells_with_signs(row).find_map(|(sign, cell)| {
            let is_spaced = cell.starts_with(' ') && !cell.starts_with(" \t");
            sign.filter(|sign| !(matches!(sign, ',' | ';') && is_spaced))
        })
    }

    /// The cells of a table's row, trimmed but with any quotes. `None` if a quote is never closed.
    pub fn table_cells(self, row: &str) -> Option<Vec<Cow<'_, str>>> {
        if self == Self::Markdown {
            // The outer bars may be left out.
            let row = row.trim();
            let cells = self
                .cells(row.strip_prefix('|').unwrap_or(row))
                .take(MAX_COLUMNS);
            let mut cells: Vec<_> = cells.map(|cell| without_markdown(cell.trim())).collect();
            cells.pop_if(|last| last.is_empty());
            return Some(cells);
        }
        let cells = self.cells(row).take(MAX_COLUMNS);
        let cells: Vec<Cow<'_, str>> = cells.map(|cell| cell.trim().into()).collect();
        csv_quoted_len(cells.last()?).map(|_| cells)
    }

    /// The sign to type between the names of a header.
    pub const fn sign(self) -> char {
        match self {
            Self::Any => ',',
            Self::Csv(sign) => sign,
            Self::Markdown => '|',
        }
    }
}

pub fn has_cells(line: &str) -> bool {
    Separator::Any.cells(line).nth(1).is_some()
}

pub fn tight_separator(line: &str) -> Option<char> {
    Separator::Any.first_tight(line)
}

/// The length of the spaces and the quotation with which a cell of CSV starts. `None` if that is never closed.
#[inline]
fn csv_quoted_len(text: &str) -> Option<usize> {
    let mut rest = text.trim_start_matches(' ');
    if let Some(inside) = rest.strip_prefix('"') {
        rest = &inside[closing_quote(inside, '"')? + 1..];
    }
    Some(text.len() - rest.len())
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
