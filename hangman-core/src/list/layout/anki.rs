//! Anki's text export. Its directives, such as `#separator:tab`, stand in for a header.
//!
//! A note's first field is the word and its second the clue, unless `#columns:` says otherwise. A first row
//! is a header only if it names the word and then the clue. A deck is a category.
//! The directives are on the page "Text Files" of Anki's manual.

use super::{Columns, Header, Split};
use crate::list::{
    limits::MAX_COLUMNS,
    scan::{Line, Separator, without_comments},
};

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

pub fn header(lines: &[Line<'_>]) -> Option<Header> {
    let value = value_of("separator", lines)?;
    let is_it = |(name, sign): &(&str, char)| {
        value.trim().eq_ignore_ascii_case(name) || value.starts_with(*sign)
    };
    let (_, separator) = SEPARATORS.into_iter().find(is_it)?;
    let split = Split::Table(Separator::Csv(separator));

    let rows = without_comments(lines);
    let (first, below) = rows.split_first()?;
    let mut header = match Header::read(first, split, below) {
        Some(header) if header.columns.clue > Some(header.columns.word) => header,
        _ => Header {
            is_known: true,
            line: first.number - 1,
            split,
            columns: columns_of(lines, separator)?,
            ..Header::default()
        },
    };
    header.deck = value_of("deck", lines).unwrap_or_default().into();
    Some(header)
}

/// The first of an export's lines that has a sound, or HTML if the export says that it may.
pub fn first_with_media<'l, 'a>(lines: &'l [Line<'a>]) -> Option<&'l Line<'a>> {
    value_of("separator", lines)?;
    let may_have_html = value_of("html", lines).is_some_and(|value| value.trim() == "true");
    let has_html = |text: &str| text.contains('<') || (text.contains('&') && text.contains(';'));
    let has_media = |text: &str| text.contains("[sound:") || (may_have_html && has_html(text));
    lines.iter().find(|line| has_media(line.written))
}

fn columns_of(lines: &[Line<'_>], separator: char) -> Option<Columns> {
    // The directives such as `#deck column:1` count from 1.
    let column = |key: &str| {
        let value = value_of(&format!("{key} column"), lines)?;
        let number: usize = value.trim().parse().ok()?;
        number.checked_sub(1)
    };
    let special = ["deck", "notetype", "tags", "guid"].map(column);
    let mut fields = (0..).filter(|&column| !special.contains(&Some(column)));

    let names = value_of("columns", lines).unwrap_or_default();
    let names: Vec<&str> = names.split(separator).take(MAX_COLUMNS).collect();
    let mut columns = Columns::named(&names).unwrap_or(Columns {
        word: fields.next()?,
        clue: fields.next(),
        ..Columns::default()
    });
    columns.categories.extend(column("deck"));
    // Anki ignores fields that it has no place for.
    columns.width = None;
    Some(columns)
}

/// `# Separator: comma`, with its space, is a comment that no program wrote.
fn value_of<'a>(key: &str, lines: &[Line<'a>]) -> Option<&'a str> {
    let directives = lines
        .iter()
        .map_while(|line| line.written.strip_prefix('#'));
    let mut pairs = directives.filter_map(|directive| directive.split_once(':'));
    pairs.find_map(|(its_key, value)| its_key.eq_ignore_ascii_case(key).then_some(value))
}
