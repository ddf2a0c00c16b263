//! The text of a round's board. Made after every guess, it costs more than the rest of the game.

use alloc::string::String;
use core::{fmt, hint};

use super::Round;
use crate::words::Phrase;

/// A hidden letter, in a pattern. No phrase holds it.
pub const BLANK: char = '_';

/// Room for each character of a phrase at its longest, four bytes, and for a space after it.
const ROOM: usize = Phrase::MAX_LEN * 5;

impl Round {
    /// The secret with `_` for each hidden letter, such as `_MÉ__E 2`.
    pub fn pattern(&self) -> String {
        self.with_text(0, |text| text.into())
    }

    /// What the player would see of each character, if this phrase were the secret.
    pub(super) fn as_shown(&self, phrase: &Phrase) -> impl Iterator<Item = char> {
        phrase.as_str().chars().map(|c| match Phrase::key(c) {
            // As a branch, this is mispredicted so often that a phrase takes nearly twice as long.
            Some(key) => hint::select_unpredictable(self.hides(key), BLANK, c),
            None => c,
        })
    }

    /// Writes the board on the stack, with `gap` spaces between each two places, and lends out the text.
    fn with_text<T>(&self, gap: usize, read: impl FnOnce(&str) -> T) -> T {
        let mut text = [b' '; ROOM];
        let mut len = 0;
        for place in self.as_shown(&self.secret) {
            len += place.encode_utf8(&mut text[len..]).len() + gap;
        }
        read(str::from_utf8(&text[..len - gap]).unwrap_or_default())
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(1, |text| f.pad(text))
    }
}
