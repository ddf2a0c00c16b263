use hangman_core::{Word, WordError, word};
use proptest::prelude::*;

use crate::support::{any_word, letter, seeded};

#[test]
fn a_word_is_capitals_padded_with_zeros() {
    let word = word!("T-shirt");
    assert_eq!(word.as_array(), b"T-SHIRT\0\0\0\0\0\0\0\0\0\0\0\0\0\0");
    assert_eq!(
        (word.as_str(), word.as_ref(), word.len()),
        ("T-SHIRT", "T-SHIRT", 7)
    );
    assert_eq!("t-Shirt".try_into(), Ok(word));
    assert_eq!(word.letters().map(char::from).collect::<String>(), "TSHIRT");
    assert_eq!(format!("{word:>8}"), " T-SHIRT");
    assert!(word.contains(letter('r')) && !word.contains(letter('a')));
}

#[test]
fn a_refusal_says_why_and_where() {
    use WordError::{BadCharacter, NoLetter, StrayHyphen, StraySpace, TooLong};
    for (text, error) in [
        ("", NoLetter),
        ("''", NoLetter),
        ("abcdefghijklmnopqrstu", TooLong),
        ("café", BadCharacter { index: 3 }),
        ("a\0", BadCharacter { index: 1 }),
        (" a", StraySpace { index: 0 }),
        ("a ", StraySpace { index: 1 }),
        ("a  b", StraySpace { index: 2 }),
        ("-a", StrayHyphen { index: 0 }),
        ("a-", StrayHyphen { index: 1 }),
        ("a -b", StrayHyphen { index: 2 }),
        ("a-'b", StrayHyphen { index: 1 }),
    ] {
        assert_eq!(Word::new(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_message_counts_characters_from_one() {
    for text in ["ab1", "ab ", "ab-"] {
        let message = Word::new(text).unwrap_err().to_string();
        assert!(message.starts_with("character 3 is "), "{message}");
    }
}

/// The grammar, stated part by part where the parser goes byte by byte.
fn is_word(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_part = |part: &str| {
        let pieces: Vec<_> = part.split('-').collect();
        !part.is_empty()
            && (pieces.concat().chars()).all(|c| is_letter(c) || c == '\'')
            && (pieces.windows(2))
                .all(|two| two[0].ends_with(is_letter) && two[1].starts_with(is_letter))
    };
    text.len() <= 20 && text.contains(is_letter) && text.split(' ').all(is_part)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_string_is_a_word_just_if_the_grammar_says(text in "[abZ' -]{0,6}|[a-zA-Z']{18,22}|(?s:.){0,30}") {
        let parsed = text.parse::<Word>().ok().map(|word| word.to_string());
        prop_assert_eq!(parsed, is_word(&text).then(|| text.to_ascii_uppercase()));
    }

    #[test]
    fn words_sort_as_their_text_does(a in any_word(), b in any_word()) {
        prop_assert_eq!(a.cmp(&b), a.as_str().cmp(b.as_str()));
    }
}
