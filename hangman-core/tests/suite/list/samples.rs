//! Word lists: each sample file gives what its folder's `expected.json` says.
//!
//! That has an `error`, or else the whole reading, in which what is left out must be absent. `told` has
//! texts that the skipped lines and the doubt must hold between them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use hangman_core::{Doubt, FileError, Phrase, PhraseList, Skipped, WordList};
use serde_json::{Map, Value, json};

use super::support::{read, read_words};

const FOLDERS_OF_PHRASES: [&str; 4] =
    ["checked-lists", "page-lists", "phrase-lists", "typed-lists"];

/// Each file of a folder, with its name and what is expected of it.
fn samples(folder: &str) -> Vec<(String, PathBuf, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(folder);
    let expected = fs::read(folder.join("expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(&folder).unwrap().count());
    expected
        .into_iter()
        .map(|(name, value)| (name.clone(), folder.join(name), value))
        .collect()
}

/// `read` gives the reading, with all the messages under `told`.
fn check_samples(folder: &str, read: fn(&Path) -> Result<Value, FileError>) {
    for (name, path, mut expected) in samples(folder) {
        let result = read(&path);
        if let Some(cause) = expected["error"].as_str() {
            let message = result.expect_err(&name).to_string();
            assert!(
                message.contains(cause) && message.contains(&name),
                "{message}"
            );
            continue;
        }
        let mut found = result.unwrap();
        let messages = found["told"].take();
        for part in expected["told"].take().as_array().into_iter().flatten() {
            let is_told = messages.as_str().unwrap().contains(part.as_str().unwrap());
            assert!(is_told, "{name}: {messages}");
        }
        assert_eq!(without_blanks(found), without_blanks(expected), "{name}");
    }
}

fn without_blanks(mut reading: Value) -> Value {
    let absent = [json!({}), json!([]), json!(null), json!(false)];
    let fields = reading.as_object_mut().unwrap();
    fields.retain(|_, value| !absent.contains(value));
    reading
}

/// The parts of a reading that both kinds of list have.
fn reading<'a>(
    entries: impl Iterator<Item = (String, Option<&'a str>)>,
    skipped: &Skipped,
    doubt: Option<&Doubt>,
) -> Value {
    let clues = entries.filter_map(|(secret, clue)| Some((secret, clue?)));
    let messages = skipped.entries().iter().map(ToString::to_string);
    json!({
        "clues": clues.collect::<Value>(),
        "skipped_lines": skipped.entries().iter().map(|entry| entry.line).collect::<Value>(),
        "doubt": doubt.is_some(),
        "told": messages.chain(doubt.map(Doubt::to_string)).collect::<String>(),
    })
}

fn read_phrases(path: &Path) -> Result<Value, FileError> {
    let list = PhraseList::from_path(path)?;
    let texts = |phrases: &[Phrase]| phrases.iter().map(Phrase::as_str).collect::<Value>();
    let entries = list
        .phrases()
        .iter()
        .map(|each| (each.to_string(), list.clue(each)));
    let categories = list.categories().iter();
    let mut found = reading(entries, list.skipped(), list.doubt());
    found["phrases"] = texts(list.phrases());
    found["categories"] = categories
        .map(|each| (each.name(), texts(each.phrases())))
        .collect();
    Ok(found)
}

#[test]
fn each_sample_gives_its_words() {
    check_samples("word-lists", |path| {
        let list = WordList::from_path(path)?;
        let entries = list
            .words()
            .iter()
            .map(|&word| (word.to_string(), list.clue(word)));
        let mut found = reading(entries, list.skipped(), list.doubt());
        found["words"] = list.words().iter().map(ToString::to_string).collect();
        Ok(found)
    });
}

#[test]
fn each_sample_gives_its_phrases() {
    for folder in FOLDERS_OF_PHRASES {
        check_samples(folder, read_phrases);
    }
}

#[test]
fn a_word_list_has_those_of_a_samples_phrases_that_are_words_and_skips_the_others() {
    for (name, path, _) in FOLDERS_OF_PHRASES.map(samples).concat() {
        // Its ŁĄKA is no word, and its AÑO is the word ANO.
        if name == "spellings.txt" {
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let Ok(phrases) = read(&text) else {
            assert!(read_words(&text).is_err(), "{name}");
            continue;
        };
        let expected = phrases.phrases().iter();
        let expected: Vec<_> = expected
            .filter_map(|it| Some((it.word()?, phrases.clue(it))))
            .collect();
        let Ok(words) = read_words(&text) else {
            assert_eq!(expected, [], "{name}");
            continue;
        };
        let found = words.words().iter().map(|&word| (word, words.clue(word)));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{name}");
        let left_out = phrases.phrases().len() - expected.len();
        assert_eq!(
            words.skipped().count(),
            phrases.skipped().count() + left_out,
            "{name}"
        );
        if left_out == 0 {
            assert_eq!(words.doubt(), phrases.doubt(), "{name}");
        }
    }
}

/// Text that is copied from a page or a word processor has them where spaces were typed.
#[test]
fn each_sample_reads_the_same_with_no_break_spaces() {
    for (name, path, _) in FOLDERS_OF_PHRASES.map(samples).concat() {
        let text = fs::read_to_string(path).unwrap();
        let report = |text: &str| match read(text) {
            Ok(list) => list.to_string(),
            Err(error) => error.to_string(),
        };
        for space in ["\u{a0}", "\u{202f}"] {
            assert_eq!(report(&text.replace(' ', space)), report(&text), "{name}");
        }
    }
}
