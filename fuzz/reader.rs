//! Any bytes give a list or an error, and nothing in either can steer a terminal.

#![no_main]

use std::collections::BTreeSet;

use hangman_core::WordList;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let shown = match WordList::from_bytes(bytes) {
        Ok(list) => {
            let words: BTreeSet<_> = list.words().iter().copied().collect();
            assert!(!words.is_empty() && words.len() == list.words().len());
            assert!(
                list.skipped()
                    .entries()
                    .is_sorted_by_key(|entry| entry.line)
            );
            let clues = words.into_iter().filter_map(|word| list.clue(word));
            clues.collect::<String>() + &list.skipped().to_string()
        }
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains(char::is_control), "{shown:?}");
});
