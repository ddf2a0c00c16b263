use std::{fs::File, io, process::Stdio};

use tempfile::TempDir;

use crate::example;

#[test]
fn no_example_panics_on_a_closed_pipe_or_a_full_disk() {
    let folder = TempDir::new().unwrap();
    // The skipped entry makes a warning, so that standard error is written to as well.
    std::fs::write(folder.path().join("list"), "otter\n?").unwrap();

    let mut broken: Vec<fn() -> Stdio> = vec![|| io::pipe().unwrap().1.into()];
    if cfg!(target_os = "linux") {
        broken.push(|| File::create("/dev/full").unwrap().into());
    }
    for output in broken {
        for call in [
            "minimal",
            "snowman",
            "bot games",
            "list list",
            "list missing",
            "rank list",
            "rank missing",
            "solve list __",
        ] {
            let mut words = call.split(' ');
            let mut command = example(words.next().unwrap(), "a: !help\n");
            command.args(words).current_dir(&folder);
            let exit = command.stdout(output()).stderr(output()).status().unwrap();
            // A panic would be 101. To stop in silence at a closed pipe is as good as to fail.
            assert!(matches!(exit.code(), Some(0 | 1)), "{call}: {exit}");
        }
    }
}

#[test]
fn each_example_that_takes_arguments_answers_help() {
    for name in ["bot", "list", "rank", "solve"] {
        let output = example(name, "").arg("--help").output().unwrap();
        let help = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && help.contains(&format!("Usage: {name}")),
            "{help}"
        );
    }
}

#[test]
fn list_prints_all_that_the_reader_makes_of_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Birds:\nibis - wades\nowl\n7 - no letter").unwrap();
    let output = example("list", "").arg(file.path()).output().unwrap();
    let expected = "Entries: 2\n  IBIS    Clue: wades\n  OWL\nCategories: 1\n  Birds (2): IBIS | OWL\n\
        Skipped: 1\n  line 4, \"7\": a phrase needs at least one letter\nDoubt: line 3 is read as \"owl\"";
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && printed.starts_with(expected),
        "{printed}"
    );
}

#[test]
fn solve_takes_a_title_and_says_what_is_wrong_with_a_bad_board() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "the\ntoe\nof\nlord\nrings\ncafé").unwrap();
    for (args, status, ending) in [
        (
            &["T_E ____ __ T_E _____ 2", "O"][..],
            0,
            "Words that fit: 0\nTry H.\n",
        ),
        (&["T H E   L O R _   2"], 0, "Try D.\n"),
        (&["CA_É"], 0, "CAFE\nWords that fit: 1\nTry F.\n"),
        (&["T_E 2", "A", "0"], 0, "The game is over.\n"),
        (&["T_E 2", "E"], 1, "E is both on the board and a miss\n"),
        (
            &["T_Я"],
            1,
            "it takes Latin letters, digits and common punctuation\n",
        ),
    ] {
        let output = example("solve", "")
            .arg(file.path())
            .args(args)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            output.status.code() == Some(status) && printed.ends_with(ending),
            "{printed}"
        );
    }
}
