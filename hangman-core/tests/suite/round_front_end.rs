//! What a graphical front end needs of a round: its cells, its hits, and a button that solves it.

use hangman_core::{
    Game, Guess, Letter, Letters, Phrase, Round,
    RoundCell::{Given, Guessed, Hidden, Hinted, Missed},
    Rules, Status,
};
use proptest::prelude::*;

use crate::support::{any_round, any_rules, lives, phrase, round, seeded, word_like};

#[test]
fn a_cell_says_how_its_character_came_to_show() {
    let mut round = round("Étés 2", lives(1), &["t"]);
    round.reveal();
    let with_s_as = |s| {
        let ete = [Hinted('É'), Guessed('T'), Hinted('É')];
        [ete, [s, Given(' '), Given('2')]].concat()
    };
    assert!(round.cells().eq(with_s_as(Hidden)));
    for (line, s) in [("etes", Guessed('S')), ("z", Missed('S'))] {
        let mut ended = round.clone();
        ended.play(line);
        assert!(ended.cells().eq(with_s_as(s)), "{line}");
    }
}

#[test]
fn a_cell_is_padded_as_a_character_is() {
    assert_eq!(format!("{Hidden:^3}|{:>2}", Guessed('É')), " _ | É");
}

#[test]
fn the_hits_are_the_guessed_and_hinted_keys_of_the_secret() {
    let mut round = round("Amélie", Rules::CLASSIC, &["e", "z"]);
    round.reveal();
    round.give_up();
    assert_eq!(round.hits().to_string(), "AE");
}

#[test]
fn a_phrase_with_the_secrets_keys_wins() {
    let mut round = round("Crème brûlée 2", Rules::CLASSIC, &["e"]);
    let answer = round.guess_phrase(&phrase("cremebrulee"));
    assert_eq!(answer, Guess::Hit { count: 7 });
    assert_eq!(round.status(), Status::Won);
    assert_eq!(round.guess_phrase(&phrase("pie")), Guess::GameOver);
}

#[test]
fn any_other_phrase_is_a_miss_that_is_remembered_whatever_its_length() {
    for (secret, wrong) in [("bat", "cat"), ("bat", "b"), ("bat", "bats"), ("U2", "B52")] {
        let (mut round, wrong) = (round(secret, Rules::CLASSIC, &[]), phrase(wrong));
        assert_eq!(round.guess_phrase(&wrong), Guess::Miss);
        assert_eq!(round.guess_phrase(&wrong), Guess::Repeat);
        assert_eq!((round.lives(), round.guessed()), (6, &Letters::EMPTY));
        assert_eq!(round.wrong_phrases(), [wrong]);
    }
}

#[test]
fn every_ascii_character_shows_on_the_board_as_in_its_cell() {
    let all: String = (' '..='~').filter(|&c| c != '_').collect();
    for key in Letter::ALL {
        let mut round = round(&format!("a{all}"), Rules::CLASSIC, &[]);
        round.guess(key);
        let printed: Vec<String> = round.cells().map(|cell| cell.to_string()).collect();
        assert_eq!(round.pattern(), printed.concat());
        assert_eq!(round.to_string(), printed.join(" "));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_cells_are_the_pattern_until_a_loss_shows_the_secret(round in any_round()) {
        let printed: Vec<String> = round.cells().map(|cell| cell.to_string()).collect();
        let expected = match round.status() {
            Status::Lost => round.secret().to_string(),
            Status::Playing | Status::Won => round.pattern(),
        };
        prop_assert_eq!(printed.concat(), expected);
    }

    #[test]
    fn the_hits_are_the_keys_that_the_pattern_shows(round in any_round()) {
        let shown: Letters = round.pattern().chars().filter_map(Phrase::key).collect();
        prop_assert_eq!(round.hits(), shown);
        prop_assert_eq!(round.hits() | round.misses(), *round.guessed());
    }

    #[test]
    fn a_first_phrase_is_answered_as_a_game_answers_a_word(
        secret in word_like("[AB]{1,3}"),
        word in word_like("[AB]{1,3}"),
        rules in any_rules(),
    ) {
        let (mut round, mut game) = (Round::new(secret.into(), rules), Game::new(secret, rules));
        prop_assert_eq!(round.guess_phrase(&word.into()), game.guess_word(word));
        prop_assert_eq!(round.board(), Some(game.board()));
    }
}
