//! A typed line in, text out.

use core::fmt::{self, Write};

use super::{Host, Style, host::AnyDealer, session::Session, wording::Voice};

/// A session of one or more games. Until it [is over](Self::is_over), its text ends in a prompt.
#[derive(Clone, Debug)]
pub struct Dialogue<'a> {
    style: Style,
    host: Host<'a>,
    session: Session,
}

impl<'a> Dialogue<'a> {
    /// Writes the welcome and the first turn.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    pub fn start(style: Style, host: Host<'a>, out: &mut impl Write) -> Result<Self, fmt::Error> {
        let mut session = Session::default();
        let voice = &mut Voice { style, out };
        voice.welcome()?;
        match &host.0 {
            AnyDealer::Games(games) => session.show_game(games, voice),
            #[cfg(feature = "alloc")]
            AnyDealer::Rounds(rounds) => session.show_game(rounds, voice),
        }?;
        Ok(Self {
            style,
            host,
            session,
        })
    }

    /// Answers one typed line, with or without its line end. If a line is too long or is not text,
    /// pass an empty one in its place: that costs no life.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    pub fn reply(&mut self, line: &str, out: &mut impl Write) -> fmt::Result {
        let (line, style) = (line.trim(), self.style);
        let voice = &mut Voice { style, out };
        match &mut self.host.0 {
            AnyDealer::Games(games) => self.session.reply(line, games, voice),
            #[cfg(feature = "alloc")]
            AnyDealer::Rounds(rounds) => self.session.reply(line, rounds, voice),
        }
    }

    /// Ends the session at the end of input: finishes the prompt's line, and writes any farewell.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    pub fn stop(&mut self, out: &mut impl Write) -> fmt::Result {
        if self.is_over() {
            return Ok(());
        }
        writeln!(out)?;
        let style = self.style;
        self.session.close(&mut Voice { style, out })
    }

    /// Whether the session has ended. It then writes nothing more.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }
}
