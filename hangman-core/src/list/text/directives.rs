//! The lines at the top of a file by which Anki and Excel say how it is to be read.

use alloc::vec::Vec;

use super::{header::Columns, lines::Lines};
use crate::list::limits::MAX_HEADER_BYTES;

const SEPARATOR_NAMES: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

/// Anki's `#key:value` lines, as the page "Text Files" of its manual has them.
pub struct Anki<'a> {
    lines: Lines<'a>,
    pub separator: char,
}

impl<'a> Anki<'a> {
    /// The directives, if one of them gives the separator.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let value = value_of("separator", lines)?;
        let named = (SEPARATOR_NAMES.iter()).find(|(name, _)| is_same(value, name));
        let separator = named.map(|&(_, sign)| sign).or_else(|| first_sign(value))?;
        let lines = lines.clone();
        Some(Self { lines, separator })
    }

    /// The deck of every note, or else nothing.
    pub fn deck(&self) -> &'a str {
        value_of("deck", &self.lines).unwrap_or_default()
    }

    /// A note's first field is the word and its second the clue, unless `#columns:` names them.
    pub fn columns(&self) -> Option<Columns> {
        let column =
            |key| (value_of(key, &self.lines)?.trim().parse::<usize>().ok()?).checked_sub(1);
        let special = [
            "deck column",
            "notetype column",
            "tags column",
            "guid column",
        ]
        .map(column);
        let mut fields = (0..).filter(|&column| !special.contains(&Some(column)));

        let names =
            value_of("columns", &self.lines).filter(|names| names.len() <= MAX_HEADER_BYTES);
        let names = names.unwrap_or_default();
        let names: Vec<&str> = names.split(self.separator).collect();
        let mut columns = Columns::named(&names).unwrap_or(Columns {
            word: fields.next()?,
            clue: fields.next(),
            ..Columns::default()
        });
        columns.categories.extend(column("deck column"));
        // Anki ignores fields that it has no place for.
        columns.count = usize::MAX;
        Some(columns)
    }
}

/// The separator in Excel's first line, `sep=;`.
pub fn excel_separator(lines: &Lines<'_>) -> Option<char> {
    first_sign(lines.clone().next()?.written.strip_prefix("sep=")?)
}

fn value_of<'a>(key: &str, lines: &Lines<'a>) -> Option<&'a str> {
    let directives = (lines.clone()).map_while(|line| line.written.strip_prefix('#'));
    let mut pairs = directives.filter_map(|directive| directive.split_once(':'));
    pairs.find_map(|(its_key, value)| is_same(its_key, key).then_some(value))
}

fn is_same(written: &str, name: &str) -> bool {
    written.trim().eq_ignore_ascii_case(name)
}

fn first_sign(text: &str) -> Option<char> {
    let first = text.chars().next();
    first.filter(|&c| c.is_ascii_punctuation() || c == '\t' || text == " ")
}
