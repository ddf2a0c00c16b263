//! The pieces of a list's text. These only take text apart; `decide` says what the pieces mean.

pub mod cells;
pub mod directives;
pub mod header;
pub mod lines;
pub mod listing;
pub mod names;
pub mod rows;
pub mod tree;
