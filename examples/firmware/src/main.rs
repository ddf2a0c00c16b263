//! Hangman over the serial port of a Cortex-M3, with no operating system and no allocator.

#![no_std]
#![no_main]

mod terminal;

use core::fmt::{self, Write};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_semihosting::debug;
use hangman_core::{
    Deck,
    console::{Dialogue, Host, Style},
};
use panic_halt as _;
use terminal::Terminal;

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some(mut core) = cortex_m::Peripherals::take() {
        core.SYST.set_clock_source(SystClkSource::Core);
        core.SYST.set_reload(0x00FF_FFFF);
        core.SYST.enable_counter();
    }
    // SAFETY: this is the only `Terminal`.
    let played = play(&mut unsafe { Terminal::uart0() });

    // This asks QEMU to quit. A badge would play again instead.
    debug::exit(played.or(Err(())));
    loop {
        cortex_m::asm::wfi();
    }
}

fn play(terminal: &mut Terminal) -> fmt::Result {
    // Room for any word or seed, and some spaces around it.
    let mut buffer = [0; 64];

    let seed = loop {
        write!(terminal, "Seed (a number, or Enter for any): ")?;
        match terminal.read_line(&mut buffer)?.map(str::trim) {
            None => return writeln!(terminal),
            // The chip has no source of randomness, but the player's timing is one.
            Some("") => break SYST::get_current().into(),
            Some(line) => match line.parse() {
                Ok(seed) => break seed,
                Err(_) => writeln!(terminal, "A seed is a whole number below 2^64.")?,
            },
        }
    };

    let style = Style::Gallows;
    let host = Host::new(Deck::built_in(seed), style.rules());
    let mut dialogue = Dialogue::start(style, host, terminal)?;
    while !dialogue.is_over() {
        match terminal.read_line(&mut buffer)? {
            Some(line) => dialogue.reply(line, terminal)?,
            None => dialogue.stop(terminal)?,
        }
    }
    Ok(())
}
