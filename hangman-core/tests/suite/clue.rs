use std::borrow::Cow;

use hangman_core::{Letter, Phrase};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{any_text, phrase, seeded};

#[track_caller]
fn assert_blanked(cases: &[(&str, &str, &str)]) {
    for &(secret, clue, expected) in cases {
        let blanked = phrase(secret).blanked_in(clue);
        assert_eq!(blanked.as_deref(), Some(expected), "{secret} in {clue:?}");
    }
}

#[track_caller]
fn assert_untouched(cases: &[(&str, &str)]) {
    for &(secret, clue) in cases {
        let blanked = phrase(secret).blanked_in(clue);
        let is_lent_back = matches!(blanked, Some(Cow::Borrowed(same)) if same == clue);
        assert!(is_lent_back, "{secret} in {clue:?}: {blanked:?}");
    }
}

#[test]
fn a_secret_is_blanked_wherever_it_starts_a_word() {
    assert_blanked(&[
        ("friend", "My friend is Sam.", "My ____ is Sam."),
        ("school", "Schools close.", "____s close."),
        ("ring", "Ring, ring, earring", "____, ____, earring"),
        ("école", "à l’école", "à l’____"),
        ("friend", "我的friend是", "我的____是"),
        ("mama", "Say mamamama", "Say ________"),
    ]);
    assert_untouched(&[
        ("ring", "Worn during a wedding"),
        ("ring", "A Maßring, or du\u{308}ring"),
        ("otter", "It swims"),
    ]);
}

#[test]
fn a_secret_of_under_four_letters_is_blanked_only_as_a_whole_word() {
    assert_blanked(&[
        ("cat", "The cat's category", "The ____'s category"),
        ("a", "An apple a day", "An apple ____ day"),
        ("U2", "U2 is under way", "____2 is under way"),
    ]);
    assert_untouched(&[
        ("cat", "A category of pet"),
        ("caf", "A cafe\u{301}"),
        ("fus", "Ein Fuß"),
    ]);
}

#[test]
fn letters_are_compared_by_their_keys() {
    assert_blanked(&[
        ("café", "The CAFE here", "The ____ here"),
        ("cafe", "The cafe\u{301} here", "The ____ here"),
        ("lodz", "In Łódź", "In ____"),
        ("strasse", "Die Straße", "Die ____"),
        ("Straße", "Die STRASSEN", "Die ____N"),
        ("gros", "Das große Haus", "Das ____e Haus"),
        ("oeuf", "Un œuf", "Un ____"),
        ("office", "An oﬃce", "An ____"),
        ("friend", "My fri\u{ad}end", "My ____"),
    ]);
}

#[test]
fn signs_are_passed_over_but_a_space_only_where_the_secret_is_divided() {
    assert_blanked(&[
        ("ice cream", "An ice-cream van", "An ____ van"),
        ("ice-cream", "Icecream or ice  cream", "____ or ____"),
        ("email", "Send an e-mail", "Send an ____"),
        ("o'clock", "Six o’clock, six oclock", "Six ____, six ____"),
        ("Toy Story 3", "After Toy Story 2", "After ____ 2"),
        ("ha ha ho", "Say ha ha ha ho", "Say ha ____"),
    ]);
    assert_untouched(&[
        ("island", "It is land in the sea"),
        ("she's", "She said so"),
        ("ice cream", "Ice with cream"),
        ("ice cream", "Ice ____ cream"),
    ]);
}

#[test]
fn a_clue_that_is_nothing_but_the_secret_is_none() {
    for (secret, clue) in [
        ("agent", "agent"),
        ("agent", " « Agent, agent! » "),
        ("Toy Story 3", "Toy Story 3."),
        ("C++", "c++"),
        ("agent", ""),
        ("agent", " "),
    ] {
        assert_eq!(phrase(secret).blanked_in(clue), None, "{clue:?}");
    }
    assert_blanked(&[
        ("ten", "ten (10)", "____ (10)"),
        ("cat", "cat 🐈", "____ 🐈"),
        ("cat", "cat, кот", "____, кот"),
    ]);
}

#[test]
fn the_longest_secret_is_found_after_a_long_run_of_near_misses() {
    let clue = format!("{}b!", "a ".repeat(10_000));
    let expected = format!("{}____!", "a ".repeat(10_000 - 49));
    assert_blanked(&[
        (&format!("{}b", "a ".repeat(49)), &clue, &expected),
        (&"é".repeat(100), &"e".repeat(101), "____e"),
    ]);
}

/// What the secrets of the property tests are made of. Their clues have `ONLY_IN_CLUES` too.
const PARTS: [&str; 13] = [
    "a", "a", "a", "s", "s", "S", "S", "á", "ß", " ", "-", "'", "2",
];
const ONLY_IN_CLUES: [&str; 4] = [" ", "_", "я", "\u{301}"];

fn keys(text: &str) -> Vec<Letter> {
    let text = text.replace('ß', "ss");
    text.chars().filter_map(Phrase::key).collect()
}

/// How many letters come before each of these characters.
fn places_of(dividers: &[char], text: &str) -> Vec<usize> {
    let found = text.match_indices(dividers);
    found.map(|(at, _)| keys(&text[..at]).len()).collect()
}

/// Whether `part` is to be blanked, by the letter of the rule.
fn is_the_secret(secret: &str, [before, part, after]: [&str; 3]) -> bool {
    let is_letter = |c: char| !keys(&c.to_string()).is_empty();
    let (wanted, found) = (keys(secret), keys(part));
    let starts_a_word =
        part.starts_with(is_letter) && !before.trim_end_matches('\u{301}').ends_with(is_letter);
    let is_a_whole_word = found == wanted && !after.starts_with(is_letter);
    let gaps = places_of(&[' ', '-', '2'], secret);

    starts_a_word
        && found.starts_with(&wanted)
        && (wanted.len() >= 4 || is_a_whole_word)
        && part.trim_end_matches('\u{301}').ends_with(is_letter)
        && !after.starts_with('\u{301}')
        && !part.contains(['_', 'я'])
        && places_of(&[' '], part).iter().all(|at| gaps.contains(at))
}

/// Tries every part of the clue, blanks the first that is the secret, and starts again.
fn naively_blanked(secret: &str, clue: &str) -> String {
    let ends = clue.char_indices().map(|(at, _)| at).chain([clue.len()]);
    for start in ends.clone() {
        for end in ends.clone().filter(|&end| end > start) {
            let (before, after) = (&clue[..start], &clue[end..]);
            if is_the_secret(secret, [before, &clue[start..end], after]) {
                return naively_blanked(secret, &format!("{before}____{after}"));
            }
        }
    }
    clue.into()
}

/// A secret, and a clue that often has it.
fn any_secret_and_clue() -> impl Strategy<Value = (Phrase, String)> {
    let secret = vec(select(&PARTS), 1..6).prop_map(|parts| parts.concat());
    let secret = secret.prop_filter("no letter", |text| !keys(text).is_empty());
    secret.prop_flat_map(|secret| {
        let part = prop_oneof![
            4 => select(&PARTS).prop_map(String::from),
            2 => select(&ONLY_IN_CLUES).prop_map(String::from),
            1 => Just(secret.clone()),
        ];
        let clue = vec(part, 0..10).prop_map(|parts| parts.concat());
        (Just(phrase(&secret)), clue)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn blanking_agrees_with_its_naive_twin((secret, clue) in any_secret_and_clue()) {
        let expected = naively_blanked(secret.as_str(), &clue);
        let is_a_clue = if expected == clue {
            !clue.trim().is_empty()
        } else {
            let has_a_new_digit = expected.contains('2') && !secret.as_str().contains('2');
            expected.contains(char::is_alphabetic) || has_a_new_digit
        };
        prop_assert_eq!(secret.blanked_in(&clue), is_a_clue.then_some(expected.into()));
    }

    #[test]
    fn blanking_twice_changes_nothing((secret, clue) in any_secret_and_clue(), more in any_text()) {
        if let Some(once) = secret.blanked_in(&(clue + &more)) {
            prop_assert_eq!(secret.blanked_in(&once), Some(once.clone()));
        }
    }

    #[test]
    fn a_secret_is_found_as_it_was_typed(text in any_text()) {
        if let Ok(secret) = text.parse::<Phrase>() {
            prop_assert_eq!(secret.blanked_in(&text), None);
            prop_assert_eq!(secret.blanked_in(secret.as_str()), None);
        }
    }
}
