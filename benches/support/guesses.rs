//! The order in which a benchmark's player guesses.

use hangman_core::Letter;
use rand::Rng;

const BY_FREQUENCY: &str = "ETAOINSHRDLCUMWFGYPBVKJXQZ";

/// The letters by their frequency in English, where each slips back by up to five places.
pub fn order(rng: &mut impl Rng) -> [Letter; 26] {
    let mut order = Letter::ALL;
    order.sort_by_cached_key(|&letter| {
        BY_FREQUENCY.find(char::from(letter)).unwrap() + rng.next_u32() as usize % 6
    });
    order
}
