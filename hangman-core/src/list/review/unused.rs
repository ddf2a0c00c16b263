//! Text that goes unused is named, where it could be an entry or a clue.
//!
//! Each form reports what it leaves out as [`Unused`]. Comments are not reported, and nor are the other
//! columns or fields of a word that has a clue of its own.

use crate::list::{limits::MAX_NAMED_LINES, record::Unused, report::UnusedKind, scan::unquoted};

/// The columns, fields and arrays that have been named. Each is named once, and not for each of its texts.
#[derive(Default)]
pub struct NamedOnce(Vec<String>);

impl NamedOnce {
    /// Whether the list's author is to be told of this text.
    pub fn is_to_be_named(&mut self, unused: &Unused<'_>) -> bool {
        if !matches!(unused.kind, UnusedKind::Field | UnusedKind::Array) {
            return true;
        }
        let Self(names) = self;
        let is_new = names.len() < MAX_NAMED_LINES && !names.iter().any(|name| name == unused.name);
        let is_told = is_new
            && has_a_word(unused.text)
            && !unquoted(unused.name).eq_ignore_ascii_case("other");
        if is_told {
            names.push(unused.name.into());
        }
        is_told
    }
}

/// A number, a date or an identifier such as `w17` is no word.
fn has_a_word(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.any(|word| word.contains(char::is_alphabetic) && !word.contains(char::is_numeric))
}
