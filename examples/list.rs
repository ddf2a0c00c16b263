//! What the reader makes of a file, to check a list before a lesson.
//!
//! `cargo run --example list examples/lesson.csv`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use hangman_core::{Phrase, PhraseList};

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
    writeln!(out, "Entries: {}", list.phrases().len())?;
    for phrase in list.phrases() {
        match list.clue(phrase) {
            Some(clue) => writeln!(out, "  {phrase}    Clue: {clue}")?,
            None => writeln!(out, "  {phrase}")?,
        }
    }

    writeln!(out, "Categories: {}", list.categories().len())?;
    for category in list.categories() {
        let phrases: Vec<&str> = category.phrases().iter().map(Phrase::as_str).collect();
        let (name, count) = (category.name(), phrases.len());
        writeln!(out, "  {name} ({count}): {}", phrases.join(" | "))?;
    }

    let skipped = list.skipped();
    writeln!(out, "Skipped: {}", skipped.count())?;
    for entry in skipped.entries() {
        writeln!(out, "  {entry}")?;
    }
    if skipped.count() > skipped.entries().len() {
        writeln!(
            out,
            "  and {} more",
            skipped.count() - skipped.entries().len()
        )?;
    }

    match list.doubt() {
        Some(doubt) => writeln!(out, "Doubt: {doubt}")?,
        None => writeln!(out, "Doubt: none")?,
    }
    out.flush()
}
