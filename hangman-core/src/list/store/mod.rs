//! Keeping what the forms find: each secret once, with its clue and its categories.

pub mod categories;
pub mod collect;
pub mod entries;
