//! Sets as the bits of a number.

use core::iter;

use crate::engine::Letters;

/// A bit for each letter, at its index.
pub fn bits_of(letters: &Letters) -> u32 {
    let flags = letters.as_array().iter().enumerate();
    flags.map(|(index, &flag)| u32::from(flag) << index).sum()
}

/// The places of the bits that are set, from the lowest up.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(place)
    })
}
