//! The solver plays every word of a list with six lives: which lengths and words are hard?
//!
//! `cargo run --release --example rank -- examples/words.txt`

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use hangman_core::{Game, Rules, Solver, Status, WordList};
use indicatif::ProgressIterator;

/// The solver plays every word of a list with six lives, and reports the hard lengths and words.
#[derive(Parser)]
#[command(color = clap::ColorChoice::Never)]
struct Args {
    /// The word list
    list: PathBuf,
}

fn main() -> ExitCode {
    let ranked =
        rank(&Args::parse().list).inspect_err(|error| _ = writeln!(io::stderr(), "{error}"));
    ranked.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn rank(path: &Path) -> Result<(), Box<dyn Error>> {
    let list = WordList::from_path(path)?;
    if !list.skipped().is_empty() {
        _ = writeln!(io::stderr(), "{}", list.skipped());
    }
    if let Some(doubt) = list.doubt() {
        _ = writeln!(io::stderr(), "{doubt}");
    }
    let solver: Solver = list.words().iter().collect();

    // Games share their first boards, which are the slow ones, so each is worked out once.
    let mut answers = HashMap::new();
    let mut games = Vec::new();
    for &word in list.words().iter().progress() {
        let mut game = Game::new(word, Rules::SHORT);
        while let Some(letter) = *answers
            .entry(game.board())
            .or_insert_with_key(|&board| solver.best(board))
        {
            game.guess(letter);
        }
        games.push(game);
    }

    let mut by_length = BTreeMap::<usize, (u32, u32)>::new();
    for game in &games {
        let (all, won) = by_length.entry(game.secret().len()).or_default();
        *all += 1;
        *won += u32::from(game.status() == Status::Won);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "length   words      won")?;
    for (length, (all, won)) in by_length {
        let share = 100.0 * f64::from(won) / f64::from(all);
        writeln!(out, "{length:6} {all:7} {share:7.2}%")?;
    }

    writeln!(
        out,
        "\nThe hardest words, by lives lost and then by words still possible at the end:"
    )?;
    games.sort_by_cached_key(|game| {
        (
            game.lives(),
            Reverse(solver.candidates(game.board()).count()),
        )
    });
    for game in games.iter().take(10) {
        let (secret, board) = (game.secret(), game.board());
        writeln!(
            out,
            "{secret:20} {:20} missed: {}",
            board.pattern(),
            board.misses()
        )?;
    }

    let losses = games.iter().filter(|game| game.status() == Status::Lost);
    writeln!(out, "\nLost {} of {} words.", losses.count(), games.len())?;
    Ok(())
}
