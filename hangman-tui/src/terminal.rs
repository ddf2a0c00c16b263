//! Taking the terminal over, and giving it back however the game ends.

use std::{io, panic};

use ratatui::{
    DefaultTerminal,
    crossterm::{
        cursor,
        event::{DisableBracketedPaste, EnableBracketedPaste},
        execute,
    },
};

pub fn take() -> io::Result<DefaultTerminal> {
    #[cfg(unix)]
    give_back_on_a_signal()?;
    // `try_init` adds a hook of its own, which undoes the rest.
    let report_the_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        report_the_panic(info);
    }));
    let screen = ratatui::try_init()?;
    // An old console of Windows has no bracketed paste, and the game plays all the same.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(screen)
}

pub fn give_back() -> io::Result<()> {
    _ = execute!(io::stdout(), DisableBracketedPaste, cursor::Show);
    ratatui::try_restore()
}

/// This has a thread of its own, since `event::poll` never returns once the terminal is closed.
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
