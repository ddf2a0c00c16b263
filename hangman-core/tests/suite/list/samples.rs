//! Word lists: each sample file gives what its folder's `expected.json` says.

use std::{fs, path::Path};

use hangman_core::{FileError, Phrase, PhraseList, Skipped, WordList};
use serde_json::{Map, Value, json};

/// What an entry of `expected.json` leaves out must be absent. Its `doubt` is `true`, or text that the
/// doubt must hold.
fn check_samples(folder: &str, read: fn(&Path) -> Result<Value, FileError>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(folder);
    let expected = fs::read(folder.join("expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(&folder).unwrap().count());

    for (name, expected) in expected {
        let result = read(&folder.join(&name));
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
        let absent = [json!({}), json!([]), json!(null)];
        found
            .as_object_mut()
            .unwrap()
            .retain(|_, value| !absent.contains(value));
        assert_eq!(found, expected, "{name}");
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
