//! What follows what in a dialogue.

use core::fmt::{self, Display};

use super::{Style, host::Dealer, wording::Voice};
use crate::engine::{Attempt, Guess, Status};

/// Where a dialogue stands, apart from the game that is on.
#[derive(Clone, Debug, Default)]
pub struct Session {
    awaits: Awaits,
    hinted: bool,
    won: usize,
    lost: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Awaits {
    #[default]
    Guess,
    Enter,
    YesOrNo,
    Nothing,
}

impl Session {
    /// Answers a line that has no white space around it.
    pub fn reply(
        &mut self,
        line: &str,
        dealer: &mut impl Dealer,
        voice: &mut Voice<'_>,
    ) -> fmt::Result {
        let is = |answer: &str| line.eq_ignore_ascii_case(answer);
        match self.awaits {
            Awaits::Guess => match dealer.play(line) {
                Some((guess, result)) => self.tell_result(&guess, result, dealer, voice),
                None => self.help(line, dealer, voice),
            },
            Awaits::Enter => self.show_game(dealer, voice),
            Awaits::YesOrNo if is("y") || is("yes") => {
                dealer.deal_next();
                self.hinted = false;
                self.show_game(dealer, voice)
            }
            Awaits::YesOrNo if is("n") || is("no") => self.close(voice),
            Awaits::YesOrNo => voice.ask_to_play_again(),
            Awaits::Nothing => Ok(()),
        }
    }

    /// Shows the next turn, or how the game ended.
    pub fn show_game(&mut self, dealer: &impl Dealer, voice: &mut Voice<'_>) -> fmt::Result {
        let status = dealer.view().status;
        if status == Status::Playing {
            self.awaits = Awaits::Guess;
            voice.turn(dealer)?;
            return voice.ask_for_guess();
        }
        voice.outcome(status, dealer.view().secret)?;
        if voice.style == Style::Plain {
            return self.close(voice);
        }
        self.awaits = Awaits::YesOrNo;
        voice.ask_to_play_again()
    }

    pub fn close(&mut self, voice: &mut Voice<'_>) -> fmt::Result {
        self.awaits = Awaits::Nothing;
        voice.farewell(self.won, self.lost)
    }

    pub fn is_over(&self) -> bool {
        self.awaits == Awaits::Nothing
    }

    /// Answers a line that is no guess, with a hint or a reminder.
    fn help(&mut self, line: &str, dealer: &impl Dealer, voice: &mut Voice<'_>) -> fmt::Result {
        if line != "?" {
            voice.reminder()?;
        } else if !self.hinted
            && let Some(hint) = dealer.hint()
        {
            self.hinted = true;
            voice.hint(hint)?;
        } else {
            voice.no_more_hints()?;
        }
        voice.ask_for_guess()
    }

    fn tell_result(
        &mut self,
        guess: &Attempt<impl Display>,
        result: Guess,
        dealer: &impl Dealer,
        voice: &mut Voice<'_>,
    ) -> fmt::Result {
        let status = dealer.view().status;
        self.won += usize::from(status == Status::Won);
        self.lost += usize::from(status == Status::Lost);

        voice.result(guess, result, dealer)?;
        match (voice.style, result, status) {
            (Style::Stages, Guess::Repeat, Status::Playing) => voice.ask_for_guess(),
            (Style::Stages, ..) => {
                self.awaits = Awaits::Enter;
                voice.ask_for_enter()
            }
            _ => self.show_game(dealer, voice),
        }
    }
}
