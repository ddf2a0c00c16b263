//! Word lists: each sample file gives what its folder's `expected.json` says.

use std::{fs, path::Path};

use hangman_core::{FileError, PhraseList, Skipped, WordList};
use serde_json::{Map, Value, json};

/// Each secret with its clue, and what was skipped.
type Read = (Vec<(String, Option<String>)>, Skipped);

fn check_samples(folder: &str, key: &str, read: fn(&Path) -> Result<Read, FileError>) {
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
        let (entries, skipped) = result.unwrap();
        let secrets: Vec<_> = entries.iter().map(|(secret, _)| secret).collect();
        let clues = entries
            .iter()
            .filter_map(|(secret, clue)| Some((secret.clone(), json!(clue.as_ref()?))));
        let lines: Vec<_> = skipped.entries().iter().map(|entry| entry.line).collect();

        let mut whole = json!({"clues": {}, "skipped_lines": []});
        whole
            .as_object_mut()
            .unwrap()
            .extend(expected.as_object().unwrap().clone());
        let found =
            json!({key: secrets, "clues": clues.collect::<Map<_, _>>(), "skipped_lines": lines});
        assert_eq!(found, whole, "{name}");
    }
}

#[test]
fn each_sample_gives_its_words() {
    check_samples("word-lists", "words", |path| {
        let list = WordList::from_path(path)?;
        let entries = (list.words().iter())
            .map(|&word| (word.to_string(), list.clue(word).map(String::from)));
        Ok((entries.collect(), list.skipped().clone()))
    });
}

#[test]
fn each_sample_gives_its_phrases() {
    check_samples("phrase-lists", "phrases", |path| {
        let list = PhraseList::from_path(path)?;
        let entries = (list.phrases().iter())
            .map(|phrase| (phrase.to_string(), list.clue(phrase).map(String::from)));
        Ok((entries.collect(), list.skipped().clone()))
    });
}
