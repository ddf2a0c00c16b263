//! What a JSON object is to the list: an entry with fields, or a group of entries.

use super::tree::{Kind, Value};
use crate::list::{
    limits::MAX_STRINGS_OF_AN_ENTRY,
    text::names::{Name, Role, word_among},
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
        let has_fields = is_row || is_sure() || (1 + others()) * 2 > members();
        return if has_fields {
            Shape::Entry(word)
        } else {
            Shape::Group
        };
    }
    let has_fields = !object.names_a_word() && ((is_row && members() > 1) || others() == members());
    let mut texts = object.strings().filter(|_| has_fields);
    let first = texts.find(|text| !text.name().is_some_and(Name::is_category));
    first.map_or(Shape::Group, Shape::Unnamed)
}

/// The objects in a group are rows if the first two share a key. In an array they are also rows if
/// there is only one, or some name a word.
pub fn holds_rows(group: Value<'_>) -> bool {
    let mut objects = group.items().filter(|item| item.kind() == Kind::Object);
    let (first, second) = (objects.next(), objects.next());
    let member = first.and_then(|first| first.members().next());
    let are_alike = (member.zip(second))
        .is_some_and(|(member, second)| second.members().any(|other| other.key() == member.key()));
    are_alike || (group.kind() == Kind::Array && (second.is_none() || group.names_a_word()))
}
