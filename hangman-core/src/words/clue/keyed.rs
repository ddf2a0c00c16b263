//! A secret or a clue as the search reads it: the keys of its letters, and the gaps between them.

use alloc::{string::String, vec::Vec};
use core::{iter, mem};

use unicode_normalization::char::is_combining_mark;

use crate::{
    engine::Letter,
    words::{
        Phrase,
        phrase::{shows_from_the_start, spelt_out},
        tidy::{is_invisible, straightened},
    },
};

/// What a character is to the search.
#[derive(Clone, Copy)]
pub enum Piece {
    Key(Letter),
    /// `ß` or its like, with the keys that it stands for.
    Keys(&'static str),
    Apostrophe,
    /// A loose accent or an invisible character, which goes with the character before it.
    Unseen,
    Gap(Gap),
}

/// What stands between two letters, from the narrowest to the widest. Of several, the widest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Nothing,
    Hyphen,
    /// White space, a digit, or any other sign that a phrase may hold.
    Divider,
    EndOfSentence,
    /// What no phrase holds, such as a blank, an emoji or a letter of another alphabet.
    Foreign,
}

impl Piece {
    #[inline]
    pub fn of(c: char) -> Self {
        match Phrase::key(c) {
            Some(key) => Self::Key(key),
            None if c == ' ' => Self::Gap(Gap::Divider),
            None => Self::of_keyless(c),
        }
    }

    fn of_keyless(c: char) -> Self {
        match straightened(c) {
            '\'' => Self::Apostrophe,
            '-' => Self::Gap(Gap::Hyphen),
            '.' | '!' | '?' | '…' => Self::Gap(Gap::EndOfSentence),
            c if c.is_whitespace() || shows_from_the_start(c) => Self::Gap(Gap::Divider),
            c if is_combining_mark(c) || is_invisible(c) => Self::Unseen,
            c => spelt_out(c).map_or(Self::Gap(Gap::Foreign), Self::Keys),
        }
    }

    const fn is_a_letter(self) -> bool {
        matches!(self, Self::Key(_) | Self::Keys(_))
    }
}

impl Gap {
    /// Whether a clue may have this gap at a place where its secret has that one.
    fn may_stand_for(self, in_the_secret: Self) -> bool {
        let widest = match in_the_secret {
            Self::Nothing => Self::Hyphen,
            Self::Hyphen => Self::Divider,
            wider => wider,
        };
        self <= widest
    }
}

/// A text by its letters, which the methods count from 0. An apostrophe between two letters is one too.
pub struct Keyed<'a> {
    text: &'a str,
    keys: String,
    /// One for each key.
    places: Vec<Place>,
}

struct Place {
    /// Where its character starts in the text.
    offset: usize,
    gap_before: Gap,
}

impl<'a> Keyed<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut keyed = Self {
            text,
            keys: String::with_capacity(text.len()),
            places: Vec::with_capacity(text.len()),
        };
        let mut gap = Gap::Foreign;
        for (offset, c) in text.char_indices() {
            let is_inside_a_word = gap == Gap::Nothing;
            let mut push = |key: char| {
                let gap_before = mem::replace(&mut gap, Gap::Nothing);
                keyed.keys.push(key);
                keyed.places.push(Place { offset, gap_before });
            };
            match Piece::of(c) {
                Piece::Key(key) => push(key.into()),
                Piece::Keys(keys) => keys.chars().for_each(push),
                Piece::Apostrophe if is_inside_a_word && a_letter_follows(text, offset) => {
                    push('\'');
                }
                Piece::Apostrophe => gap = gap.max(Gap::Divider),
                Piece::Gap(more) => gap = gap.max(more),
                Piece::Unseen => {}
            }
        }
        keyed
    }

    pub fn keys(&self) -> &str {
        &self.keys
    }

    /// Where this letter starts in the text.
    pub fn start_of(&self, letter: usize) -> usize {
        self.places[letter].offset
    }

    /// Where this letter ends in the text, with its loose accents.
    pub fn end_of(&self, letter: usize) -> usize {
        self.text.len() - after_character(self.text, self.start_of(letter)).len()
    }

    /// All the text before this letter.
    pub fn before(&self, letter: usize) -> &str {
        &self.text[..self.start_of(letter)]
    }

    pub fn may_start_a_word(&self, letter: usize) -> bool {
        self.has_a_gap_before(letter) || self.keys.as_bytes()[letter - 1] == b'\''
    }

    /// The keys from this letter to the end of its word, but no more than `most`.
    pub fn rest_of_word(&self, letter: usize, most: usize) -> &str {
        let limit = self.keys.len().min(letter + most);
        let end = (letter + 1..limit).find(|&next| self.a_word_ends_before(next));
        &self.keys[letter..end.unwrap_or(limit)]
    }

    /// Whether the secret stands here, whatever key is in the place of its last.
    pub fn has_all_but_the_last_of(&self, secret: &Self, first: usize) -> bool {
        let Some(places) = self.places.get(first..first + secret.places.len()) else {
            return false;
        };
        let mut inner_places = iter::zip(&places[1..], &secret.places[1..]);
        self.keys[first..].starts_with(&secret.keys[..secret.keys.len() - 1])
            && inner_places.all(|(ours, its)| ours.gap_before.may_stand_for(its.gap_before))
    }

    /// An apostrophe ends the word of "oak's", but "can't" does not have the word "can".
    fn a_word_ends_before(&self, letter: usize) -> bool {
        let rest = &self.keys[letter..];
        self.has_a_gap_before(letter) || (rest.starts_with('\'') && !rest.starts_with("'T"))
    }

    fn has_a_gap_before(&self, letter: usize) -> bool {
        self.places[letter].gap_before != Gap::Nothing
    }
}

/// The text after the character at this offset, and after what goes with that character unseen.
fn after_character(text: &str, offset: usize) -> &str {
    let mut rest = text[offset..].chars();
    rest.next();
    rest.as_str()
        .trim_start_matches(|c| matches!(Piece::of(c), Piece::Unseen))
}

fn a_letter_follows(text: &str, offset: usize) -> bool {
    after_character(text, offset).starts_with(|c| Piece::of(c).is_a_letter())
}
