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
    for name in ["bot", "rank", "solve"] {
        let output = example(name, "").arg("--help").output().unwrap();
        let help = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && help.contains(&format!("Usage: {name}")),
            "{help}"
        );
    }
}
