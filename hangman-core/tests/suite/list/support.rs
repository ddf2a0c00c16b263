//! Shorthands for the reader's tests.

use hangman_core::{ListError, Phrase, PhraseList, WordList};
use proptest::{prelude::*, sample::select};

pub fn read(text: &str) -> Result<PhraseList, ListError> {
    PhraseList::from_bytes(text.as_bytes())
}

pub fn read_words(text: impl AsRef<[u8]>) -> Result<WordList, ListError> {
    WordList::from_bytes(text.as_ref())
}

/// A list in short, such as `OTTER (swims) + BADGER + skipped line 3`.
pub fn summary(text: &str) -> String {
    let list = read(text).expect(text);
    let entries = list.phrases().iter().map(|phrase| match list.clue(phrase) {
        Some(clue) => format!("{phrase} ({clue})"),
        None => phrase.to_string(),
    });
    let skipped = list
        .skipped()
        .entries()
        .iter()
        .map(|entry| format!("skipped line {}", entry.line));
    entries.chain(skipped).collect::<Vec<_>>().join(" + ")
}

#[track_caller]
pub fn assert_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(summary(text), *expected, "{text:?}");
    }
}

#[track_caller]
pub fn assert_refused(texts: &[&str], cause: &str) {
    for text in texts {
        let message = read(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

/// Everything that the author of a list is told.
pub fn messages(text: &str) -> String {
    let list = match read(text) {
        Ok(list) => list,
        Err(error) => return error.to_string(),
    };
    let skipped = list.skipped().entries().iter().map(ToString::to_string);
    let all: Vec<String> = skipped
        .chain(list.doubt().map(ToString::to_string))
        .collect();
    all.join("\n")
}

/// A list's categories in short, such as `Birds: A B + easy: A`.
pub fn categories_of(list: &PhraseList) -> String {
    let each = list.categories().iter().map(|category| {
        let phrases: Vec<_> = category.phrases().iter().map(Phrase::as_str).collect();
        format!("{}: {}", category.name(), phrases.join(" "))
    });
    each.collect::<Vec<_>>().join(" + ")
}

/// A way of saving text: its line ends, its encoding, and whether the last line has an end.
pub fn any_save() -> impl Strategy<Value = (&'static str, u8, bool)> {
    (select(&["\n", "\r\n", "\r"]), 0..4u8, any::<bool>())
}

pub fn save(text: &str, (end, encoding, last_end): (&str, u8, bool)) -> Vec<u8> {
    let text = format!("\u{feff}{text}{}", if last_end { "\n" } else { "" }).replace('\n', end);
    match encoding {
        0 => text.trim_start_matches('\u{feff}').into(),
        1 => text.into(),
        2 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}
