//! Word lists: each sample file gives what its folder's `expected.json` says.

use std::{
    fs,
    path::{Path, PathBuf},
};

use hangman_core::{FileError, Phrase, PhraseList, Skipped, WordList};
use serde_json::{Map, Value, json};

use super::support::{messages, read, read_words};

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

/// What an entry of `expected.json` leaves out must be absent.
fn without_blanks(mut found: Value) -> Value {
    let absent = [json!({}), json!([]), json!(null)];
    found
        .as_object_mut()
        .unwrap()
        .retain(|_, value| !absent.contains(value));
    found
}

/// An expected `doubt` is `true`, or text that the doubt must hold.
fn check_samples(folder: &str, read: fn(&Path) -> Result<Value, FileError>) {
    for (name, path, expected) in samples(folder) {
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
        if let Some(doubt) = found["doubt"].as_str()
            && (expected["doubt"] == true
                || expected["doubt"]
                    .as_str()
                    .is_some_and(|part| doubt.contains(part)))
        {
            found["doubt"] = expected["doubt"].clone();
        }
        assert_eq!(without_blanks(found), expected, "{name}");
    }
}

fn clues<'a>(entries: impl Iterator<Item = (String, Option<&'a str>)>) -> Value {
    entries
        .filter_map(|(secret, clue)| Some((secret, clue?)))
        .collect()
}

fn lines(skipped: &Skipped) -> Value {
    skipped.entries().iter().map(|entry| entry.line).collect()
}

fn read_phrases(path: &Path) -> Result<Value, FileError> {
    let list = PhraseList::from_path(path)?;
    let texts = |phrases: &[Phrase]| phrases.iter().map(Phrase::as_str).collect::<Value>();
    let categories = list
        .categories()
        .iter()
        .map(|each| (each.name(), texts(each.phrases())));
    Ok(json!({
        "phrases": texts(list.phrases()),
        "clues": clues(list.phrases().iter().map(|each| (each.to_string(), list.clue(each)))),
        "categories": categories.collect::<Value>(),
        "doubt": list.doubt().map(ToString::to_string),
        "skipped_lines": lines(list.skipped()),
    }))
}

/// Its `expected.json` may also name one `category` that the list has, or allow any reading of which
/// the author is `told` with one of some texts.
#[test]
fn each_page_is_read_or_its_author_is_told() {
    for (name, path, expected) in samples("page-lists") {
        let text = fs::read_to_string(&path).unwrap();
        if let Some(told) = expected["told"].as_array() {
            let said = messages(&text);
            let is_said = |part: &Value| said.contains(part.as_str().unwrap());
            assert!(told.iter().any(is_said), "{name}: {said}");
            if let Ok(words) = read_words(&text) {
                let has_message = !words.skipped().is_empty() || words.doubt().is_some();
                assert!(has_message, "{name}");
            }
        } else if let Some(category) = expected["category"].as_str() {
            assert!(read(&text).unwrap().category(category).is_some(), "{name}");
        } else {
            assert_eq!(
                without_blanks(read_phrases(&path).unwrap()),
                expected,
                "{name}"
            );
            assert_words_agree(&text);
        }
    }
}

/// A `WordList` has those of the phrases that are words, with the same clues, and skips the others.
fn assert_words_agree(text: &str) {
    let phrases = read(text).unwrap();
    let expected: Vec<_> = phrases
        .phrases()
        .iter()
        .filter_map(|phrase| Some((phrase.word()?, phrases.clue(phrase))))
        .collect();
    let Ok(words) = read_words(text) else {
        return assert_eq!(expected, [], "{text:?}");
    };
    let found = words.words().iter().map(|&word| (word, words.clue(word)));
    assert_eq!(found.collect::<Vec<_>>(), expected, "{text:?}");
    assert_eq!(
        expected.len() + words.skipped().count(),
        phrases.phrases().len()
    );
}

#[test]
fn each_sample_gives_its_words() {
    check_samples("word-lists", |path| {
        let list = WordList::from_path(path)?;
        Ok(json!({
            "words": list.words().iter().map(ToString::to_string).collect::<Value>(),
            "clues": clues(list.words().iter().map(|&word| (word.to_string(), list.clue(word)))),
            "doubt": list.doubt().map(ToString::to_string),
            "skipped_lines": lines(list.skipped()),
        }))
    });
}

#[test]
fn each_sample_gives_its_phrases() {
    check_samples("phrase-lists", read_phrases);
}

/// Text that is copied from a page or a word processor has them where spaces were typed.
#[test]
fn each_sample_reads_the_same_with_no_break_spaces() {
    for (name, path, _) in ["page-lists", "phrase-lists"].map(samples).concat() {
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
