//! The snowman.

use hangman_core::{Round, Rules};
use ratatui::style::Style;

use super::{bank, press, screen_of, settings};
use crate::{
    app::{App, Settings},
    picture::{HEIGHT, Picture},
};

/// The snowman at the start of a round with this many lives, and after each miss.
fn melting(lives: u8) -> Vec<String> {
    let rules = Rules::STRICT.with_lives(lives.try_into().unwrap());
    let mut round = Round::new("ox".parse().unwrap(), rules);
    let mut pictures = Vec::new();
    for _ in 0..=lives {
        let picture = Picture::Snowman.draw(round.drawing(), Style::new());
        assert_eq!(picture.height(), usize::from(HEIGHT));
        assert_eq!(picture.width(), usize::from(Picture::Snowman.width()));
        pictures.push(picture.to_string());
        round.play("z");
    }
    pictures
}

#[test]
fn with_any_lives_the_first_miss_shows_and_only_the_last_leaves_no_snowman() {
    let [whole, .., melted] = &melting(1)[..] else {
        panic!("a round has a start and an end");
    };
    assert!(whole.contains("( ^,^ )") && !melted.contains('('));
    for lives in 1..=u8::MAX {
        let pictures = melting(lives);
        assert_eq!(pictures.iter().rposition(|each| each == whole), Some(0));
        assert_eq!(
            pictures.iter().position(|each| each == melted),
            Some(lives.into())
        );
    }
}

#[test]
fn with_up_to_seven_lives_every_miss_shows() {
    for lives in 1..=7 {
        assert!(melting(lives).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

fn with_the_snowman(list: &str, keys: &str) -> App {
    let settings = Settings {
        picture: Picture::Snowman,
        ..settings()
    };
    let mut app = App::new(bank(list), settings).unwrap();
    press(&mut app, keys);
    app
}

#[test]
fn the_snowman_is_whole_in_the_smallest_window() {
    let screen = screen_of(&mut with_the_snowman("ox", ""), 68, 18);
    for (row, line) in melting(7)[0].lines().zip(screen.lines().skip(1)) {
        assert!(line.contains(row), "{screen}");
    }
}

#[test]
fn no_screen_with_the_snowman_has_a_gallows_or_speaks_of_one() {
    for keys in [
        "", "z", "?", "!", "!y", "ox", "z\x1b", "\n", "1", "1up\n", "2up\n", "3",
    ] {
        let screen = screen_of(&mut with_the_snowman("ox", keys), 80, 24);
        let screen = screen.replace("Hangman", "").to_lowercase();
        for word in ["hang", "gallows", "+----+"] {
            assert!(!screen.contains(word), "{screen}");
        }
    }
}
