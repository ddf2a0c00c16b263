//! What a search has found out about the sets that it has met.

use alloc::vec::Vec;

/// 2 MiB, which a processor's cache holds. A larger table is no faster.
const MAX_SLOTS: usize = 1 << 16;

/// The lowest id of a set's words, a bit for each letter that splits the set, and the lives left.
pub type Key = (usize, u32, u8);

/// How many words of a set are lost.
#[derive(Clone, Copy)]
pub enum Loss {
    Exactly(usize),
    AtLeast(usize),
}

/// A table of fixed size in which a newer entry overwrites an older, so that memory stays bounded.
#[derive(Default)]
pub struct Memo {
    slots: Vec<Option<(Key, Loss)>>,
}

impl Memo {
    /// Forgets everything, and makes room for about this many entries.
    pub fn reset(&mut self, entries: usize) {
        self.slots.clear();
        self.slots
            .resize(entries.min(MAX_SLOTS).next_power_of_two(), None);
    }

    pub fn get(&self, key: Key) -> Option<Loss> {
        let (found, loss) = self.slots[self.slot(key)]?;
        (found == key).then_some(loss)
    }

    pub fn set(&mut self, key: Key, loss: Loss) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, loss));
    }

    /// Fibonacci hashing: the same on every platform, so that answers are too.
    fn slot(&self, (first, letters, lives): Key) -> usize {
        let packed = (first as u64) << 34 | u64::from(lives) << 26 | u64::from(letters);
        (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize & (self.slots.len() - 1)
    }
}
