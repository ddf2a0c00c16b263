//! The examples, run as their users run them.

mod bot;
mod output;

use std::{
    env,
    io::{self, Write},
    process::Command,
};

/// An example, with this text on its standard input. `cargo test` builds each beside this test.
fn example(name: &str, typed: impl AsRef<[u8]>) -> Command {
    let test = env::current_exe().unwrap();
    let folder = test.ancestors().nth(2).unwrap().join("examples");
    let program = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    assert!(program.exists(), "run `cargo build --examples` first");

    let (input, mut keys) = io::pipe().unwrap();
    keys.write_all(typed.as_ref()).unwrap();
    let mut command = Command::new(program);
    command.stdin(input);
    command
}
