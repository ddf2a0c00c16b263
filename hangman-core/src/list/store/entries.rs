//! Different secrets in the order of their arrival, each with its clue.

use std::{
    fmt,
    hash::{BuildHasher, Hash},
    vec::Drain,
};

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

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
    pub fn extend(&mut self, batch: Drain<'_, (S, String)>) -> Vec<usize> {
        let hashes: Vec<u64> = batch
            .as_slice()
            .iter()
            .map(|(secret, _)| self.hasher.hash_one(secret))
            .collect();
        batch
            .zip(hashes)
            .map(|((secret, clue), hash)| self.insert(secret, hash, &clue))
            .collect()
    }

    fn insert(&mut self, secret: S, hash: u64, clue: &str) -> usize {
        let at = |&index: &u32| &self.secrets[index as usize];
        let place = self.table.entry(
            hash,
            |index| *at(index) == secret,
            |index| self.hasher.hash_one(at(index)),
        );
        let vacancy = match place {
            Entry::Occupied(known) => return *known.get() as usize,
            Entry::Vacant(vacancy) => vacancy,
        };
        let index = self.secrets.len();
        vacancy.insert(index as u32);
        if !clue.is_empty() {
            self.clues.pad_to(index);
            self.clues.push(clue);
        }
        self.secrets.push(secret);
        index
    }

    /// Removes the entries at these indices, which must be in order.
    pub fn remove(&mut self, indices: &[usize]) {
        let mut clues = Strings::default();
        let mut removed = indices.iter().copied().peekable();
        let mut index = 0;
        self.secrets.retain(|_| {
            let is_kept = removed.next_if_eq(&index).is_none();
            if is_kept && let Some(clue) = self.clues.get(index) {
                clues.push(clue);
            }
            index += 1;
            is_kept
        });
        self.clues = clues;

        // From here on the table is needed only to find clues.
        if self.clues.is_empty() {
            self.table = HashTable::new();
        }
        self.table.retain(|index| renumber(index, indices));
    }
}

/// Moves an index down past the removed ones, which must be in order. `false` if it is one of them.
#[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
pub fn renumber(index: &mut u32, removed: &[usize]) -> bool {
    match removed.binary_search(&(*index as usize)) {
        Ok(_) => false,
        Err(removed_before) => {
            *index -= removed_before as u32;
            true
        }
    }
}

impl<S> Entries<S> {
    fn clue_at(&self, index: usize) -> Option<&str> {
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
