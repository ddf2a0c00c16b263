//! A secret that comes again keeps its first clue. This finds the repeats whose own clue is a loss.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::entries::Entries;
use crate::list::{record::Record, strings::Strings};

/// A repeat that has another clue, and either other categories or a note that told it apart.
pub struct LostClue {
    pub line: Option<usize>,
    /// As it is written.
    pub secret: String,
    pub clue: String,
    /// Whether it may be a repeat only because its brackets came off, as `look (for)` is of `look (after)`.
    pub lost_a_note: bool,
}

#[derive(Default)]
pub struct Repeats {
    pub lost_clues: Vec<LostClue>,
    /// The records of the batch that could turn out to be such repeats, and their secrets as written.
    watched: Vec<Watched>,
    secrets: Strings,
    /// For each entry, the `categories` of the record that gave its clue. It is 0 if that was not watched.
    first_categories: Vec<u32>,
    hasher: DefaultHashBuilder,
}

struct Watched {
    /// Its place in the batch.
    place: usize,
    line: Option<usize>,
    /// A hash of their names.
    categories: u32,
    may_lose_a_note: bool,
}

impl Repeats {
    /// Looks at the record at this place of the batch.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is a hash")]
    pub fn watch(&mut self, place: usize, record: &Record<'_>) {
        let has_a_clue_to_lose = !record.categories.is_empty() && record.has_a_clue_of_its_own();
        if has_a_clue_to_lose || record.may_lose_a_note {
            self.secrets.push(record.written);
            self.watched.push(Watched {
                place,
                line: record.line,
                categories: self.hasher.hash_one(record.categories) as u32,
                may_lose_a_note: record.may_lose_a_note,
            });
        }
    }

    /// Ends a batch, given the clue of each record and the index of the entry that it became.
    pub fn compare<S>(&mut self, clues: &Strings, indices: &[usize], entries: &Entries<S>) {
        for (number, record) in self.watched.drain(..).enumerate() {
            let (index, clue) = (
                indices[record.place],
                clues.get(record.place).unwrap_or_default(),
            );
            let has_moved = self.first_categories.get(index) != Some(&record.categories);
            if clue == entries.clue_at(index).unwrap_or_default() {
                if self.first_categories.len() <= index {
                    self.first_categories.resize(index, 0);
                    self.first_categories.push(record.categories);
                }
            } else if record.may_lose_a_note || (has_moved && !clue.is_empty()) {
                self.lost_clues.push(LostClue {
                    line: record.line,
                    secret: self.secrets.get(number).unwrap_or_default().into(),
                    clue: clue.into(),
                    lost_a_note: record.may_lose_a_note,
                });
            }
        }
        self.secrets.clear();
    }
}
