//! One letter of the alphabet.

use core::{fmt, str::FromStr};

/// A letter from A to Z. It has no case, and prints as a capital.
///
/// ```
/// use hangman_core::Letter;
///
/// let letter = Letter::try_from('c')?;
/// assert_eq!(char::from(letter), 'C');
/// assert_eq!(letter.index(), 2);
/// assert!(Letter::try_from('é').is_err());
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(Alphabet);

/// An enum, so that the compiler knows an index to be below 26 and checks no bounds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
enum Alphabet { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z }

impl Letter {
    /// The alphabet, in order.
    #[rustfmt::skip]
    pub const ALL: [Self; 26] = {
        use Alphabet::{A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z};
        [
            Self(A), Self(B), Self(C), Self(D), Self(E), Self(F), Self(G), Self(H), Self(I),
            Self(J), Self(K), Self(L), Self(M), Self(N), Self(O), Self(P), Self(Q), Self(R),
            Self(S), Self(T), Self(U), Self(V), Self(W), Self(X), Self(Y), Self(Z),
        ]
    };

    /// The letter, in either case, or `None` for any other character. Unlike `try_from`, it can make
    /// a constant.
    ///
    /// ```
    /// use hangman_core::Letter;
    ///
    /// const E: Letter = Letter::new('e').unwrap();
    /// assert_eq!("E".parse(), Ok(E));
    /// ```
    #[inline]
    pub const fn new(letter: char) -> Option<Self> {
        if !letter.is_ascii() {
            return None;
        }
        Self::from_capital(letter.to_ascii_uppercase() as u8)
    }

    /// The letter's place in the alphabet: 0 for A, 25 for Z.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The letter that a byte of a [`Word`](super::Word) stands for, if any.
    #[inline]
    pub(crate) const fn from_capital(byte: u8) -> Option<Self> {
        match byte {
            b'A'..=b'Z' => Some(Self::ALL[(byte - b'A') as usize]),
            _ => None,
        }
    }

    /// The earliest letter with the highest count, unless that count is zero.
    pub(crate) fn commonest(counts: &[usize; 26]) -> Option<Self> {
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        Self::ALL
            .into_iter()
            .find(|letter| counts[letter.index()] == most)
    }

    #[inline]
    pub(crate) const fn capital(self) -> u8 {
        b'A' + self.0 as u8
    }
}

impl TryFrom<u8> for Letter {
    type Error = LetterError;

    /// Reads an ASCII letter, in either case.
    #[inline]
    fn try_from(byte: u8) -> Result<Self, LetterError> {
        Self::from_capital(byte.to_ascii_uppercase()).ok_or(LetterError { found: byte.into() })
    }
}

impl TryFrom<char> for Letter {
    type Error = LetterError;

    /// Reads a letter from A to Z, in either case.
    #[inline]
    fn try_from(found: char) -> Result<Self, LetterError> {
        Self::new(found).ok_or(LetterError { found })
    }
}

impl FromStr for Letter {
    type Err = ParseLetterError;

    /// Reads a text that is one letter from A to Z, in either case. Nothing is trimmed.
    fn from_str(text: &str) -> Result<Self, ParseLetterError> {
        let only: char = text.parse().or(Err(ParseLetterError::NotOneCharacter))?;
        only.try_into().map_err(ParseLetterError::NotALetter)
    }
}

impl From<Letter> for u8 {
    /// The letter as an ASCII capital. For 0 to 25, see [`Letter::index`].
    #[inline]
    fn from(letter: Letter) -> Self {
        letter.capital()
    }
}

impl From<Letter> for char {
    #[inline]
    fn from(letter: Letter) -> Self {
        letter.capital().into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&char::from(*self), f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Letter({self})")
    }
}

/// A character that is no [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a letter from A to Z")]
#[non_exhaustive]
pub struct LetterError {
    /// The character that was refused.
    pub found: char,
}

/// Why a text is no [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLetterError {
    /// The text is empty, or has more than one character.
    #[error("a letter is exactly one character")]
    NotOneCharacter,
    /// Its one character is not from A to Z.
    #[error(transparent)]
    NotALetter(LetterError),
}
