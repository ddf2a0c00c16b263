//! Hangman in the terminal.

use std::io::{Write, stderr};
use std::{error::Error, num::NonZeroU8, path::PathBuf, process::ExitCode};

use clap::{ColorChoice, Parser};
use hangman_core::console::{Style, WordBank};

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
    /// Play one category of the list, or a built-in one such as easy; a wrong name lists them all
    #[arg(short, long, value_name = "NAME")]
    category: Option<String>,
    /// Misses that lose a game; in gallows a repeat counts too [default: 6 in stages, else 7]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    lives: Option<u8>,
    /// Deal no word with fewer letters [default: 6 in plain with no category, else 1]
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
    let min_length = flags.min_length.or(flags.category.is_some().then_some(1));
    let mut bank = WordBank::open(flags.style, flags.words.as_deref(), min_length)?;
    bank.choose(flags.category.as_deref())?;
    let (rules, lives) = (flags.style.rules(), flags.lives.and_then(NonZeroU8::new));
    let rules = lives.map_or(rules, |lives| rules.with_lives(lives));
    let seed = flags.seed.unwrap_or_else(rand::random);
    Ok(bank.play(rules, seed, flags.evil)?)
}
