//! The built-in categories and their clues. `.ci/run on_the_dictionary` checks their spelling.

use hangman_core::PhraseList;

/// Forms of the easy words that do not hold the word itself.
const OTHER_FORMS: [(&str, &[&str]); 15] = [
    ("bike", &["bicycle"]),
    ("drink", &["drank", "drunk"]),
    ("eat", &["ate"]),
    ("foot", &["feet"]),
    ("leaf", &["leaves"]),
    ("man", &["men"]),
    ("mouse", &["mice"]),
    ("ring", &["rang", "rung"]),
    ("run", &["ran"]),
    ("sing", &["sang", "sung", "song"]),
    ("sit", &["sat"]),
    ("sleep", &["slept"]),
    ("song", &["sing", "sang", "sung"]),
    ("swim", &["swam", "swum"]),
    ("swing", &["swung"]),
];

/// Each word of `easy` with its clue, both in lower case.
fn easy_words_and_clues() -> Vec<(String, String)> {
    let list = PhraseList::built_in_categories();
    let easy = list.category("easy").unwrap().phrases().iter();
    easy.map(|word| (word.as_str(), list.clue(word).unwrap()))
        .map(|(word, clue)| (word.to_lowercase(), clue.to_lowercase()))
        .collect()
}

/// Whether a clue has the word, even inside another, or a form of it such as "smiling" or "feet".
fn gives_away(word: &str, clue: &str) -> bool {
    let stem = word.strip_suffix(['e', 'y']).unwrap_or(word);
    let regular = ["i", "y"].map(|ending| format!("{stem}{ending}"));
    let others = OTHER_FORMS.iter().filter(|(of, _)| *of == word);
    let forms = others.flat_map(|(_, forms)| forms.iter().copied());
    let mut forms = forms.chain(regular.iter().map(String::as_str));
    clue.contains(word) || forms.any(|form| clue.split(' ').any(|each| each.starts_with(form)))
}

#[test]
fn the_built_in_categories_are_ten_topics_and_easy_words() {
    let list = PhraseList::built_in_categories();
    assert!(list.skipped().is_empty() && list.doubt().is_none());
    assert_eq!(list.categories().len(), 11);
    assert!(list.categories().iter().all(|each| each.count() >= 50));
    assert!(list.phrases().iter().all(|phrase| phrase.word().is_some()));

    let easy = easy_words_and_clues();
    assert!(easy.len() >= 150);
    assert!(easy.iter().all(|(word, _)| (3..=5).contains(&word.len())));
}

#[test]
fn the_easy_words_and_no_others_have_clues() {
    let list = PhraseList::built_in_categories();
    let easy = list.category("easy").unwrap().phrases();
    for phrase in list.phrases() {
        assert_eq!(
            list.clue(phrase).is_some(),
            easy.contains(phrase),
            "{phrase}"
        );
    }
}

#[test]
fn a_clue_is_short_has_short_words_and_belongs_to_one_word() {
    let easy = easy_words_and_clues();
    for (_, clue) in &easy {
        assert!(clue.len() <= 60, "{clue}");
        assert!(
            clue.split([' ', ',', '-']).all(|word| word.len() <= 10),
            "{clue}"
        );
        assert_eq!(
            easy.iter().filter(|(_, other)| other == clue).count(),
            1,
            "{clue}"
        );
    }
}

#[test]
fn no_clue_holds_its_word_or_a_form_of_it() {
    for (word, clue) in [
        ("ear", "you hear"),
        ("baby", "all babies"),
        ("foot", "two feet"),
    ] {
        assert!(gives_away(word, clue), "{word}: {clue}");
    }
    for (word, clue) in easy_words_and_clues() {
        assert!(!gives_away(&word, &clue), "{word}: {clue}");
    }
}

#[test]
fn a_clue_names_what_sets_its_word_apart_from_a_like_word_of_that_length() {
    let list = PhraseList::built_in_categories();
    for (word, like_word, difference) in [
        ("cup", "mug", "saucer"),
        ("face", "head", "front"),
        ("frog", "toad", "smooth"),
        ("hat", "cap", "witch"),
        ("head", "face", "brain"),
        ("moon", "star", "astronauts"),
        ("pot", "pan", "flower"),
        ("shoe", "boot", "sandal"),
    ] {
        let clue = list.clue(&word.parse().unwrap()).unwrap();
        assert!(clue.contains(difference), "{like_word} fits too: {clue}");
    }
}
