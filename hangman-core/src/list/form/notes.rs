//! Notes in brackets after the entries of a table or of pairs, as in `otter (noun),swims`.

use crate::list::text::{Share, split_note};

#[derive(Clone, Copy, PartialEq)]
pub enum Notes {
    /// Any brackets are a part of their entry.
    None,
    InBrackets,
}

impl Notes {
    /// Brackets hold notes if most entries have them. Those of `Dune (Part Two)` have a capital, and
    /// are a part of the title.
    pub fn of(entries: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let with_notes = Share::of(entries, |entry| {
            split_note(entry.as_ref()).is_some_and(|(_, note)| is_a_note(note))
        });
        if with_notes.is_several_and_most() {
            Self::InBrackets
        } else {
            Self::None
        }
    }

    /// The entry without its note, and its clue. The note serves as the clue where there is no other.
    pub fn take_off<'a>(self, entry: &'a str, clue: &'a str) -> (&'a str, &'a str) {
        if self == Self::None {
            return (entry, clue);
        }
        match split_note(entry) {
            Some((entry, note)) if clue.trim().is_empty() => (entry, note),
            Some((entry, _)) => (entry, clue),
            None => (entry, clue),
        }
    }
}

/// `noun` is a note, and so is `Noun`, as a word processor may write it.
fn is_a_note(text: &str) -> bool {
    const PARTS_OF_SPEECH: [&str; 4] = ["Noun", "Verb", "Adjective", "Adverb"];
    text.starts_with(char::is_lowercase) || PARTS_OF_SPEECH.contains(&text)
}
