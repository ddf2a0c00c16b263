//! The examples, run as their users run them.

mod bot;
mod output;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::Command,
    sync::{Mutex, PoisonError},
};

use escargot::{CargoBuild, CargoRun};

/// An example, with this text on its standard input.
fn example(name: &'static str, typed: impl AsRef<[u8]>) -> Command {
    static BUILT: Mutex<BTreeMap<&str, CargoRun>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut command = built.entry(name).or_insert_with(|| build(name)).command();

    let (input, mut keys) = io::pipe().unwrap();
    keys.write_all(typed.as_ref()).unwrap();
    command.stdin(input);
    command
}

/// Only Cargo knows where it puts an example. Asked about the whole workspace, it chooses the same
/// features as `cargo test` did, and so has nothing more to compile.
fn build(name: &str) -> CargoRun {
    let workspace = concat!(env!("CARGO_MANIFEST_DIR"), "/../Cargo.toml");
    let cargo = CargoBuild::new().manifest_path(workspace);
    cargo.example(name).current_release().run().unwrap()
}
