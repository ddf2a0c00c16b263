//! A chat bot that keeps one round for each channel or player in a file, so a restart loses nothing.
//!
//! `cargo run --example bot games.json`, then type `ada: !new Amélie 2` and `ada: e`.

mod chat;
mod store;

use std::{
    error::Error,
    io::{self, BufRead, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use chat::{Bot, HELP, without_backticks};
use clap::Parser;
use store::Store;

/// Plays hangman in a chat. Each line of input is a name, a colon and a message.
#[derive(Parser)]
#[command(color = clap::ColorChoice::Never, after_help = HELP)]
struct Args {
    /// Where the rounds are kept, as JSON. It is made if it does not exist
    file: PathBuf,
}

fn main() -> ExitCode {
    if let Err(error) = serve(&Args::parse().file) {
        warn(&error.to_string());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn serve(path: &Path) -> Result<(), Box<dyn Error>> {
    let in_file = |error| format!("{}: {error}", path.display());
    let store = Store::open(path).map_err(in_file)?;
    let stored = store.load().map_err(in_file)?;
    let mut bot = stored.map_or_else(Bot::new, Bot::upgraded);

    warn(&format!("Type lines such as \"ada: !new\". {HELP}"));
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let Some((name, message)) = line.split_once(':') else {
            warn("Start with a name and a colon.");
            continue;
        };
        if let Some(answer) = bot.answer(name.trim(), message.trim()) {
            store.save(&bot).map_err(in_file)?;
            let name = without_backticks(&harmless(name.trim()));
            writeln!(io::stdout(), "@{name} {answer}")?;
        }
    }
    Ok(())
}

fn warn(text: &str) {
    _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// The text without control codes, or signs that would turn the rest of its line around.
fn harmless(text: &str) -> String {
    let turns = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || turns(c), "\u{FFFD}")
}
