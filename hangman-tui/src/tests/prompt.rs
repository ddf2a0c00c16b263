//! A prompt takes all that was typed, or refuses it and names the limit.

use super::{assert_shows, played, press};
use crate::app::{App, Focus};

/// After these keys, the text is pasted and entered.
fn entered(list: &str, keys: &str, text: &str) -> App {
    let mut app = played(list, keys);
    app.paste(text);
    press(&mut app, "\n");
    app
}

#[test]
fn a_line_that_is_too_long_is_refused_whatever_stands_at_its_limit() {
    let secret = "x".repeat(100);
    for (keys, limit) in [("1", 100), ("2", 100), ("\n", 100), ("1up\n", 300)] {
        for gap in ["", " ", "\u{200B}", "\u{301}", &" ".repeat(10_000)] {
            let text = format!("{}{gap}more", "x".repeat(limit));
            let mut app = entered(&format!("word\n{secret}"), keys, &text);
            assert_shows(&mut app, &[&format!("at most {limit} characters")]);
            assert!(matches!(app.focus, Focus::Prompt(_)) && !app.is_over());
        }
    }
}

#[test]
fn a_line_that_is_within_its_limit_once_it_is_tidied_is_taken_whole() {
    let typed = |count| format!("  {}\n", "e\u{301}".repeat(count));
    for count in [60, 100] {
        let secret = "É".repeat(count);
        let mut friends = entered("ox", "1", &typed(count));
        press(&mut friends, "\n");
        for app in [friends, entered("ox", "2", &typed(count))] {
            assert_eq!(app.round().secret().as_str(), secret);
        }
        let mut guessed = entered(&format!("word\n{secret}"), "\n", &typed(count));
        assert_shows(&mut guessed, &["You win!"]);
    }
    let app = entered("ox", "1up\n", &typed(300));
    assert_eq!(app.clue(), Some(&*"é".repeat(300)));
}

#[test]
fn backspace_takes_only_the_last_character_of_a_line_that_is_too_long() {
    let mut app = played("ox", "2");
    app.paste(&"x".repeat(102));
    press(&mut app, "\x08\n");
    assert_shows(&mut app, &["at most 100 characters"]);
}
