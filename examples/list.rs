//! What the reader makes of a file, to check a list before a lesson.
//!
//! `cargo run --example list examples/lesson.csv`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use hangman_core::PhraseList;

/// Prints a list's entries with their clues, its categories, what was skipped, and any doubt.
#[derive(Parser)]
#[command(color = clap::ColorChoice::Never)]
struct Args {
    /// The word list
    file: PathBuf,
}

fn main() -> ExitCode {
    let error = match PhraseList::from_path(Args::parse().file).map(|list| print(&list)) {
        Err(error) => error.to_string(),
        // A reader such as `head` may close the pipe once it has seen enough.
        Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => error.to_string(),
        Ok(_) => return ExitCode::SUCCESS,
    };
    _ = writeln!(io::stderr(), "{error}");
    ExitCode::FAILURE
}

fn print(list: &PhraseList) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{list}")?;
    out.flush()
}
