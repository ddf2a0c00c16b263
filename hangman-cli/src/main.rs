//! Hangman in the terminal.

use std::io::{Write, stderr, stdin, stdout};
use std::{error::Error, num::NonZeroU8, path::PathBuf, process::ExitCode};

use clap::{ColorChoice, Parser};
use hangman_core::console::{self, Style, WordBank};

/// Play hangman. Type a letter, the whole word, or ? for one hint a game.
/// Ctrl-D stops (on Windows, Ctrl-Z and Enter).
#[derive(Parser)]
#[command(name = "hangman", version, color = ColorChoice::Never)]
struct Flags {
    /// Wording, drawing and rules: gallows, stages or plain
    #[arg(long, default_value_t)]
    style: Style,
    /// Word list [default: words.txt in gallows, wordBank.txt in stages, else built-in words]
    #[arg(short = 'd', long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Misses that lose a game; in gallows a repeat counts too [default: 6 in stages, else 7]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    lives: Option<u8>,
    /// Deal no word with fewer letters [default: 6 in plain, else 1]
    #[arg(short, long, value_name = "N")]
    min_length: Option<usize>,
    /// Deal the same words in the same order [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The host changes the word to dodge your guesses
    #[arg(long)]
    evil: bool,
}

fn main() -> ExitCode {
    let played = play(&Flags::parse()).inspect_err(|error| _ = writeln!(stderr(), "{error}"));
    played.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play(flags: &Flags) -> Result<(), Box<dyn Error>> {
    let bank = WordBank::open(flags.style, flags.words.as_deref(), flags.min_length)?;
    if let Some(warning) = bank.warning() {
        _ = writeln!(stderr(), "{warning}");
    }
    let (rules, lives) = (flags.style.rules(), flags.lives.and_then(NonZeroU8::new));
    let rules = lives.map_or(rules, |lives| rules.with_lives(lives));
    let host = bank.host(rules, flags.seed.unwrap_or_else(rand::random));
    let host = if flags.evil { host.evil() } else { host };
    Ok(console::run(flags.style, host, stdin().lock(), stdout())?)
}
