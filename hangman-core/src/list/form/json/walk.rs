//! Going through JSON for its entries, with the categories that the keys above them give.

use std::collections::{HashMap, HashSet};

use super::{
    shape::{Shape, holds_rows, shape_of},
    tree::{Kind, Value},
};
use crate::list::{
    limits::MAX_CATEGORIES_OF_AN_ENTRY,
    record::Record,
    report::SkipReason,
    text::{Name, category_of, clue_among},
};

/// Keys that hold every entry, as `"all"` does in `{"all": ["otter"]}`. They are no categories.
pub type Wrappers<'a> = HashSet<&'a str>;

/// Gives each record with the value from which it was made. In a map, each key that has a string is
/// an entry, with that string as its clue. It returns the wrappers that it did not know of.
pub fn walk<'a>(
    root: Value<'a>,
    is_map: bool,
    wrappers: &Wrappers<'a>,
    visit: &mut dyn FnMut(Value<'a>, Record<'_>),
) -> Wrappers<'a> {
    let mut walk = Walk {
        is_map,
        wrappers,
        visit,
        categories: Vec::new(),
        entries: 0,
        entries_under: HashMap::new(),
    };
    walk.inside(root, "", false);
    walk.entries_under
        .retain(|_, &mut count| count >= walk.entries);
    walk.entries_under.into_keys().collect()
}

struct Walk<'a, 'w> {
    is_map: bool,
    wrappers: &'w Wrappers<'a>,
    visit: &'w mut dyn FnMut(Value<'a>, Record<'_>),
    /// Those that the keys and fields above the present value give it.
    categories: Vec<&'a str>,
    /// How many entries have been found, in all and under each key.
    entries: usize,
    entries_under: HashMap<&'a str, usize>,
}

impl<'a> Walk<'a, '_> {
    /// Finds the entries in an array or an object, which may stand under a key.
    fn inside(&mut self, value: Value<'a>, key: &'a str, is_row: bool) {
        let above = self.categories.len();
        match shape_of(value, is_row) {
            Shape::Entry(word) => {
                self.categories.extend(category_fields(value, true));
                let clue = clue_among(value.fields()).map_or("", Value::text);
                self.give(value, word.text(), clue, None);
            }
            Shape::Unnamed(first) => {
                self.give(value, first.text(), "", Some(SkipReason::NoWordKey));
            }
            Shape::Group => {
                let known = &self.categories[..above.min(MAX_CATEGORIES_OF_AN_ENTRY)];
                let is_new = |name: &&str| !known.contains(name) && !self.wrappers.contains(name);
                let (name, before) = (category_of(key).filter(is_new), self.entries);
                self.categories.extend(name);
                self.group(value, is_row);
                if let Some(name) = name.filter(|_| self.entries > before) {
                    *self.entries_under.entry(name).or_default() += self.entries - before;
                }
            }
        }
        self.categories.truncate(above);
    }

    fn group(&mut self, group: Value<'a>, is_row: bool) {
        let is_nested = |value: Value<'_>| matches!(value.kind(), Kind::Array | Kind::Object);
        // In a map with nothing nested in it, "category" is a word like any other.
        let has_fields = group.items().any(is_nested);
        // `[{"name": "Birds", "words": [...]}, ...]` are named groups.
        let is_name = |value: &Value<'_>| is_row && ["name", "title"].contains(&value.key());
        if has_fields {
            let names = group.strings().filter(is_name).map(Value::text);
            self.categories.extend(names);
            self.categories.extend(category_fields(group, false));
        }
        let are_rows = holds_rows(group);
        for item in group.items().filter(|_| group.kind() == Kind::Array) {
            if is_nested(item) {
                self.inside(item, "", are_rows);
            } else if item.kind() == Kind::String {
                self.give(item, item.text(), "", None);
            }
        }
        for value in group.members() {
            let is_field =
                has_fields && (is_name(&value) || value.name().is_some_and(Name::is_category));
            if is_nested(value) {
                self.inside(value, value.key(), are_rows);
            } else if self.is_map && value.kind() == Kind::String && !is_field {
                self.give(value, value.key(), value.text(), None);
            }
        }
    }

    fn give(&mut self, value: Value<'a>, text: &str, clue: &str, flaw: Option<SkipReason>) {
        if flaw.is_some() || !text.trim().is_empty() {
            self.entries += usize::from(flaw.is_none());
            let record = Record {
                clue,
                categories: &self.categories,
                allows_markup: true,
                flaw,
                ..Record::new(text, None)
            };
            (self.visit)(value, record);
        }
    }
}

/// The texts under an object's keys such as "category". An entry may have an array of them.
fn category_fields(object: Value<'_>, is_entry: bool) -> impl Iterator<Item = &str> {
    let fields = object
        .members()
        .filter(|value| value.name().is_some_and(Name::is_category));
    let values = fields.flat_map(move |value| {
        let has_several = is_entry && value.kind() == Kind::Array;
        value.items().filter(move |_| has_several).chain([value])
    });
    values.map(Value::text).filter(|name| !name.is_empty())
}
