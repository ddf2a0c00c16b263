//! Hangman as a full-screen game: `cargo run --example tui`.

mod app;
mod computer;
#[cfg(test)]
mod tests;
mod view;

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use app::App;
use clap::Parser;
use hangman_core::console::{Style, WordBank};
use ratatui::{
    DefaultTerminal,
    crossterm::event::{self, Event},
};

/// How long the computer seems to think about each letter.
const PAUSE: Duration = Duration::from_millis(700);
const SYSTEM_DICTIONARY: &str = "/usr/share/dict/words";

/// Play hangman on the whole screen. Its last lines say which keys do what.
#[derive(Parser)]
#[command(name = "tui", color = clap::ColorChoice::Never)]
struct Flags {
    /// Word list [default: words.txt, else built-in words]
    #[arg(short = 'd', long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Deal the same words in the same order [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The host changes the word to dodge your guesses
    #[arg(long)]
    evil: bool,
}

fn main() -> ExitCode {
    let played = start(&Flags::parse()).inspect_err(|error| _ = writeln!(io::stderr(), "{error}"));
    played.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn start(flags: &Flags) -> Result<(), Box<dyn Error>> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(
            "This game needs a terminal. The `hangman` command also plays through pipes.".into(),
        );
    }
    let bank = WordBank::open(Style::Gallows, flags.words.as_deref(), None)?;
    let warning = bank.warning().map(String::from);
    let seed = flags.seed.unwrap_or_else(rand::random);
    let mut app = App::new(bank, seed, flags.evil, SYSTEM_DICTIONARY.into());
    if let Some(warning) = warning {
        // The screen may have room for only a part of it. This shows after the game.
        _ = writeln!(io::stderr(), "{warning}");
        app.news = warning;
    }

    // `try_init` sees to it that a panic restores the terminal too.
    #[cfg(unix)]
    restore_on_a_signal()?;
    let played = ratatui::try_init().and_then(|terminal| play(terminal, app));
    Ok(played.and(ratatui::try_restore())?)
}

/// This has a thread of its own, since `event::poll` never returns once the terminal is closed.
#[cfg(unix)]
fn restore_on_a_signal() -> io::Result<()> {
    use ratatui::crossterm::{cursor, execute};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // While this is locked, the game can draw nothing more.
            let mut screen = io::stdout().lock();
            _ = ratatui::try_restore().and(execute!(screen, cursor::Show));
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}

fn play(mut terminal: DefaultTerminal, mut app: App) -> io::Result<()> {
    while !app.has_quit {
        terminal.draw(|frame| view::draw(&app, frame))?;
        if !event::poll(PAUSE)? {
            app.let_the_computer_guess();
        } else if let Event::Key(key) = event::read()? {
            app.press(key);
        }
    }
    Ok(())
}
