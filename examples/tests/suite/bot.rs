use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::Stdio,
};

use hangman_core::Deck;
use serde_json::Value;
use tempfile::TempDir;

use crate::example;

/// A file that does not exist yet, in a folder that lasts as long as the first value.
fn new_file() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.json");
    (folder, file)
}

/// What one run of the bot answers.
fn chat(file: &Path, lines: impl AsRef<[u8]>) -> String {
    let output = example("bot", lines).arg(file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The first line of each answer, and the first in its fence.
fn headlines(file: &Path, lines: impl AsRef<[u8]>) -> Vec<String> {
    let answers = chat(file, lines)
        .replace("\n```\n@", "\n@")
        .replace("\n```\n", " ");
    let firsts = answers.lines().filter(|line| line.starts_with('@'));
    firsts.map(String::from).collect()
}

#[test]
fn a_film_title_is_played_across_a_restart() {
    let (_folder, file) = new_file();
    chat(&file, "#films: !new Amélie 2\n#films: é\n#films: sheave\n");
    assert_eq!(
        chat(&file, "#films: z"),
        "@#films No.\n```\n_ _ É _ _ E   2 (lives: 5)\n \
         +----+\n |    |\n |    O\n |    |\n |\n |\n |\n---\nWrong: Z, SHEAVE\n```\n"
    );
    assert_eq!(
        headlines(&file, "#films: amelie\n#films: e"),
        ["@#films Yes! You win! It was AMÉLIE 2"]
    );
}

#[test]
fn chatter_is_ignored_and_each_name_has_a_round_of_its_own() {
    let lines = "a: !new otter\nb: e\nb: !NEW yak\na: t\na: hello\na: no, not that\nno name\nb: t";
    assert_eq!(
        headlines(&new_file().1, lines)[2..],
        ["@a Yes! _ T T _ _ (lives: 7)", "@b No. _ _ _ (lives: 6)"]
    );
}

#[test]
fn a_round_has_one_hint_and_ends_only_by_play_or_giving_up() {
    let lines = "a: !new 1984\na: !new ox\na: !hint\na: !hint\na: !new yak\na: !giveup\na: !hint";
    assert_eq!(
        headlines(&new_file().1, lines),
        [
            "@a That cannot be the secret: a phrase needs at least one letter.",
            "@a A new round! _ _ (lives: 7)",
            "@a Here is a letter. O _ (lives: 7)",
            "@a One hint a round. O _ (lives: 7)",
            "@a Finish this round first, or send !giveup. O _ (lives: 7)",
            "@a Too hard? You lose. It was OX",
            "@a Send !new or !new SECRET, then a letter, the whole secret, !board, !hint or !giveup.",
        ]
    );
}

#[test]
fn board_shows_the_round_again_and_an_unknown_command_costs_nothing() {
    let lines = "a: !new !otter\na: !rules\na: :smile:\na: !board\nb: !board";
    let answers = headlines(&new_file().1, lines);
    assert_eq!(answers[1], "@a Here it is. ! _ _ _ _ _ (lives: 7)");
    assert!(answers.len() == 3 && answers[2].starts_with("@b Send !new"));
}

#[test]
fn no_name_secret_or_wrong_guess_can_close_the_fence() {
    let answers = chat(&new_file().1, "```: !new ```ox\n```: ```ax\n```: !giveup");
    assert!(answers.contains("Wrong: '''AX") && answers.contains("It was '''OX"));
    let fences: Vec<_> = answers.lines().filter(|line| line.contains('`')).collect();
    assert_eq!(fences, ["```"; 6]);
}

/// These files stand for what users have stored. They may never change.
#[test]
fn each_form_of_the_file_opens_whole() {
    for sample in [
        include_str!("../saved/bot-1.json"),
        include_str!("../saved/bot-2.json"),
    ] {
        let (_folder, file) = new_file();
        fs::write(&file, sample).unwrap();
        assert_eq!(
            headlines(&file, "ada: z"),
            ["@ada You had that one. _ _ _ _ _ _ (lives: 5)"]
        );

        let seed = serde_json::from_str::<Value>(sample).unwrap()["seed"].as_u64();
        let third = Deck::built_in(seed.unwrap()).deal(2);
        let answers = headlines(&file, "ada: condor\nO'Brien: e\nbo: !new\nbo: !giveup");
        assert_eq!(answers[0], "@ada Yes! You win! It was CONDOR");
        assert_eq!(answers[1], "@O'Brien Yes! A _ _ E _ _ _ _ E (lives: 7)");
        assert_eq!(
            answers[3],
            format!("@bo Too hard? You lose. It was {third}")
        );
    }
}

#[test]
fn bad_bytes_do_not_stop_the_bot_and_a_name_cannot_steer_a_terminal() {
    let lines = [b"a: caf\xe9\n", "\x1b[2J\u{202e}: !new ox".as_bytes()].concat();
    assert_eq!(
        headlines(&new_file().1, lines),
        ["@\u{FFFD}[2J\u{FFFD} A new round! _ _ (lives: 7)"]
    );
}

#[test]
fn a_second_bot_on_one_file_is_refused() {
    let (_folder, file) = new_file();
    let mut first = example("bot", "");
    let first = first
        .arg(&file)
        .stdin(Stdio::piped())
        .stderr(Stdio::piped());
    let mut first = first.spawn().unwrap();
    // It greets only once it has the lock.
    BufReader::new(first.stderr.take().unwrap()).lines().next();

    let second = example("bot", "a: !new").arg(&file).output().unwrap();
    assert_eq!((second.status.code(), file.exists()), (Some(1), false));
    assert!(
        second
            .stderr
            .ends_with(b"games.json: another bot is using it\n")
    );
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let (_folder, file) = new_file();
    fs::write(&file, "{\"seed\": 1").unwrap();
    let output = example("bot", "a: !new").arg(&file).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("games.json: EOF"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "{\"seed\": 1");
}

#[cfg(unix)]
#[test]
fn every_save_is_for_the_owner_alone_and_keeps_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, file) = new_file();
    let mode = || file.metadata().unwrap().permissions().mode() & 0o777;
    chat(&file, "a: !new ox\na: o");
    assert_eq!(mode(), 0o600);

    let link = folder.path().join("link");
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o666)).unwrap();
    chat(&link, "a: z");
    assert_eq!((mode(), link.is_symlink()), (0o600, true));
}

#[cfg(unix)]
#[test]
fn a_bot_that_is_killed_while_saving_leaves_one_private_draft_until_the_next_start() {
    use std::{os::unix::fs::PermissionsExt, process::Command};

    let (folder, file) = new_file();
    let names = || {
        let entries = fs::read_dir(&folder).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    };
    chat(&file, "a: !new otter");
    let saved = fs::read(&file).unwrap();

    // With no room for a file, the system kills the bot as it writes.
    let script = r#"ulimit -c 0; ulimit -f 0; echo 'a: t' | "$0" "$1""#;
    for _ in 0..2 {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        shell.arg(example("bot", "").get_program()).arg(&file);
        assert!(!shell.output().unwrap().status.success());
    }
    assert_eq!(
        names(),
        ["games.json", "games.json.draft", "games.json.lock"]
    );
    assert_eq!(fs::read(&file).unwrap(), saved);
    let draft = folder.path().join("games.json.draft").metadata().unwrap();
    assert_eq!(draft.permissions().mode() & 0o777, 0o600);

    chat(&file, "");
    assert_eq!(names(), ["games.json", "games.json.lock"]);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_yet_to_be_made_is_kept_and_a_loop_is_refused() {
    let (folder, file) = new_file();
    let link = |name, target| {
        let path = folder.path().join(name);
        std::os::unix::fs::symlink(target, &path).unwrap();
        path
    };
    let links = [link("first", "second"), link("second", "games.json")];
    chat(&links[0], "a: !new ox");
    assert!(file.is_file() && links.iter().all(|link| link.is_symlink()));

    let output = example("bot", "a: !new").arg(link("loop", "loop")).output();
    assert_eq!(output.unwrap().status.code(), Some(1));
}
