//! JSON: strings in arrays and objects that name a word, or else keys with their clues.

mod shape;
mod tree;
mod walk;

use serde::de::Error;
pub(super) use tree::Tree;
use tree::Value;
use walk::{Found, Played, Wrappers, walk};

use crate::list::{
    findings::Collector,
    limits::MAX_SHOWN_CHARS,
    report::{DoubtKind, ListError, SkipReason},
    scan::{BULLETS, Divider, Line, Mark},
    share::{Share, if_mostly_repeats},
    store::Secret,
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
pub fn read(root: Value<'_>, collector: &mut Collector<'_, impl Secret>) -> Result<(), ListError> {
    let (played, wrappers) = match wrappers_of_values(root)? {
        Some(wrappers) => (Played::Values, wrappers),
        None => (Played::Keys, wrappers_of_keys(root)?),
    };
    walk(root, played, &wrappers, &mut |found| match found {
        Found::Entry(_, record) => collector.take(record),
        Found::Unused(unused) => collector.note_unused(&unused),
    });
    if played == Played::Values && has_sentences_under_words(root) {
        collector.doubt_the_list(DoubtKind::OneToAHeading);
    }
    Ok(())
}

/// `None` if no value is an entry.
fn wrappers_of_values(root: Value<'_>) -> Result<Option<Wrappers<'_>>, ListError> {
    let mut has_an_entry = false;
    let mut first_unnamed_field = None;
    let wrappers = walk(root, Played::Values, &Wrappers::new(), &mut |found| {
        if let Found::Entry(value, record) = found {
            has_an_entry |= record.flaw.is_none();
            if record.flaw == Some(SkipReason::NoWordKey) && first_unnamed_field.is_none() {
                first_unnamed_field = value.strings().next();
            }
        }
    });
    match first_unnamed_field {
        Some(field) if !has_an_entry || !root.names_a_word() => Err(unnamed_keys(field.key())),
        _ => Ok(has_an_entry.then_some(wrappers)),
    }
}

/// For a map such as `{"otter": "swims"}`.
fn wrappers_of_keys(root: Value<'_>) -> Result<Wrappers<'_>, ListError> {
    let mut keys = Vec::new();
    let wrappers = walk(root, Played::Keys, &Wrappers::new(), &mut |found| {
        if let Found::Entry(value, _) = found {
            keys.push(value.key());
        }
    });
    match if_mostly_repeats(keys.into_iter().map(|key| (key, key))) {
        Some(key) => Err(unnamed_keys(key)),
        None => Ok(wrappers),
    }
}

fn unnamed_keys(key: &str) -> ListError {
    let key = key.chars().take(MAX_SHOWN_CHARS).collect();
    ListError::UnnamedKeys { key }
}

/// `{"otter": ["It swims."], "heron": ["It wades."]}` may be words over their clues.
fn has_sentences_under_words(root: Value<'_>) -> bool {
    let is_sentence = |item: Value<'_>| item.text().contains(' ') && item.text().ends_with('.');
    let has_sentences = |member: Value<'_>| member.array_items().next().is_some_and(is_sentence);
    let are_clues = Share::of(root.members(), has_sentences).is_several_and_most();
    are_clues && !root.names_a_word()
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
