//! JSON: strings in arrays and objects that name a word, or else keys with their clues.

mod shape;
mod tree;
mod walk;

use std::borrow::Cow;

use serde::de::Error;
use tree::{Kind, Tree, Value};
use walk::{Wrappers, walk};

use crate::list::{
    limits::MAX_SHOWN_CHARS,
    record::{Outcome, Take},
    report::{Doubt, ListError},
    text::{BULLETS, Divider, Line, Lines, bare, if_mostly_repeats, line_of},
};

/// JSON may have comments above it, and a Markdown fence around it.
pub fn parse(lines: &Lines<'_>) -> serde_json::Result<Tree> {
    let first = lines.clone().without_comments().next();
    let first = first.filter(|line| line.text.starts_with(['[', '{']));
    let first = first.ok_or_else(|| Error::custom("it does not start with [ or {"))?;
    let json = first.onwards.trim_end().trim_end_matches(['`', '~']);
    // Empty lines take the place of those above, so that a mistake is reported on its own line.
    Tree::parse(&match first.number - 1 {
        0 => Cow::Borrowed(json),
        above => Cow::Owned("\n".repeat(above) + json),
    })
}

/// Keys are played only where there is no other kind of entry. `[{"title": "Jaws"}]` is refused, and so
/// are keys that mostly repeat: those are the names of fields.
pub fn read(root: Value<'_>, text: &str, take: &mut impl Take) -> Outcome {
    let refuse = |key: &str| {
        let key = key.chars().take(MAX_SHOWN_CHARS).collect();
        Err(ListError::UnnamedKeys { key })
    };
    let (mut first, mut unnamed, none) = (None, None, Wrappers::new());
    let mut wrappers = walk(root, false, &none, &mut |value, record| match record.flaw {
        None => first = first.or(Some(value)),
        Some(_) => unnamed = unnamed.or_else(|| value.strings().next()),
    });
    if let Some(field) = unnamed.filter(|_| first.is_none() || !root.names_a_word()) {
        return refuse(field.key());
    }
    let is_map = first.is_none();
    if is_map {
        let mut keys = Vec::new();
        wrappers = walk(root, true, &none, &mut |value, _| keys.push(value.key()));
        if let Some(key) = if_mostly_repeats(keys.into_iter().map(|key| (key, key))) {
            return refuse(key);
        }
    }
    walk(root, is_map, &wrappers, &mut |_, record| take(record));
    Ok(first.and_then(|first| doubt_about_pairs(first, text)))
}

/// `[["otter", "swims"], ["badger", "digs"]]` may be entries with their clues.
fn doubt_about_pairs(first: Value<'_>, text: &str) -> Option<Doubt> {
    let is_pair = |item: Value<'_>| {
        item.kind() == Kind::Array && item.items().map(Value::kind).eq([Kind::String; 2])
    };
    let outer = first.previous()?.previous()?;
    let rest = ", and the string after it as another entry. If that is a clue, write each pair as {\"word\": ..., \"clue\": ...}. If not, put all the strings in one array";
    (outer.kind() == Kind::Array && outer.items().all(is_pair))
        .then(|| Doubt::about(line_of(first.text(), text), &bare(first.text()), rest))
}

/// Refuses `- word: otter` with `clue: swims` indented below it, which is an object in YAML.
pub fn refuse_yaml(lines: &Lines<'_>, json_error: &serde_json::Error) -> Result<(), ListError> {
    let has_key = |line: Line<'_>| Divider::Colon.split(line.text).is_some();
    let indent = |line: Line<'_>| line.written.len() - line.written.trim_start().len();
    let is_object = |&(first, next): &(Line<'_>, Line<'_>)| {
        first.text.starts_with("- ")
            && has_key(first)
            && indent(next) > indent(first)
            && !next.text.starts_with(BULLETS)
            && (has_key(next) || next.text.ends_with(':'))
    };
    let mut neighbours = lines.clone().zip(lines.clone().skip(1));
    let object = lines.have_any(&[':']).then(|| neighbours.find(is_object));
    object.flatten().map_or(Ok(()), |(first, _)| {
        let (line, cause) = (first.number, json_error.to_string());
        Err(ListError::NotJson { line, cause })
    })
}
