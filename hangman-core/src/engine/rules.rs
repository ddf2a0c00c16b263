//! What mistakes cost.

use core::num::NonZeroU8;

/// How many lives a player has, and whether a repeated letter costs one.
///
/// ```
/// use core::num::NonZeroU8;
/// use hangman_core::Rules;
///
/// const SUDDEN_DEATH: Rules = Rules::STRICT.with_lives(NonZeroU8::MIN);
/// assert_eq!(SUDDEN_DEATH.lives(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rules {
    lives: NonZeroU8,
    repeat_costs_life: bool,
}

impl Rules {
    /// Seven lives, and a repeat is free. The default.
    pub const CLASSIC: Self = Self {
        lives: NonZeroU8::new(7).unwrap(),
        repeat_costs_life: false,
    };

    /// Six lives, and a repeat is free.
    pub const SHORT: Self = Self::CLASSIC.with_lives(NonZeroU8::new(6).unwrap());

    /// Seven lives, and a repeat costs one.
    pub const STRICT: Self = Self::CLASSIC.with_repeat_costs_life(true);

    /// These rules with another number of lives.
    #[must_use]
    pub const fn with_lives(self, lives: NonZeroU8) -> Self {
        Self { lives, ..self }
    }

    /// These rules with a repeated letter costing a life, or not.
    #[must_use]
    pub const fn with_repeat_costs_life(self, repeat_costs_life: bool) -> Self {
        Self {
            repeat_costs_life,
            ..self
        }
    }

    /// The lives at the start of a game: at least one.
    #[inline]
    pub const fn lives(self) -> u8 {
        self.lives.get()
    }

    /// Whether guessing a letter again costs a life. In a `Round`, it goes for a wrong phrase too.
    #[inline]
    pub const fn repeat_costs_life(self) -> bool {
        self.repeat_costs_life
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
