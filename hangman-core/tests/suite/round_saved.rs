use std::collections::HashSet;

use hangman_core::{Game, Letter, Phrase, Round, RoundCell, Rules, Status};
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

/// These files stand for what users have stored. They may never change.
#[test]
fn the_cells_of_a_round_keep_their_form() {
    let mut round = round("Olé!", Rules::CLASSIC, &["e"]);
    round.reveal();
    let playing: Vec<RoundCell> = round.cells().collect();
    round.give_up();
    let cells = [playing, round.cells().collect()];

    let json = include_str!("../saved/cells-1.json");
    assert_stored_as(&cells, json, include_bytes!("../saved/cells-1.postcard"));
    let cbor =
        minicbor_serde::from_slice::<[Vec<RoundCell>; 2]>(include_bytes!("../saved/cells-1.cbor"));
    let ron = ron::from_str(include_str!("../saved/cells-1.ron"));
    assert_eq!([&cbor.unwrap(), &ron.unwrap()], [&cells; 2]);
}

#[test]
fn a_cell_that_no_round_could_give_says_why() {
    for (changes, cause) in [
        (json!({"state": "Shown"}), "unknown variant"),
        (json!({"key": "E"}), "unknown field"),
        (json!({"text": ""}), "one character"),
        (json!({"text": "EE"}), "one character"),
        (json!({"text": "é"}), "no phrase has 'é'"),
        (json!({"text": "\u{1b}"}), r"no phrase has '\u{1b}'"),
        (json!({"text": "_"}), "no phrase has '_'"),
        (json!({"text": "2"}), "must have a letter"),
        (json!({"state": "Given"}), "cannot have a letter"),
        (json!({"state": "Hidden"}), "must have '_'"),
    ] {
        let message = refusal(&RoundCell::Guessed('É'), &changes);
        assert!(message.contains(cause), "{changes}: {message}");
    }
}

#[test]
fn a_cell_loads_if_and_only_if_a_round_could_give_it() {
    use RoundCell::{Given, Guessed, Hinted, Missed};
    // No phrase holds a later character.
    let characters = || '\0'..='\u{22FF}';
    let mut possible = HashSet::new();
    for secret in characters().filter_map(|c| format!("{c}a{c}a").parse::<Phrase>().ok()) {
        let [mut won, mut hinted, mut lost] =
            [(); 3].map(|()| Round::new(secret.clone(), Rules::CLASSIC));
        won.guess_phrase(&secret);
        hinted.reveal();
        lost.give_up();
        possible.extend(won.cells().chain(hinted.cells()).chain(lost.cells()));
    }
    for cell in characters().flat_map(|c| [Given(c), Guessed(c), Hinted(c), Missed(c)]) {
        let loaded = postcard::from_bytes::<RoundCell>(&to_postcard(&cell)).ok();
        assert_eq!(loaded.as_ref(), possible.get(&cell), "{cell:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_round_loads_as_it_was_saved(round in any_round()) {
        assert_stored_as(&round, &serde_json::to_string(&round).unwrap(), &to_postcard(&round));
    }

    #[test]
    fn the_cells_of_any_round_load_as_they_were_saved(round in any_round()) {
        let cells: Vec<RoundCell> = round.cells().collect();
        assert_stored_as(&cells, &serde_json::to_string(&cells).unwrap(), &to_postcard(&cells));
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
