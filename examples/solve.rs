//! Help with a game played elsewhere: the words that fit, and the letter to try. If none fits, the
//! letter goes by how the list's words are spelt.
//!
//! `cargo run --release --example solve -- examples/words.txt __C__C AE`

use std::{
    error::Error,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use hangman_core::{Board, BoardError, Letters, Rules, Solver, WordList};

/// Prints the words that fit a board, and the letter to try.
#[derive(Parser)]
#[command(color = clap::ColorChoice::Never)]
struct Args {
    /// The word list
    list: PathBuf,
    /// The board, with _ for each hidden letter: `__C__C` or `"_ _ C _ _ C"`
    pattern: String,
    /// The letters that missed: AE
    misses: Option<Letters>,
    /// The lives left [default: 7, less the misses]
    lives: Option<u8>,
}

fn main() -> ExitCode {
    let Err(error) = solve(&Args::parse()) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may close the pipe once it has seen enough.
    let kind = error.downcast_ref().map(io::Error::kind);
    if kind == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(error);
    ExitCode::FAILURE
}

/// As `eprintln!`, but that panics if it cannot write.
fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

fn solve(args: &Args) -> Result<(), Box<dyn Error>> {
    let misses = args.misses.unwrap_or_default();
    let usual = Rules::CLASSIC
        .lives()
        .saturating_sub(misses.len().try_into()?);
    let lives = args.lives.unwrap_or(usual);
    let board = match Board::from_printed(&args.pattern, misses, lives) {
        Err(BoardError::NotSpaced) => Board::from_pattern(&args.pattern, misses, lives),
        printed => printed,
    }?;

    let list = WordList::from_path(&args.list)?;
    if !list.skipped().is_empty() {
        warn(list.skipped());
    }
    let mut solver = Solver::from_iter(list.words());
    let fitting: Vec<_> = solver.candidates(board).collect();
    // The model takes a while to learn, and is asked only when no word fits.
    if fitting.is_empty() {
        solver = solver.with_letter_model();
    }

    let mut out = io::stdout().lock();
    for word in &fitting {
        writeln!(out, "{word}")?;
    }
    writeln!(out, "Words that fit: {}", fitting.len())?;
    match solver.best(board) {
        Some(letter) => writeln!(out, "Try {letter}.")?,
        None => writeln!(out, "The game is over.")?,
    }
    Ok(())
}
