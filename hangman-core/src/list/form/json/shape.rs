//! What a JSON object is to the list: an entry with fields, or a group of entries.

use super::tree::{Kind, Value};
use crate::list::{
    limits::MAX_STRINGS_OF_AN_ENTRY,
    text::{Name, Role, Share, word_among},
};

pub enum Shape<'a> {
    /// `{"word": "otter", "hint": "swims"}`, with its word.
    Entry(Value<'a>),
    /// `{"title": "Jaws", "tags": ["sea"]}`, whose fields name no word, with the first of them.
    Unnamed(Value<'a>),
    /// `["otter"]`, `{"Mammals": ["otter"]}` or `{"otter": "swims"}`.
    Group,
}

/// An object that is a row, as in `[{...}, {...}]`, has fields. Any other may be a map in which one
/// word happens to be "answer", so it takes more names to show that it has fields.
pub fn shape_of(object: Value<'_>, is_row: bool) -> Shape<'_> {
    let strings = object.strings().take(MAX_STRINGS_OF_AN_ENTRY + 1).count();
    if strings > MAX_STRINGS_OF_AN_ENTRY {
        return Shape::Group;
    }
    let members = || object.members().count();
    let others = || object.fields().filter(|(name, _)| !name.is_word()).count();
    if let Some((name, word)) = word_among(object.fields()) {
        let is_sure = || name.role == Role::Word && (strings == 1 || others() > 0);
        // `{"front": "ahead", "back": "behind", "side": "edge"}` is a map.
        let is_map = || name.role == Role::Answer && members() == strings && strings > 1 + others();
        let has_fields = is_row || is_sure() || ((1 + others()) * 2 > members() && !is_map());
        return if has_fields {
            Shape::Entry(word)
        } else {
            Shape::Group
        };
    }
    let holds_entries = object.names_a_word() || object.members().any(is_list_of_items);
    let has_fields = !holds_entries && ((is_row && members() > 1) || others() == members());
    let mut texts = object.strings().filter(|_| has_fields);
    let first = texts.find(|text| !text.name().is_some_and(Name::is_category));
    first.map_or(Shape::Group, Shape::Unnamed)
}

/// As the array in `{"name": "Birds", "items": ["heron"]}` is, and that in `{"tags": ["sea"]}` is not.
fn is_list_of_items(value: Value<'_>) -> bool {
    let is_key = |key: &&str| value.key().eq_ignore_ascii_case(key);
    value.kind() == Kind::Array && ["items", "entries", "list"].iter().any(is_key)
}

/// The objects in a group are rows if the first two share their first key. Under keys, as in
/// `{"Fruit": {...}, "Colours": {...}}`, they may be maps that share a word, so it takes most of their
/// keys. In an array they are also rows if there is only one, or some name a word.
pub fn holds_rows(group: Value<'_>) -> bool {
    let is_array = group.kind() == Kind::Array;
    let mut objects = group.items().filter(|item| item.kind() == Kind::Object);
    let (Some(first), Some(second)) = (objects.next(), objects.next()) else {
        return is_array;
    };
    let is_shared = |member: Value<'_>| second.members().any(|other| other.key() == member.key());
    let mut members = first.members().take(MAX_STRINGS_OF_AN_ENTRY);
    let shares_most = Share::of(members.clone(), is_shared).is_most();
    let is_field = |member: Value<'_>| is_array || shares_most || member.name().is_some();
    members
        .next()
        .is_some_and(|member| is_shared(member) && is_field(member))
        || (is_array && group.names_a_word())
}
