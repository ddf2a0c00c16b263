//! A line that is being typed: a whole guess, a secret or a clue.

use hangman_core::Phrase;
use unicode_normalization::UnicodeNormalization;

use crate::{columns, mode::Mode};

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

    /// A line of any length is kept whole. Its limit is checked on Enter, once it has been tidied.
    pub fn type_in(&mut self, c: char) {
        if !c.is_control() {
            self.typed.push(c);
        }
    }

    /// The end of the line as the screen has it, in so many columns at most.
    pub fn shown(&self, width: u16) -> String {
        if self.is_hidden {
            self.typed.chars().take(width.into()).map(|_| '•').collect()
        } else {
            columns::end_of(&self.typed, width).into()
        }
    }
}

/// The clue with single spaces and composed accents, as a word list keeps one. `None` if it then has more
/// than [`MAX_CLUE_LEN`] characters.
pub fn tidy_clue(line: &str) -> Option<String> {
    let spaced = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut chars = spaced.stream_safe().nfc();
    let clue = chars.by_ref().take(MAX_CLUE_LEN).collect();
    chars.next().is_none().then_some(clue)
}
