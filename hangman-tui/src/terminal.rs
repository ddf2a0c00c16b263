//! Taking the terminal over, and giving it back however the game ends or is suspended.

use std::{io, panic};

use ratatui::{
    DefaultTerminal,
    crossterm::{
        cursor,
        event::{DisableBracketedPaste, EnableBracketedPaste},
        execute, terminal,
    },
};

#[cfg(unix)]
use crate::job;

pub fn take_over() -> io::Result<DefaultTerminal> {
    #[cfg(unix)]
    {
        job::watch_for_signals(give_back, end_a_read)?;
        job::wait_for_the_foreground();
    }
    // `try_init` adds a panic hook of its own, which leaves raw mode and the alternate screen.
    let report_the_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        report_the_panic(info);
    }));
    let screen = ratatui::try_init()?;
    // This makes a paste arrive as one event. An error is ignored, since on Windows the call may fail,
    // and crossterm reports a paste there as key presses anyway, in any terminal.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(screen)
}

/// Does nothing if the terminal has been given back already, as it has while the game is suspended.
pub fn give_back() -> io::Result<()> {
    if !terminal::is_raw_mode_enabled()? {
        return Ok(());
    }
    _ = execute!(io::stdout(), DisableBracketedPaste, cursor::Show);
    // The shell has taken the terminal, and put its own settings back.
    #[cfg(unix)]
    if job::is_in_the_background() {
        return execute!(io::stdout(), terminal::LeaveAlternateScreen);
    }
    ratatui::try_restore()
}

/// Does what Ctrl-Z does outside raw mode, and returns once the game is in the foreground again.
#[cfg(unix)]
pub fn suspend(screen: &mut DefaultTerminal) -> io::Result<()> {
    give_back()?;
    job::stop()?;
    take_back(screen)
}

/// Waits until the game is in the foreground, and undoes whatever the shell did while it was stopped.
#[cfg(unix)]
pub fn take_back(screen: &mut DefaultTerminal) -> io::Result<()> {
    job::wait_for_the_foreground();
    make_raw_again()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        EnableBracketedPaste
    )?;
    // This makes ratatui forget what it drew, so that it draws everything again.
    screen.resize(screen.size()?.into())
}

/// A game that reads from the background is stopped. After `fg` that read goes on, and no signal ends
/// it. So this asks the terminal where its cursor is: the answer ends the read, and crossterm takes it
/// for no key.
#[cfg(unix)]
fn end_a_read() -> io::Result<()> {
    let mut screen = io::stdout().lock();
    if !terminal::is_raw_mode_enabled()? {
        return Ok(());
    }
    make_raw_again()?;
    execute!(screen, ratatui::crossterm::style::Print("\x1b[6n"))
}

/// If the shell took the terminal before it was given back, crossterm believes that it is still raw.
#[cfg(unix)]
fn make_raw_again() -> io::Result<()> {
    // The thread for signals holds this lock when it ends the game, so it never finds this half done.
    let _screen = io::stdout().lock();
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()
}
