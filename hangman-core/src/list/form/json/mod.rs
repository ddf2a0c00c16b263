//! JSON: strings in arrays and objects that name a word, or else keys with their clues.

mod shape;
mod tree;
mod walk;

use serde::de::Error;
use tree::{Kind, Tree, Value};
use walk::{Entries, Wrappers, walk};

use crate::list::{
    limits::MAX_SHOWN_CHARS,
    record::{Outcome, Take},
    report::{Doubt, ListError, SkipReason, shown},
    text::{BULLETS, Divider, Line, Lines, Share, bare, if_mostly_repeats, line_of},
};

/// JSON may have comments above it, and a Markdown fence around it.
pub fn parse(lines: &Lines<'_>) -> serde_json::Result<Tree> {
    let first = lines.clone().without_comments().next();
    let Some(first) = first.filter(|line| line.text.starts_with(['[', '{'])) else {
        return Err(Error::custom("it does not start with [ or {"));
    };
    let json = first.onwards.trim_end().trim_end_matches(['`', '~']);
    if first.number == 1 {
        return Tree::parse(json);
    }
    // Empty lines take the place of those above, so that a mistake is reported on its own line.
    let empty_lines = "\n".repeat(first.number - 1);
    Tree::parse(&(empty_lines + json))
}

/// Keys are played only where there is no other kind of entry. `[{"title": "Jaws"}]` is refused, and so
/// are keys that mostly repeat: those are the names of fields.
pub fn read(root: Value<'_>, text: &str, take: &mut impl Take) -> Outcome {
    let mut first_entry = None;
    let mut first_unnamed_field = None;
    let wrappers = walk(
        root,
        Entries::Values,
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
    walk(root, Entries::Values, &wrappers, &mut |_, record| {
        take(record);
    });
    Ok(doubt_about_pairs(first_entry, text).or_else(|| doubt_about_sentences(root, text)))
}

/// `{"otter": "swims"}`
fn read_map(root: Value<'_>, take: &mut impl Take) -> Outcome {
    let mut keys = Vec::new();
    let wrappers = walk(root, Entries::Keys, &Wrappers::new(), &mut |value, _| {
        keys.push(value.key());
    });
    if let Some(key) = if_mostly_repeats(keys.into_iter().map(|key| (key, key))) {
        return Err(unnamed_keys(key));
    }
    walk(root, Entries::Keys, &wrappers, &mut |_, record| {
        take(record);
    });
    Ok(None)
}

fn unnamed_keys(key: &str) -> ListError {
    let key = key.chars().take(MAX_SHOWN_CHARS).collect();
    ListError::UnnamedKeys { key }
}

/// `[["otter", "swims"], ["badger", "digs"]]` may be entries with their clues.
fn doubt_about_pairs(first_entry: Value<'_>, text: &str) -> Option<Doubt> {
    let is_pair = |item: Value<'_>| {
        item.kind() == Kind::Array && item.items().map(Value::kind).eq([Kind::String; 2])
    };
    let first_pair = first_entry.previous()?;
    let all_pairs = first_pair.previous()?;
    if all_pairs.kind() != Kind::Array || !all_pairs.items().all(is_pair) {
        return None;
    }
    let entry = first_entry.text();
    let rest = ", and the string after it as another entry. If that is a clue, write each pair as {\"word\": ..., \"clue\": ...}. If not, put all the strings in one array";
    Some(Doubt::about(line_of(entry, text), &bare(entry), rest))
}

/// `{"otter": ["It swims."], "heron": ["It wades."]}` may be words over their clues.
fn doubt_about_sentences(root: Value<'_>, text: &str) -> Option<Doubt> {
    let is_sentence = |item: Value<'_>| item.text().contains(' ') && item.text().ends_with('.');
    let has_sentences = |member: Value<'_>| member.array_items().next().is_some_and(is_sentence);
    if root.names_a_word() || !Share::of(root.members(), has_sentences).is_several_and_most() {
        return None;
    }
    let member = root.members().find(|&member| has_sentences(member))?;
    let entry = member.array_items().next()?.text();
    let rest = format!(
        ", in the category {}. If that is the word, write each entry as {{\"word\": ..., \"clue\": ...}}. If not, write each category as {{\"category\": ..., \"words\": [...]}}",
        shown(member.key())
    );
    Some(Doubt::about(line_of(entry, text), entry, &rest))
}

/// Refuses `- word: otter` with `clue: swims` indented below it, which is an object in YAML.
pub fn refuse_yaml(lines: &Lines<'_>, json_error: &serde_json::Error) -> Result<(), ListError> {
    if !lines.have_any(&[':']) {
        return Ok(());
    }
    let has_key = |line: Line<'_>| Divider::Colon.split(line.text).is_some();
    let indent = |line: Line<'_>| line.written.len() - line.written.trim_start().len();
    for (first, next) in lines.clone().zip(lines.clone().skip(1)) {
        let is_object = first.text.starts_with("- ")
            && has_key(first)
            && indent(next) > indent(first)
            && !next.text.starts_with(BULLETS)
            && (has_key(next) || next.text.ends_with(':'));
        if is_object {
            return Err(ListError::NotJson {
                line: first.number,
                cause: json_error.to_string(),
            });
        }
    }
    Ok(())
}
