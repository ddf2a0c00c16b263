//! Where the player is in a list, and the screen at its end.

use std::collections::BTreeSet;

use hangman_core::Letters;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{assert_shows, bank, played, press, screen_of, settings};
use crate::{
    app::{App, Focus, Settings},
    lesson::Source,
};

/// The words have one length, so that an evil host can swap them.
const FARM: &str = "Pets:\ncat - purrs\ndog - barks\nrat - gnaws\nYard:\nhen - lays\npig - grunts";

fn farm(seed: u64, is_evil: bool) -> App {
    let settings = Settings {
        seed,
        is_evil,
        ..settings()
    };
    App::new(bank(FARM), settings).unwrap()
}

/// Tries a hidden letter of the secret each time. An evil host can dodge four of them at most.
fn win(app: &mut App) {
    while !app.is_over() {
        let hidden = app.round().secret().keys().collect::<Letters>() - *app.round().guessed();
        press(app, &hidden.to_string()[..1]);
    }
    assert_shows(app, &["You win!"]);
}

/// Plays from the first word to the ending, winning those rounds that are `true`.
fn play_a_pass(app: &mut App, wins: &[bool]) -> BTreeSet<String> {
    let mut secrets = BTreeSet::new();
    for (number, &is_won) in (1..).zip(wins) {
        let progress = format!(" Word {number} of {} ", wins.len());
        assert_shows(app, &[&progress, "A-Z guess"]);
        if is_won {
            win(app);
        } else {
            press(app, "a!y");
        }
        let next = if number < wins.len() {
            "Space next word"
        } else {
            "Space see how you did"
        };
        assert_shows(app, &[&progress, next]);
        assert!(secrets.insert(app.round().secret().to_string()));
        press(app, " ");
    }
    assert_shows(app, &[" is done."]);
    secrets
}

fn missed(app: &App) -> BTreeSet<String> {
    app.series.missed().into_iter().map(String::from).collect()
}

#[test]
fn a_list_and_its_missed_words_are_counted_to_their_ends_with_either_host() {
    for (seed, is_evil) in (0..4).flat_map(|seed| [(seed, false), (seed, true)]) {
        let app = &mut farm(seed, is_evil);
        play_a_pass(app, &[false, true, false, true, false]);
        assert_shows(app, &["The list is done.", "Enter play the missed words"]);
        let three = missed(app);
        for word in &three {
            assert_shows(app, &[&format!("{word} - ")]);
        }

        press(app, "\n");
        assert_eq!(play_a_pass(app, &[true, false, true]), three);
        assert_shows(app, &["The list of missed words is done."]);
        let one = missed(app);
        press(app, " ");
        assert_eq!(play_a_pass(app, &[true]), one);
        assert_shows(app, &["won back every word", "Space back to the list"]);

        press(app, " ");
        play_a_pass(app, &[true; 5]);
    }
}

#[test]
fn only_space_starts_a_finished_list_again() {
    let mut app = played("ox", "ox");
    assert_shows(&mut app, &["You win!", "Space see how you did"]);
    press(&mut app, " ox\n?!y↓");
    let parts = ["The list is done.", "missed no word", "Space start again"];
    assert_shows(&mut app, &parts);
    press(&mut app, " ");
    assert_shows(&mut app, &["Word 1 of 1", "_ _", "Won 1 · Lost 0"]);
}

#[test]
fn a_category_has_its_own_end_and_comes_back_after_the_missed_words() {
    let app = &mut played(FARM, "3⇲\n");
    play_a_pass(app, &[true, false]);
    assert_shows(app, &["The category \"Yard\" is done."]);
    press(app, "\n");
    play_a_pass(app, &[true]);
    press(app, " ");
    assert_shows(app, &["Category: Yard", "Word 1 of 2"]);
}

#[test]
fn a_list_goes_on_where_it_was_left_and_counts_the_words_of_its_categories() {
    let app = &mut played(FARM, "3⇲\n");
    play_a_pass(app, &[true, true]);
    press(app, "3↑↑↑\n");
    assert_shows(app, &["Category: all", "Word 3 of 5"]);
}

#[test]
fn a_friends_round_or_the_computers_does_not_count_and_does_not_skip_the_ending() {
    let mut app = played("ox\nyak", "!y 1ox\n\n");
    assert!(!screen_of(&mut app, 80, 24).contains("Word "));
    press(&mut app, "ox ");
    assert_shows(&mut app, &["Word 2 of 2", "A-Z guess"]);
    press(&mut app, "!y2yak\n");
    assert!(!screen_of(&mut app, 80, 24).contains("Word "));
    app.guess("yak");
    press(&mut app, " ");
    assert_shows(&mut app, &["The list is done.", "1 a friend's secret"]);
    press(&mut app, "1up\n\nup ");
    assert_shows(&mut app, &["The list is done."]);
}

#[test]
fn the_missed_words_are_all_played_whatever_passes_they_were_missed_in() {
    let sources = [
        Source::All,
        Source::Category("Pets".into()),
        Source::Category("Yard".into()),
    ];
    for seed in 0..20 {
        let mut rng = StdRng::seed_from_u64(seed);
        let app = &mut farm(seed, seed % 2 == 1);
        for _ in 0..8 {
            press(app, "!y");
            app.choose(sources.choose(&mut rng).unwrap().clone());
        }
        let expected = missed(app);
        app.choose(Source::Missed);
        let wins: Vec<bool> = expected.iter().map(|_| rng.random()).collect();
        assert_eq!(play_a_pass(app, &wins), expected, "seed {seed}");
    }
}

#[test]
fn an_ending_with_many_missed_words_scrolls() {
    let words: Vec<String> = (0..30).map(|n| format!("w{n}")).collect();
    let mut app = played(&format!("word\n{}", words.join("\n")), &"!y ".repeat(30));
    let last = format!("{} ", app.round().secret());
    assert_shows(&mut app, &["The list is done.", "↓ 14 more"]);
    press(&mut app, "⇲");
    assert_shows(&mut app, &[&last]);
    assert!(matches!(app.focus, Focus::Ending(_)));
    press(&mut app, "\x1b");
    assert!(app.has_quit);
}
