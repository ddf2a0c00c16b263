//! Shorthands, and the strategies that property tests share.

use std::num::NonZeroU8;

use hangman_core::{Game, Letter, Move, Rules, Word};
#[cfg(feature = "alloc")]
use hangman_core::{Phrase, Round};
use proptest::{
    collection::vec, prelude::*, sample::select, string::string_regex, test_runner::RngSeed,
};

/// The same cases on every run, unless the variable `PROPTEST_RNG_SEED` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn letter(c: char) -> Letter {
    c.try_into().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split(',').map(|word| word.parse().unwrap()).collect()
}

pub fn lives(count: u8) -> Rules {
    Rules::CLASSIC.with_lives(NonZeroU8::new(count).unwrap())
}

/// A game after these letters.
pub fn played(secret: &str, rules: Rules, letters: &str) -> Game {
    let mut game = Game::new(secret.parse().unwrap(), rules);
    for c in letters.chars() {
        game.guess(letter(c));
    }
    game
}

pub fn word_like(pattern: &str) -> impl Strategy<Value = Word> + use<> {
    string_regex(pattern)
        .unwrap()
        .prop_filter_map("not a word", |text| text.parse().ok())
}

pub fn any_word() -> impl Strategy<Value = Word> {
    prop_oneof![
        word_like("[A-Z]{1,20}"),
        word_like("[A-D]{1,4}"),
        word_like("'?[A-F]{1,5}([ '-][A-F]{1,5}){0,2}'?"),
    ]
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let sets = || select(&[Rules::CLASSIC, Rules::SHORT, Rules::STRICT]);
    let with = |(rules, lives): (Rules, u8)| rules.with_lives(lives.try_into().unwrap());
    prop_oneof![sets(), (sets(), 1..=255u8).prop_map(with)]
}

/// A secret, and moves that now and then name it.
pub fn any_play() -> impl Strategy<Value = (Word, Vec<Move>)> {
    any_word().prop_flat_map(|secret| {
        let any_move = prop_oneof![
            40 => select(&Letter::ALL).prop_map(Move::Letter),
            4 => select(words("A,AB,OTTER,ICE CREAM")).prop_map(Move::Word),
            1 => Just(Move::Word(secret)),
        ];
        (Just(secret), vec(any_move, 0..40))
    })
}

/// A game at any stage.
pub fn any_game() -> impl Strategy<Value = Game> {
    (any_play(), any_rules()).prop_map(|((secret, moves), rules)| {
        let mut game = Game::new(secret, rules);
        for guess in moves {
            game.play(guess);
        }
        game
    })
}

#[cfg(feature = "alloc")]
pub fn phrase(text: &str) -> Phrase {
    text.parse().unwrap()
}

#[cfg(feature = "alloc")]
pub fn phrases(text: &str) -> Vec<Phrase> {
    text.split(',').map(phrase).collect()
}

/// A round after these lines.
#[cfg(feature = "alloc")]
pub fn round(secret: &str, rules: Rules, lines: &[&str]) -> Round {
    let mut round = Round::new(phrase(secret), rules);
    for line in lines {
        round.play(line).unwrap();
    }
    round
}

/// Any text at all, but often one that is a phrase, or a guess in `any_round`.
#[cfg(feature = "alloc")]
pub fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(?s:.){0,8}",
        "[a-eé][a-eñ 2]{0,3}",
        r"[\p{Latin} ]{0,3}[a-zßœ’ \t\u{200b}\u{300}-\u{36f}]{0,140}",
    ]
}

/// A round at any stage.
#[cfg(feature = "alloc")]
pub fn any_round() -> impl Strategy<Value = Round> {
    let lines = vec(r#"[a-z]|[a-e]{2,4}["\\]?|[?a-h]|[!a-z]"#, 0..8);
    (r#"[a-eé][a-eñ 2,"\\]{0,4}"#, any_rules(), lines).prop_map(|(secret, rules, lines)| {
        let mut round = Round::new(phrase(&secret), rules);
        for line in lines {
            match &*line {
                "?" => _ = round.reveal(),
                "!" => round.give_up(),
                _ => _ = round.play(&line),
            }
        }
        round
    })
}
