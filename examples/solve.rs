//! Help with a game played elsewhere: the words that fit, and the letter to try.
//!
//! `cargo run --release --example solve -- examples/words.txt __C__C AE`

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use hangman_core::{Board, Letters, Rules, Solver, WordList};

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
    let solved = solve(&Args::parse()).inspect_err(|error| eprintln!("{error}"));
    solved.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn solve(args: &Args) -> Result<(), Box<dyn Error>> {
    let misses = args.misses.unwrap_or_default();
    let usual = Rules::CLASSIC
        .lives()
        .saturating_sub(misses.len().try_into()?);
    // The game prints a board with a space between its cells.
    let is_spaced = args.pattern.chars().skip(1).step_by(2).all(|c| c == ' ');
    let pattern: String = args
        .pattern
        .chars()
        .step_by(1 + usize::from(is_spaced))
        .collect();
    let board = Board::from_pattern(&pattern, misses, args.lives.unwrap_or(usual))?;

    let list = WordList::from_path(&args.list)?;
    if !list.skipped().is_empty() {
        eprintln!("{}", list.skipped());
    }
    let solver: Solver = list.words().iter().collect();

    let mut out = io::stdout().lock();
    for word in solver.candidates(board) {
        writeln!(out, "{word}")?;
    }
    writeln!(out, "Words that fit: {}", solver.candidates(board).count())?;
    match solver.best(board) {
        Some(letter) => writeln!(out, "Try {letter}.")?,
        None => writeln!(out, "The game is over.")?,
    }
    Ok(())
}
