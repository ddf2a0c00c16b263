//! Anki's text export. Its `#key:value` lines are on the page "Text Files" of Anki's manual.

use alloc::vec::Vec;

use super::{
    body::Table,
    columns::Columns,
    header::{Header, first_sign},
};
use crate::list::{
    limits::MAX_HEADER_BYTES,
    text::{lines::Lines, listing::Listing},
};

const SEPARATOR_NAMES: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

/// The table under a line such as `#separator:tab`. A first row of names is still a header.
pub fn find<'a>(lines: &Lines<'a>) -> Option<Table<'a>> {
    let value = value_of("separator", lines)?;
    let named = (SEPARATOR_NAMES.iter()).find(|(name, _)| is_same(value, name));
    let separator = named.map(|&(_, sign)| sign).or_else(|| first_sign(value))?;

    let first = lines.clone().without_comments().next()?;
    let mut body = Listing::of(Lines::starting_at(first));
    body.heading = value_of("deck", lines).unwrap_or_default();
    let (body, columns) = match Header::read(first, separator) {
        Some(header) if header.columns.has_others() => (body.below(first), header.columns),
        _ => (body, columns_of(lines, separator)?),
    };
    Some(Table {
        body,
        separator,
        columns,
        doubt: None,
    })
}

/// A note's first field is the word and its second the clue, unless `#columns:` names them.
fn columns_of(lines: &Lines<'_>, separator: char) -> Option<Columns> {
    let column = |key| (value_of(key, lines)?.trim().parse::<usize>().ok()?).checked_sub(1);
    let special = [
        "deck column",
        "notetype column",
        "tags column",
        "guid column",
    ];
    let special = special.map(column);
    let mut fields = (0..).filter(|&column| !special.contains(&Some(column)));

    let names = value_of("columns", lines).filter(|names| names.len() <= MAX_HEADER_BYTES);
    let names: Vec<&str> = names.unwrap_or_default().split(separator).collect();
    let mut columns = Columns::named(&names).unwrap_or(Columns {
        word: fields.next()?,
        clue: fields.next(),
        ..Columns::default()
    });
    columns.categories.extend(column("deck column"));
    // Anki ignores fields that it has no place for.
    columns.width = None;
    Some(columns)
}

fn value_of<'a>(key: &str, lines: &Lines<'a>) -> Option<&'a str> {
    let directives = (lines.clone()).map_while(|line| line.written.strip_prefix('#'));
    let mut pairs = directives.filter_map(|directive| directive.split_once(':'));
    pairs.find_map(|(its_key, value)| is_same(its_key, key).then_some(value))
}

fn is_same(written: &str, name: &str) -> bool {
    written.trim().eq_ignore_ascii_case(name)
}
