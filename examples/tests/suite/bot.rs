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
fn a_new_file_is_private_and_a_save_keeps_its_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, file) = new_file();
    let mode = || file.metadata().unwrap().permissions().mode() & 0o777;
    chat(&file, "a: !new ox\na: o");
    assert_eq!(mode(), 0o600);

    let link = folder.path().join("link");
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    chat(&link, "a: z");
    assert_eq!((mode(), link.is_symlink()), (0o640, true));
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
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();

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

/// Only root can give files to any user and group, so for anyone else these tests are skipped.
#[cfg(unix)]
mod groups {
    use std::{
        fs,
        os::unix::{
            fs::{MetadataExt, PermissionsExt, chown},
            process::CommandExt,
        },
        process::Command,
    };

    use super::{chat, example, new_file};

    const BOT_USER: u32 = 4001;
    const BOT_GROUP: u32 = 4002;
    const OTHER_GROUP: u32 = 4003;

    /// The mode and group of a file of `OTHER_GROUP`, once a bot with this user has saved it.
    fn after_a_save(mode: u32, user: u32) -> Option<(u32, u32)> {
        let (folder, file) = new_file();
        if let Err(error) = chown(&folder, Some(user), Some(OTHER_GROUP)) {
            eprintln!("skipped, since it needs root: {error}");
            return None;
        }
        chat(&file, "a: !new ox");
        fs::remove_file(file.with_extension("json.lock")).unwrap();
        chown(&file, Some(user), Some(OTHER_GROUP)).unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(mode)).unwrap();

        // The user may have no way into Cargo's folder, so it runs a copy of the bot.
        let mut install = Command::new("install");
        install.arg(example("bot", "").get_program());
        assert!(install.arg(folder.path()).status().unwrap().success());

        let mut shell = Command::new("sh");
        shell.args(["-c", "echo 'a: z' | ./bot games.json"]);
        shell.current_dir(&folder).uid(user).gid(BOT_GROUP);
        let output = shell.output().unwrap();
        assert!(output.stdout.starts_with(b"@a No."), "{output:?}");

        let saved = file.metadata().unwrap();
        Some((saved.mode() & 0o777, saved.gid()))
    }

    #[test]
    fn a_save_keeps_a_group_that_the_bot_can_give() {
        let root = 0;
        if let Some(saved) = after_a_save(0o640, root) {
            assert_eq!(saved, (0o640, OTHER_GROUP));
        }
    }

    #[test]
    fn a_group_that_the_bot_cannot_give_leaves_nobody_a_new_right() {
        // Mode 604 lets everyone read but the group.
        for (before, after) in [(0o640, 0o600), (0o604, 0o600), (0o664, 0o644)] {
            if let Some(saved) = after_a_save(before, BOT_USER) {
                assert_eq!(saved, (after, BOT_GROUP), "from mode {before:o}");
            }
        }
    }
}

/// The lists are written as Linux keeps them: a version, and then a tag, rights and an id for each entry.
#[cfg(target_os = "linux")]
#[test]
fn a_save_keeps_the_access_control_list_and_takes_none_from_the_folder() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::fs::{XattrFlags, getxattr, setxattr};

    const OWN: &str = "system.posix_acl_access";
    // The owner, one more reader, the group, the mask, and all others.
    let entries: [(u16, u16, u32); 5] = [
        (1, 6, !0),
        (2, 4, 4001),
        (4, 0, !0),
        (16, 4, !0),
        (32, 0, !0),
    ];
    let mut one_more_reader = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        one_more_reader.extend([tag, rights].map(u16::to_le_bytes).concat());
        one_more_reader.extend(id.to_le_bytes());
    }
    let (folder, file) = new_file();
    let own_list = || {
        let mut list = [0; 100];
        getxattr(&file, OWN, &mut list)
            .ok()
            .map(|len| list[..len].to_vec())
    };
    chat(&file, "a: !new ox");
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();

    let for_new_files = "system.posix_acl_default";
    if let Err(error) = setxattr(
        folder.path(),
        for_new_files,
        &one_more_reader,
        XattrFlags::empty(),
    ) {
        return eprintln!("skipped, since this file system has no such lists: {error}");
    }
    chat(&file, "a: y");
    assert_eq!(own_list(), None);

    setxattr(&file, OWN, &one_more_reader, XattrFlags::empty()).unwrap();
    chat(&file, "a: z");
    assert_eq!(own_list(), Some(one_more_reader));
}
