//! Blanking a secret in its clue, so that the clue does not give the answer away.

use alloc::{borrow::Cow, string::String};
use core::{iter, ops::Range};

use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::{
    Phrase,
    phrase::{shows_from_the_start, spelt_out},
    tidy::{is_invisible, straightened},
};
use crate::engine::Letter;

/// It has one length for every secret, so that it tells nothing.
const BLANK: &str = "____";
/// A shorter secret starts too many other words, as CAT starts "category".
const FEWEST_LETTERS_OF_A_STEM: usize = 4;

impl Phrase {
    /// The clue, with `____` wherever it has this phrase. `None` if that leaves no clue.
    ///
    /// The clues of a word list are blanked already. This is for one that comes from elsewhere.
    ///
    /// - Letters are compared by their [keys](Self::key), so case and accents make no difference.
    /// - The phrase must start a word. If it has under four letters, it must end one too.
    /// - Digits and punctuation are not compared, and stay unless they are between the letters. The
    ///   clue may have a space only where the phrase is divided. So `ice cream` and `icecream` are
    ///   both ICE-CREAM, but `is land` is not ISLAND.
    ///
    /// ```
    /// use hangman_core::Phrase;
    ///
    /// let secret: Phrase = "café".parse()?;
    /// assert_eq!(secret.blanked_in("Cafes serve tea.").unwrap(), "____s serve tea.");
    /// assert_eq!(secret.blanked_in("It serves tea.").unwrap(), "It serves tea.");
    /// assert_eq!(secret.blanked_in("Café!"), None);
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn blanked_in<'a>(&self, clue: &'a str) -> Option<Cow<'a, str>> {
        let clue = blanked(clue, self.as_str().as_bytes());
        (!clue.trim().is_empty()).then_some(clue)
    }
}

/// As [`Phrase::blanked_in`], for the text of a `Word` or a `Phrase`. It is empty if no clue is left,
/// and borrowed if nothing was blanked.
#[inline]
pub fn blanked<'a>(clue: &'a str, secret_in_capitals: &[u8]) -> Cow<'a, str> {
    if may_hold(clue.as_bytes(), secret_in_capitals) {
        with_blanks(clue, str::from_utf8(secret_in_capitals).unwrap_or_default())
    } else {
        Cow::Borrowed(clue)
    }
}

/// Clears most clues without a search: they are ASCII, and no word starts as the secret does.
#[inline]
fn may_hold(clue: &[u8], secret: &[u8]) -> bool {
    const LOWER_CASE_BIT: u8 = b'a' - b'A';
    let [first @ b'A'..=b'Z', second @ b'A'..=b'Z', ..] = *secret else {
        return !clue.is_empty();
    };
    let is = |byte: u8, capital: u8| byte & !LOWER_CASE_BIT == capital;
    let is_sign = |byte: u8| !byte.is_ascii_alphabetic() && byte != b' ';
    let starts_alike = |before: u8, byte: u8, next: u8| {
        !before.is_ascii_alphabetic() & is(byte, first) & (is(next, second) | is_sign(next))
    };
    let [byte, next, ..] = *clue else {
        return false;
    };
    // A fold over zipped slices takes many bytes at a time. `any` and `windows` do not.
    let threes = iter::zip(clue, iter::zip(&clue[1..], &clue[2..]));
    let a_later_word_does = threes.fold(false, |any, (&before, (&byte, &next))| {
        any | starts_alike(before, byte, next)
    });
    starts_alike(b' ', byte, next) || a_later_word_does || !clue.is_ascii()
}

fn with_blanks<'a>(clue: &'a str, secret: &str) -> Cow<'a, str> {
    let search = Search::new(secret);
    let mut blanked = String::new();
    let mut rest = clue;
    while let Some(found) = search.first_in(rest) {
        blanked.push_str(&rest[..found.start]);
        blanked.push_str(BLANK);
        rest = &rest[found.end..];
    }
    if blanked.is_empty() {
        return Cow::Borrowed(clue);
    }
    blanked.push_str(rest);
    if !blanked.chars().any(|c| tells_something(c, secret)) {
        blanked.clear();
    }
    Cow::Owned(blanked)
}

/// Whether this character is worth showing beside a blank, as a letter, a new digit or an emoji is.
fn tells_something(c: char, secret: &str) -> bool {
    match Piece::of(c) {
        Piece::Key(_) => true,
        Piece::Space | Piece::Apostrophe | Piece::Unseen => false,
        Piece::Sign | Piece::Other => {
            let is_punctuation = c.general_category_group() == GeneralCategoryGroup::Punctuation;
            !is_punctuation && !secret.contains(straightened(c))
        }
    }
}

/// What a character is to the search.
#[derive(Clone, Copy)]
enum Piece {
    Key(Letter),
    Space,
    Apostrophe,
    /// Anything else that a phrase may hold, such as a hyphen or a digit.
    Sign,
    /// A loose accent or an invisible character, which goes with the character before it.
    Unseen,
    /// What no phrase holds, such as a blank, an emoji or a letter of another alphabet.
    Other,
}

impl Piece {
    fn of(c: char) -> Self {
        if let Some(key) = Phrase::key(c) {
            return Self::Key(key);
        }
        match straightened(c) {
            '\'' => Self::Apostrophe,
            c if c.is_whitespace() => Self::Space,
            c if is_combining_mark(c) || is_invisible(c) => Self::Unseen,
            c if shows_from_the_start(c) => Self::Sign,
            _ => Self::Other,
        }
    }

    const fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }
}

/// The pieces of a text that can be seen, each with the offset of its character. `ß` and its like give
/// a piece for each of their letters.
fn pieces(text: &str) -> impl Iterator<Item = (usize, Piece)> {
    let mut chars = text.char_indices();
    let (mut offset, mut waiting) = (0, "".chars());
    let all = iter::from_fn(move || {
        if let Some(letter) = waiting.next() {
            return Some((offset, Piece::of(letter)));
        }
        let (at, c) = chars.next()?;
        (offset, waiting) = (at, spelt_out(c).unwrap_or_default().chars());
        Some((offset, Piece::of(waiting.next().unwrap_or(c))))
    });
    all.filter(|(_, piece)| !matches!(piece, Piece::Unseen))
}

/// A bit for each letter of a secret, with the first letter lowest.
type Places = u128;
const _: () = assert!(Phrase::MAX_LEN <= Places::BITS as usize);

/// Finds a secret in one pass through a text, by the shift-and algorithm: it follows all the matches
/// that are under way at once, as a set of the places that they have reached.
#[derive(Default)]
struct Search {
    /// The places that have each key.
    with_key: [Places; 26],
    /// The places after which the secret is divided, so that the text may have a space.
    before_a_gap: Places,
    last: Places,
    letter_count: usize,
}

impl Search {
    fn new(secret: &str) -> Self {
        let mut search = Self::default();
        for piece in secret.chars().map(Piece::of) {
            match piece {
                Piece::Key(key) => {
                    search.last = 1 << search.letter_count;
                    search.with_key[key.index()] |= search.last;
                    search.letter_count += 1;
                }
                // Or SHE'S would be found in "she said".
                Piece::Apostrophe => {}
                _ => search.before_a_gap |= search.last,
            }
        }
        search
    }

    /// Where the secret first stands in the text, from its first letter to its last.
    fn first_in(&self, text: &str) -> Option<Range<usize>> {
        let mut reached: Places = 0;
        let mut is_in_a_word = false;
        let mut letters_read = 0;
        let mut rest = pieces(text).peekable();
        while let Some((offset, piece)) = rest.next() {
            reached = self.step(reached, piece, is_in_a_word);
            is_in_a_word = piece.is_key();
            letters_read += usize::from(piece.is_key());

            let word_goes_on = rest.peek().is_some_and(|(_, next)| next.is_key());
            let may_end = !word_goes_on || self.letter_count >= FEWEST_LETTERS_OF_A_STEM;
            if reached & self.last != 0 && may_end {
                let mut letters = pieces(text).filter(|(_, piece)| piece.is_key());
                let (start, _) = letters.nth(letters_read - self.letter_count)?;
                // The blank takes the whole of the last character, with its loose accents.
                let next = rest.find(|&(next_offset, _)| next_offset > offset);
                return Some(start..next.map_or(text.len(), |(end, _)| end));
            }
        }
        None
    }

    /// The places that are reached after one more piece of the text.
    fn step(&self, reached: Places, piece: Piece, is_in_a_word: bool) -> Places {
        match piece {
            Piece::Key(key) => {
                let new_match = Places::from(!is_in_a_word);
                ((reached << 1) | new_match) & self.with_key[key.index()]
            }
            Piece::Space => reached & self.before_a_gap,
            Piece::Apostrophe | Piece::Sign | Piece::Unseen => reached,
            Piece::Other => 0,
        }
    }
}
