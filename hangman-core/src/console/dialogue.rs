//! What follows what: a typed line in, text out.

use core::fmt::{self, Write};

use super::{Host, Style, wording::Voice};
use crate::{Guess, Move, Status};

/// A session of one or more games. Until it [is over](Self::is_over), its text ends in a prompt.
#[derive(Clone, Debug)]
pub struct Dialogue<'a> {
    style: Style,
    host: Host<'a>,
    awaits: Awaits,
    hinted: bool,
    won: usize,
    lost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Awaits {
    Guess,
    Enter,
    YesOrNo,
    Nothing,
}

impl<'a> Dialogue<'a> {
    /// Writes the welcome and the first turn.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    pub fn start(style: Style, host: Host<'a>, out: &mut impl Write) -> Result<Self, fmt::Error> {
        let mut dialogue = Self {
            style,
            host,
            awaits: Awaits::Guess,
            hinted: false,
            won: 0,
            lost: 0,
        };
        let voice = &mut Voice { style, out };
        voice.welcome()?;
        dialogue.go_on(voice)?;
        Ok(dialogue)
    }

    /// Answers one typed line, with or without its line end. Bad input costs nothing, so pass an
    /// empty line for one that is too long or is not text.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    pub fn reply(&mut self, line: &str, out: &mut impl Write) -> fmt::Result {
        let (line, style) = (line.trim(), self.style);
        let voice = &mut Voice { style, out };
        let is = |answer: &str| line.eq_ignore_ascii_case(answer);
        match self.awaits {
            Awaits::Guess => self.take_guess(line, voice),
            Awaits::Enter => self.go_on(voice),
            Awaits::YesOrNo if is("y") || is("yes") => {
                self.host.deal_next();
                self.hinted = false;
                self.go_on(voice)
            }
            Awaits::YesOrNo if is("n") || is("no") => self.close(voice),
            Awaits::YesOrNo => voice.ask_to_play_again(),
            Awaits::Nothing => Ok(()),
        }
    }

    /// Ends the session at the end of input: finishes the prompt's line, and takes leave.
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
        self.close(&mut Voice { style, out })
    }

    /// Whether the session has ended. It then writes nothing more.
    pub fn is_over(&self) -> bool {
        self.awaits == Awaits::Nothing
    }

    fn take_guess(&mut self, line: &str, voice: &mut Voice<'_>) -> fmt::Result {
        if let Some(guess) = Move::parse(line, self.host.game().board()) {
            return self.play(guess, voice);
        }
        if line != "?" {
            voice.reminder()?;
        } else if !self.hinted
            && let Some(hint) = self.host.hint()
        {
            self.hinted = true;
            voice.hint(hint)?;
        } else {
            voice.no_more_hints()?;
        }
        voice.ask_for_guess()
    }

    fn play(&mut self, guess: Move, voice: &mut Voice<'_>) -> fmt::Result {
        let result = self.host.play(guess);
        let board = self.host.game().board();
        self.won += usize::from(board.status() == Status::Won);
        self.lost += usize::from(board.status() == Status::Lost);

        voice.result(guess, result, board)?;
        match (self.style, result, board.status()) {
            (Style::Stages, Guess::Repeat, Status::Playing) => voice.ask_for_guess(),
            (Style::Stages, ..) => {
                self.awaits = Awaits::Enter;
                voice.ask_for_enter()
            }
            _ => self.go_on(voice),
        }
    }

    /// Shows the next turn, or how the game ended.
    fn go_on(&mut self, voice: &mut Voice<'_>) -> fmt::Result {
        let game = self.host.game();
        if game.status() == Status::Playing {
            self.awaits = Awaits::Guess;
            voice.turn(game.board(), self.host.clue())?;
            return voice.ask_for_guess();
        }
        voice.outcome(game.status(), game.secret())?;
        if self.style == Style::Plain {
            return self.close(voice);
        }
        self.awaits = Awaits::YesOrNo;
        voice.ask_to_play_again()
    }

    fn close(&mut self, voice: &mut Voice<'_>) -> fmt::Result {
        self.awaits = Awaits::Nothing;
        voice.farewell(self.won, self.lost)
    }
}
