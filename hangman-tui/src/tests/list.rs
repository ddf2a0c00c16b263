//! `--check`, and the first screen for a list with a doubt or skipped entries.

use hangman_core::{
    BUILT_IN_WORDS, PhraseList,
    console::{Style, WordBank},
};

use super::{assert_shows, bank, played, press, screen_of, unwrapped};
use crate::app::App;

const SHEET: &str = "word,clue,level\nox,Pulls,1\nyak,,2\nemu,Runs,2\nя,,3\n1984,,3";

fn started(list: &str) -> App {
    played(list, "")
}

#[test]
fn a_check_reports_the_whole_file() {
    let list = PhraseList::from_bytes(SHEET.as_bytes()).unwrap();
    assert_eq!(bank(SHEET).to_string(), list.to_string());
}

#[test]
fn a_check_of_a_category_has_only_its_entries_but_all_that_was_left_out_or_doubted() {
    let mut bank =
        bank("Films\n===\nOld:\nOrbit: The Return\n1984: A Year\nNew:\nHarbour: First Light");
    bank.choose(Some("new")).unwrap();
    let list = bank.list().unwrap();
    let (skipped, doubt) = (&list.skipped().entries()[0], list.doubt().unwrap());
    assert_eq!(
        bank.to_string(),
        format!(
            "Entries: 1\n  HARBOUR    Clue: First Light\nTitle, not played: Films\n\
             Skipped: 1\n  {skipped}\nDoubt: {doubt}\nChosen: New (1)"
        )
    );
}

#[test]
fn a_check_with_no_file_reports_the_built_in_words_or_the_chosen_category() {
    let mut bank = WordBank::open(Style::Gallows, None, None).unwrap();
    assert!(
        bank.to_string()
            .starts_with(&format!("Entries: {}\n", BUILT_IN_WORDS.len()))
    );
    bank.choose(Some("EASY")).unwrap();
    let easy = bank.to_string();
    assert!(easy.contains("\n  CAT    Clue: ") && easy.contains("\nChosen: easy ("));
    assert_eq!(easy.lines().count(), easy.matches("Clue: ").count() + 2);
}

#[test]
fn a_clean_list_starts_at_once() {
    assert_shows(&mut started("ox\nyak"), &["Press a letter.", "A-Z guess"]);
}

#[test]
fn a_title_that_was_left_out_on_a_guess_gets_a_line_and_no_screen() {
    let mut app = started("Farm Animals\n\nox\nyak");
    let line = "Not played, as a title or a note: \"Farm Animals\".";
    assert_shows(&mut app, &[line, "A-Z guess"]);
    let mut app = started("Farm Animals\n\nox\nyak\n\nGood luck!");
    assert_shows(&mut app, &["\"Farm Animals\", and 1 more.", "A-Z guess"]);
}

#[test]
fn the_first_screen_gives_the_same_advice_once() {
    let screen = screen_of(&mut started("- ox\nnote\n- yak\nmore\n- emu"), 100, 24);
    assert_eq!(screen.matches("it lacks the bullet").count(), 1);
    assert!(screen.contains("line 4, \"more\": likewise"));
}

#[test]
fn skipped_entries_get_a_first_screen_and_the_key_that_leaves_it_is_no_move() {
    for key in ["z", "o", "\n", " ", "?", "!", "1"] {
        let mut app = started(SHEET);
        let parts = [
            "Words: 3 · Clues: 2 · Categories: 2",
            "Skipped: 2",
            "line 5, \"я\"",
            "line 6, \"1984\"",
        ];
        assert_shows(&mut app, &parts);
        press(&mut app, key);
        assert_shows(&mut app, &["Press a letter.", "A-Z guess"]);
        assert!(app.round().guessed().is_empty());
    }
    let mut app = started(SHEET);
    press(&mut app, "\x1b");
    assert!(app.has_quit);
}

#[test]
fn a_doubt_shows_whole_before_the_game_and_not_in_it() {
    let list = "Orbit: The Return\nHarbour: First Light";
    let doubt = PhraseList::from_bytes(list.as_bytes())
        .unwrap()
        .doubt()
        .unwrap()
        .to_string();
    let mut app = started(list);
    assert!(unwrapped(&screen_of(&mut app, 68, 18)).contains(&unwrapped(&doubt)));
    press(&mut app, " ");
    assert!(!screen_of(&mut app, 80, 24).contains("Orbit"));
}

#[test]
fn paging_shows_every_skipped_entry_whole_even_in_wide_characters() {
    let list = format!("word\nox\n{}", format!("{}\n", "獺".repeat(35)).repeat(103));
    let mut app = started(&list);
    let mut pages = Vec::new();
    for _ in 0..60 {
        pages.push(unwrapped(&screen_of(&mut app, 68, 18)));
        press(&mut app, "⇟");
    }
    for entry in PhraseList::from_bytes(list.as_bytes())
        .unwrap()
        .skipped()
        .entries()
    {
        let entry = unwrapped(&format!("line {}, {:?}:", entry.line, entry.text));
        assert!(pages.iter().any(|page| page.contains(&entry)), "{entry}");
    }

    press(&mut app, "⇲↓↓");
    assert!(screen_of(&mut app, 68, 18).contains("and 3 more"));
    press(&mut app, "↑");
    assert!(screen_of(&mut app, 68, 18).contains("↓ 1 more"));
}
