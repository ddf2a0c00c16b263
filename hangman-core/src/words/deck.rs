//! Dealing words in a seeded order.

use core::fmt;

#[cfg(not(target_pointer_width = "16"))]
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
// `rand` does not build for 16 bits. This is the same generator, from the same project.
#[cfg(target_pointer_width = "16")]
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use super::BUILT_IN_WORDS;
use crate::engine::Word;

/// Some words, at least one, and the order in which they are dealt.
///
/// A deck keeps no position: [`deal`](Self::deal) works out any deal from its number, so a program
/// resumes from the same list, the seed and a count. A seed deals a list in the same order on every
/// platform and in every later release. `Debug` hides the seed and the words.
///
/// ```
/// use hangman_core::{Deck, word};
///
/// let words = [word!("otter"), word!("badger"), word!("heron")];
/// let deck = Deck::shuffled(&words, 42).unwrap();
///
/// let mut dealt = [deck.deal(0), deck.deal(1), deck.deal(2)];
/// dealt.sort();
/// assert_eq!(dealt, [word!("badger"), word!("heron"), word!("otter")]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Deck<'a> {
    words: &'a [Word],
    /// `None` keeps the order of the list.
    seed: Option<u64>,
}

impl<'a> Deck<'a> {
    /// The [built-in words](BUILT_IN_WORDS), shuffled.
    pub fn built_in(seed: u64) -> Self {
        Self {
            words: BUILT_IN_WORDS,
            seed: Some(seed),
        }
    }

    /// These words, shuffled anew for each pass through them. `None` if there are none.
    pub fn shuffled(words: &'a [Word], seed: u64) -> Option<Self> {
        let seed = Some(seed);
        (!words.is_empty()).then_some(Self { words, seed })
    }

    /// These words as they stand, over and over. `None` if there are none.
    pub fn in_order(words: &'a [Word]) -> Option<Self> {
        (!words.is_empty()).then_some(Self { words, seed: None })
    }

    /// The word for game `number`, counted from 0.
    ///
    /// No word comes again until all have been dealt, and none comes twice running unless it is the
    /// only one. A word that is listed twice counts as two words.
    pub fn deal(&self, number: u64) -> Word {
        self.words[place_dealt(self.words.len(), self.seed, number)]
    }

    /// The words, in the order of their list.
    pub const fn words(&self) -> &'a [Word] {
        self.words
    }

    #[cfg(all(feature = "alloc", feature = "console"))]
    pub(crate) const fn seed(&self) -> Option<u64> {
        self.seed
    }
}

impl fmt::Debug for Deck<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck")
            .field("words", &self.words.len())
            .field("shuffled", &self.seed.is_some())
            .finish_non_exhaustive()
    }
}

/// The item for game `number` from any slice, in the order in which [`Deck::shuffled`] deals as many
/// words. `None` if the slice is empty.
///
/// Each item comes once in every pass through the slice, and none comes twice running unless it is the
/// only one.
///
/// The order depends on the slice's length, so one item more or less changes what every number deals.
/// A daily game must therefore never edit a list that is in use. `Series::begin` shows how to add words.
///
/// ```
/// let films = ["Amélie", "Toy Story 3"];
/// let [first, second] = [0, 1].map(|number| hangman_core::deal(&films, 42, number));
/// assert!(first.is_some() && first != second);
/// ```
pub fn deal<T>(items: &[T], seed: u64, number: u64) -> Option<&T> {
    (!items.is_empty()).then(|| &items[place_dealt(items.len(), Some(seed), number)])
}

/// Which of `len` items, at least one, is dealt for game `number`. With no seed they come in order.
#[expect(clippy::cast_possible_truncation, reason = "it is below the length")]
pub fn place_dealt(len: usize, seed: Option<u64>, number: u64) -> usize {
    let len = len as u64;
    let (pass, turn) = (number / len, number % len);
    seed.map_or(turn, |seed| shuffled_place(len, seed, pass, turn)) as usize
}

/// Each pass has its own shuffle. If that starts where the pass before ended, its first two swap.
fn shuffled_place(len: u64, seed: u64, pass: u64, turn: u64) -> u64 {
    let key = scramble(seed);
    let place = |pass: u64, turn: u64| shuffle(turn, len, key ^ pass);
    if len <= 2 {
        // Two items can only alternate.
        return place(0, turn);
    }
    // With three or more, a swap never moves the last, so there is no need to look further back.
    let starts_with_a_repeat = || pass > 0 && place(pass, 0) == place(pass - 1, len - 1);
    if turn < 2 && starts_with_a_repeat() {
        place(pass, 1 - turn)
    } else {
        place(pass, turn)
    }
}

/// Where a permutation of `0..len`, chosen by `key`, sends `index`.
///
/// This is the swap-or-not shuffle: each round pairs the indices off, and tosses a coin for each
/// pair. Unlike a Feistel network it fits any length, and is as fair on three words as on a million.
/// Changing anything here changes what every seed deals.
// A copy at each call would take 2 KiB more of flash.
#[inline(never)]
fn shuffle(mut index: u64, len: u64, key: u64) -> u64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(key);
    for _ in 0..64 {
        let partner = (rng.next_u64() % len + len - index) % len;
        let coin = scramble(rng.next_u64() ^ index.max(partner));
        if coin % 2 == 1 {
            index = partner;
        }
    }
    index
}

fn scramble(value: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(value).next_u64()
}
