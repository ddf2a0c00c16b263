//! The text of a round's board. Made after every guess, it costs more than the rest of the game.

use alloc::string::String;
use core::{array, fmt, hint, iter};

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
        let secret = self.secret.as_str();
        let mut text = [b' '; ROOM];
        let mut len = 0;
        if secret.is_ascii() {
            let shown = self.ascii_as_shown();
            for byte in secret.bytes() {
                text[len] = shown[usize::from(byte)];
                len += 1 + gap;
            }
        } else {
            for place in self.as_shown(&self.secret) {
                len += place.encode_utf8(&mut text[len..]).len() + gap;
            }
        }
        read(str::from_utf8(&text[..len - gap]).unwrap_or_default())
    }

    /// What the player would see of each ASCII character, at its code. With this table, no byte of a
    /// secret needs decoding, and no branch depends on which letter it is.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "an ASCII code fits in a byte"
    )]
    #[inline]
    fn ascii_as_shown(&self) -> [u8; 128] {
        let mut shown = array::from_fn(|code| code as u8);
        let capitals = &mut shown[usize::from(b'A')..];
        for (capital, &is_guessed) in iter::zip(capitals, self.guessed.as_array()) {
            *capital = hint::select_unpredictable(is_guessed, *capital, BLANK as u8);
        }
        shown
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(1, |text| f.pad(text))
    }
}
