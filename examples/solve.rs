//! Help with a game played elsewhere: the words that fit, and the letter to try. If none fits, as with a
//! title, the letter goes by the board's single words, and by how the list's words are spelt.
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
use hangman_core::{Board, BoardError, Letter, Letters, Phrase, Rules, Solver, WordList};

/// Prints the words that fit a board, and the letter to try.
#[derive(Parser)]
#[command(color = clap::ColorChoice::Never)]
struct Args {
    /// The word list
    list: PathBuf,
    /// The board, with _ for each hidden letter: `__C__C` or `"_ _ C _ _ C"` or `"T_E ___ 2"`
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
    let pattern = pattern_of(&args.pattern, misses)?;
    // A phrase that is too long for a word, or has digits or punctuation, has no board.
    let board = match Board::from_pattern(&pattern, misses, lives) {
        Err(BoardError::Pattern(_)) => None,
        board => Some(board?),
    };

    let list = WordList::from_path(&args.list)?;
    if !list.skipped().is_empty() {
        warn(list.skipped());
    }
    if let Some(doubt) = list.doubt() {
        warn(doubt);
    }
    let solver = Solver::from_iter(list.words());
    let fitting: Vec<_> = board
        .iter()
        .flat_map(|&board| solver.candidates(board))
        .collect();
    let letter = match board {
        Some(board) if !fitting.is_empty() => solver.best(board),
        _ if lives == 0 => None,
        // The model takes a while to learn, so it is learnt only when it is needed.
        _ => solver.with_letter_model().likeliest_in(&pattern, misses),
    };

    let mut out = io::stdout().lock();
    for word in &fitting {
        writeln!(out, "{word}")?;
    }
    writeln!(out, "Words that fit: {}", fitting.len())?;
    match letter {
        Some(letter) => writeln!(out, "Try {letter}.")?,
        None => writeln!(out, "The game is over.")?,
    }
    Ok(())
}

/// The board with each letter as its key, and without the spaces that a game prints between places.
fn pattern_of(typed: &str, misses: Letters) -> Result<String, Box<dyn Error>> {
    let is_spaced = typed.chars().skip(1).step_by(2).all(|gap| gap == ' ');
    let places = typed.chars().step_by(if is_spaced { 2 } else { 1 });
    let pattern: String = places
        .map(|c| Phrase::key(c).map_or(c, char::from))
        .collect();

    let filled = pattern.replace('_', "A").parse::<Phrase>();
    filled.map_err(|error| {
        format!("the board is no phrase with _ for its hidden letters: {error}")
    })?;
    match pattern
        .chars()
        .filter_map(Letter::new)
        .find(|&shown| misses.contains(shown))
    {
        Some(letter) => Err(BoardError::ShownAndMissed(letter).into()),
        None => Ok(pattern.trim().into()),
    }
}
