//! What several forms ask of a list's lines.

pub mod cells;
pub mod code;
pub mod divider;
pub mod labels;
pub mod layout;
pub mod lines;
pub mod listing;
pub mod names;
pub mod share;
