//! Finding the words of a clue that are its secret.

use core::{iter, ops::Range};

use super::{forms, keyed::Keyed};

/// Clears most clues without a search: they are ASCII, and no word starts as the secret does.
#[inline]
pub fn may_hold(clue: &[u8], secret: &[u8]) -> bool {
    may_start_a_word(clue, secret)
        || !clue.is_ascii()
        || forms::without_article(secret).is_some_and(|bare| may_start_a_word(clue, bare))
}

/// Whether the secret's first two letters may start a word of an ASCII clue, or follow the N of an `un`.
/// No ending changes those two.
#[inline]
fn may_start_a_word(clue: &[u8], secret: &[u8]) -> bool {
    const LOWER_CASE_BIT: u8 = b'a' - b'A';
    let [first @ b'A'..=b'Z', second @ b'A'..=b'Z', ..] = *secret else {
        return true;
    };
    let is = |byte: u8, capital: u8| byte & !LOWER_CASE_BIT == capital;
    let is_sign = |byte: u8| !byte.is_ascii_alphabetic() && byte != b' ';
    let starts_alike = |before: u8, byte: u8, next: u8| {
        let may_start = !before.is_ascii_alphabetic() | is(before, b'N');
        may_start & is(byte, first) & (is(next, second) | is_sign(next))
    };
    let [byte, next, ..] = *clue else {
        return false;
    };
    // A fold over zipped slices takes many bytes at a time. `any` and `windows` do not.
    let threes = iter::zip(clue, iter::zip(&clue[1..], &clue[2..]));
    let a_later_word_does = threes.fold(false, |any, (&before, (&byte, &next))| {
        any | starts_alike(before, byte, next)
    });
    starts_alike(b' ', byte, next) || a_later_word_does
}

/// Tries the secret at each word of a clue. A try reads no more letters than a phrase has and a few of an
/// ending, so the time is linear in the clue.
pub struct Search<'a> {
    clue: Keyed<'a>,
    whole: Keyed<'a>,
    without_article: Option<Keyed<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(clue: &'a str, secret: &'a str) -> Self {
        let bare = forms::without_article(secret.as_bytes());
        let bare = bare.map(|bare| Keyed::new(&secret[secret.len() - bare.len()..]));
        Self {
            clue: Keyed::new(clue),
            whole: Keyed::new(secret),
            without_article: bare.filter(|bare| !bare.keys().is_empty()),
        }
    }

    /// The parts of the clue that are to be blanked, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end_of_last = 0;
        (0..self.clue.keys().len()).filter_map(move |letter| {
            let start = self.clue.start_of(letter);
            // An ending is tried as a word too, or "chowchow" would still show CHOW.
            let is_an_ending = start == end_of_last;
            if start < end_of_last || !(is_an_ending || self.clue.may_start_a_word(letter)) {
                return None;
            }
            let part = self.part_of_word(letter)?;
            end_of_last = part.end;
            Some(part)
        })
    }

    /// What is to be blanked of the word that starts at this letter.
    fn part_of_word(&self, first: usize) -> Option<Range<usize>> {
        // Digits are not compared, so R2D2 would be found in "3rd".
        let follows_a_digit = self.clue.before(first).ends_with(is_digit);
        let stem = |form: &Keyed<'_>, from| {
            let may_start = !follows_a_digit || form.before(0).contains(is_digit);
            self.stem(form, from).filter(|_| may_start)
        };
        stem(&self.whole, first)
            .or_else(|| stem(self.without_article.as_ref()?, first))
            .or_else(|| stem(self.bare(), self.after_un(first)?))
    }

    /// The third letter of the word that starts here, if the first two are an `un` that the secret takes.
    fn after_un(&self, first: usize) -> Option<usize> {
        let has_un = matches!(self.clue.rest_of_word(first, 3).as_bytes(), [b'U', b'N', _]);
        (has_un && forms::takes_un(self.bare().keys())).then_some(first + 2)
    }

    /// If this form of the secret starts at this letter, the part of the clue that has it, less any ending.
    fn stem(&self, form: &Keyed<'_>, first: usize) -> Option<Range<usize>> {
        if !self.clue.has_all_but_the_last_of(form, first) {
            return None;
        }
        let last = first + form.keys().len() - 1;
        let tail = self.clue.rest_of_word(last, forms::LONGEST_TAIL);
        let ending = forms::ending(self.bare().keys(), tail)?;
        let last_of_stem = last + tail.len() - ending.len() - 1;
        Some(self.clue.start_of(first)..self.clue.end_of(last_of_stem))
    }

    /// The secret with no article. It decides which endings fit, or TO GET would be found in "together".
    fn bare(&self) -> &Keyed<'a> {
        self.without_article.as_ref().unwrap_or(&self.whole)
    }
}

const fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
