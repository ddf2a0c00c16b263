use hangman_core::{Letter, Phrase, PhraseError, Round, Rules, word};
use proptest::prelude::*;

use crate::support::{any_text, any_word, letter, phrase, seeded};

#[test]
fn parsing_tidies() {
    for (typed, tidy) in [
        ("\t Wie  geht\u{a0}es dir? \r\n", "WIE GEHT ES DIR?"),
        ("2001: a space odyssey", "2001: A SPACE ODYSSEY"),
        ("Ame\u{301}lie", "AMÉLIE"),
        ("Vie\u{302}\u{323}t", "VIỆT"),
        ("q\u{303} \u{301} ǰ", "Q J"),
        ("\u{feff}ot\u{ad}ter \u{200b} e\u{200d}\u{301}", "OTTER É"),
        ("‘tis l’été ʼn x\u{2010}y\u{2011}z", "'TIS L'ÉTÉ 'N X-Y-Z"),
        ("ßẞ œŒ ĳĲ ﬀ ﬁ ﬃ ﬆ", "SSSS OEOE IJIJ FF FI FFI ST"),
        ("¿¡«a»“b”„c…–—", "¿¡«A»“B”„C…–—"),
        ("-a- (b) & c/d!", "-A- (B) & C/D!"),
        ("ıİſ", "IİS"),
        ("kır dil", "KIR DIL"),
        ("a‚‛ʻʽʾʿꞋꞌ´ʹ′＇", "A''''''''''''"),
        ("l·l 1º 2ª 3° £€¥₹ ½ × ™ §‹›", "L·L 1º 2ª 3° £€¥₹ ½ × ™ §‹›"),
    ] {
        assert_eq!(phrase(typed).as_str(), tidy);
    }
}

#[test]
fn each_letter_has_one_key() {
    let letters = "ÉÑÅØŁĐÐÆÞĦǾǢ";
    for letters in [letters.into(), letters.to_lowercase()] {
        let keys: String = phrase(&letters).keys().map(char::from).collect();
        assert_eq!(keys, "ENAOLDDATHOA");
        assert_eq!(letters.chars().filter_map(Phrase::key).count(), 12);
    }
    assert_eq!(
        ['ı', 'ſ'].map(Phrase::key),
        ['i', 's'].map(|c| Some(letter(c)))
    );
    assert_eq!(['ß', 'œ', '2', '_', 'я', 'µ'].map(Phrase::key), [None; 6]);
}

#[test]
fn every_letter_keeps_its_key_as_a_capital_and_is_then_tidy() {
    let letters = ('\0'..='\u{2fff}').filter_map(|c| Some((c, Phrase::key(c)?)));
    for (c, key) in letters {
        let alone = phrase(&c.to_string());
        assert!(alone.keys().eq([key]), "{c}");
        assert!(alone.as_str().chars().all(char::is_uppercase), "{c}");
        assert_eq!(phrase(alone.as_str()), alone);
    }
}

#[test]
fn what_cannot_be_played_is_named_as_it_was_typed() {
    for found in [
        'в', '字', '🦦', '\x1b', '\0', '_', '‿', '❤', '؟', 'µ', '\u{FFFD}',
    ] {
        let error = format!("ab{found}я").parse::<Phrase>().unwrap_err();
        assert_eq!(error, PhraseError::BadCharacter { found });
        assert!(error.to_string().contains(&format!("{found:?}")));
    }
    for text in ["", " ", "1984", "?!", "\u{301}"] {
        assert_eq!(text.parse::<Phrase>(), Err(PhraseError::NoLetter));
    }
}

#[test]
fn a_phrase_has_at_most_100_characters_once_it_is_tidy() {
    assert_eq!(phrase(&"e\u{301}".repeat(100)).as_str(), "É".repeat(100));
    assert_eq!(phrase(&format!("a{:500}b", "")).as_str(), "A B");
    for text in ["é".repeat(101), "ß".repeat(51), "a".repeat(101) + "я"] {
        assert_eq!(text.parse::<Phrase>(), Err(PhraseError::TooLong));
    }
}

#[test]
fn a_phrase_has_a_word_if_its_keys_make_one() {
    assert_eq!(phrase("l’Étang-neuf").word(), Some(word!("l'etang-neuf")));
    for text in ["Amélie 2", "why?", &"é".repeat(21)] {
        assert_eq!(phrase(text).word(), None);
    }
    let pangram = phrase("Sphinx of black quartz, judge my vow");
    assert!(
        Letter::ALL
            .iter()
            .all(|&letter| pangram.keys().any(|key| key == letter))
    );
}

#[test]
fn a_phrase_prints_as_its_text_and_is_as_small_as_a_string() {
    assert_eq!(format!("{0:>4} {0:?}", phrase("año")), " AÑO Phrase(AÑO)");
    assert!(size_of::<Phrase>() <= 24);
}

#[test]
fn a_phrase_converts_from_and_to_text() {
    let year = Phrase::try_from(" año").unwrap();
    assert_eq!(year.as_ref(), "AÑO");
    assert_eq!(String::from(year), "AÑO");
    assert_eq!(Phrase::try_from("7"), Err(PhraseError::NoLetter));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_a_tidy_phrase_or_an_error_that_is_safe_to_print(text in any_text()) {
        let shown = match text.parse::<Phrase>() {
            Ok(parsed) => {
                prop_assert_eq!(&phrase(parsed.as_str()), &parsed);
                prop_assert!(parsed.keys().count() > 0 && parsed.as_str().chars().count() <= 100);
                parsed.to_string()
            }
            Err(error) => error.to_string(),
        };
        prop_assert!(!shown.contains(char::is_control));
    }

    /// The characters come from the Unicode tables of `regex-syntax`.
    #[test]
    fn invisible_characters_are_dropped(unseen in r"[\p{Default_Ignorable_Code_Point}&&\p{Assigned}]{20}") {
        prop_assert_eq!(phrase(&format!("a{unseen}b")), phrase("ab"));
    }

    /// The invisible character at the end sends the same text the long way.
    #[test]
    fn the_short_way_for_ascii_gives_what_the_long_way_does(text in "[ -\x7f]{0,4}|[a 1_\t]{0,5}|[a-z,]{98,102}") {
        prop_assert_eq!(text.parse::<Phrase>(), format!("{text}\u{200b}").parse());
    }

    /// The characters come from the Unicode tables of `regex-syntax`.
    #[test]
    fn punctuation_and_signs_show_from_the_start(sign in r"[[\p{P}\p{S}--\p{Pc}]&&[!-\u{2ff}\u{2000}-\u{22ff}]]") {
        let round = Round::new(phrase(&format!("a{sign}")), Rules::CLASSIC);
        prop_assert_eq!((round.pattern().chars().count(), round.pattern().matches('_').count()), (2, 1));
    }

    #[test]
    fn a_word_is_one_phrase_however_it_is_made(word in any_word()) {
        prop_assert_eq!(phrase(&format!(" {word}")), Phrase::from(word));
        prop_assert_eq!(Phrase::from(word).word(), Some(word));
    }

    #[test]
    fn phrases_are_ordered_as_their_texts(one in "[aéz][aé1]?", other in "[aéz][aé1]?") {
        let (one, other) = (phrase(&one), phrase(&other));
        prop_assert_eq!(one.partial_cmp(&other), Some(one.as_str().cmp(other.as_str())));
    }
}
