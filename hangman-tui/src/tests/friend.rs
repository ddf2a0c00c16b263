//! Two people at one keyboard: one sets a secret and a clue, and the other guesses.

use clap::CommandFactory;

use super::{assert_shows, control, played, press, screen_of};
use crate::Flags;

#[test]
fn a_secret_is_typed_unseen_and_has_no_clue_from_the_list() {
    let mut app = played("word,clue\naño,Year", "11984\n");
    assert_shows(&mut app, &["a phrase needs at least one letter"]);
    press(&mut app, "año");
    assert_shows(&mut app, &["> •••▏"]);
    press(&mut app, "\n\nn");
    assert_shows(&mut app, &["_ Ñ _", "a friend's secret"]);
    assert!(!screen_of(&mut app, 80, 24).contains("Clue"));
}

#[test]
fn tab_shows_a_secret_and_hides_it_again() {
    for key in ['1', '2'] {
        let mut app = played("ox", &format!("{key}Poter"));
        assert_shows(&mut app, &["> •••••▏", "Tab show"]);
        press(&mut app, "\t\x08\x08ter");
        assert_shows(&mut app, &["> Potter▏", "Tab hide"]);
        press(&mut app, "\t");
        assert_shows(&mut app, &["> ••••••▏"]);
    }
    assert_shows(&mut played("ox", "\nax\t"), &["> ax▏"]);
}

#[test]
fn every_secret_and_every_clue_starts_hidden() {
    let mut app = played("ox", "1\tup\x1b1up");
    assert_shows(&mut app, &["> ••▏"]);
    press(&mut app, "\t\nNot down");
    assert_shows(&mut app, &["Type a clue", "> ••••••••▏"]);
    press(&mut app, "\t");
    assert_shows(&mut app, &["> Not down▏"]);
}

#[test]
fn a_clue_is_blanked_and_lasts_for_its_own_round() {
    let mut app = played("word,clue\nox,Pulls", "1café\n  The  CAFE on the corner\n");
    assert_shows(&mut app, &["Clue: The ____ on the corner"]);
    press(&mut app, "!y ");
    assert_shows(&mut app, &["Clue: Pulls"]);
    for no_clue in ["", " ", "Tea!"] {
        press(&mut app, &format!("1tea\n{no_clue}\n"));
        assert_shows(&mut app, &["_ _ _", "Press a letter."]);
        assert!(!screen_of(&mut app, 80, 24).contains("Clue"));
        press(&mut app, "!y");
    }
}

#[test]
fn a_clue_can_be_cleared_and_cancelled_and_is_refused_if_it_is_too_long() {
    let mut app = played("ox", &format!("1up\n{}\n", "x".repeat(301)));
    assert_shows(&mut app, &["a clue has at most 300 characters", "> ▏"]);
    press(&mut app, "down");
    control(&mut app, 'u');
    press(&mut app, &format!("{}last\n", "abc ".repeat(74)));
    assert_shows(&mut app, &["Clue: abc", "last"]);

    let mut app = played("yak", "1up\nHigh\x1b");
    assert_shows(&mut app, &["Category: all", "_ _ _"]);
}

#[test]
fn a_pasted_clue_cannot_steer_the_terminal() {
    let mut app = played("ox", "1up\n\t");
    app.paste("a\x1b[2J\u{9b}\u{202e}b\u{2067}\nc\u{202d}");
    let typing = screen_of(&mut app, 80, 24);
    press(&mut app, "\n");
    for screen in [typing, screen_of(&mut app, 80, 24)] {
        assert!(screen.contains("a[2Jb c"), "{screen:?}");
        assert!(!screen.contains(['\x1b', '\u{9b}', '\u{202d}', '\u{202e}', '\u{2067}']));
    }
}

#[test]
fn a_friends_secrets_have_their_own_tally_and_are_not_missed_words() {
    let mut app = played("ox", "ox1up\n\n!y1at\n\nat1in\n\nin");
    assert_shows(&mut app, &["Friends: Won 2 · Lost 1", "streak 2 · Best 2"]);
    press(&mut app, "3");
    assert_shows(&mut app, &["0  the words that I missed"]);
    press(&mut app, "\x1b  ");
    assert_shows(&mut app, &["─ Won 1 · Lost 0", "streak 1 · Best 1"]);
    assert_eq!(
        app.summary(),
        "You won 1 and lost 0. Your best streak was 1.\nOn a friend's secrets, you won 2 and lost 1."
    );
}

#[test]
fn the_help_says_that_two_can_play() {
    let help = Flags::command().render_help().to_string();
    assert!(help.contains("Two can play"), "{help}");
}
