//! JSON: strings in arrays and objects that name a word, or else keys with their clues.

mod shape;
mod tree;
mod walk;

use serde::de::Error;
pub(super) use tree::Tree;
use tree::{Kind, Value};
use walk::{Played, Wrappers, walk};

use crate::list::{
    limits::MAX_SHOWN_CHARS,
    record::Take,
    report::{DoubtKind, ListError, SkipReason},
    scan::{BULLETS, Divider, Line, Mark},
    share::{Share, if_mostly_repeats},
};

/// JSON may have comments above it, and a Markdown fence around it.
pub fn parse(first_lines: &[Line<'_>], text: &str) -> serde_json::Result<Tree> {
    let first = first_lines.iter().find(|line| line.mark != Mark::Comment);
    let Some(first) = first.filter(|line| line.text.starts_with(['[', '{'])) else {
        return Err(Error::custom("it does not start with [ or {"));
    };
    let json = text[first.offset..].trim_end().trim_end_matches(['`', '~']);
    if first.number == 1 {
        return Tree::parse(json);
    }
    // Empty lines take the place of those above, so that a mistake is reported on its own line.
    let empty_lines = "\n".repeat(first.number - 1);
    Tree::parse(&(empty_lines + json))
}

/// Keys are played only where there is no other kind of entry. `[{"title": "Jaws"}]` is refused, and so
/// are keys that mostly repeat: those are the names of fields.
pub fn read(root: Value<'_>, take: &mut impl Take) -> Result<Option<DoubtKind>, ListError> {
    let mut first_entry = None;
    let mut first_unnamed_field = None;
    let wrappers = walk(
        root,
        Played::Values,
        &Wrappers::new(),
        &mut |value, record| match record.flaw {
            None => first_entry = first_entry.or(Some(value)),
            Some(SkipReason::NoWordKey) if first_unnamed_field.is_none() => {
                first_unnamed_field = value.strings().next();
            }
            Some(_) => {}
        },
    );
    if let Some(field) = first_unnamed_field
        && (first_entry.is_none() || !root.names_a_word())
    {
        return Err(unnamed_keys(field.key()));
    }
    let Some(first_entry) = first_entry else {
        return read_map(root, take);
    };
    walk(root, Played::Values, &wrappers, &mut |_, record| {
        take(record);
    });
    Ok(doubt_about_pairs(first_entry).or_else(|| doubt_about_sentences(root)))
}

/// `{"otter": "swims"}`
fn read_map(root: Value<'_>, take: &mut impl Take) -> Result<Option<DoubtKind>, ListError> {
    let mut keys = Vec::new();
    let wrappers = walk(root, Played::Keys, &Wrappers::new(), &mut |value, _| {
        keys.push(value.key());
    });
    if let Some(key) = if_mostly_repeats(keys.into_iter().map(|key| (key, key))) {
        return Err(unnamed_keys(key));
    }
    walk(root, Played::Keys, &wrappers, &mut |_, record| {
        take(record);
    });
    Ok(None)
}

fn unnamed_keys(key: &str) -> ListError {
    let key = key.chars().take(MAX_SHOWN_CHARS).collect();
    ListError::UnnamedKeys { key }
}

/// `[["otter", "swims"], ["badger", "digs"]]` may be entries with their clues.
fn doubt_about_pairs(first_entry: Value<'_>) -> Option<DoubtKind> {
    let is_pair = |item: Value<'_>| {
        item.kind() == Kind::Array && item.items().map(Value::kind).eq([Kind::String; 2])
    };
    let first_pair = first_entry.previous()?;
    let all_pairs = first_pair.previous()?;
    let are_pairs = all_pairs.kind() == Kind::Array && all_pairs.items().all(is_pair);
    are_pairs.then_some(DoubtKind::EverySecond)
}

/// `{"otter": ["It swims."], "heron": ["It wades."]}` may be words over their clues.
fn doubt_about_sentences(root: Value<'_>) -> Option<DoubtKind> {
    let is_sentence = |item: Value<'_>| item.text().contains(' ') && item.text().ends_with('.');
    let has_sentences = |member: Value<'_>| member.array_items().next().is_some_and(is_sentence);
    let are_clues = Share::of(root.members(), has_sentences).is_several_and_most();
    (are_clues && !root.names_a_word()).then_some(DoubtKind::OneToAHeading)
}

/// The line of `- word: otter` with `clue: swims` indented below it, which is an object in YAML.
pub fn first_key_of_yaml(lines: &[Line<'_>]) -> Option<usize> {
    let has_key = |line: &Line<'_>| Divider::Colon.split(&line.text).is_some();
    let is_object = |pair: &&[Line<'_>]| {
        let (first, next) = (&pair[0], &pair[1]);
        first.text.starts_with("- ")
            && first.mark != Mark::Heading
            && has_key(first)
            && next.indent() > first.indent()
            && !next.text.starts_with(BULLETS)
            && has_key(next)
    };
    Some(lines.windows(2).find(is_object)?[0].number)
}
