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

pub fn take_over() -> io::Result<DefaultTerminal> {
    #[cfg(unix)]
    give_back_on_a_signal()?;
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
    ratatui::try_restore()
}

/// Does what Ctrl-Z does outside raw mode, and returns once the game is in the foreground again.
#[cfg(unix)]
pub fn suspend(screen: &mut DefaultTerminal) -> io::Result<()> {
    use rustix::{
        process::{Signal, getpgrp, kill_current_process_group},
        termios::tcgetpgrp,
    };

    give_back()?;
    // The whole job must stop, or the shell would go on waiting for a script that started the game.
    kill_current_process_group(Signal::TSTP)?;
    // After `bg`, the game runs but the terminal is still the shell's.
    while tcgetpgrp(io::stdin())? != getpgrp() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        EnableBracketedPaste
    )?;
    // This makes ratatui forget what it drew, so that it draws everything again.
    screen.resize(screen.size()?.into())
}

/// Waits on a thread of its own, since `event::poll` never returns once the terminal is closed.
#[cfg(unix)]
fn give_back_on_a_signal() -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // While this is locked, the game can draw nothing more.
            let _screen = io::stdout().lock();
            _ = give_back();
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}
