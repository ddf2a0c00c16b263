//! All that a guess can use up, in one number, so that a guess is one test and one subtraction.
//!
//! ```text
//!             63       54 53             34 33       26 25                  0
//!            +-----------+-----------------+-----------+---------------------+
//! Countdown  | lives - 1 |  hidden places  | count - 1 |  unguessed letters  |
//!            +-----------+-----------------+-----------+---------------------+
//!             ^ NO_LIVES                    ^ NO_HIDDEN
//!
//!                      28 27              8 7         0
//!                 +------+-----------------+-----------+
//! Cost            | life | places revealed |   count   |
//!                 +------+-----------------+-----------+
//! ```
//!
//! Places and letters have a bit each, with the first lowest, and the count is of those places.
//! The lives and the count are each stored minus 1. So when either reaches 0 it underflows, which sets
//! its field's top bit and ends the game. A getter first adds both ones back, which is `BIAS`.

use super::{Letter, Word};

// The lowest bit of each field of a cost.
const ONE_PLACE: u32 = 1;
const FIRST_PLACE: u32 = ONE_PLACE << u8::BITS;
const ONE_LIFE: u32 = FIRST_PLACE << Word::MAX_LEN;

/// How far a cost moves up, to clear the letters and line up with a countdown's fields.
const LETTER_BITS: usize = Letter::ALL.len();
const ALL_LETTERS: u32 = (1 << LETTER_BITS) - 1;

const BIAS: u64 = lift(ONE_LIFE + ONE_PLACE);
const NO_LIVES: u64 = 1 << 63;
const NO_HIDDEN: u64 = lift(FIRST_PLACE >> 1);

// While a game goes on, neither the lives nor the count reaches the bit that would end it.
const _: () = assert!(lift(ONE_LIFE) * u8::MAX as u64 <= NO_LIVES);
const _: () = assert!(lift(ONE_PLACE) * Word::MAX_LEN as u64 <= NO_HIDDEN);

/// Moves a cost's fields to where a countdown has them.
#[inline]
const fn lift(cost: u32) -> u64 {
    (cost as u64) << LETTER_BITS
}

/// What a guess takes: either a life, or some hidden places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cost(u32);

impl Cost {
    /// No place and no life: the start of a sum.
    pub const NOTHING: Self = Self(0);
    /// What a miss takes.
    pub const LIFE: Self = Self(ONE_LIFE);

    /// The cost of a guess that reveals one more place, and so takes no life.
    #[inline]
    pub const fn with_place(self, place: usize) -> Self {
        Self((self.0 & !ONE_LIFE) + (FIRST_PLACE << place) + ONE_PLACE)
    }

    /// How many places are revealed.
    #[inline]
    pub const fn count(self) -> u8 {
        self.0.to_le_bytes()[0]
    }
}

/// The lives, the hidden places and the unguessed letters that a game has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Countdown(u64);

impl Countdown {
    /// The start of a game, where `secret` is the cost of revealing every letter.
    #[inline]
    pub const fn new(lives: u8, secret: Cost) -> Self {
        let full = lives as u64 * lift(ONE_LIFE) + lift(secret.0) + ALL_LETTERS as u64;
        Self(full.wrapping_sub(BIAS))
    }

    #[inline]
    pub const fn is_over(self) -> bool {
        self.0 & (NO_LIVES | NO_HIDDEN) != 0
    }

    /// Takes a letter that is still unguessed, and what it costs.
    #[inline]
    pub const fn take(&mut self, letter: Letter, cost: Cost) {
        self.0 = self.0.wrapping_sub(lift(cost.0) | (1 << letter.index()));
    }

    #[inline]
    pub const fn take_life(&mut self) {
        self.0 = self.0.wrapping_sub(lift(ONE_LIFE));
    }

    #[cfg(any(feature = "alloc", feature = "serde"))]
    pub const fn set_lives(&mut self, lives: u8) {
        let below_lives = self.0.wrapping_add(BIAS) % lift(ONE_LIFE);
        self.0 = (lives as u64 * lift(ONE_LIFE) + below_lives).wrapping_sub(BIAS);
    }

    #[inline]
    pub const fn lives(self) -> u8 {
        self.field(ONE_LIFE).to_le_bytes()[0]
    }

    #[inline]
    pub const fn hidden_count(self) -> u8 {
        self.field(ONE_PLACE).to_le_bytes()[0]
    }

    /// A bit for each place that is hidden.
    #[inline]
    pub const fn hidden_places(self) -> u32 {
        self.field(FIRST_PLACE) % (1 << Word::MAX_LEN)
    }

    /// A bit for each letter that has been guessed.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "the letters are the lowest bits"
    )]
    #[inline]
    pub const fn guessed_letters(self) -> u32 {
        !self.0 as u32 & ALL_LETTERS
    }

    /// The field whose lowest bit in a cost is `unit`, with the fields above it still on top.
    #[expect(clippy::cast_possible_truncation, reason = "no field has 32 bits")]
    #[inline]
    const fn field(self, unit: u32) -> u32 {
        (self.0.wrapping_add(BIAS) / lift(unit)) as u32
    }
}
