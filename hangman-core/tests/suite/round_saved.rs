use hangman_core::{Game, Letter, Phrase, Round, Rules, Status};
use proptest::{prelude::*, sample::Index};
use serde_json::json;

use crate::{
    saved::{assert_stored_as, refusal, to_postcard},
    support::{any_round, phrase, round, seeded},
};

/// These files stand for what users have stored. They may never change.
#[test]
fn version_1_opens() {
    let mut round = round("Amélie 2", Rules::STRICT, &["e", "z", "sheave", "z"]);
    round.reveal();
    let json = include_str!("../saved/round-1.json");
    assert_stored_as(&round, json, include_bytes!("../saved/round-1.postcard"));
}

#[test]
fn a_stored_game_loads_and_goes_on_as_a_round() {
    let game: Game = serde_json::from_str(include_str!("../saved/game-1.json")).unwrap();
    let expected = round("ice cream", Rules::STRICT, &["e", "z", "c", "z"]);
    assert_eq!(Round::from(game), expected);
}

#[test]
fn a_phrase_is_stored_as_a_string() {
    assert_stored_as(&phrase("año"), r#""AÑO""#, "\x04AÑO".as_bytes());
    let error = serde_json::from_str::<Phrase>("7").unwrap_err();
    assert!(error.to_string().contains("expected a phrase"));
}

#[test]
fn quotes_and_backslashes_are_stored_and_loaded() {
    let round = round(r#"Say "hi"\"#, Rules::CLASSIC, &[r#""hello""#]);
    let json = serde_json::to_string(&round).unwrap();
    assert!(json.contains(r#""SAY \"HI\"\\""#), "{json}");
    assert_stored_as(&round, &json, &to_postcard(&round));
}

#[test]
fn a_length_over_127_takes_two_bytes_in_postcard() {
    let stored = |letters| to_postcard(&phrase(&"é".repeat(letters))).len();
    assert_eq!([stored(63), stored(64)], [1 + 126, 2 + 128]);
}

#[test]
fn a_wrong_phrase_of_any_length_is_stored() {
    for secret in ["ox", "X1"] {
        let mut round = round(secret, Rules::CLASSIC, &[]);
        round.guess_phrase(&phrase("b"));
        round.guess_phrase(&phrase("yak"));
        assert_eq!(round.wrong_phrases().len(), 2);
        assert_eq!(postcard::from_bytes(&to_postcard(&round)), Ok(round));
    }
}

#[test]
fn a_round_that_no_play_could_reach_says_why() {
    for (changes, cause) in [
        (json!({"version": 2}), "only version 1"),
        (json!({"status": "Won"}), "unknown field"),
        (json!({"secret": "я"}), "'я'"),
        (json!({"lives": 8}), "more lives are left"),
        (json!({"guessed": "OZYW"}), "than lives were lost"),
        (json!({"wrong": ["AX", "IT", "UP"]}), "than lives were lost"),
        (json!({"guessed": "OX", "lives": 0}), "no life is left"),
        (json!({"revealed": "X"}), "not a hit"),
        (json!({"revealed": "Z"}), "not a hit"),
        (json!({"wrong": ["Ö-X"]}), "the keys of the secret"),
        (json!({"wrong": ["AX", "ÀX!"]}), "the same keys"),
    ] {
        let message = refusal(
            &round("ox", Rules::STRICT, &["o", "z", "ax", "z"]),
            &changes,
        );
        assert!(message.contains(cause), "{changes}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_round_loads_as_it_was_saved(round in any_round()) {
        assert_stored_as(&round, &serde_json::to_string(&round).unwrap(), &to_postcard(&round));
    }

    #[test]
    fn damaged_bytes_are_refused_or_are_a_round_that_can_be_played_out(
        round in any_round(),
        at: Index,
        byte in prop_oneof![0..8u8, b'A'..=b'E', any::<u8>()],
    ) {
        let mut bytes = to_postcard(&round);
        prop_assert!(postcard::from_bytes::<Round>(&bytes[..at.index(bytes.len())]).is_err());
        *at.get_mut(&mut bytes) = byte;
        if let Ok(mut round) = postcard::from_bytes::<Round>(&bytes) {
            prop_assert!(round.fits(round.secret()));
            for letter in Letter::ALL {
                round.guess(letter);
            }
            prop_assert_ne!(round.status(), Status::Playing);
            prop_assert_eq!(postcard::from_bytes(&to_postcard(&round)), Ok(round));
        }
    }
}
