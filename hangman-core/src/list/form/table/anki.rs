//! Anki's text export. Its `#key:value` lines are on the page "Text Files" of Anki's manual.

use super::{
    body::Table,
    columns::Columns,
    header::{Header, first_sign},
    rows::Dialect,
};
use crate::list::{
    limits::MAX_HEADER_BYTES,
    report::Doubt,
    text::{ENTITIES, Lines, Listing},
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
pub fn find<'a>(lines: &Lines<'a>) -> Option<(Table<'a>, Option<Doubt>)> {
    let value = value_of("separator", lines)?;
    let named = SEPARATOR_NAMES
        .iter()
        .find(|(name, _)| is_same(value, name));
    let separator = named.map(|&(_, sign)| sign).or_else(|| first_sign(value))?;

    let first = lines.clone().without_comments().next()?;
    // `# Separator: comma` is a comment above `otter, badger, heron`, which no program wrote.
    let is_as_anki_writes_it = lines.rest.contains("#separator:");
    let mut later_cells = first.text.split(separator).skip(2);
    if !is_as_anki_writes_it && later_cells.any(|cell| cell.starts_with(' ')) {
        return None;
    }
    let mut body = Listing::of(Lines::starting_at(first));
    body.heading = value_of("deck", lines).unwrap_or_default();
    let (body, columns) = match Header::read(first, separator) {
        Some(header) if header.columns.has_others() => (body.below(first), header.columns),
        _ => (body, columns_of(lines, separator)?),
    };
    let table = Table::new(body, Dialect::Csv(separator), columns);
    Some((table, doubt_about_html(lines)))
}

fn doubt_about_html(lines: &Lines<'_>) -> Option<Doubt> {
    let may_have_html = value_of("html", lines).is_some_and(|value| is_same(value, "true"));
    let has_html =
        |text: &str| text.contains('<') || ENTITIES.iter().any(|entity| text.contains(entity));
    let line = lines
        .clone()
        .find(|line| line.text.contains("[sound:") || (may_have_html && has_html(line.text)))?
        .number;
    Some(Doubt(format!(
        "line {line} has HTML or a sound, which is not converted. Export the notes again, with \"Include HTML and media references\" off"
    )))
}

/// A note's first field is the word and its second the clue, unless `#columns:` names them.
fn columns_of(lines: &Lines<'_>, separator: char) -> Option<Columns> {
    // The directives such as `#deck column:1` count from 1.
    let column = |key: &str| {
        let value = value_of(&format!("{key} column"), lines)?;
        let number: usize = value.trim().parse().ok()?;
        number.checked_sub(1)
    };
    let special = ["deck", "notetype", "tags", "guid"].map(column);
    let mut fields = (0..).filter(|&column| !special.contains(&Some(column)));

    let names = value_of("columns", lines).filter(|names| names.len() <= MAX_HEADER_BYTES);
    let names: Vec<&str> = names.unwrap_or_default().split(separator).collect();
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

fn value_of<'a>(key: &str, lines: &Lines<'a>) -> Option<&'a str> {
    let directives = lines
        .clone()
        .map_while(|line| line.written.strip_prefix('#'));
    let mut pairs = directives.filter_map(|directive| directive.split_once(':'));
    pairs.find_map(|(its_key, value)| is_same(its_key, key).then_some(value))
}

fn is_same(written: &str, name: &str) -> bool {
    written.trim().eq_ignore_ascii_case(name)
}
