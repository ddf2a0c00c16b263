//! A word or short phrase, and its parser.

use core::{fmt, str::FromStr};

use super::Letter;

/// A word or short phrase of 1 to 20 characters, in capitals.
///
/// Beside its letters it may hold *marks*: apostrophes, single spaces between its parts, and hyphens
/// between two letters. A mark is never guessed; a board shows it from the start.
///
/// ```
/// use hangman_core::{Word, WordError};
///
/// let word: Word = "jack-in-the-box".parse()?;
/// assert_eq!(word.as_str(), "JACK-IN-THE-BOX");
/// assert_eq!(Word::new("R2D2"), Err(WordError::BadCharacter { index: 1 }));
/// # Ok::<(), WordError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word([u8; 21]);

impl Word {
    /// The most characters that a word may have, marks included.
    pub const MAX_LEN: usize = 20;

    /// Reads a word, in either case. For a literal, use [`word!`](crate::word).
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with the text. Nothing is trimmed or mended.
    #[inline]
    pub const fn new(text: &str) -> Result<Self, WordError> {
        Self::from_ascii(text.as_bytes())
    }

    // On bare metal, a copy for each caller would add a tenth to the engine's flash.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(crate) const fn from_ascii(text: &[u8]) -> Result<Self, WordError> {
        let mut bytes = [0; 21];
        let mut has_letter = false;
        let mut index = 0;
        while index < text.len() {
            if index == Self::MAX_LEN {
                return Err(WordError::TooLong);
            }
            bytes[index] = if text[index].is_ascii_alphabetic() {
                has_letter = true;
                text[index].to_ascii_uppercase()
            } else if let Some(error) = error_of_a_mark(text, index) {
                return Err(error);
            } else {
                text[index]
            };
            index += 1;
        }
        if has_letter {
            Ok(Self(bytes))
        } else {
            Err(WordError::NoLetter)
        }
    }

    /// The word in ASCII, padded with zeros. The last byte is always zero.
    ///
    /// ```
    /// assert_eq!(hangman_core::word!("ox").as_array()[..4], *b"OX\0\0");
    /// ```
    #[inline]
    pub const fn as_array(&self) -> &[u8; 21] {
        &self.0
    }

    /// The word in ASCII. It is quicker than going through [`as_str`](Self::as_str).
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn bytes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().copied().take_while(|&byte| byte != 0)
    }

    /// The word as text.
    pub fn as_str(&self) -> &str {
        unpadded(&self.0)
    }

    /// How many characters the word has, marks included.
    #[expect(clippy::len_without_is_empty, reason = "a word is never empty")]
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&byte| byte != 0).count()
    }

    /// Whether the letter occurs in the word.
    #[inline]
    pub fn contains(&self, letter: Letter) -> bool {
        self.0.contains(&letter.capital())
    }

    /// The word's letters from left to right, without its marks.
    #[inline]
    pub fn letters(self) -> impl Iterator<Item = Letter> + Clone {
        self.0.into_iter().filter_map(Letter::from_capital)
    }
}

/// What is wrong with a character that is no letter, where it stands.
#[inline]
const fn error_of_a_mark(text: &[u8], index: usize) -> Option<WordError> {
    let inside = index > 0 && index + 1 < text.len();
    match text[index] {
        b'\'' => None,
        b' ' if inside && text[index - 1] != b' ' => None,
        b' ' => Some(WordError::StraySpace { index }),
        b'-' if inside
            && text[index - 1].is_ascii_alphabetic()
            && text[index + 1].is_ascii_alphabetic() =>
        {
            None
        }
        b'-' => Some(WordError::StrayHyphen { index }),
        _ => Some(WordError::BadCharacter { index }),
    }
}

/// The text in an array of ASCII that is padded with zeros.
pub(super) fn unpadded(bytes: &[u8]) -> &str {
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    str::from_utf8(text).unwrap_or_default()
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::new(text)
    }
}

impl TryFrom<&str> for Word {
    type Error = WordError;

    fn try_from(text: &str) -> Result<Self, WordError> {
        Self::new(text)
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Word({self})")
    }
}

/// Why a text is no [`Word`].
///
/// An `index` counts from 0, and a message from 1. All that comes before the index is ASCII, so it
/// counts bytes and characters alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// The text is empty, or all marks.
    #[error("a word needs at least one letter")]
    NoLetter,
    /// The text has more than [`Word::MAX_LEN`] characters.
    #[error("a word has at most {} characters", Word::MAX_LEN)]
    TooLong,
    /// A character is neither a letter from A to Z nor a mark.
    #[error("character {} is not a letter from A to Z", index + 1)]
    BadCharacter {
        /// Where the character stands.
        index: usize,
    },
    /// A space comes first, last, or after another.
    #[error("character {} is a space that is not between two parts", index + 1)]
    StraySpace {
        /// Where the space stands.
        index: usize,
    },
    /// A hyphen lacks a letter on one side.
    #[error("character {} is a hyphen that is not between two letters", index + 1)]
    StrayHyphen {
        /// Where the hyphen stands.
        index: usize,
    },
}

/// A [`Word`] that is checked when the program is built.
///
/// ```
/// assert_eq!(hangman_core::word!("o'clock").as_str(), "O'CLOCK");
/// ```
///
/// ```compile_fail,E0080
/// hangman_core::word!("R2D2");
/// ```
#[macro_export]
macro_rules! word {
    ($text:expr $(,)?) => {{
        // An item, as `cargo check` does not evaluate a `const` block.
        const CHECKED_WORD: $crate::Word = match $crate::Word::new($text) {
            ::core::result::Result::Ok(word) => word,
            ::core::result::Result::Err(_) => ::core::panic!(
                "a word is 1 to 20 characters: A to Z, apostrophes, and inner spaces and hyphens"
            ),
        };
        CHECKED_WORD
    }};
}
