//! Shorthands, and the strategies that property tests share.

use std::num::NonZeroU8;

use hangman_core::{Game, Letter, Move, Rules, Word};
use proptest::{
    collection::vec, prelude::*, sample::select, string::string_regex, test_runner::RngSeed,
};

/// The same cases on every run.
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
