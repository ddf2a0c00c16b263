//! What a JSON object is to the list: an entry with fields, or a group of entries.

use super::tree::{Kind, Value};
use crate::list::{
    limits::MAX_STRINGS_OF_AN_ENTRY,
    scan::names::{Name, NameKind, names_clues, word_among},
    share::Share,
};

pub enum Shape<'a> {
    /// `{"word": "otter", "hint": "swims"}`, with its word and the name of that.
    Entry(Name, Value<'a>),
    /// `{"title": "Jaws", "tags": ["sea"]}`, whose fields name no word, with the first of them.
    Unnamed(Value<'a>),
    /// `["otter"]`, `{"Mammals": ["otter"]}` or `{"otter": "swims"}`.
    Group,
}

/// An object that is a row, as in `[{...}, {...}]`, has fields. Any other may be a map in which one
/// word happens to be "answer", so it takes more names to show that it has fields.
pub fn shape_of(object: Value<'_>, is_row: bool) -> Shape<'_> {
    let strings = object.strings().take(MAX_STRINGS_OF_AN_ENTRY + 1).count();
    if strings > MAX_STRINGS_OF_AN_ENTRY || is_a_map_at_the_top(object) {
        return Shape::Group;
    }
    if let Some((name, word)) = word_among(object.fields()) {
        if is_row || has_fields_beside(name, object) {
            return Shape::Entry(name, word);
        }
        return Shape::Group;
    }
    if !has_unnamed_fields(object, is_row) {
        return Shape::Group;
    }
    let is_category = |field: &Value<'_>| field.name().is_some_and(Name::is_category);
    match object.strings().find(|field| !is_category(field)) {
        Some(first) => Shape::Unnamed(first),
        None => Shape::Group,
    }
}

/// An object of strings at the top maps words to clues, unless every key is a name and one is the word's.
fn is_a_map_at_the_top(object: Value<'_>) -> bool {
    let is_an_entry = || object.names_a_word() && object.members().all(|it| it.name().is_some());
    object.is_the_root() && object.members().all(|it| it.kind() == Kind::String) && !is_an_entry()
}

/// Whether an object that has this name for the word is an entry, and not a map.
fn has_fields_beside(word: Name, object: Value<'_>) -> bool {
    let members = object.members().count();
    let strings = object.strings().count();
    let names = 1 + other_names(object);
    let are_most_names = names * 2 > members;
    match word.kind {
        NameKind::Word => are_most_names || names > 1 || strings == 1,
        NameKind::Answer => {
            // As `{"front": "ahead", "back": "behind", "side": "edge"}` is.
            let is_map = strings == members && strings > names;
            are_most_names && !is_map
        }
        _ => are_most_names,
    }
}

/// Whether an object with no name for the word is like `{"title": "Jaws", "id": "7"}`.
fn has_unnamed_fields(object: Value<'_>, is_row: bool) -> bool {
    if object.names_a_word() || object.members().any(is_list_of_items) {
        return false;
    }
    let members = object.members().count();
    let are_all_names = other_names(object) == members;
    are_all_names || (is_row && members > 1)
}

/// How many of an object's strings stand under a name such as "hint" or "id".
fn other_names(object: Value<'_>) -> usize {
    object.fields().filter(|(name, _)| !name.is_word()).count()
}

/// As the array in `{"name": "Birds", "items": ["heron"]}` is, and that in `{"tags": ["sea"]}` is not.
fn is_list_of_items(value: Value<'_>) -> bool {
    let is_key = |key: &&str| value.key().eq_ignore_ascii_case(key);
    value.kind() == Kind::Array && ["items", "entries", "list"].iter().any(is_key)
}

/// Whether the key says that this holds the entries, so that any strings beside it are only about them.
pub fn is_named_list(value: Value<'_>) -> bool {
    let has_a_name_for_words = value.name().is_some_and(Name::is_word);
    is_list_of_items(value) || (value.is_nested() && (has_a_name_for_words || value.names_a_word()))
}

/// Whether a member is like `"hints": ["swims", "wades"]`.
pub fn is_an_array_of_clues(member: Value<'_>) -> bool {
    member.kind() == Kind::Array && !member.names_a_word() && names_clues(member.key())
}

/// Whether a member is like `"title": "Animals"` or `"version": "2"`.
pub fn is_about_the_file(member: Value<'_>) -> bool {
    const KEYS: [&str; 7] = [
        "author", "comment", "language", "license", "source", "url", "version",
    ];
    let key = member.key();
    member.name().is_some()
        || key.starts_with(['$', '_'])
        || KEYS.iter().any(|known| key.eq_ignore_ascii_case(known))
}

/// Whether the objects in a group are rows, which all have the same fields.
pub fn holds_rows(group: Value<'_>) -> bool {
    let is_array = group.kind() == Kind::Array;
    if is_array && group.names_a_word() {
        return true;
    }
    let mut objects = group.items().filter(|item| item.kind() == Kind::Object);
    let (Some(first), Some(second)) = (objects.next(), objects.next()) else {
        // One object alone is a row in an array, and a group under a key.
        return is_array;
    };
    let is_shared = |member: Value<'_>| second.members().any(|other| other.key() == member.key());
    let Some(first_member) = first.members().next().filter(|&member| is_shared(member)) else {
        return false;
    };
    if is_array || first_member.name().is_some() {
        return true;
    }
    // Under keys, as in `{"Fruit": {...}, "Colours": {...}}`, they may be maps that share a word.
    let members = first.members().take(MAX_STRINGS_OF_AN_ENTRY);
    Share::of(members, is_shared).is_most()
}
