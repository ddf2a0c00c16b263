//! Any bytes give a list or an error, and nothing in either can steer a terminal.

#![no_main]

use std::collections::BTreeSet;

use hangman_core::{PhraseList, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words = WordList::from_bytes(bytes).map(|list| {
        let clues = list.words().iter().filter_map(|&word| list.clue(word));
        let shown = check(list.words(), clues) + &list.skipped().to_string();
        shown + &list.doubt().map(ToString::to_string).unwrap_or_default()
    });
    let phrases = PhraseList::from_bytes(bytes).map(|list| {
        let clues = list.phrases().iter().filter_map(|phrase| list.clue(phrase));
        let mut shown = check(list.phrases(), clues) + &list.skipped().to_string();
        for category in list.categories() {
            assert!(list.category(category.name()) == Some(category));
            shown += &check(category.phrases(), [category.name()].into_iter());
        }
        // The report has the titles and the doubt too.
        shown + &list.to_string().replace('\n', "")
    });
    for result in [words, phrases] {
        let shown = result.unwrap_or_else(|error| error.to_string());
        assert!(!shown.contains(char::is_control), "{shown:?}");
    }
});

/// Asserts that there are secrets and that they differ. It gives them and their clues as text.
fn check<'a>(secrets: &[impl Ord + ToString], clues: impl Iterator<Item = &'a str>) -> String {
    assert!(!secrets.is_empty() && BTreeSet::from_iter(secrets).len() == secrets.len());
    let secrets = secrets.iter().map(ToString::to_string);
    secrets.chain(clues.map(String::from)).collect()
}
