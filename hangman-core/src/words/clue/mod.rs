//! Blanking a secret in its clue, so that the clue does not give the answer away.

mod forms;
mod keyed;
mod search;

use alloc::{borrow::Cow, string::String};

use keyed::Piece;
use search::{Search, may_hold};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::Phrase;

/// It has one length for every secret, so that it tells nothing.
const BLANK: &str = "____";

impl Phrase {
    /// The clue, with `____` for each word that is this phrase, with or without an ending. Only the
    /// ending shows. `None` if nothing is left but blanks and their endings.
    ///
    /// The clues of a word list are blanked already. This is for one that comes from elsewhere.
    ///
    /// ```
    /// use hangman_core::Phrase;
    ///
    /// let secret: Phrase = "sit".parse()?;
    /// assert_eq!(secret.blanked_in("She is sitting.").unwrap(), "She is ____ing.");
    /// assert_eq!(secret.blanked_in("Rest on site.").unwrap(), "Rest on site.");
    /// assert_eq!(secret.blanked_in("Sits!"), None);
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    ///
    /// # Endings
    ///
    /// The first row that fits decides. Irregular forms, such as "mice" and "ran", are not blanked.
    ///
    /// | ending | may follow |
    /// |---|---|
    /// | `s` | a phrase that does not end in `s` |
    /// | `es` | one that ends in `s`, `x`, `z`, `ch`, `sh` or `o` |
    /// | `ed`, `en`, `er`, `ers`, `est`, `ing` | the phrase; it with its last letter doubled; or it without its last `e`, if two letters stay, and a vowel or `y` is among them |
    /// | `ies`, `ied`, `ier`, `iest`, `ily` | the phrase without its last `y` |
    /// | `ly` | the phrase |
    /// | `y` | the phrase with its last letter doubled |
    /// | `e`, `n`, `y`, or any three letters or more | a phrase of four letters |
    /// | anything | a phrase of five letters or more |
    ///
    /// A phrase of two letters takes only `es` and `ing`, and one of a single letter takes none. One of
    /// four or more may have `un` before it.
    ///
    /// A phrase that starts with `to`, or with an article of English, Spanish, Portuguese, French or
    /// German, is also blanked without that word. Its letters do not count in the rules above.
    ///
    /// # Words
    ///
    /// - Letters are compared by their [keys](Self::key), so case and accents make no difference.
    /// - An apostrophe between two letters counts as a letter, so "we're" is not WERE. But a word may
    ///   start after one, and may end before one unless that is `'t`.
    /// - Digits and other signs are not compared, and stay unless they are between the letters. A word
    ///   that starts with a digit is only a phrase that does.
    /// - A hyphen may stand anywhere. Spaces and other signs may stand only where the phrase is
    ///   divided, and the end of a sentence only where the phrase has one. So "icecream" is ICE CREAM,
    ///   but "is land" is not ISLAND, nor "hot. Dogs" HOT DOG.
    pub fn blanked_in<'a>(&self, clue: &'a str) -> Option<Cow<'a, str>> {
        let clue = blanked(clue, self.as_str().as_bytes());
        (!clue.trim().is_empty()).then_some(clue)
    }
}

/// As [`Phrase::blanked_in`], for the text of a `Word` or a `Phrase`. It is empty if no clue is left,
/// and borrowed if nothing was blanked.
#[inline]
pub fn blanked<'a>(clue: &'a str, secret_in_capitals: &[u8]) -> Cow<'a, str> {
    if !may_hold(clue.as_bytes(), secret_in_capitals) {
        return Cow::Borrowed(clue);
    }
    str::from_utf8(secret_in_capitals)
        .map_or(Cow::Borrowed(clue), |secret| with_blanks(clue, secret))
}

fn with_blanks<'a>(clue: &'a str, secret: &str) -> Cow<'a, str> {
    let mut blanked = String::new();
    let mut copied = 0;
    for part in Search::new(clue, secret).parts() {
        blanked.push_str(&clue[copied..part.start]);
        blanked.push_str(BLANK);
        copied = part.end;
    }
    if blanked.is_empty() {
        return Cow::Borrowed(clue);
    }
    blanked.push_str(&clue[copied..]);
    if !tells_something(&blanked, secret) {
        blanked.clear();
    }
    Cow::Owned(blanked)
}

/// Whether anything is worth showing beside the blanks and their endings, as a word, a new digit or an
/// emoji is.
fn tells_something(blanked: &str, secret: &str) -> bool {
    let mut is_in_an_ending = false;
    blanked.chars().any(|c| match Piece::of(c) {
        Piece::Key(_) | Piece::Keys(_) => !is_in_an_ending,
        Piece::Apostrophe | Piece::Unseen => false,
        Piece::Gap(_) => {
            is_in_an_ending = BLANK.ends_with(c);
            let is_punctuation = || c.general_category_group() == GeneralCategoryGroup::Punctuation;
            !(is_in_an_ending || c.is_whitespace() || is_punctuation() || secret.contains(c))
        }
    })
}
