//! Hangman as a full-screen game: `hangman-tui`, or `cargo run -p hangman-tui` in a clone.

mod app;
mod columns;
mod computer;
#[cfg(unix)]
mod job;
mod keyboard;
mod keys;
mod lesson;
mod list;
mod menu;
mod mode;
mod notice;
mod picture;
mod prompt;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    num::NonZeroU8,
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use app::{App, Settings};
use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};
use hangman_core::{
    Rules,
    console::{Style, WordBank},
};
use keyboard::Keyboard;
use picture::Picture;
use ratatui::{
    DefaultTerminal,
    crossterm::event::{self, Event},
};

/// How long the computer seems to think about each letter.
const PAUSE: Duration = Duration::from_millis(700);
const SYSTEM_DICTIONARY: &str = "/usr/share/dict/words";

/// Play hangman on the whole screen. Its last lines say which keys do what.
/// Two can play: press 1, and type a secret and a clue for a friend to guess.
#[derive(Parser)]
#[command(name = "hangman-tui", version, color = clap::ColorChoice::Never)]
struct Flags {
    /// Word list [default: words.txt, else built-in words]
    #[arg(short = 'd', long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Play one category of the list, or a built-in one such as easy; a wrong name lists them all
    #[arg(short, long, value_name = "NAME")]
    category: Option<String>,
    /// Misses that lose a game [default: 7]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    lives: Option<u8>,
    /// Deal the same words in the same order [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The host changes the word to dodge your guesses
    #[arg(long)]
    evil: bool,
    /// What misses do: draw a figure on the gallows, or melt a snowman
    #[arg(long, value_name = "NAME", default_value = "gallows")]
    picture: Picture,
    /// Print how the word list is read, and do not play
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    let flags = Flags::try_parse().unwrap_or_else(|error| with_controls_escaped(error).exit());
    if let Err(error) = start(&flags) {
        _ = writeln!(io::stderr(), "{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Clap quotes a wrong argument as it is. That may be a file's name, which could steer the terminal.
fn with_controls_escaped(mut error: clap::Error) -> clap::Error {
    let escaped = |c: char| {
        if c.is_control() {
            c.escape_debug().to_string()
        } else {
            c.to_string()
        }
    };
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(typed)) = error.get(kind) {
            let shown = typed.chars().map(escaped).collect();
            error.insert(kind, ContextValue::String(shown));
        }
    }
    error
}

fn start(flags: &Flags) -> Result<(), Box<dyn Error>> {
    let mut bank = WordBank::open(Style::Gallows, flags.words.as_deref(), None)?;
    if flags.check {
        bank.choose(flags.category.as_deref())?;
        return Ok(print(&bank.to_string())?);
    }
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(
            "This game needs a terminal. The `hangman` command also plays through pipes.".into(),
        );
    }
    let lives = flags.lives.and_then(NonZeroU8::new);
    let settings = Settings {
        category: flags.category.as_deref(),
        rules: lives.map_or(Rules::CLASSIC, |lives| Rules::CLASSIC.with_lives(lives)),
        seed: flags.seed.unwrap_or_else(rand::random),
        is_evil: flags.evil,
        picture: flags.picture,
        dictionary: SYSTEM_DICTIONARY.into(),
    };
    let mut app = App::new(bank, settings)?;

    let played = terminal::take_over().and_then(|screen| play(screen, &mut app));
    played.and(terminal::give_back())?;
    Ok(print(&app.summary())?)
}

/// It is no error if the reader stops early, as `head` does.
fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn play(mut screen: DefaultTerminal, app: &mut App) -> io::Result<()> {
    let mut keyboard = Keyboard::default();
    while !app.has_quit {
        #[cfg(unix)]
        if job::is_asked_to_stop() {
            terminal::suspend(&mut screen)?;
        } else if job::was_continued() {
            terminal::take_back(&mut screen)?;
        }
        screen.draw(|frame| {
            app.window = frame.area().as_size();
            view::draw(app, frame);
        })?;
        if !event::poll(PAUSE)? {
            if view::fits(app) {
                app.let_the_computer_guess();
            }
            continue;
        }
        match event::read()? {
            Event::Key(event) => match keyboard.read(event) {
                #[cfg(unix)]
                Some(keyboard::Key::Ctrl('z')) => terminal::suspend(&mut screen)?,
                Some(key) => app.press(key),
                None => {}
            },
            Event::Paste(text) => app.paste(&text),
            _ => {}
        }
    }
    Ok(())
}
