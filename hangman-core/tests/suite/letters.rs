use hangman_core::{Letter, Letters, ParseLetterError};

use crate::support::letter;

#[test]
fn the_letters_are_a_to_z_in_either_case() {
    for c in ('\0'..='\u{2FF}').chain(['\u{212A}', 'Ａ', char::MAX]) {
        let capital = c.is_ascii_alphabetic().then(|| c.to_ascii_uppercase());
        assert_eq!(Letter::try_from(c).ok().map(char::from), capital);
        assert_eq!(Letter::new(c).map(u8::from).map(char::from), capital);
        assert_eq!(c.to_string().parse().ok(), Letter::new(c));
        if let Ok(byte) = u8::try_from(c) {
            assert_eq!(Letter::try_from(byte).ok().map(char::from), capital);
        }
    }
}

#[test]
fn a_letters_index_is_its_place_in_the_alphabet() {
    for ((index, c), each) in ('A'..='Z').enumerate().zip(Letter::ALL) {
        assert_eq!((each.index(), each.to_string()), (index, c.to_string()));
    }
}

#[test]
fn a_refused_character_is_named_and_escaped() {
    let error = Letter::try_from('\u{1b}').unwrap_err();
    assert_eq!(error.to_string(), r"'\u{1b}' is not a letter from A to Z");
    assert_eq!("ab€".parse::<Letters>().unwrap_err().found, '€');
}

#[test]
fn a_text_is_a_letter_only_if_it_is_one_character() {
    for text in ["", "ab", "a "] {
        assert_eq!(
            text.parse::<Letter>(),
            Err(ParseLetterError::NotOneCharacter)
        );
    }
    let message = "é".parse::<Letter>().unwrap_err().to_string();
    assert_eq!(message, "'é' is not a letter from A to Z");
}

#[test]
fn sets_are_joined_met_and_subtracted() {
    let [one, other] = ["abz", "bcz"].map(|text| text.parse::<Letters>().unwrap());
    let results = [one | other, one & other, one - other];
    assert_eq!(results.map(|set| set.to_string()), ["ABCZ", "BZ", "A"]);
}

#[test]
fn a_set_is_gone_through_from_both_ends_with_its_length_known() {
    let mut rest = "amz".parse::<Letters>().unwrap().iter();
    assert_eq!((rest.len(), rest.next_back()), (3, Some(letter('z'))));
    assert_eq!((rest.len(), rest.next()), (2, Some(letter('a'))));
    assert_eq!((rest.len(), rest.next_back()), (1, Some(letter('m'))));
    assert_eq!((rest.len(), rest.next(), rest.next_back()), (0, None, None));
}

#[test]
fn a_set_holds_each_letter_once_in_order() {
    let mut set = Letters::default();
    assert!(set.is_empty());
    assert_eq!(
        "zaZ"
            .chars()
            .map(|c| set.insert(letter(c)))
            .collect::<Vec<_>>(),
        [true, true, false]
    );
    assert_eq!(
        (set.len(), set.is_empty(), set.to_string()),
        (2, false, "AZ".into())
    );
    assert_eq!(
        *set.as_array(),
        std::array::from_fn(|index| index % 25 == 0)
    );
}

#[test]
fn a_letter_is_removed_once() {
    let mut set: Letters = "ab".parse().unwrap();
    assert_eq!(
        [set.remove(letter('a')), set.remove(letter('a'))],
        [true, false]
    );
    assert_eq!(format!("{set:>3}"), "  B");
}

#[test]
fn the_complement_has_the_other_letters() {
    let set: Letters = "thequickbrownfox".parse().unwrap();
    assert_eq!((!set).to_string(), "ADGJLMPSVYZ");
    assert_eq!(!&!set, set);
}

#[test]
fn debug_shows_letters_and_not_arrays() {
    let all = (
        letter('q'),
        "ba".parse::<Letters>().unwrap(),
        hangman_core::word!("hi"),
    );
    assert_eq!(format!("{all:?}"), "(Letter(Q), Letters(AB), Word(HI))");
}
