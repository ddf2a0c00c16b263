//! Any typing, in any style and with either host, gets plain text and an end.

#![no_main]

use std::num::NonZeroU8;

use hangman_core::{
    Deck, Rules, Word,
    console::{self, Host, Style},
    word,
};

const WORDS: &[Word] = &[
    word!("a"),
    word!("ox"),
    word!("ax"),
    word!("it"),
    word!("a-b c'd"),
];

libfuzzer_sys::fuzz_target!(|input: (u8, NonZeroU8, bool, bool, &[u8])| {
    let (pick, lives, strict, evil, typed) = input;
    let style = [Style::Gallows, Style::Stages, Style::Plain][usize::from(pick % 3)];
    let rules = Rules::CLASSIC
        .with_lives(lives)
        .with_repeat_costs_life(strict);
    let host = Host::new(Deck::shuffled(WORDS, pick.into()).unwrap(), rules);
    let host = if evil { host.evil() } else { host };

    let mut screen = Vec::new();
    console::run(style, host, typed, &mut screen).unwrap();
    let screen = String::from_utf8(screen).unwrap();
    assert!(screen.ends_with('\n'));
    assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
});
