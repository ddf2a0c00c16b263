//! Counting lines, so that one odd line does not decide how a file is read.

use std::collections::HashSet;

/// How many items there are, and how many of them pass a test.
pub struct Share {
    pub passed: usize,
    pub all: usize,
}

impl Share {
    pub fn of<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> Self {
        let (passed, all) = items.fold((0, 0), |(passed, all), item| {
            (passed + usize::from(test(item)), all + 1)
        });
        Self { passed, all }
    }

    pub const fn is_most(&self) -> bool {
        self.passed * 2 > self.all
    }

    pub const fn is_at_least_half(&self) -> bool {
        self.passed > 0 && self.passed * 2 >= self.all
    }

    /// One line is too few to show a pattern.
    pub const fn is_several_and_most(&self) -> bool {
        self.passed >= 2 && self.is_most()
    }
}

/// Secrets mostly differ, and categories and keys mostly repeat. If at least half of the texts are
/// repeats, this gives the item that came with the first repeat.
pub fn if_mostly_repeats<'a, Item>(items: impl Iterator<Item = (Item, &'a str)>) -> Option<Item> {
    let (mut all, mut different, mut first_repeat) = (0, HashSet::new(), None);
    for (item, text) in items {
        all += 1;
        if !different.insert(text) {
            first_repeat.get_or_insert(item);
        }
    }
    first_repeat.filter(|_| different.len() * 2 <= all)
}
