//! Guessing, the menu, and the rounds that the computer plays.

use std::{collections::HashSet, fs, thread, time::Duration};

use hangman_core::{
    Rules,
    console::{self, Style, WordBank},
};
use ratatui::style::Color;

use super::{assert_shows, bank, buffer, control, played, press, screen_of, settings};
use crate::app::{App, Settings};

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
    let mut app = played(
        "word,clue\nAmélie 2,A film that was never made",
        "ézm\nsmedge\n",
    );
    assert_eq!(screen_of(&mut app, 80, 24), include_str!("in-play.txt"));
}

#[test]
fn hits_and_misses_differ_in_colour_too() {
    let buffer = buffer(&mut played("ox", "xz"), 80, 24);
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
    let mut app = played("word,clue\notter,Swims", "tz\ntiger\n!y");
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
    assert_shows(&mut app, &parts);
    assert_shows(&mut app, &["You lose. It was OTTER", "Space see how"]);

    press(&mut app, "  \notter\n");
    assert_shows(&mut app, &["You win! It was OTTER", "Won 1 · Lost 1"]);
}

#[test]
fn a_repeat_a_digit_a_shortcut_and_a_slip_cost_nothing() {
    let mut app = played("otter", "zz");
    assert_shows(&mut app, &["You have tried Z already."]);
    control(&mut app, 'q');
    press(&mut app, "17 \n\n\noter\n");
    assert_shows(
        &mut app,
        &[
            "That has 4 letters, and the answer has 5.",
            "> oter",
            "Lives 6",
        ],
    );
    press(&mut app, "\x08\x08ter\n");
    assert_shows(&mut app, &["You win!"]);
}

#[test]
fn there_is_one_hint_a_game_and_it_is_right() {
    let mut app = played("Łódź", "?");
    assert_shows(&mut app, &["The hint is L.", "Ł _ _ _", "Lives 7"]);
    press(&mut app, "?");
    assert_shows(&mut app, &["One hint a game.", "Ł _ _ _"]);
}

#[test]
fn quitting_asks_first_only_in_a_round_that_has_been_played_in() {
    for (keys, has_quit) in [
        ("\na\x1b", false),
        ("\na\x1b\x1b", true),
        ("ox\x1b", true),
        ("z\n\x1b\x1b\x1b", false),
        ("z\x1by", true),
        ("1up\n\n\x1b", false),
    ] {
        assert_eq!(played("ox", keys).has_quit, has_quit, "{keys:?}");
    }
    let mut app = played("ox", "z");
    control(&mut app, 'd');
    assert_shows(&mut app, &["Quit all the same?", "Y quit"]);
    press(&mut app, "n");
    assert_shows(&mut app, &["Lives 6", "A-Z guess"]);
    assert!(!app.has_quit);
    control(&mut app, 'c');
    assert!(app.has_quit);
}

#[test]
fn giving_up_asks_first() {
    let mut app = played("ox", "!");
    assert_shows(&mut app, &["Give up, and lose this round?", "Y give up"]);
    press(&mut app, "!!z!\x1b");
    assert_shows(&mut app, &["Lives 7", "Lost 0", "A-Z guess"]);
    assert!(!app.has_quit && app.round().guessed().is_empty());
    press(&mut app, "!Y");
    assert_shows(&mut app, &["You lose. It was OX", "Space see how"]);
}

#[test]
fn ctrl_u_clears_a_prompt() {
    let mut app = played("ox", "\nyak");
    control(&mut app, 'u');
    press(&mut app, "ox");
    assert_shows(&mut app, &["> ox▏"]);
}

#[test]
fn a_paste_goes_into_a_prompt_and_is_otherwise_no_guess() {
    let mut app = played("sea lion", "");
    app.paste("a whole sentence\n");
    assert_shows(
        &mut app,
        &["A paste is no guess.", "Lives 7", "_ _ _   _ _ _ _"],
    );
    press(&mut app, "\n");
    app.paste("sea\r\x1blion\n");
    assert_shows(&mut app, &["> sea lion ▏", "Lives 7"]);
    press(&mut app, "\n");
    app.paste("1 2");
    assert_shows(&mut app, &["You win!"]);
}

const ZOO: &str = "Mammals:\nox - pulls\nyak - is shaggy\nBirds:\nemu - runs";

#[test]
fn the_menu_counts_each_category_and_deals_from_the_one_chosen() {
    let settings = Settings {
        category: Some("MAMMALS"),
        ..settings()
    };
    let mut app = App::new(bank(ZOO), settings).unwrap();
    assert_shows(&mut app, &["Category: Mammals"]);
    press(&mut app, "3");
    assert_shows(
        &mut app,
        &[
            "3  all",
            "0  the words that I missed",
            ">       2  Mammals",
            "1  Birds",
        ],
    );
    press(&mut app, "↑\n");
    assert_shows(&mut app, &["You have missed no word."]);
    press(&mut app, "↓↓↓\nemu  emu  ");
    assert_shows(
        &mut app,
        &[
            "Category: Birds",
            "Clue: runs",
            "Won 2 · Lost 0",
            "streak 2 · Best 2",
        ],
    );
    press(&mut app, "z3!y");
    assert_shows(&mut app, &["You lose.", "streak 0 · Best 2"]);
}

#[test]
fn the_missed_words_come_again_until_each_is_won_and_are_printed_on_leaving() {
    let mut app = played(ZOO, "3⇲\n!y");
    assert_eq!(
        app.summary(),
        "You won 0 and lost 1. Your best streak was 0.\nWords that you missed:\nEMU - runs"
    );
    press(&mut app, "3↑↑\n!y  ");
    assert_shows(
        &mut app,
        &["Category: the words that I missed", "Clue: runs"],
    );
    press(&mut app, "emu ");
    assert_shows(&mut app, &["You have won back every word"]);
    assert_eq!(
        app.summary(),
        "You won 1 and lost 2. Your best streak was 1."
    );
}

#[test]
fn an_easy_word_has_its_clue_in_play_in_a_replay_and_on_leaving() {
    let bank = WordBank::open(Style::Gallows, None, None).unwrap();
    let settings = Settings {
        category: Some("easy"),
        ..settings()
    };
    let mut app = App::new(bank, settings).unwrap();
    let clue = app.bank.clue(app.round().secret()).unwrap().to_owned();
    assert_shows(&mut app, &["Category: easy", &clue]);
    press(&mut app, "!y3↑\n");
    assert_shows(&mut app, &["Category: the words that I missed", &clue]);
    press(&mut app, "3↓↓\n");
    assert_shows(&mut app, &["Category: animals"]);
    assert!(app.summary().ends_with(&clue));
}

#[test]
fn the_menu_scrolls_and_shortens_a_long_name() {
    let headings = (0..60).map(|n| format!("{n:02}{}:\nw{n}\n", "x".repeat(98)));
    let mut app = played(
        &format!("word\n{}", headings.collect::<Vec<_>>().concat()),
        "3⇟⇟⇟",
    );
    assert_shows(&mut app, &[">       1  28xx", "x…", "31 of 62"]);
    press(&mut app, "⇲\n");
    assert_shows(&mut app, &["Category: 59xx", "x…", "_ 5 9"]);
}

#[test]
fn with_255_lives_the_screen_counts_them_and_shows_the_latest_wrong_answers() {
    let rules = Rules::CLASSIC.with_lives(255.try_into().unwrap());
    let mut app = App::new(
        bank("ox"),
        Settings {
            rules,
            ..settings()
        },
    )
    .unwrap();
    for letter in 'a'..='t' {
        press(&mut app, &format!("\nz{letter}\n"));
    }
    assert_shows(
        &mut app,
        &["Lives 235 of 255", "Wrong answers", "ZN", "ZT "],
    );
    press(&mut app, "!y2up\n");
    assert_shows(&mut app, &["Lives 255 of 255"]);
}

#[test]
fn the_computer_knows_the_list_and_the_dictionary_and_takes_no_help() {
    let dictionary = tempfile::NamedTempFile::new().unwrap();
    fs::write(&dictionary, "fjord").unwrap();
    let mut app = App::new(
        bank("quiz\notter"),
        Settings {
            is_evil: true,
            dictionary: dictionary.path().into(),
            ..settings()
        },
    )
    .unwrap();
    for secret in ["quiz", "fjørd", "Fjord 2: quiz!"] {
        press(&mut app, &format!("2{secret}\nxy?!y"));
        assert!(app.round().guessed().is_empty() && !app.is_over());
        let_the_computer_finish(&mut app);
        assert_shows(&mut app, &["The computer wins."]);
    }
    press(&mut app, "2vvv\n");
    let_the_computer_finish(&mut app);
    assert_shows(
        &mut app,
        &["You beat the computer!", "Computer: Won 3 · Lost 1"],
    );
    press(&mut app, " ");
    assert_shows(&mut app, &["─ Won 0 · Lost 0"]);
    assert!(
        app.summary()
            .ends_with("was 0.\nThe computer won 3 and lost 1.")
    );
}

#[test]
fn a_seed_and_an_evil_host_end_on_the_words_that_the_hangman_command_does() {
    let bank = bank("bat\ncot\ndog\nemu\nfox\notter\nraven\nheron");
    let keys = "aeiouzqjkwp";
    for is_evil in [false, true] {
        let host = bank.host(Rules::CLASSIC, 5);
        let host = if is_evil { host.evil() } else { host };
        let typed = format!("{keys}y").repeat(8).replace("", "\n");
        let mut dialogue = Vec::new();
        console::run(Style::Gallows, host, typed.as_bytes(), &mut dialogue).unwrap();
        let dialogue = String::from_utf8(dialogue).unwrap();
        let ends = dialogue.split("The word was ").skip(1);
        let expected: Vec<_> = ends.map(|end| end.split('.').next().unwrap()).collect();
        assert_eq!(expected.iter().collect::<HashSet<_>>().len(), 8);

        let mut app = App::new(
            bank.clone(),
            Settings {
                seed: 5,
                is_evil,
                ..settings()
            },
        )
        .unwrap();
        for secret in expected {
            press(&mut app, keys);
            assert_eq!(app.round().secret().as_str(), secret);
            press(&mut app, " ");
        }
    }
}
