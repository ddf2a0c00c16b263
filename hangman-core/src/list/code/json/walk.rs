//! Going through JSON for its entries, with the categories that the keys above them give.

use std::collections::{HashMap, HashSet};

use super::{
    shape::{Shape, holds_rows, is_about_the_file, is_named_list, shape_of},
    tree::{Kind, Value},
};
use crate::list::{
    limits::MAX_CATEGORIES_OF_AN_ENTRY,
    record::Record,
    report::SkipReason,
    scan::names::{Name, category_of, clue_among},
};

/// Keys that hold every entry, as `"all"` does in `{"all": ["otter"]}`. They are no categories.
pub type Wrappers<'a> = HashSet<&'a str>;

/// What is played of a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Played {
    /// The strings in arrays, and those under a name for the word.
    Values,
    /// Also each key that has a string, with that string as its clue.
    Keys,
}

/// Gives each record with the value from which it was made. It returns the wrappers that it did not
/// know of.
pub fn walk<'a>(
    root: Value<'a>,
    played: Played,
    wrappers: &Wrappers<'a>,
    visit: &mut dyn FnMut(Value<'a>, Record<'_>),
) -> Wrappers<'a> {
    let mut walk = Walk {
        played,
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
    played: Played,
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
                for field in category_fields(value) {
                    self.add_categories(field.array_items());
                    self.add_categories([field]);
                }
                let clue = clue_among(value.fields()).map_or("", Value::text);
                self.give(value, word.text(), clue, None);
            }
            Shape::Unnamed(first) => {
                self.give(value, first.text(), "", Some(SkipReason::NoWordKey));
            }
            Shape::Group => self.group_under(key, value, is_row),
        }
        self.categories.truncate(above);
    }

    /// The key of a group is a category of the entries in it.
    fn group_under(&mut self, key: &'a str, group: Value<'a>, is_row: bool) {
        let Some(name) = category_of(key).filter(|name| self.is_new_category(name)) else {
            return self.group(group, is_row);
        };
        let entries_before = self.entries;
        self.categories.push(name);
        self.group(group, is_row);
        let found = self.entries - entries_before;
        if found > 0 {
            *self.entries_under.entry(name).or_default() += found;
        }
    }

    fn is_new_category(&self, name: &str) -> bool {
        let mut known = self.categories.iter().take(MAX_CATEGORIES_OF_AN_ENTRY);
        !known.any(|&known| known == name) && !self.wrappers.contains(name)
    }

    fn group(&mut self, group: Value<'a>, is_row: bool) {
        // In a map with nothing nested in it, "category" is a word like any other.
        let has_fields = group.items().any(Value::is_nested);
        // `[{"name": "Birds", "words": [...]}, ...]` are named groups.
        let is_name = |value: &Value<'_>| is_row && ["name", "title"].contains(&value.key());
        if has_fields {
            let names = group.strings().filter(is_name).map(Value::text);
            self.categories.extend(names);
            self.add_categories(category_fields(group));
        }
        let are_rows = holds_rows(group);
        for item in group.array_items() {
            if item.is_nested() {
                self.inside(item, "", are_rows);
            } else if item.kind() == Kind::String {
                self.give(item, item.text(), "", None);
            }
        }
        let has_a_named_list = group.members().any(is_named_list);
        for value in group.members() {
            let is_field =
                has_fields && (is_name(&value) || value.name().is_some_and(Name::is_category));
            if value.is_nested() {
                self.inside(value, value.key(), are_rows);
            } else if value.kind() == Kind::String && !is_field {
                if self.played == Played::Keys {
                    self.give(value, value.key(), value.text(), None);
                } else if !has_a_named_list && !is_about_the_file(value) {
                    self.give(value, value.key(), "", Some(SkipReason::BesideAnArray));
                }
            }
        }
    }

    fn add_categories(&mut self, values: impl IntoIterator<Item = Value<'a>>) {
        let names = values.into_iter().map(Value::text);
        self.categories
            .extend(names.filter(|name| !name.is_empty()));
    }

    fn give(&mut self, value: Value<'a>, text: &str, clue: &str, flaw: Option<SkipReason>) {
        if flaw.is_none() {
            if text.trim().is_empty() {
                return;
            }
            self.entries += 1;
        }
        let record = Record {
            clue,
            categories: &self.categories,
            allows_markup: true,
            is_quoted: true,
            flaw,
            ..Record::new(text, None)
        };
        (self.visit)(value, record);
    }
}

/// The values under an object's keys such as "category".
fn category_fields(object: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    object
        .members()
        .filter(|value| value.name().is_some_and(Name::is_category))
}
