//! Word lists: no clue gives its answer away, in any form and in either kind of list.

use hangman_core::Phrase;
use proptest::{collection::btree_map, prelude::*, sample::select};
use serde_json::json;

use super::support::{assert_read, messages, read, read_words};
use crate::{
    clue::LESSON,
    support::{phrase, seeded},
};

#[test]
fn a_secret_is_blanked_in_its_clue() {
    for (secret, written, clue) in LESSON {
        let text = format!("{secret} - {written}\nowl - hoots");
        let (phrases, words) = (read(&text).unwrap(), read_words(&text).unwrap());
        assert_eq!(phrases.clue(&phrase(secret)), clue);
        // R2D2 is no `Word`.
        if let Some(word) = phrase(secret).word() {
            assert!(words.words().contains(&word), "{text}");
            assert_eq!(words.clue(word), clue);
        }
        assert_eq!(messages(&text), "");
    }
}

#[test]
fn a_sentence_or_an_example_is_the_clue_before_a_category_but_not_before_a_meaning() {
    assert_read(&[
        ("Word,Sentence\nowl,An owl hoots.", "OWL (An ____ hoots.)"),
        (
            "Term;Example Sentence\nowl;An owl hoots.",
            "OWL (An ____ hoots.)",
        ),
        (
            r#"[{"word": "owl", "example": "An owl hoots."}]"#,
            "OWL (An ____ hoots.)",
        ),
        (
            "word,sentence,meaning\nowl,An owl hoots.,a bird",
            "OWL (a bird)",
        ),
        (
            "word,example,genre\nowl,An owl hoots.,Birds",
            "OWL (An ____ hoots.)",
        ),
        ("word, sentence, letter", "WORD + SENTENCE + LETTER"),
    ]);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The secrets have letters from A to H, and the other words of a clue from M to R.
    #[test]
    fn no_form_leaves_a_secret_in_its_clue(
        rows in btree_map("[a-hé]{2,6}( [a-h]{1,4})?", ("([m-r]{1,5} ){1,3}", "( [m-r]{1,5}){0,2}", any::<bool>()), 2..6),
        form in select(&["@ - %", "- @ (%)", "@\n  %", "@,%", "\"@\";\"%\"", "| @ | % |", "JSON"]),
    ) {
        let clues = rows.iter().map(|(secret, (before, after, is_loud))| {
            let inside = if *is_loud { secret.to_uppercase() } else { secret.replace('é', "e") };
            (secret, format!("{before}{inside}{after}"))
        });
        let text = if form == "JSON" {
            clues.map(|(word, sentence)| json!({"word": word, "sentence": sentence})).collect::<serde_json::Value>().to_string()
        } else {
            clues.map(|(secret, clue)| form.replace('@', secret).replace('%', &clue) + "\n").collect()
        };
        let (phrases, words) = (read(&text).unwrap(), read_words(&text).unwrap());
        let blanked: Vec<String> = rows.values().map(|(before, after, _)| format!("{before}____{after}")).collect();
        for (secret, expected) in rows.keys().zip(&blanked) {
            let secret: Phrase = phrase(secret);
            prop_assert_eq!(phrases.clue(&secret), Some(&**expected), "{}", text);
            // Two phrases may be one word, which has the first one's clue.
            let clue = words.clue(secret.word().unwrap());
            prop_assert!(blanked.iter().any(|each| Some(&**each) == clue), "{}", text);
        }
    }
}
