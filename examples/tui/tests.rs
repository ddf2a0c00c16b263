//! Keys in, screens out, on ratatui's test back end.

use std::{collections::HashSet, fs, thread, time::Duration};

use hangman_core::console::{self, Style, WordBank};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers},
    style::Color,
};

use crate::{app::App, view};

fn bank(list: &str) -> WordBank {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    WordBank::open(Style::Gallows, Some(file.path()), None).unwrap()
}

/// A game on this list, after these keys.
fn played(list: &str, keys: &str) -> App {
    let mut app = App::new(bank(list), 1, false, "no such file".into());
    press(&mut app, keys);
    app
}

fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            '\x08' => KeyCode::Backspace,
            '\x1b' => KeyCode::Esc,
            _ => KeyCode::Char(key),
        };
        app.press(code.into());
    }
}

fn buffer(app: &App, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| view::draw(app, frame))
        .unwrap()
        .buffer
        .clone()
}

fn screen_of(app: &App, width: u16, height: u16) -> String {
    let buffer = buffer(app, width, height);
    let rows = buffer.content.chunks(width.max(1).into());
    rows.flat_map(|row| row.iter().map(ratatui::buffer::Cell::symbol).chain(["\n"]))
        .collect()
}

#[track_caller]
fn assert_shows(app: &App, parts: &[&str]) {
    let screen = screen_of(app, 80, 24);
    for part in parts {
        assert!(screen.contains(part), "no {part:?} in\n{screen}");
    }
}

fn let_the_computer_finish(app: &mut App) {
    for _ in 0..6000 {
        let guessed = app.round().guessed().len();
        app.let_the_computer_guess();
        assert!(app.round().guessed().len() <= guessed + 1);
        if app.is_over() {
            return;
        }
        thread::sleep(Duration::from_millis(5));
    }
    panic!("the computer did not finish");
}

#[test]
fn a_game_in_play_looks_like_this() {
    let app = played(
        "word,clue\nAmélie 2,A film that was never made",
        "ézm\nsmedge\n",
    );
    assert_eq!(screen_of(&app, 80, 24), include_str!("in-play.txt"));
}

#[test]
fn hits_and_misses_differ_in_colour_too() {
    let buffer = buffer(&played("ox", "xz"), 80, 24);
    let colour = |sign, letter| {
        let mut pairs = buffer.content.windows(2);
        pairs
            .find(|pair| pair[0].symbol() == sign && pair[1].symbol() == letter)
            .unwrap()[1]
            .fg
    };
    assert_eq!(
        [colour("[", "X"), colour("-", "Z")],
        [Color::Green, Color::Red]
    );
}

#[test]
fn the_last_screen_keeps_everything_and_only_space_leaves_it() {
    let mut app = played("word,clue\notter,Swims", "tz\ntiger\n!");
    press(&mut app, "abc\n?!");
    let parts = [
        "/ \\",
        "O T T E R",
        "Clue: Swims",
        "Lives 0",
        "[T]",
        "-Z-",
        "TIGER",
        "Won 0 · Lost 1",
    ];
    assert_shows(&app, &parts);
    assert_shows(&app, &["You lose. It was OTTER", "Space next word"]);

    press(&mut app, " \notter\n");
    assert_shows(&app, &["You win! It was OTTER", "Won 1 · Lost 1"]);
}

#[test]
fn the_longest_secret_clue_and_wrong_guesses_fit_80_by_24() {
    let secret = format!("{}Z", "abcdefghij ".repeat(9));
    let clue = format!("{}last", "some words ".repeat(26));
    let mut app = played(&format!("word,clue\n{secret},{clue}"), "");
    for letter in 'k'..='q' {
        press(&mut app, &format!("\n{}\n", letter.to_string().repeat(91)));
    }
    let screen = screen_of(&app, 80, 24);
    assert_eq!(screen.matches("A B C D E F G H I J").count(), 9, "{screen}");
    assert_shows(&app, &["last", "KKK…", "QQQ…", "ABCDEFGHIJ Z", "Esc quit"]);
}

#[test]
fn the_screen_follows_its_size_and_asks_for_more_if_it_must() {
    let app = played(&format!("\"{}\"", "x".repeat(100)), "x");
    let rows = |width| {
        screen_of(&app, width, 24)
            .lines()
            .filter(|row| row.contains("X X"))
            .count()
    };
    assert_eq!([rows(68), rows(80)], [4, 3]);
    assert!(
        screen_of(&played("ox", ""), 68, 18)
            .contains("A-Z guess  Enter whole answer  ? hint  ! give up  Esc quit")
    );
    for (width, height) in [(67, 24), (80, 17)] {
        assert!(screen_of(&app, width, height).contains("at least 68 by 18"));
    }
    assert_eq!(screen_of(&app, 0, 0), "");
}

#[test]
fn a_repeat_a_digit_a_shortcut_and_a_slip_cost_nothing() {
    let mut app = played("otter", "zz");
    assert_shows(&app, &["You have tried Z already."]);
    app.press(KeyEvent::new(KeyCode::Char('q'), KeyModifiers::ALT));
    press(&mut app, "17 \n\n\noter\n");
    assert_shows(
        &app,
        &[
            "That has 4 letters, and the answer has 5.",
            "> oter",
            "Lives 6",
        ],
    );
    press(&mut app, "\x08\x08ter\n");
    assert_shows(&app, &["You win!"]);
}

#[test]
fn there_is_one_hint_a_game_and_it_is_right() {
    let mut app = played("Łódź", "?");
    assert_shows(&app, &["The hint is L.", "Ł _ _ _", "Lives 7"]);
    press(&mut app, "?");
    assert_shows(&app, &["One hint a game.", "Ł _ _ _"]);
}

#[test]
fn escape_cancels_a_line_before_it_quits_and_control_c_quits_at_once() {
    assert!(!played("ox", "\na\x1b").has_quit && played("ox", "\na\x1b\x1b").has_quit);
    let mut app = played("ox", "\n");
    app.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert!(app.has_quit);
}

#[test]
fn a_friends_secret_is_typed_unseen_and_has_no_clue() {
    let mut app = played("word,clue\naño,Year", "11984\n");
    assert_shows(&app, &["a phrase needs at least one letter"]);
    press(&mut app, "año");
    assert_shows(&app, &["> •••▏"]);
    press(&mut app, "\nn");
    assert_shows(&app, &["_ Ñ _", "a friend's secret"]);
    assert!(!screen_of(&app, 80, 24).contains("Year"));
}

#[test]
fn the_computer_knows_the_list_and_the_dictionary_and_takes_no_help() {
    let dictionary = tempfile::NamedTempFile::new().unwrap();
    fs::write(&dictionary, "fjord").unwrap();
    let mut app = App::new(bank("quiz\notter"), 1, true, dictionary.path().into());
    for secret in ["quiz", "fjørd", "Fjord 2: quiz!"] {
        press(&mut app, &format!("2{secret}\nxy?!"));
        assert!(app.round().guessed().is_empty() && !app.is_over());
        let_the_computer_finish(&mut app);
        assert_shows(&app, &["The computer wins."]);
    }
    press(&mut app, "2vvv\n");
    let_the_computer_finish(&mut app);
    assert_shows(&app, &["You beat the computer!", "Won 3 · Lost 1"]);
}

#[test]
fn a_seed_and_an_evil_host_end_on_the_words_that_the_hangman_command_does() {
    let bank = bank("bat\ncot\ndog\nemu\nfox\notter\nraven\nheron");
    let keys = "aeiouzqjkwp";
    for is_evil in [false, true] {
        let host = bank.host(hangman_core::Rules::CLASSIC, 5);
        let host = if is_evil { host.evil() } else { host };
        let typed = format!("{keys}y").repeat(8).replace("", "\n");
        let mut dialogue = Vec::new();
        console::run(Style::Gallows, host, typed.as_bytes(), &mut dialogue).unwrap();
        let dialogue = String::from_utf8(dialogue).unwrap();
        let ends = dialogue.split("The word was ").skip(1);
        let expected: Vec<_> = ends.map(|end| end.split('.').next().unwrap()).collect();
        assert_eq!(expected.iter().collect::<HashSet<_>>().len(), 8);

        let mut app = App::new(bank.clone(), 5, is_evil, "".into());
        for secret in expected {
            press(&mut app, keys);
            assert_eq!(app.round().secret().as_str(), secret);
            press(&mut app, " ");
        }
    }
}
