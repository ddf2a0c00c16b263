//! A line that is being typed: a whole guess, a secret or a clue.

use hangman_core::Phrase;

use crate::mode::Mode;

/// As many characters as a clue in a word list may have.
pub const MAX_CLUE_LEN: usize = 300;

/// What a line is being typed for.
#[derive(Clone)]
pub enum Purpose {
    WholeGuess,
    Secret(Mode),
    /// A friend's clue for this secret.
    Clue(Phrase),
}

impl Purpose {
    pub const fn can_hide(&self) -> bool {
        !matches!(self, Self::WholeGuess)
    }
}

pub struct Prompt {
    pub purpose: Purpose,
    pub typed: String,
    /// A secret starts hidden. So does its clue, which may well hold it.
    pub is_hidden: bool,
}

impl Prompt {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            is_hidden: purpose.can_hide(),
            purpose,
            typed: String::new(),
        }
    }

    pub fn instruction(&self) -> &'static str {
        match self.purpose {
            Purpose::WholeGuess => "Type the whole answer.",
            Purpose::Secret(Mode::Computer) => "Type a secret for the computer to guess.",
            Purpose::Secret(_) => "Type a secret for your friend to guess.",
            Purpose::Clue(_) => "Type a clue, or just press Enter for none.",
        }
    }

    /// Keeps one character past the limit, so that a long line is refused and not cut short.
    pub fn type_in(&mut self, c: char) {
        let limit = match self.purpose {
            Purpose::WholeGuess | Purpose::Secret(_) => Phrase::MAX_LEN,
            Purpose::Clue(_) => MAX_CLUE_LEN,
        };
        if !c.is_control() && self.typed.chars().count() <= limit {
            self.typed.push(c);
        }
    }

    /// The line as the screen has it.
    pub fn shown(&self) -> String {
        if self.is_hidden {
            "•".repeat(self.typed.chars().count())
        } else {
            self.typed.clone()
        }
    }
}
