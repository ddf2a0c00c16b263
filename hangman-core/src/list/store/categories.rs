//! Sorting a list's entries into categories.

use std::{fmt, sync::Arc, sync::OnceLock};

use hashbrown::HashMap;

use super::entries::{Entries, renumber};
use crate::{
    list::{
        limits::{
            MAX_CATEGORIES, MAX_CATEGORIES_OF_AN_ENTRY, MAX_NAME_CHARS, MAX_WRITTEN_NAME_BYTES,
        },
        report::Excess,
    },
    words::{Phrase, tidy::one_line},
};

/// A topic or a level of a [`PhraseList`](crate::PhraseList), with at least one phrase.
///
/// ```
/// use hangman_core::{PhraseList, Rules, Series};
///
/// let list = PhraseList::from_bytes(b"word,topic,level\notter,Mammals,easy\nibis,Birds,hard")?;
/// assert!(list.categories().iter().map(|each| each.name()).eq(["Mammals", "easy", "Birds", "hard"]));
///
/// let birds = list.category("birds").unwrap();
/// assert_eq!(birds.count(), 1);
/// let series = Series::new(birds.phrases(), Some(42), Rules::CLASSIC).unwrap();
/// assert_eq!(series.round().secret().as_str(), "IBIS");
/// # Ok::<(), hangman_core::ListError>(())
/// ```
#[derive(Clone)]
pub struct Category {
    name: String,
    list: Arc<Entries<Phrase>>,
    /// Where its phrases are in the list, in order.
    indices: Vec<u32>,
    /// Copies of its phrases. To make them for every category at once would take several times the
    /// memory of the list.
    copies: OnceLock<Vec<Phrase>>,
}

impl Category {
    /// The name, as the file first spells it: one line, with no control character in it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many phrases it has. Prefer this for a menu: [`phrases`](Self::phrases) has to copy those
    /// that do not stand together in the list.
    pub const fn count(&self) -> usize {
        self.indices.len()
    }

    /// The phrases, each once, in the order of the list. The list has their clues.
    pub fn phrases(&self) -> &[Phrase] {
        let (first, last) = (self.indices[0], self.indices[self.count() - 1]);
        let phrases = &self.list.secrets()[first as usize..=last as usize];
        if phrases.len() == self.count() {
            return phrases;
        }
        self.copies.get_or_init(|| self.iter().cloned().collect())
    }

    /// As [`phrases`](Self::phrases), with no copies.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Phrase> {
        self.indices
            .iter()
            .map(|&index| &self.list.secrets()[index as usize])
    }
}

impl PartialEq for Category {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.phrases() == other.phrases()
    }
}

impl Eq for Category {}

impl fmt::Debug for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Category")
            .field(&self.name)
            .field(&self.phrases())
            .finish()
    }
}

/// The category that has this name, in any case.
pub fn find<'a>(categories: &'a [Category], name: &str) -> Option<&'a Category> {
    let key = one_line(name, MAX_NAME_CHARS)?.to_uppercase();
    categories
        .iter()
        .find(|each| each.name.to_uppercase() == key)
}

/// Sorts records into categories. A category's id is its place among them.
#[derive(Default)]
pub struct Sorter {
    /// Each one's name, and the indices of its entries, which may repeat.
    categories: Vec<(String, Vec<u32>)>,
    /// By the name in capitals.
    ids: HashMap<String, usize>,
    /// By the name as it is written, so that a name is tidied once and not for each entry under it.
    known: HashMap<String, Option<usize>>,
    /// The place in the collector's batch and a category's id, for each record that waits there.
    waiting: Vec<(usize, usize)>,
    excess: Option<Excess>,
}

#[expect(clippy::cast_possible_truncation, reason = "a list is at most 64 MiB")]
impl Sorter {
    /// Notes the categories of the record at this place of the batch.
    pub fn note(&mut self, place: usize, names: &[&str]) {
        if names.len() > MAX_CATEGORIES_OF_AN_ENTRY {
            self.excess.get_or_insert(Excess::CategoriesOfAnEntry);
        }
        for name in names {
            if self.excess.is_some() {
                return;
            }
            match self.id_of(name) {
                Ok(Some(id)) => self.waiting.push((place, id)),
                Ok(None) => {}
                Err(excess) => self.excess = Some(excess),
            }
        }
    }

    /// Puts the batch into its categories, given the index of the entry that each record became.
    pub fn sort(&mut self, indices: &[usize]) {
        for (place, id) in self.waiting.drain(..) {
            let (_, members) = &mut self.categories[id];
            members.push(indices[place] as u32);
        }
    }

    /// Forgets the entries that have no new index.
    pub fn renumber(&mut self, new_indices: &[Option<u32>]) {
        for (_, indices) in &mut self.categories {
            indices.retain_mut(|index| renumber(index, new_indices));
        }
    }

    pub fn finish(self, list: &Arc<Entries<Phrase>>) -> Result<Vec<Category>, Excess> {
        if let Some(excess) = self.excess {
            return Err(excess);
        }
        let mut categories = Vec::new();
        for (name, mut indices) in self.categories {
            indices.sort_unstable();
            indices.dedup();
            categories.push(Category {
                name,
                list: Arc::clone(list),
                indices,
                copies: OnceLock::new(),
            });
        }
        categories.retain(|category| category.count() > 0);
        Ok(categories)
    }

    /// An empty name is no category, and has no id.
    fn id_of(&mut self, written: &str) -> Result<Option<usize>, Excess> {
        if let Some(&id) = self.known.get(written) {
            return Ok(id);
        }
        if written.len() > MAX_WRITTEN_NAME_BYTES {
            return Err(Excess::Name);
        }
        let name = one_line(written, MAX_NAME_CHARS).ok_or(Excess::Name)?;
        let id = if name.is_empty() {
            None
        } else {
            Some(self.find_or_add(name.into())?)
        };
        // One name may be written in any number of ways.
        if self.known.len() > 2 * MAX_CATEGORIES {
            self.known.clear();
        }
        self.known.insert(written.into(), id);
        Ok(id)
    }

    fn find_or_add(&mut self, name: String) -> Result<usize, Excess> {
        let key = name.to_uppercase();
        if let Some(&id) = self.ids.get(&key) {
            return Ok(id);
        }
        let id = self.categories.len();
        if id == MAX_CATEGORIES {
            return Err(Excess::Categories);
        }
        self.ids.insert(key, id);
        self.categories.push((name, Vec::new()));
        Ok(id)
    }
}
