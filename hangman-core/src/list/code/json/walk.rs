//! Going through JSON for its entries, with the categories that the keys above them give.

use std::collections::{HashMap, HashSet};

use super::{
    shape::{Shape, holds_rows, is_about_the_file, is_an_array_of_clues, is_named_list, shape_of},
    tree::{Kind, Value},
};
use crate::list::{
    limits::MAX_CATEGORIES_OF_AN_ENTRY,
    record::{Group, Markup, Record, Unused},
    report::{SkipReason, UnusedKind},
    scan::names::{Name, category_of, clue_among, names_clues},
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

pub enum Found<'a, 'r> {
    /// A record, with the value from which it was made.
    Entry(Value<'a>, &'r Record<'r>),
    Unused(Unused<'a>),
}

/// Gives all that it finds. It returns the wrappers that it did not know of.
pub fn walk<'a>(
    root: Value<'a>,
    played: Played,
    wrappers: &Wrappers<'a>,
    visit: &mut dyn FnMut(Found<'a, '_>),
) -> Wrappers<'a> {
    let mut walk = Walk {
        played,
        wrappers,
        visit,
        categories: Vec::new(),
        inner_array: None,
        inner_arrays: 0,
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
    visit: &'w mut dyn FnMut(Found<'a, '_>),
    /// Those that the keys and fields above the present value give it.
    categories: Vec<&'a str>,
    /// The array in an array that holds the present value, and how many such there have been.
    inner_array: Option<Group>,
    inner_arrays: u32,
    /// How many entries have been found, in all and under each key.
    entries: usize,
    entries_under: HashMap<&'a str, usize>,
}

impl<'a> Walk<'a, '_> {
    /// Finds the entries in an array or an object, which may stand under a key.
    fn inside(&mut self, value: Value<'a>, key: &'a str, is_row: bool) {
        let above = self.categories.len();
        match shape_of(value, is_row) {
            Shape::Entry(name, word) => {
                for field in category_fields(value) {
                    self.add_categories(field.array_items());
                    self.add_categories([field]);
                }
                let clue = clue_among(value.fields(), name);
                if clue.is_none_or(|(name, clue)| name.is_category() || clue.text().is_empty()) {
                    self.note_other_fields(value);
                }
                let clue = clue.map_or("", |(_, clue)| clue.text());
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
            if item.kind() == Kind::Array {
                self.inner_arrays += 1;
                let outer = self
                    .inner_array
                    .replace(Group::InAnInnerArray(self.inner_arrays));
                self.inside(item, "", are_rows);
                self.inner_array = outer;
            } else if item.is_nested() {
                self.inside(item, "", are_rows);
            } else if item.kind() == Kind::String {
                self.give(item, item.text(), "", None);
            }
        }
        let has_a_named_list = group.members().any(is_named_list);
        let has_another_list = group
            .members()
            .any(|it| it.is_nested() && !is_an_array_of_clues(it));
        for value in group.members() {
            let is_field =
                has_fields && (is_name(&value) || value.name().is_some_and(Name::is_category));
            if has_another_list && is_an_array_of_clues(value) {
                self.note_unused(UnusedKind::Array, value);
            } else if value.is_nested() {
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

    /// Reports the fields of an entry that are neither its word nor a category, nor about the file.
    fn note_other_fields(&mut self, entry: Value<'a>) {
        for field in entry.members().filter(|field| field.kind() != Kind::Other) {
            let is_used = match field.name() {
                Some(name) if name.is_category() || (name.is_word() && !field.is_nested()) => true,
                _ => !field.is_nested() && is_about_the_file(field) && !names_clues(field.key()),
            };
            if !is_used {
                self.note_unused(UnusedKind::Field, field);
            }
        }
    }

    fn note_unused(&mut self, kind: UnusedKind, member: Value<'a>) {
        if let Some(text) = member.first_string() {
            (self.visit)(Found::Unused(
                Unused::new(kind, text, None).under(member.key()),
            ));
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
            markup: Markup::Played,
            is_quoted: true,
            group: self.inner_array.filter(|_| value.kind() == Kind::String),
            flaw,
            ..Record::new(text, None)
        };
        (self.visit)(Found::Entry(value, &record));
    }
}

/// The values under an object's keys such as "category".
fn category_fields(object: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    object
        .members()
        .filter(|value| value.name().is_some_and(Name::is_category))
}
