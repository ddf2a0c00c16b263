//! The real binary, played through pipes in a folder of its own.

mod categories;

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::Path,
    process::Command,
};

use hangman_core::{BUILT_IN_WORDS, Deck, Word};
use tempfile::TempDir;

const NOT_FOUND: &str = "A word could not be found in the word bank";

struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, args: &str, typed: &str) -> Command {
        let input = self.0.path().join("typed");
        fs::write(&input, typed).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
        command.args(args.split_whitespace()).current_dir(&self.0);
        command.stdin(File::open(input).unwrap());
        command
    }

    fn run(&self, args: &str, typed: &str) -> Run {
        let output = self.command(args, typed).output().unwrap();
        Run {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The secrets of the first games, each found out by trying the alphabet.
    fn secrets(&self, args: &str, games: usize) -> Vec<Word> {
        let letters = ('a'..='z').filter(|&c| c != 'n' && c != 'y');
        let alphabet: String = letters.flat_map(|c| [c, '\n', '\n']).collect();
        let run = self.run(
            &format!("{args} --lives 1"),
            &(alphabet + "y\n").repeat(games),
        );
        let ends = run.out.split("The word was ").skip(1);
        ends.map(|end| end.split('.').next().unwrap().parse().unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_refuses(&self, args: &str, cause: &str) {
        let run = self.run(args, "");
        assert_eq!((run.status, &*run.out), (Some(1), ""), "{run:?}");
        assert!(run.err.starts_with(cause), "{run:?}");
    }
}

fn deals(deck: Option<Deck<'_>>, games: u64) -> Vec<Word> {
    (0..games).map(|game| deck.unwrap().deal(game)).collect()
}

/// A transcript gives the arguments, the list, and the screen with what is typed «thus».
#[test]
fn every_transcript_plays_byte_for_byte() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(!paths.is_empty());
    for path in paths {
        let transcript = fs::read_to_string(&path).unwrap();
        let (head, screen) = transcript.split_once("\n====\n").unwrap();
        let (args, list) = head
            .strip_prefix("args: ")
            .unwrap()
            .split_once('\n')
            .unwrap();
        let list = match list.split_once(": ").unwrap() {
            ("FILE, a word a line", words) => words.replace(' ', "\n"),
            (_, lines) => lines.replace(" / ", "\n"),
        };
        let (mut out, mut typed) = (String::new(), String::new());
        for piece in screen.split("»\n") {
            let (shown, line) = piece.split_once('«').unzip();
            out += shown.unwrap_or(piece);
            typed.extend(line.map(|line| format!("{line}\n")));
        }
        let (status, err) = (Some(0), String::new());
        let run = Folder::with(&[("FILE", &list)]).run(args, &typed);
        assert_eq!(run, Run { status, out, err }, "{}", path.display());
    }
}

#[test]
fn a_seed_deals_the_built_in_words_as_the_library_does() {
    let (folder, expected) = (Folder::with(&[]), deals(Some(Deck::built_in(42)), 3));
    assert_eq!(folder.secrets("--seed 42", 3), expected);
    assert_eq!(folder.secrets("--seed 42 --style stages", 3), expected);
    assert_eq!(folder.secrets("--seed 42 --style plain", 3), expected[..1]);
}

#[test]
fn without_a_seed_sessions_differ() {
    let folder = Folder::with(&[]);
    assert_ne!(folder.secrets("", 5), folder.secrets("", 5));
}

#[test]
fn each_style_deals_its_own_file_in_its_own_order() {
    let list = &BUILT_IN_WORDS[..6];
    let text: String = list.iter().flat_map(|word| [word.as_str(), "\n"]).collect();
    let folder = Folder::with(&[
        ("words.txt", &text),
        ("wordBank.txt", &text),
        ("other", "ox"),
    ]);
    assert_eq!(
        folder.secrets("--seed 1", 12),
        deals(Deck::shuffled(list, 1), 12)
    );
    assert_eq!(
        folder.secrets("--style stages", 12),
        deals(Deck::in_order(list), 12)
    );
    assert_eq!(
        folder.secrets("--style plain --seed 1", 1),
        [Deck::built_in(1).deal(0)]
    );
    assert_eq!(folder.secrets("-d other", 1)[0].as_str(), "OX");
}

#[test]
fn only_stages_says_that_its_file_is_missing_and_it_plays_all_the_same() {
    let folder = Folder::with(&[]);
    let run = folder.run("--style stages", "");
    assert_eq!(
        run.err,
        format!("wordBank.txt: there is no such file. {NOT_FOUND}. Using the built-in words.\n")
    );
    assert!(run.status == Some(0) && run.out.contains("Your guess: "));
    assert_eq!(
        folder.run("", "").err + &folder.run("--style plain", "").err,
        ""
    );
}

#[test]
fn the_shortest_length_counts_letters_and_not_marks() {
    let folder = Folder::with(&[("list", "x-ray's\nwalrus\nox")]);
    let secrets = folder.secrets("-d list -m 6", 3);
    assert_eq!(
        secrets.iter().map(Word::as_str).collect::<Vec<_>>(),
        ["WALRUS"; 3]
    );
    assert!(folder.secrets("--min-length 18", 1)[0].len() >= 18);
}

#[test]
fn no_word_long_enough_is_an_error_and_not_an_endless_search() {
    let folder = Folder::with(&[("list", "otter")]);
    folder.assert_refuses(
        "--style plain -d list",
        "list: no word has 6 letters or more",
    );
    folder.assert_refuses(
        "-m 21",
        "the built-in words: no word has 21 letters or more",
    );
    assert_eq!(folder.run("--style plain -d list -m 5", "").status, Some(0));
}

#[test]
fn a_list_that_cannot_be_used_is_an_error_even_if_it_is_the_styles_own() {
    let folder = Folder::with(&[("words.txt", ""), ("wordBank.txt", "1\n2")]);
    folder.assert_refuses("", "words.txt: the list has no word");
    folder.assert_refuses(
        "--style stages",
        "wordBank.txt: the list has no word: skipped 2",
    );
    folder.assert_refuses("-d missing", "missing: ");
    folder.assert_refuses("-d .", ".: ");
}

#[test]
fn only_a_file_that_cannot_be_opened_is_said_to_give_no_word_and_that_follows_the_cause() {
    let folder = Folder::with(&[("empty", ""), ("book.xlsx", "PK\0"), ("list", "ox")]);
    let missing = folder.run(r"-d lessons\one.txt", "").err;
    assert!(
        missing.starts_with(r"lessons\one.txt: ")
            && missing.ends_with(&format!(". {NOT_FOUND}.\n")),
        "{missing}"
    );
    for (args, start) in [
        ("-d empty", "empty: the list has no word"),
        ("-d book.xlsx", "book.xlsx: this is not a text file"),
        ("-d list -c fish", "list: there is no category \"fish\""),
    ] {
        let message = folder.run(args, "").err;
        assert!(
            message.starts_with(start) && !message.contains(NOT_FOUND),
            "{message}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_broken_link_and_an_endless_stream_are_refused() {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("gone", folder.0.path().join("words.txt")).unwrap();
    folder.assert_refuses("", "words.txt: ");
    folder.assert_refuses("-d /dev/zero", "/dev/zero: the list is larger than 64 MiB");
}

#[test]
fn skipped_entries_get_one_line_on_standard_error() {
    let run = Folder::with(&[("list", "otter\nвыдра\n1984")]).run("-d list", "");
    assert_eq!(run.status, Some(0));
    assert_eq!(
        run.err,
        "list: skipped 2 entries, the first on line 2, \"выдра\": \
         a phrase cannot hold 'в': it takes Latin letters, digits and common punctuation\n"
    );
}

#[test]
fn a_doubt_goes_to_standard_error_after_what_was_skipped() {
    let run = Folder::with(&[("list", "A: B\nC: D\n7: E")]).run("-d list", "");
    let [skipped, doubt] = run.err.lines().collect::<Vec<_>>()[..] else {
        panic!("{run:?}")
    };
    assert!(run.status == Some(0) && skipped.starts_with("list: skipped 1 entry"));
    assert!(doubt.starts_with("list: line 1 is read as \"A\""));
}

#[test]
fn titles_are_played_in_their_own_spelling() {
    let folder = Folder::with(&[("list", "Run, Rabbit\nŁódź\n2001: A Space Odyssey")]);
    let typed = "run rabbit\n\ny\nlodz\n\ny\na space odyssey\n\n";
    let run = folder.run("-d list --style stages", typed);
    for title in ["RUN, RABBIT", "ŁÓDŹ", "2001: A SPACE ODYSSEY"] {
        assert!(
            run.out.contains(&format!("You win! The word was {title}.")),
            "{run:?}"
        );
    }
}

#[test]
fn a_clue_opens_every_turn_in_every_style() {
    let folder = Folder::with(&[("list", "word,clue\nbadger,Digs")]);
    for style in ["gallows", "stages", "plain"] {
        let run = folder.run(&format!("-d list --style {style}"), "a\n\n");
        assert_eq!(run.out.matches("\nClue: Digs\n\n").count(), 2, "{run:?}");
    }
}

#[test]
fn an_evil_host_dodges_in_every_style_and_gives_no_clue() {
    let folder = Folder::with(&[("list", "word,clue\nabacus,Counts\nzephyr,Blows")]);
    for style in ["gallows", "stages", "plain"] {
        for (typed, other) in [("abacus", "ZEPHYR"), ("z", "ABACUS")] {
            let args = format!("-d list --evil --lives 1 --style {style}");
            let out = folder.run(&args, &format!("{typed}\n\n")).out;
            assert!(out.contains(&format!("The word was {other}.")), "{out}");
            assert!(!out.contains("Clue"));
        }
    }
}

#[test]
fn an_evil_host_ends_ten_games_that_are_played_alike_on_ten_words() {
    let secrets = Folder::with(&[]).secrets("--evil --seed 1", 10);
    assert_eq!(BTreeSet::from_iter(secrets).len(), 10);
}

#[test]
fn a_bad_flag_is_a_usage_error() {
    for args in [
        "--lives 0",
        "--lives 256",
        "--style \x1b[2J",
        "--seed x",
        "-m",
        "extra",
    ] {
        let run = Folder::with(&[]).run(args, "");
        assert_eq!((run.status, &*run.out), (Some(2), ""), "{args}");
        assert!(!run.err.contains('\x1b'));
    }
}

#[test]
fn help_tells_how_to_play_and_version_names_the_command() {
    let folder = Folder::with(&[]);
    let help = folder.run("--help", "").out;
    assert!(
        ["whole word", "?", "Ctrl-D", "a wrong name lists"]
            .iter()
            .all(|topic| help.contains(topic))
    );
    let version = format!("hangman {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.run("--version", "").out, version);
}

#[test]
fn closed_pipes_cause_no_panic() {
    let folder = Folder::with(&[]);
    for (args, status) in [("--style stages", 0), ("-d missing", 1)] {
        let closed = || io::pipe().unwrap().1;
        let mut command = folder.command(args, "a\n");
        let exit = command.stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(exit.code(), Some(status));
    }
}
