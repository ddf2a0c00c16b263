//! Being one of a Unix shell's jobs: signals, stopping, and waiting in the background.

use std::{
    io, process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use rustix::{
    process::{Signal, getpgrp, getsid, kill_current_process_group},
    termios::tcgetpgrp,
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
    low_level::raise,
};

static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
static WAS_CONTINUED: AtomicBool = AtomicBool::new(false);

/// A game that has not noticed a `SIGCONT` after so long is stuck in a read.
const TIME_TO_NOTICE: Duration = Duration::from_millis(200);

/// Waits on a thread of its own, since `event::poll` never returns once the terminal is closed.
pub fn watch_for_signals(
    before_exit: fn() -> io::Result<()>,
    end_a_read: fn() -> io::Result<()>,
) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => tell_the_game(&IS_ASKED_TO_STOP),
                SIGCONT => {
                    tell_the_game(&WAS_CONTINUED);
                    thread::sleep(TIME_TO_NOTICE);
                    if WAS_CONTINUED.load(Ordering::SeqCst) && !is_in_the_background() {
                        _ = end_a_read();
                    }
                }
                _ => {
                    // While this is locked, the game can draw nothing more.
                    let _screen = io::stdout().lock();
                    _ = before_exit();
                    process::exit(128 + signal);
                }
            }
        }
    });
    Ok(())
}

fn tell_the_game(flag: &AtomicBool) {
    flag.store(true, Ordering::SeqCst);
    // This wakes `event::poll`, as a change of the window's size does.
    _ = raise(SIGWINCH);
}

/// Whether a `SIGCONT` has come since this was last called. The game was then most likely stopped, and
/// the shell has had the terminal.
pub fn was_continued() -> bool {
    WAS_CONTINUED.swap(false, Ordering::SeqCst)
}

/// Whether a `SIGTSTP` has come since the game last came to the foreground.
pub fn is_asked_to_stop() -> bool {
    IS_ASKED_TO_STOP.load(Ordering::SeqCst)
}

/// Stops the whole job, or the shell would go on waiting for a script that started the game.
pub fn stop() -> io::Result<()> {
    // A job that leads its session, as under `xterm -e`, has no shell that could start it again.
    if getpgrp() == getsid(None)? {
        return Ok(());
    }
    Ok(kill_current_process_group(Signal::STOP)?)
}

/// A job that changes the terminal's settings from the background is stopped, even as it is killed.
pub fn is_in_the_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// No signal tells a running job of `fg`, so this looks again and again.
pub fn wait_for_the_foreground() {
    while is_in_the_background() {
        thread::sleep(Duration::from_millis(50));
    }
    IS_ASKED_TO_STOP.store(false, Ordering::SeqCst);
}
