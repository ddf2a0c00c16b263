//! The dialogue with a host of phrases, and with an evil host.

use hangman_core::{
    Deck, Phrase, Rules,
    console::{Host, Style},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    dialogue::{STYLES, answers_of},
    support::{any_rules, lives, phrase, seeded, words},
};

fn answers(style: Style, secret: &str, lines: &[&str]) -> Vec<String> {
    let list = [phrase(secret)];
    answers_of(
        Host::of_phrases(&list, None, style.rules()).unwrap(),
        style,
        lines,
    )
}

#[test]
fn no_phrases_make_no_host() {
    assert!(Host::of_phrases(&[], Some(1), Rules::CLASSIC).is_none());
}

#[test]
fn debug_shows_the_round_and_not_the_list() {
    let list = [phrase("año 2")];
    let printed = format!("{:?}", Host::of_phrases(&list, None, Rules::CLASSIC));
    assert!(
        printed.contains("___ 2") && !printed.contains("AÑO"),
        "{printed}"
    );
}

#[test]
fn boards_and_endings_have_the_phrases_own_spelling_in_every_style() {
    for style in STYLES {
        let text = answers(style, "Año 2", &["ñ", "", "ano", ""]).concat();
        assert!(
            text.contains("_ Ñ _   2\n") && text.contains(" AÑO 2"),
            "{text}"
        );
    }
}

#[test]
fn a_repeated_wrong_word_is_answered_as_a_repeated_letter_is() {
    let again = "You already guessed TIGER. Pick again\n";
    let expected = ["\nHey, you already guessed that!\n", again, again];
    for (style, expected) in STYLES.into_iter().zip(expected) {
        let answer = &answers(style, "otter", &["tiger", "", "tiger"])[3];
        assert!(answer.starts_with(expected), "{answer}");
    }
}

#[cfg(feature = "wordlist")]
#[test]
fn either_kind_of_host_gives_the_clues_of_a_list_unless_it_is_evil() {
    let text = b"word,clue\nyak,Is shaggy\nox,Pulls";
    let word_list = hangman_core::WordList::from_bytes(text).unwrap();
    let phrase_list = hangman_core::PhraseList::from_bytes(text).unwrap();
    let has_clue = |host| answers_of(host, Style::Plain, &[])[0].contains("\nClue: Pulls\n");
    for host in [
        Host::new(
            Deck::in_order(&word_list.words()[1..]).unwrap(),
            Rules::CLASSIC,
        ),
        Host::of_phrases(&phrase_list.phrases()[1..], None, Rules::CLASSIC).unwrap(),
    ] {
        assert!(!has_clue(host.clone()));
        let host = host.with_phrase_clues(&phrase_list);
        assert!(has_clue(host.clone()) && !has_clue(host.evil()));
    }
}

#[test]
fn a_hint_does_not_count_a_refused_word() {
    let list = words("cat,cot");
    let host = Host::new(Deck::in_order(&list).unwrap(), Rules::CLASSIC).evil();
    let answers = answers_of(host, Style::Plain, &["c", "t", "cat", "?"]);
    assert!(answers[4].starts_with("Hint: try O. It is in the only word"));
}

#[test]
fn a_fair_hint_is_the_secrets_likeliest_letter_and_an_evil_one_is_anyones() {
    let list = words("dog,cat,bat,hat,rot,log,ox");
    let phrases: Vec<Phrase> = list.iter().map(|&word| word.into()).collect();
    let hint =
        |host, lines: &[&str]| answers_of(host, Style::Plain, lines).swap_remove(lines.len());
    for host in [
        Host::new(Deck::in_order(&list).unwrap(), Rules::CLASSIC),
        Host::of_phrases(&phrases, None, Rules::CLASSIC).unwrap(),
    ] {
        assert!(hint(host.clone(), &["?"]).starts_with("Hint: try O. It is in 3 of the 6 words"));
        assert!(
            hint(host.clone(), &["g", "o", "?"]).starts_with("Hint: try D. It is in 1 of the 2")
        );
        assert!(hint(host.evil(), &["?"]).starts_with("Hint: try T. It is in 4 of the 6 words"));
    }
}

/// The secrets, of two letters each, of the games that were lost.
fn secrets_in(text: &str) -> Vec<&str> {
    let endings = text.split("The word was ").skip(1);
    endings.map(|ending| &ending[..2]).collect()
}

#[test]
fn an_evil_host_ends_on_no_word_again_until_it_has_ended_on_all() {
    let list = words("ab,cd,ef,cd");
    for seed in 0..10 {
        let host = Host::new(Deck::shuffled(&list, seed).unwrap(), lives(1)).evil();
        // With one life, A ends a game unless the secret is AB, and Z ends that one.
        let text = answers_of(host, Style::Gallows, &["a", "z", "y"].repeat(9)).concat();
        let mut secrets = secrets_in(&text);
        secrets.chunks_mut(3).for_each(<[_]>::sort_unstable);
        assert_eq!(secrets, ["AB", "CD", "EF"].repeat(3));
    }
}

#[test]
fn no_host_ends_on_one_word_twice_running() {
    let list = words("ab,cd,ef,gh,ij");
    let phrases: Vec<Phrase> = list.iter().map(|&word| word.into()).collect();
    for (len, seed) in (2..=5).flat_map(|len| (0..10).map(move |seed| (len, seed))) {
        let of_words = Host::new(Deck::shuffled(&list[..len], seed).unwrap(), lives(1));
        let of_phrases = Host::of_phrases(&phrases[..len], Some(seed), lives(1)).unwrap();
        for host in [of_words.clone(), of_phrases, of_words.evil()] {
            // With one life, C ends a game unless the secret is CD, and Z ends that one.
            let text = answers_of(host, Style::Gallows, &["c", "z", "y"].repeat(20)).concat();
            let secrets = secrets_in(&text);
            assert_eq!(secrets.len(), 20);
            assert!(
                secrets.windows(2).all(|two| two[0] != two[1]),
                "{secrets:?}"
            );
        }
    }
}

#[test]
fn a_host_turned_evil_keeps_the_order_of_its_deck() {
    let list = words("a,bb,ccc,dddd,eeeee");
    let text = |host| answers_of(host, Style::Gallows, &["z", "y"].repeat(5));
    for deck in [Deck::shuffled(&list, 7), Deck::in_order(&list)] {
        let host = Host::new(deck.unwrap(), lives(1));
        assert_eq!(text(host.clone().evil()), text(host));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn on_plain_words_a_host_of_phrases_says_what_a_host_of_words_does(
        style in select(&STYLES),
        rules in any_rules(),
        seed: u64,
        lines in vec("[a-z]|[aoxyk]|ox|[?y7]|", 0..60),
    ) {
        let list = words("ox,yak,koala,kayak,ox");
        let phrases: Vec<Phrase> = list.iter().map(|&word| word.into()).collect();
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        prop_assert_eq!(
            answers_of(Host::of_phrases(&phrases, Some(seed), rules).unwrap(), style, &lines),
            answers_of(Host::new(Deck::shuffled(&list, seed).unwrap(), rules), style, &lines)
        );
    }
}
