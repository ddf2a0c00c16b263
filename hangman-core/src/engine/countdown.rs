//! The lives left and the places still hidden, in one number.

/// The cost of a life. A cost below it is that many places revealed.
pub const LIFE: u8 = 64;

/// `(lives - 1) * LIFE + (hidden - 1)`, so that a guess takes one test and one subtraction.
///
/// Each part is kept one short. When either runs out it borrows, which sets its top bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Countdown(u16);

impl Countdown {
    const ONE_OF_EACH: u16 = LIFE as u16 + 1;
    const TOP_BITS: u16 = 0x8000 + LIFE as u16 / 2;

    #[inline]
    pub const fn new(lives: u8, hidden: u8) -> Self {
        Self((lives as u16 * LIFE as u16 + hidden as u16).wrapping_sub(Self::ONE_OF_EACH))
    }

    #[inline]
    pub const fn is_over(self) -> bool {
        self.0 & Self::TOP_BITS != 0
    }

    #[inline]
    pub const fn take(&mut self, cost: u8) {
        self.0 = self.0.wrapping_sub(cost as u16);
    }

    #[expect(clippy::cast_possible_truncation, reason = "it started as a `u8`")]
    #[inline]
    pub const fn lives(self) -> u8 {
        (self.0.wrapping_add(Self::ONE_OF_EACH) / LIFE as u16) as u8
    }

    #[inline]
    pub const fn hidden(self) -> u8 {
        self.0.wrapping_add(Self::ONE_OF_EACH).to_le_bytes()[0] % LIFE
    }
}
