//! A secret in its own spelling.

use alloc::string::String;
use core::{cmp::Ordering, fmt, str::FromStr};

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::tidy;
use crate::engine::{Letter, Word};

/// A secret in its own spelling, in capitals: `AMÉLIE`, `AÑO`, `2001: A SPACE ODYSSEY`.
///
/// It has 1 to 100 characters, and at least one letter. Each letter has a [key](Self::key) from A to
/// Z, which reveals it. Digits, spaces, and the punctuation and signs of Latin text, such as
/// `? ¿ « … · ° £ €`, show from the start. A phrase has no `_`, which is a hidden letter on a board.
///
/// Parsing tidies the text. It trims, makes each run of white space one space, drops invisible
/// characters, composes accents (dropping one that does not compose), and straightens apostrophes
/// such as `’ ʻ ´` and the hyphens U+2010 and U+2011. `ß`, `œ` and ligatures become `SS`, `OE` and so on.
///
/// Capitals are those of English. So Turkish `dil` is DIL, and `kır` and `kir` are both KIR.
///
/// ```
/// use hangman_core::{Phrase, word};
///
/// let phrase: Phrase = " Crème  brûlée\n".parse()?;
/// assert_eq!(phrase.as_str(), "CRÈME BRÛLÉE");
/// assert_eq!(phrase.word(), Some(word!("creme brulee")));
/// assert!("выдра".parse::<Phrase>().is_err());
/// # Ok::<(), hangman_core::PhraseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Phrase(Spelling);

/// A text that is a `Word` is always kept as one, so that equal phrases are stored alike.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Spelling {
    /// This takes no heap, which keeps a dictionary small.
    Word(Word),
    Text(Text),
}

/// The categories of a list copy their phrases, and copies that share their text take half the memory.
#[cfg(feature = "wordlist")]
type Text = alloc::sync::Arc<str>;
/// Not every processor has the atomic instructions that `Arc` needs.
#[cfg(not(feature = "wordlist"))]
type Text = alloc::boxed::Box<str>;

impl Phrase {
    /// The most characters that a phrase may have, once it is tidied.
    pub const MAX_LEN: usize = 100;

    /// The phrase as text.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Spelling::Word(word) => word.as_str(),
            Spelling::Text(text) => text,
        }
    }

    /// The key that reveals a letter, in either case, or `None` if no phrase has that letter.
    ///
    /// It is the letter without its accents. Æ is A, Đ and Ð are D, Ħ is H, Ł is L, Ø is O, and Þ is
    /// T. `ß` and `œ` have no key, since a phrase spells each as two letters.
    ///
    /// ```
    /// use hangman_core::Phrase;
    ///
    /// assert_eq!(Phrase::key('ñ'), Some('N'.try_into()?));
    /// assert_eq!(Phrase::key('2'), None);
    /// # Ok::<(), hangman_core::LetterError>(())
    /// ```
    #[inline]
    pub fn key(letter: char) -> Option<Letter> {
        if letter.is_ascii() {
            Letter::new(letter)
        } else {
            key_beyond_ascii(letter)
        }
    }

    /// The keys of the phrase's letters, from left to right.
    pub fn keys(&self) -> impl Iterator<Item = Letter> {
        self.as_str().chars().filter_map(Self::key)
    }

    /// How many letters have each key, and how many there are in all.
    #[inline]
    pub(crate) fn count_keys(&self) -> ([u8; 26], u8) {
        // What is no capital is counted in a spare place, so that a space costs no branch.
        const SPARE: u8 = 26;
        let (mut counts, mut letters) = ([0; 27], 0);
        let count = |byte: u8| {
            let place = byte.wrapping_sub(b'A').min(SPARE);
            counts[usize::from(place)] += 1;
            letters += u8::from(place != SPARE);
        };
        match &self.0 {
            Spelling::Word(word) => word.bytes().for_each(count),
            Spelling::Text(text) if text.is_ascii() => text.bytes().for_each(count),
            Spelling::Text(_) => self.keys().map(Letter::capital).for_each(count),
        }
        let [by_key @ .., _spare] = counts;
        (by_key, letters)
    }

    /// The phrase with each letter as its key, if that is a [`Word`].
    pub fn word(&self) -> Option<Word> {
        match &self.0 {
            Spelling::Word(word) => Some(*word),
            Spelling::Text(text) => {
                let as_key = |c| Self::key(c).map_or(c, char::from);
                text.chars().map(as_key).collect::<String>().parse().ok()
            }
        }
    }

    /// The word that the phrase is as it stands, with no accent to take off.
    #[inline]
    pub(crate) const fn as_word(&self) -> Option<&Word> {
        match &self.0 {
            Spelling::Word(word) => Some(word),
            Spelling::Text(_) => None,
        }
    }
}

fn key_beyond_ascii(letter: char) -> Option<Letter> {
    let mut without_accents = None;
    decompose_canonical(letter, |part| _ = without_accents.get_or_insert(part));
    Letter::new(match without_accents? {
        'Æ' | 'æ' => 'A',
        'Đ' | 'đ' | 'Ð' | 'ð' => 'D',
        'Ħ' | 'ħ' => 'H',
        'ı' => 'I',
        'Ł' | 'ł' => 'L',
        'Ø' | 'ø' => 'O',
        'ſ' => 'S',
        'Þ' | 'þ' => 'T',
        other => other,
    })
}

impl FromStr for Phrase {
    type Err = PhraseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, PhraseError> {
        // Most of a dictionary needs no tidying.
        match parse_word(text) {
            Some(word) => Ok(word.into()),
            None => parse_text(text),
        }
    }
}

/// The word that a text is, if any. `Word::new` would read 20 characters of one that is too long.
#[inline]
fn parse_word(text: &str) -> Option<Word> {
    if text.len() > Word::MAX_LEN {
        return None;
    }
    Word::new(text).ok()
}

/// Reads a text that is no word as it stands.
fn parse_text(text: &str) -> Result<Phrase, PhraseError> {
    if is_tidy_ascii(text) {
        return Ok(Phrase(Spelling::Text(in_capitals(text))));
    }
    if let Some(error) = plain_error(text) {
        return Err(error);
    }
    let text = tidied(text)?;
    Ok(match parse_word(&text) {
        Some(word) => word.into(),
        None => Phrase(Spelling::Text(text.into())),
    })
}

/// Whether the text is a phrase but for its case, as most titles are. It then needs no Unicode tables.
fn is_tidy_ascii(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_allowed = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'_';
    // Unlike `all`, a fold has no early exit, and so can take many bytes at a time.
    bytes.len() <= Phrase::MAX_LEN
        && bytes.iter().fold(true, |all, &byte| all & is_allowed(byte))
        && bytes.iter().any(u8::is_ascii_alphabetic)
        && bytes.trim_ascii().len() == bytes.len()
        && !text.contains("  ")
}

/// What is wrong with a text that is not tidy, where that shows without Unicode's tables. A bad list may
/// have millions of such lines.
fn plain_error(text: &str) -> Option<PhraseError> {
    let is_allowed = |c: &char| c.is_ascii_graphic() && *c != '_';
    match text.chars().find(|c| !is_allowed(c)) {
        _ if text.len() > Phrase::MAX_LEN => None,
        // A blank, or a Greek or Cyrillic letter.
        Some(found @ ('_' | 'Α'..='ω' | 'Ѐ'..='џ')) => {
            Some(PhraseError::BadCharacter { found })
        }
        Some(_) => None,
        // With a letter, it would have been tidy.
        None => Some(PhraseError::NoLetter),
    }
}

/// It allocates once, whereas a `String` would be copied again into an `Arc`.
fn in_capitals(ascii: &str) -> Text {
    let mut text = Text::from(ascii);
    #[cfg(feature = "wordlist")]
    Text::make_mut(&mut text).make_ascii_uppercase();
    #[cfg(not(feature = "wordlist"))]
    text.make_ascii_uppercase();
    text
}

/// The text as a phrase spells it. It stops at the first character that is wrong, or one too many.
fn tidied(text: &str) -> Result<String, PhraseError> {
    let visible = text.chars().filter(|&c| !tidy::is_invisible(c));
    // `stream_safe` bounds the run of accents that composing has to hold in memory.
    let composed = visible.stream_safe().nfc();
    let chars = tidy::single_spaced(composed.filter(|&c| !is_combining_mark(c)));

    let mut phrase = String::new();
    for c in chars.take(Phrase::MAX_LEN + 1).map(tidy::straightened) {
        match spelt_out(c) {
            Some(letters) => phrase.push_str(letters),
            // A few capitals, such as that of ǰ, come with a loose accent after them.
            None if Phrase::key(c).is_some() => phrase.extend(c.to_uppercase().next()),
            None if shows_from_the_start(c) => phrase.push(c),
            None => return Err(PhraseError::BadCharacter { found: c }),
        }
    }
    if phrase.chars().count() > Phrase::MAX_LEN {
        Err(PhraseError::TooLong)
    } else if phrase.chars().all(shows_from_the_start) {
        Err(PhraseError::NoLetter)
    } else {
        Ok(phrase)
    }
}

/// The capitals that a phrase has for this character, if it stands for more than one letter.
pub const fn spelt_out(c: char) -> Option<&'static str> {
    match c {
        'ß' | 'ẞ' => Some("SS"),
        'œ' | 'Œ' => Some("OE"),
        'ĳ' | 'Ĳ' => Some("IJ"),
        'ﬀ' => Some("FF"),
        'ﬁ' => Some("FI"),
        'ﬂ' => Some("FL"),
        'ﬃ' => Some("FFI"),
        'ﬄ' => Some("FFL"),
        'ﬅ' | 'ﬆ' => Some("ST"),
        _ => None,
    }
}

/// Whether a phrase may hold this character, though it is no letter.
pub fn shows_from_the_start(c: char) -> bool {
    use GeneralCategory::{ConnectorPunctuation, OtherNumber};
    use GeneralCategoryGroup::{Punctuation, Symbol};
    match c {
        // Unicode files the two ordinal signs under letters.
        ' ' | '0'..='9' | 'ª' | 'º' => true,
        // The blocks that Latin text draws on. Later ones have pictures, and other scripts' signs.
        '!'..='\u{2FF}' | '\u{2000}'..='\u{22FF}' => match c.general_category() {
            // `_` and its like would pass for a hidden letter.
            ConnectorPunctuation => false,
            OtherNumber => true,
            _ => matches!(c.general_category_group(), Punctuation | Symbol),
        },
        _ => false,
    }
}

impl TryFrom<&str> for Phrase {
    type Error = PhraseError;

    fn try_from(text: &str) -> Result<Self, PhraseError> {
        text.parse()
    }
}

impl AsRef<str> for Phrase {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.as_str().into()
    }
}

impl From<Word> for Phrase {
    #[inline]
    fn from(word: Word) -> Self {
        Self(Spelling::Word(word))
    }
}

/// Phrases are ordered as their texts are.
impl Ord for Phrase {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.as_word(), other.as_word()) {
            // This gives the same order, and saves making a `str` of each.
            (Some(word), Some(other)) => word.cmp(other),
            _ => self.as_str().cmp(other.as_str()),
        }
    }
}

impl PartialOrd for Phrase {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Phrase({self})")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Phrase {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Phrase {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::engine::saved::parse_text(deserializer, "a phrase")
    }
}

/// Why a text is no [`Phrase`]. Its message is safe for a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhraseError {
    /// The text is empty, or all digits and punctuation.
    #[error("a phrase needs at least one letter")]
    NoLetter,
    /// The text has more than [`Phrase::MAX_LEN`] characters.
    #[error("a phrase has at most {} characters", Phrase::MAX_LEN)]
    TooLong,
    /// The text has a letter of another alphabet, an emoji, a control code, `_` or the like.
    #[error(
        "a phrase cannot hold {found:?}: it takes Latin letters, digits and common punctuation"
    )]
    BadCharacter {
        /// The first such character.
        found: char,
    },
}
