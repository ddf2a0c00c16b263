use std::{
    collections::{BTreeMap, HashSet},
    fmt::Debug,
};

use hangman_core::{Board, Game, Guess, Letter, Rules, Status, word};
use proptest::{prelude::*, sample::Index};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::support::{any_game, letter, lives, played, seeded};

pub fn to_postcard(value: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 1024]).unwrap().to_vec()
}

#[track_caller]
pub fn assert_stored_as<T>(value: &T, json: &str, postcard: &[u8])
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(
        &serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(),
        value
    );
    assert_eq!(&postcard::from_bytes::<T>(postcard).unwrap(), value);
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(to_postcard(value), postcard);

    // These two are built here with no allocator.
    let mut buffer = [0; 1024];
    let len = serde_json_core::to_slice(value, &mut buffer).unwrap();
    assert_eq!(str::from_utf8(&buffer[..len]), Ok(json));
    let unescaped = serde_json_core::from_str_escaped::<T>(json, &mut buffer);
    assert_eq!(&unescaped.unwrap().0, value);
    assert_eq!(
        &minicbor_serde::from_slice::<T>(&to_cbor(value)).unwrap(),
        value
    );
}

fn to_cbor(value: &impl Serialize) -> Vec<u8> {
    let mut buffer = [0; 1024];
    let mut serializer = minicbor_serde::Serializer::new(&mut buffer[..]);
    value.serialize(&mut serializer).unwrap();
    let room_left = serializer.into_encoder().into_writer().len();
    buffer[..1024 - room_left].to_vec()
}

/// Why a value does not load once these fields are changed.
pub fn refusal<T: Serialize + DeserializeOwned + Debug>(value: &T, changes: &Value) -> String {
    let mut saved = serde_json::to_value(value).unwrap();
    saved
        .as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    serde_json::from_value::<T>(saved).unwrap_err().to_string()
}

/// These files stand for what users have stored. They may never change.
#[test]
fn version_1_opens() {
    let game = played("ice cream", Rules::STRICT, "ezcz");
    let (json, postcard) = (
        include_str!("../saved/game-1.json"),
        include_bytes!("../saved/game-1.postcard"),
    );
    assert_stored_as(&game, json, postcard);
    let (json, postcard) = (
        include_str!("../saved/board-1.json"),
        include_bytes!("../saved/board-1.postcard"),
    );
    assert_stored_as(&game.board(), json, postcard);
}

#[test]
fn the_small_types_keep_their_forms() {
    assert_stored_as(&word!("ox"), r#""OX""#, b"\x02OX");
    assert_stored_as(&letter('q'), r#""Q""#, b"\x01Q");
    assert_stored_as(
        &Rules::SHORT,
        r#"{"lives":6,"repeat_costs_life":false}"#,
        &[6, 0],
    );
    assert_stored_as(
        &[
            Guess::Hit { count: 2 },
            Guess::Miss,
            Guess::Repeat,
            Guess::GameOver,
        ],
        r#"[{"Hit":{"count":2}},"Miss","Repeat","GameOver"]"#,
        &[0, 2, 1, 2, 3],
    );
    let statuses = [Status::Playing, Status::Won, Status::Lost];
    assert_stored_as(&statuses, r#"["Playing","Won","Lost"]"#, &[0, 1, 2]);
    assert!(serde_json::from_str::<Letter>(r#""7""#).is_err());
}

#[test]
fn a_letter_is_a_char_in_formats_that_tell_one_from_a_string() {
    assert_eq!(to_cbor(&letter('q')), to_cbor(&'Q'));
    assert_eq!(ron::to_string(&letter('q')).unwrap(), "'Q'");
    assert_eq!(ron::from_str("'Q'"), Ok(letter('q')));
}

#[test]
fn a_letter_can_be_the_key_of_a_map() {
    let counts = BTreeMap::from([(letter('q'), 2_u8)]);
    assert_stored_as(&counts, r#"{"Q":2}"#, b"\x01\x01Q\x02");
}

#[test]
fn a_game_that_no_play_could_reach_says_why() {
    for (changes, cause) in [
        (json!({"version": 2}), "only version 1"),
        (json!({"lives": 8}), "more lives are left"),
        (json!({"guessed": "AB"}), "more letters have missed"),
        (json!({"guessed": "OX", "lives": 0}), "no life is left"),
        (json!({"guessed": "O!"}), "'!' is not a letter"),
        (json!({"secret": "R2D2"}), "character 2"),
        (json!({"secret": 7}), "expected a word"),
        (
            json!({"rules": {"lives": 0, "repeat_costs_life": false}}),
            "nonzero",
        ),
        (json!({"status": "Won"}), "unknown field"),
    ] {
        let message = refusal(&played("ox", Rules::CLASSIC, "z"), &changes);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_board_that_no_play_could_reach_says_why() {
    for (changes, cause) in [
        (json!({"pattern": "?_"}), "character 1"),
        (json!({"pattern": "Z_"}), "Z is both"),
        (json!({"lives_lost": 0}), "more letters have missed"),
        (json!({"lives": 255}), "between 1 and 255"),
    ] {
        let message = refusal(&played("ox", Rules::CLASSIC, "z").board(), &changes);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn just_the_states_that_play_reaches_are_loaded() {
    let rules = lives(2);
    let mut reached = HashSet::new();
    let mut waiting = vec![Game::new(word!("ab"), rules)];
    while let Some(game) = waiting.pop() {
        if reached.insert(game.clone()) {
            let mut next = vec![game; 6];
            for (game, c) in next.iter_mut().zip('a'..='e') {
                game.guess(letter(c));
            }
            next[5].guess_word(word!("no"));
            waiting.extend(next);
        }
    }
    let mut loaded = HashSet::new();
    for set in 0..32 {
        let guessed: String = ('A'..='E')
            .enumerate()
            .filter(|(bit, _)| set >> bit & 1 == 1)
            .map(|(_, c)| c)
            .collect();
        for lives in 0..4 {
            let saved = json!({"version": 1, "secret": "AB", "rules": rules, "guessed": guessed, "lives": lives});
            loaded.extend(serde_json::from_value::<Game>(saved));
        }
    }
    assert_eq!(loaded, reached);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_and_its_board_load_as_they_were_saved(game in any_game()) {
        let both = (game.board(), game);
        assert_stored_as(&both, &serde_json::to_string(&both).unwrap(), &to_postcard(&both));
    }

    #[test]
    fn damaged_bytes_are_refused_or_are_a_game_that_can_be_played_out(game in any_game(), at: Index, byte: u8) {
        let mut bytes = to_postcard(&game);
        prop_assert!(postcard::from_bytes::<Game>(&bytes[..at.index(bytes.len())]).is_err());
        *at.get_mut(&mut bytes) = byte;
        if let Ok(mut game) = postcard::from_bytes::<Game>(&bytes) {
            for letter in Letter::ALL {
                game.guess(letter);
            }
            prop_assert_ne!(game.status(), Status::Playing);
            prop_assert_eq!(postcard::from_bytes::<Board>(&to_postcard(&game.board())), Ok(game.board()));
        }
    }
}
