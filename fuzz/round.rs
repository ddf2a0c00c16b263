//! Any text is a tidy phrase or an error, and any lines leave a round that loads as it was stored.
//! An evil round gives the answers that a fair one on its last secret gives.

#![no_main]

use std::num::NonZeroU8;

use hangman_core::{Guess, Phrase, Round, Rules};

libfuzzer_sys::fuzz_target!(|input: (NonZeroU8, bool, &str)| {
    let (lives, strict, text) = input;
    let rules = Rules::CLASSIC
        .with_lives(lives)
        .with_repeat_costs_life(strict);
    // The first line lists the secrets, between bars. The others are typed.
    let mut lines = text.lines().take(40);
    let list = lines.next().unwrap_or_default().split('|').take(20);
    let list: Vec<Phrase> = list.filter_map(checked_phrase).collect();
    let Some(first) = list.first() else { return };

    let mut evil = Round::new(first.clone(), rules);
    let answers: Vec<_> = lines
        .clone()
        .map(|line| play(&mut evil, line, &list))
        .collect();
    let mut fair = Round::new(evil.secret().clone(), rules);
    assert!(lines.map(|line| play(&mut fair, line, &[])).eq(answers));
    assert_eq!(fair, evil);

    for phrase in list.iter().rev() {
        fair.guess_phrase(phrase);
        assert_loads(&fair);
    }
});

fn checked_phrase(text: &str) -> Option<Phrase> {
    let parsed = text.parse::<Phrase>();
    let shown = parsed
        .as_ref()
        .map_or_else(ToString::to_string, ToString::to_string);
    assert!(!shown.contains(char::is_control), "{shown:?}");
    assert!(parsed.is_err() || shown.parse() == parsed);
    parsed.ok()
}

/// All that a player sees of one line. The round is then stored and loaded.
fn play(round: &mut Round, line: &str, others: &[Phrase]) -> (bool, Option<Guess>, String) {
    match line {
        "?" => _ = round.reveal(),
        "!" => round.give_up(),
        _ => {}
    }
    let is_plausible = round.is_plausible(line);
    let answer = round.play_evil(line, others);
    assert!(answer.is_some() || !is_plausible);
    assert!(round.fits(round.secret()));

    assert_loads(round);
    (is_plausible, answer, round.to_string())
}

fn assert_loads(round: &Round) {
    let stored = postcard::to_allocvec(round).unwrap();
    assert_eq!(postcard::from_bytes(&stored).as_ref(), Ok(round));
}
