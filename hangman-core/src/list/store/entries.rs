//! Different secrets in the order of their arrival, each with its clue.

use std::{
    fmt,
    hash::{BuildHasher, Hash},
};

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::list::strings::Strings;

#[derive(Clone)]
pub struct Entries<S> {
    secrets: Vec<S>,
    /// A clue for each secret, empty if it has none, up to the last secret that has one.
    clues: Strings,
    /// Indices into `secrets`. A `HashMap` would hold each secret again, in five times the room.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

#[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
impl<S: Hash + Eq> Entries<S> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            secrets: Vec::new(),
            clues: Strings::default(),
            table: HashTable::with_capacity(capacity),
            hasher: DefaultHashBuilder::default(),
        }
    }

    pub fn secrets(&self) -> &[S] {
        &self.secrets
    }

    pub fn clue(&self, secret: &S) -> Option<&str> {
        self.clue_at(self.position(secret)?)
    }

    pub fn position(&self, secret: &S) -> Option<usize> {
        let is_it = |&index: &u32| self.secrets[index as usize] == *secret;
        let index = self.table.find(self.hasher.hash_one(secret), is_it)?;
        Some(*index as usize)
    }

    /// Adds each secret that is not here already, with its clue, which may be empty. It returns the
    /// index of each secret, new or not.
    ///
    /// The table of a large list does not fit in the processor's cache. With the hashes made first, the
    /// waits for memory overlap.
    pub fn append(&mut self, batch: &mut Vec<S>, clues: &Strings) -> Vec<usize> {
        let hash_of = |secret| self.hasher.hash_one(secret);
        let hashes: Vec<u64> = batch.iter().map(hash_of).collect();
        // To move all at once, and then close the gaps, is faster than to move each new one.
        let start = self.secrets.len();
        self.secrets.append(batch);
        let mut end = start;
        let mut indices = Vec::with_capacity(hashes.len());
        for (place, hash) in hashes.into_iter().enumerate() {
            let index = self.index_of(start + place, hash, end);
            if index == end {
                self.secrets.swap(end, start + place);
                self.clues.put(end, clues.get(place).unwrap_or_default());
                end += 1;
            }
            indices.push(index);
        }
        self.secrets.truncate(end);
        indices
    }

    /// The index that the table has for the secret at this place. If it has none, it gets the new one.
    fn index_of(&mut self, place: usize, hash: u64, new: usize) -> usize {
        let at = |&index: &u32| &self.secrets[index as usize];
        let entry = self.table.entry(
            hash,
            |index| *at(index) == self.secrets[place],
            |index| self.hasher.hash_one(at(index)),
        );
        *entry.or_insert(new as u32).get() as usize
    }

    /// Keeps the entries that have a new index.
    pub fn renumber(&mut self, new_indices: &[Option<u32>]) {
        let mut clues = Strings::default();
        let kept = new_indices
            .iter()
            .enumerate()
            .filter_map(|(old, new)| Some((old, (*new)? as usize)));
        let mut len = 0;
        for (old, new) in kept {
            self.secrets.swap(new, old);
            clues.put(new, self.clues.get(old).unwrap_or_default());
            len = new + 1;
        }
        self.secrets.truncate(len);
        self.clues = clues;

        // From here on the table is needed only to find clues.
        if self.clues.is_empty() {
            self.table = HashTable::new();
        }
        self.table.retain(|index| renumber(index, new_indices));
    }
}

/// Gives an index its new value. `false` if it has none.
pub fn renumber(index: &mut u32, new_indices: &[Option<u32>]) -> bool {
    new_indices[*index as usize]
        .inspect(|&new| *index = new)
        .is_some()
}

impl<S> Entries<S> {
    pub fn clue_at(&self, index: usize) -> Option<&str> {
        self.clues.get(index).filter(|clue| !clue.is_empty())
    }

    fn iter(&self) -> impl Iterator<Item = (&S, Option<&str>)> {
        let secrets = self.secrets.iter().enumerate();
        secrets.map(|(index, secret)| (secret, self.clue_at(index)))
    }
}

impl<S: PartialEq> PartialEq for Entries<S> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<S: Eq> Eq for Entries<S> {}

impl<S: fmt::Debug> fmt::Debug for Entries<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
