//! A set of letters.

use core::{
    array, fmt,
    iter::FusedIterator,
    mem,
    ops::{BitAnd, BitOr, Not, Sub},
    slice,
    str::FromStr,
};

use super::{Letter, LetterError, word::unpadded};

/// A set of letters. It parses from and prints as a run of them, such as `AEZ`.
///
/// ```
/// use hangman_core::Letters;
///
/// let vowels: Letters = "uoiea".parse()?;
/// assert_eq!(vowels.to_string(), "AEIOU");
/// assert_eq!((!vowels).len(), 21);
///
/// let guessed: Letters = "eat".parse()?;
/// assert_eq!((vowels & guessed).to_string(), "AE");
/// assert_eq!((vowels - guessed).to_string(), "IOU");
/// assert_eq!((vowels | guessed).to_string(), "AEIOTU");
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Letters([bool; 26]);

impl Letters {
    /// The set with no letter in it.
    pub const EMPTY: Self = Self([false; 26]);

    #[inline]
    pub(super) const fn from_array(flags: [bool; 26]) -> Self {
        Self(flags)
    }

    /// One flag for each letter, at its [`index`](Letter::index).
    ///
    /// ```
    /// let set: hangman_core::Letters = "ac".parse()?;
    /// assert_eq!(set.as_array()[..3], [true, false, true]);
    /// # Ok::<(), hangman_core::LetterError>(())
    /// ```
    #[inline]
    pub const fn as_array(&self) -> &[bool; 26] {
        &self.0
    }

    /// Whether the letter is in the set.
    #[inline]
    pub const fn contains(&self, letter: Letter) -> bool {
        self.0[letter.index()]
    }

    /// Adds a letter, and says whether it was new.
    #[inline]
    pub const fn insert(&mut self, letter: Letter) -> bool {
        !mem::replace(&mut self.0[letter.index()], true)
    }

    /// Takes a letter out, and says whether it was there.
    pub const fn remove(&mut self, letter: Letter) -> bool {
        mem::replace(&mut self.0[letter.index()], false)
    }

    /// The letters, in alphabetical order.
    pub fn iter(&self) -> LettersIter {
        LettersIter {
            set: *self,
            rest: Letter::ALL.iter(),
        }
    }

    /// How many letters are in the set.
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&is_in| is_in).count()
    }

    /// Whether the set has no letter.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The letters as capitals, padded with zeros.
    pub(super) fn to_ascii(self) -> [u8; 26] {
        let mut text = [0; 26];
        for (byte, letter) in text.iter_mut().zip(self) {
            *byte = letter.capital();
        }
        text
    }
}

/// The letters of a [`Letters`], in alphabetical order.
#[derive(Clone, Debug)]
pub struct LettersIter {
    set: Letters,
    rest: slice::Iter<'static, Letter>,
}

impl Iterator for LettersIter {
    type Item = Letter;

    fn next(&mut self) -> Option<Letter> {
        let is_in = |letter: &&Letter| self.set.contains(**letter);
        self.rest.find(is_in).copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let is_in = |letter: &&Letter| self.set.contains(**letter);
        let len = self.rest.clone().filter(is_in).count();
        (len, Some(len))
    }
}

impl DoubleEndedIterator for LettersIter {
    fn next_back(&mut self) -> Option<Letter> {
        let is_in = |letter: &&Letter| self.set.contains(**letter);
        self.rest.rfind(is_in).copied()
    }
}

impl ExactSizeIterator for LettersIter {}

impl FusedIterator for LettersIter {}

impl IntoIterator for Letters {
    type Item = Letter;
    type IntoIter = LettersIter;

    fn into_iter(self) -> LettersIter {
        self.iter()
    }
}

impl IntoIterator for &Letters {
    type Item = Letter;
    type IntoIter = LettersIter;

    fn into_iter(self) -> LettersIter {
        self.iter()
    }
}

impl Not for Letters {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(bool::not))
    }
}

impl Not for &Letters {
    type Output = Letters;

    fn not(self) -> Letters {
        !*self
    }
}

/// The letters that are in either set.
impl BitOr for Letters {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// The letters that are in both sets.
impl BitAnd for Letters {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

/// The letters that are in the first set and not in the second.
impl Sub for Letters {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl Extend<Letter> for Letters {
    fn extend<I: IntoIterator<Item = Letter>>(&mut self, letters: I) {
        for letter in letters {
            self.insert(letter);
        }
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(letters);
        set
    }
}

impl FromStr for Letters {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        text.chars().map(Letter::try_from).collect()
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(unpadded(&self.to_ascii()))
    }
}

impl fmt::Debug for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Letters({self})")
    }
}
