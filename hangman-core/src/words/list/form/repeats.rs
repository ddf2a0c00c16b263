//! Telling secrets, which mostly differ, from categories and keys, which mostly repeat.

use std::collections::HashSet;

/// If no more than half of the texts differ from each other: the first item whose text is a repeat.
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
