//! What fits a window, and what happens in one that is too small.

use ratatui::layout::Size;

use super::{assert_shows, control, played, press, screen_of, unwrapped};
use crate::{
    app::{App, Focus},
    view,
};

#[test]
fn a_long_secret_of_short_words_its_clue_and_wrong_guesses_fit_80_by_24() {
    let secret = format!("{}Z", "abcdefghij ".repeat(9));
    let clue = format!("{}last", "some words ".repeat(26));
    let mut app = played(&format!("word,clue\n{secret},{clue}"), "");
    for letter in 'k'..='q' {
        press(&mut app, &format!("\n{}\n", letter.to_string().repeat(91)));
    }
    let screen = screen_of(&mut app, 80, 24);
    assert_eq!(screen.matches("A B C D E F G H I J").count(), 9, "{screen}");
    assert_shows(
        &mut app,
        &["last", "KKK…", "QQQ…", "ABCDEFGHIJ Z", "Esc quit"],
    );
}

#[test]
fn the_screen_follows_its_size_and_asks_for_more_if_it_must() {
    let mut app = played(&format!("\"{}\"", "x".repeat(100)), "x");
    let mut rows = |width| {
        screen_of(&mut app, width, 24)
            .lines()
            .filter(|row| row.contains("X X"))
            .count()
    };
    assert_eq!([rows(68), rows(80)], [4, 3]);
    assert!(
        screen_of(&mut played("ox", ""), 68, 18)
            .contains("A-Z guess  Enter whole answer  ? hint  ! give up  Esc quit")
    );
    for (width, height) in [(67, 24), (80, 17)] {
        assert!(screen_of(&mut app, width, height).contains("at least 68 by 18"));
    }
    assert_eq!(screen_of(&mut app, 0, 0), "");
}

/// Secrets of up to 100 characters, whose words just fail to share a row of 80 or 100 columns.
fn long_secrets() -> impl Iterator<Item = String> {
    let words = [19, 24, 37, 39, 47, 49, 100]
        .into_iter()
        .map(|length| "x".repeat(length));
    let parts = words.flat_map(|word| [format!("{word} "), format!("x {word} ")]);
    parts.map(|part| part.repeat(50)[..100].trim().to_owned())
}

#[test]
fn any_board_fits_80_by_24_and_with_the_longest_clue_100_by_24() {
    let clue = format!("{}ending", format!("{} ", "w".repeat(20)).repeat(14));
    assert_eq!(clue.len(), 300);
    for secret in long_secrets() {
        let mut app = played(&format!("word,clue\n{secret},{clue}"), "");
        let blanks = |screen: &str| screen.matches('_').count();
        let (narrow, wide) = (screen_of(&mut app, 80, 24), screen_of(&mut app, 100, 24));
        assert_eq!(
            [blanks(&narrow), blanks(&wide)],
            [secret.matches('x').count(); 2]
        );
        assert!(wide.contains("ending"), "{wide}");
    }
}

/// Checks that the news, the board and any prompt show whole, at 80 by 24 and in the smallest window.
#[track_caller]
fn assert_nothing_is_cut(app: &mut App, news: &str) {
    assert!(app.news.contains(news), "{}", app.news);
    let least_height = (18..=24).find(|&height| {
        app.window = Size::new(68, height);
        view::fits(app)
    });
    for (width, height) in [(68, least_height.unwrap()), (80, 24)] {
        let screen = screen_of(app, width, height);
        let board = app.round().cells().map(|cell| cell.to_string()).collect();
        for part in [&app.news, &board] {
            assert!(unwrapped(&screen).contains(&unwrapped(part)), "{screen}");
        }
        let has_prompt = matches!(app.focus, Focus::Prompt(_));
        assert_eq!(screen.contains('▏'), has_prompt, "{screen}");
    }
}

#[test]
fn no_message_is_cut_and_none_hides_the_board() {
    // Words of this length leave much of each row of a message empty.
    let wasteful = format!("{} ", "x".repeat(26)).repeat(4)[..100].to_owned();
    for secret in long_secrets().chain([wasteful, "ox".into()]) {
        let app = &mut played(&format!("word,clue\n{secret},Some words"), "");
        let wrong = secret.replace('x', "z");
        app.paste("ox");
        assert_nothing_is_cut(app, "A paste is no guess");
        for (keys, news) in [
            ("1sec_ret\n", "cannot hold '_'"),
            ("\u{10FFFF}\n", "cannot hold '\\u{10ffff}'"),
            ("42\n", "at least one letter"),
            (&format!("{}\n", "x".repeat(101)), "at most 100"),
            ("up\n", "Type a clue"),
            (&format!("{}\n", "x".repeat(301)), "at most 300"),
            ("\x1b2獺\n", "cannot hold '獺'"),
            ("\x1b\no_x\n", "That is no guess"),
            ("\x1b\nyak\n", "That has 3 letters"),
            (&format!("\x1b\n{wrong}\n"), "No, it is not"),
            (&format!("\n{wrong}\n"), "already"),
            ("\x1b", "Quit all the same?"),
            ("n!", "Give up"),
            ("y", "You lose."),
            (&format!("2{secret}\n"), "thinking"),
        ] {
            press(app, keys);
            assert_nothing_is_cut(app, news);
        }
        app.give_up();
        assert_nothing_is_cut(app, "You beat the computer!");
    }
}

#[test]
fn the_message_about_a_title_is_not_cut_whatever_the_title_holds() {
    for letter in ["x", "獺", "\u{10FFFF}"] {
        let list = format!(
            "Farm Animals {}\n\nox\nyak\n\nGood luck!",
            letter.repeat(40)
        );
        assert_nothing_is_cut(&mut played(&list, ""), "\"…, and 1 more. Press a letter.");
    }
}

#[test]
fn a_board_of_many_rows_asks_for_a_taller_window() {
    let mut app = played(
        &format!("word\n{}", format!("{} ", "x".repeat(19)).repeat(5)),
        "",
    );
    assert!(screen_of(&mut app, 68, 18).contains("at least 68 by 19"));
    assert_eq!(screen_of(&mut app, 68, 19).matches('_').count(), 95);
}

#[test]
fn in_a_window_that_is_too_small_no_key_or_paste_changes_the_game() {
    for keys in ["", "z", "z\nya", "1up", "3", "!", "ox"] {
        let mut app = played("ox", keys);
        let before = screen_of(&mut app, 80, 24);
        screen_of(&mut app, 40, 10);
        press(&mut app, "yq? 1↓\t\n\x08!y");
        control(&mut app, 'u');
        app.paste("ox");
        assert_eq!(screen_of(&mut app, 80, 24), before, "{keys:?}");
    }
}

#[test]
fn in_a_window_that_is_too_small_quitting_still_works() {
    let mut app = played("ox", "z");
    screen_of(&mut app, 60, 10);
    press(&mut app, "\x1b");
    assert!(screen_of(&mut app, 60, 10).contains("Quit all the same? Press Y to quit."));
    press(&mut app, "ny");
    assert!(!app.has_quit);
    press(&mut app, "\x1by");
    assert!(app.has_quit);
}

/// Each takes two columns. The heart is two characters, of which the first alone takes one.
const WIDE: [&str; 3] = ["獺", "🦦", "❤\u{FE0F}"];

#[test]
fn a_category_in_wide_characters_is_shortened_only_if_it_must_be() {
    for wide in WIDE {
        for (keys, room) in [("3⇲", 19), ("3⇲\n", 12)] {
            let shown = |length| {
                let list = format!("word,clue,category\nox,Pulls,{}", wide.repeat(length));
                let screen = screen_of(&mut played(&list, keys), 68, 18);
                (screen.matches(wide).count(), screen.contains('…'))
            };
            assert_eq!(shown(room), (room, false), "{wide}");
            assert_eq!(shown(room + 1), (room - 1, true), "{wide}");
        }
    }
}

#[test]
fn a_clue_in_wide_characters_shows_whole_wherever_its_rows_end() {
    for wide in WIDE {
        for word in [wide.repeat(60), format!("{} ", wide.repeat(4)).repeat(15)] {
            for lead in 0..10 {
                let list = format!("word,clue\nox,{}{word}", "x".repeat(lead));
                let screen = screen_of(&mut played(&list, ""), 69, 24);
                assert_eq!(screen.matches(wide).count(), 60, "{screen}");
            }
        }
    }
}

#[test]
fn a_clue_with_no_spaces_starts_beside_its_label_and_fits_the_smallest_window() {
    let list = format!("word,clue\nox,{}", "獺".repeat(60));
    let screen = screen_of(&mut played(&list, ""), 68, 18);
    assert_eq!(screen.matches('獺').count(), 60, "{screen}");
}

#[test]
fn a_prompt_full_of_wide_characters_shows_its_end() {
    for wide in WIDE {
        let mut app = played("ox", &format!("\n{}end", wide.repeat(45)));
        assert_shows(&mut app, &["> ", "end▏"]);
    }
}
