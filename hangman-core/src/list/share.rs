//! Counting lines, so that one odd line does not decide how a file is read.

use std::{collections::HashSet, hash::Hash};

/// How many items there are, and how many of them pass a test.
pub struct Share {
    pub passed: usize,
    pub all: usize,
}

impl Share {
    pub fn of<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> Self {
        let mut share = Self { passed: 0, all: 0 };
        for item in items {
            share.passed += usize::from(test(item));
            share.all += 1;
        }
        share
    }

    pub fn among(texts: &[&str], test: impl Fn(&str) -> bool) -> Self {
        Self::of(texts.iter(), |text| test(text))
    }

    pub const fn is_most(&self) -> bool {
        self.passed * 2 > self.all
    }

    pub const fn is_at_least_half(&self) -> bool {
        self.passed > 0 && self.passed * 2 >= self.all
    }

    pub const fn is_nearly_all(&self) -> bool {
        self.passed * 5 > self.all * 4
    }

    pub const fn is_rare(&self) -> bool {
        self.passed * 4 <= self.all
    }

    /// One line is too few to show a pattern.
    pub const fn is_several_and_most(&self) -> bool {
        self.passed >= 2 && self.is_most()
    }
}

/// Whether several of the texts, and most, pass the test.
pub fn several_and_most(texts: &[&str], test: impl Fn(&str) -> bool) -> bool {
    Share::among(texts, test).is_several_and_most()
}

/// The items, less each whose key an earlier one has.
pub fn without_repeats<Item, Key: Hash + Eq>(
    items: impl Iterator<Item = Item>,
    key: impl Fn(&Item) -> Key,
) -> impl Iterator<Item = Item> {
    let mut seen = HashSet::new();
    items.filter(move |item| seen.insert(key(item)))
}

/// Secrets mostly differ, and categories and keys mostly repeat. If at least half of the texts are
/// repeats, this gives the item that came with the first repeat.
pub fn if_mostly_repeats<'a, Item>(items: impl Iterator<Item = (Item, &'a str)>) -> Option<Item> {
    let mut all = 0;
    let mut different = HashSet::new();
    let mut first_repeat = None;
    for (item, text) in items {
        all += 1;
        if !different.insert(text) {
            first_repeat.get_or_insert(item);
        }
    }
    let mostly_repeats = different.len() * 2 <= all;
    if mostly_repeats { first_repeat } else { None }
}
