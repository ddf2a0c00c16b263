//! JSON: strings in arrays and objects that name a word, or else keys with their clues.

use alloc::{string::String, vec::Vec};
use std::collections::HashSet;

use super::category_of;
use crate::list::{
    SkipReason,
    collect::Record,
    decide::{self, Role},
    limits::MAX_CATEGORIES_OF_AN_ENTRY,
    text::{
        names::{CATEGORY_NAMES, clue_among, is_among},
        tree::{Kind, Tree, Value},
    },
};

pub(crate) struct Json {
    pub tree: Tree,
    /// Whether each key that has a string is an entry, with that string as its clue.
    pub is_map: bool,
    /// The keys that hold every entry, and so are no categories.
    pub wrappers: HashSet<String>,
    /// Where the first entry is in the tree.
    pub first: usize,
}

impl Json {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
        self.walk(&mut |_, record| take(record), &mut |_, _| {});
    }

    /// Gives each record with the value from which it was made, and each key that may be a category
    /// with the number of entries under it.
    pub fn walk<'a, 'f>(&'a self, on_record: OnRecord<'a, 'f>, on_key: OnKey<'a, 'f>) {
        let mut walk = Walk {
            json: self,
            categories: Vec::new(),
            entries: 0,
            on_record,
            on_key,
        };
        walk.inside(self.tree.value(0), "", false);
    }
}

type OnRecord<'a, 'f> = &'f mut dyn FnMut(Value<'a>, Record<'_>);
type OnKey<'a, 'f> = &'f mut dyn FnMut(&'a str, usize);

struct Walk<'a, 'f> {
    json: &'a Json,
    /// Those that the keys and fields above the present value give it.
    categories: Vec<&'a str>,
    /// How many have been found.
    entries: usize,
    on_record: OnRecord<'a, 'f>,
    on_key: OnKey<'a, 'f>,
}

impl<'a> Walk<'a, '_> {
    /// Finds the entries in an array or an object, which may stand under a key.
    fn inside(&mut self, value: Value<'a>, key: &'a str, is_row: bool) {
        let above = self.categories.len();
        match decide::role_of(value, is_row) {
            Role::Entry(word) => {
                self.categories.extend(category_fields(value, true));
                let clue = clue_among(value.strings()).map_or("", Value::text);
                self.give(value, word.text(), clue, None);
            }
            Role::Unnamed(text) => self.give(value, text, "", Some(SkipReason::NoWordKey)),
            Role::Group => {
                let is_new = |name: &&str| {
                    !self
                        .categories
                        .iter()
                        .take(MAX_CATEGORIES_OF_AN_ENTRY)
                        .any(|above| above == name)
                };
                let name = category_of(key)
                    .filter(is_new)
                    .filter(|&name| !self.json.wrappers.contains(name));
                let before = self.entries;
                self.categories.extend(name);
                self.group(value);
                if let Some(name) = name {
                    (self.on_key)(name, self.entries - before);
                }
            }
        }
        self.categories.truncate(above);
    }

    fn group(&mut self, group: Value<'a>) {
        let is_nested = |value: Value<'_>| matches!(value.kind(), Kind::Array | Kind::Object);
        // In a map with nothing nested in it, "category" is a word like any other.
        let has_fields = group.items().any(is_nested);
        if has_fields {
            self.categories.extend(category_fields(group, false));
        }
        let are_rows = decide::holds_rows(group);
        for item in group.items().filter(|_| group.kind() == Kind::Array) {
            if is_nested(item) {
                self.inside(item, "", are_rows);
            } else if item.kind() == Kind::String {
                self.give(item, item.text(), "", None);
            }
        }
        for (key, value) in group.members() {
            if is_nested(value) {
                self.inside(value, key, are_rows);
            } else if self.json.is_map
                && value.kind() == Kind::String
                && !(has_fields && is_among(CATEGORY_NAMES, key))
            {
                self.give(value, key, value.text(), None);
            }
        }
    }

    fn give(&mut self, value: Value<'a>, text: &str, clue: &str, flaw: Option<SkipReason>) {
        if flaw.is_some() || !text.trim().is_empty() {
            let categories = &self.categories;
            self.entries += usize::from(flaw.is_none());
            (self.on_record)(
                value,
                Record {
                    clue,
                    categories,
                    flaw,
                    ..Record::new(text, None)
                },
            );
        }
    }
}

/// The texts under an object's keys such as "category". An entry may have an array of them.
fn category_fields(object: Value<'_>, is_entry: bool) -> impl Iterator<Item = &str> {
    let fields = (object.members()).filter(|(key, _)| is_among(CATEGORY_NAMES, key));
    let values = fields.flat_map(move |(_, value)| {
        let has_several = is_entry && value.kind() == Kind::Array;
        value.items().filter(move |_| has_several).chain([value])
    });
    values.map(Value::text).filter(|name| !name.is_empty())
}
