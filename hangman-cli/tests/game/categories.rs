//! `-c`, with the built-in categories and with those of a file.

use std::collections::BTreeSet;

use hangman_core::{Deck, PhraseList, Word};

use crate::{Folder, deals};

#[test]
fn with_no_file_a_category_is_a_built_in_one() {
    let list = PhraseList::built_in_categories();
    let easy = list.category("easy").unwrap().phrases();
    let easy: Vec<Word> = easy.iter().map(|each| each.word().unwrap()).collect();
    assert_eq!(
        Folder::with(&[]).secrets("-c EASY --seed 7", 4),
        deals(Deck::shuffled(&easy, 7), 4)
    );
}

#[test]
fn easy_plays_with_its_clues_and_no_complaint_in_every_style() {
    let (folder, list) = (Folder::with(&[]), PhraseList::built_in_categories());
    for style in ["gallows", "stages", "plain"] {
        let args = format!("-c easy --seed 7 --style {style}");
        let secret = folder.secrets(&args, 1)[0];
        let clue = list.clue(&secret.into()).unwrap();
        let run = folder.run(&args, "");
        assert_eq!((run.status, &*run.err), (Some(0), ""));
        assert!(run.out.contains(&format!("\nClue: {clue}\n")), "{run:?}");
    }
}

#[test]
fn a_built_in_topic_gives_no_clue_even_for_a_word_of_easy() {
    let typed = "q\nx\ny\n".repeat(60);
    let out = Folder::with(&[]).run("-c animals --lives 1", &typed).out;
    assert!(out.contains("The word was LION.") && !out.contains("Clue"));
}

#[test]
fn a_category_sets_aside_the_styles_shortest_length_but_not_the_flags() {
    let folder = Folder::with(&[("list", "Birds:\nemu")]);
    let secrets = folder.secrets("--style plain -d list -c birds", 1);
    assert_eq!(secrets[0].as_str(), "EMU");
    folder.assert_refuses(
        "--style plain -c easy -m 6",
        "the built-in words: no word in \"easy\" has 6 letters",
    );
}

#[test]
fn a_spreadsheet_is_played_by_its_category_or_its_level() {
    let sheet = "word,clue,category,level\nox,Pulls,Mammals,easy\nvole,Hides,Mammals,hard\nibis,Wades,Birds,hard";
    let folder = Folder::with(&[("words.txt", sheet)]);
    let played = |args| {
        let secrets = BTreeSet::from_iter(folder.secrets(args, 4));
        secrets
            .iter()
            .map(Word::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(played("--category mammals"), "OX VOLE");
    assert_eq!(played("-c hard"), "IBIS VOLE");
    assert_eq!(played("-c mammals -m 3 --evil"), "VOLE");
    assert!(folder.run("-c birds", "").out.contains("Clue: Wades"));
    folder.assert_refuses(
        "-c easy -m 3",
        "words.txt: no word in \"easy\" has 3 letters",
    );
}

#[test]
fn a_category_that_is_not_there_gets_the_names_that_are() {
    let long_name = format!("{}:\na", "x".repeat(101));
    let folder = Folder::with(&[("two", "X:\na\nY:\nb"), ("none", "a"), ("long", &long_name)]);
    for (args, source, rest) in [
        (
            "",
            "the built-in words",
            "The categories are: easy, animals, body,",
        ),
        ("-d two", "two", "The categories are: X, Y\n"),
        ("-d none", "none", "The list has none: give it headings"),
        (
            "-d long",
            "long",
            "The list has none, and the list is read with no categories",
        ),
    ] {
        let cause = format!("{source}: there is no category \"\\u{{1b}}\". {rest}");
        folder.assert_refuses(&format!("{args} -c \x1b"), &cause);
    }
}

#[test]
fn a_file_that_hides_a_built_in_category_gets_advice_that_works() {
    let advice = "\nThis file hides the built-in categories. \
                  To play \"easy\", start the game in an empty folder, and without -d.\n";
    let folder = Folder::with(&[("words.txt", "ox"), ("wordBank.txt", "Birds:\nemu")]);
    for style in ["gallows", "stages"] {
        let args = format!("--style {style} -c easy");
        for file in ["", "-d words.txt"] {
            let run = folder.run(&format!("{args} {file}"), "");
            assert!(
                run.status == Some(1) && run.err.ends_with(advice),
                "{run:?}"
            );
        }
        assert!(Folder::with(&[]).run(&args, "").out.contains("Clue: "));
    }
    assert!(!folder.run("-c fish", "").err.contains("hides"));
}
