//! Sorting a list's entries into categories.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::{fmt, ops::Range};
use std::{collections::HashMap, sync::OnceLock};

use super::entries::Entries;
use crate::{
    list::limits::{
        MAX_CATEGORIES, MAX_CATEGORIES_OF_AN_ENTRY, MAX_NAME_CHARS, MAX_WRITTEN_NAME_BYTES,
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
    id: Id,
    list: Arc<Entries<Phrase>>,
    /// For each entry of the list, the categories that it is in.
    memberships: Arc<Vec<Ids>>,
    /// From its first entry to its last, and how many of those are its own.
    span: Range<usize>,
    count: usize,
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
        self.count
    }

    /// The phrases, each once, in the order of the list. The list has their clues.
    pub fn phrases(&self) -> &[Phrase] {
        let phrases = &self.list.secrets()[self.span.clone()];
        if phrases.len() == self.count {
            return phrases;
        }
        self.copies.get_or_init(|| self.iter().cloned().collect())
    }

    /// As [`phrases`](Self::phrases), with no copies.
    pub(in crate::list) fn iter(&self) -> impl Iterator<Item = &Phrase> {
        let own = (self.span.clone()).filter(|&index| self.memberships[index].contains(&self.id));
        own.map(|index| &self.list.secrets()[index])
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

/// A category's place among the names, counted from 1.
type Id = u16;
/// The categories of one entry, and then zeros.
type Ids = [Id; MAX_CATEGORIES_OF_AN_ENTRY];

/// The limit that a list's categories have passed.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Excess {
    #[error("it has more than {MAX_CATEGORIES}")]
    Categories,
    #[error("an entry is in more than {MAX_CATEGORIES_OF_AN_ENTRY}")]
    CategoriesOfAnEntry,
    #[error("the name of one has more than {MAX_NAME_CHARS} characters")]
    Name,
}

#[derive(Default)]
pub struct Sorter {
    names: Vec<String>,
    /// By the name in capitals.
    ids: HashMap<String, Id>,
    /// The names of the latest record, as written, and their ids. Under a heading they seldom change.
    latest: (Vec<String>, Ids),
    /// Records that wait in the collector's batch, each with its place there.
    waiting: Vec<(usize, Ids)>,
    /// For each entry, up to the last that is in a category.
    memberships: Vec<Ids>,
    excess: Option<Excess>,
}

impl Sorter {
    /// Notes the categories of the record at this place of the batch.
    pub fn note(&mut self, place: usize, names: &[&str]) {
        if self.excess.is_none() && self.latest.0 != names {
            match self.ids_of(names) {
                Ok(ids) => self.latest = (names.iter().map(|&name| name.into()).collect(), ids),
                Err(excess) => self.excess = Some(excess),
            }
        }
        self.waiting.push((place, self.latest.1));
    }

    /// Puts the batch into its categories, given the index of the entry that each record became.
    pub fn sort(&mut self, indices: &[usize]) {
        for (place, ids) in self.waiting.drain(..) {
            let index = indices[place];
            if self.memberships.len() <= index {
                self.memberships.resize(index + 1, Ids::default());
            }
            let own = &mut self.memberships[index];
            for id in ids.into_iter().filter(|&id| id != 0) {
                match own.iter_mut().find(|slot| [0, id].contains(slot)) {
                    Some(slot) => *slot = id,
                    None => _ = self.excess.get_or_insert(Excess::CategoriesOfAnEntry),
                }
            }
        }
    }

    /// Forgets the entries at these indices, which must be in order.
    pub fn remove(&mut self, indices: &[usize]) {
        let (mut all, mut removed) = (0.., indices.iter().copied().peekable());
        (self.memberships).retain(|_| {
            all.next()
                .is_some_and(|at| removed.next_if_eq(&at).is_none())
        });
    }

    pub fn finish(self, list: &Arc<Entries<Phrase>>) -> Result<Vec<Category>, Excess> {
        self.excess.map_or(Ok(()), Err)?;
        let memberships = Arc::new(self.memberships);
        let category = |(name, id)| Category {
            name,
            id,
            list: Arc::clone(list),
            memberships: Arc::clone(&memberships),
            span: 0..0,
            count: 0,
            copies: OnceLock::new(),
        };
        let mut categories: Vec<Category> = self.names.into_iter().zip(1..).map(category).collect();
        for (index, ids) in memberships.iter().enumerate() {
            for &id in ids.iter().take_while(|&&id| id != 0) {
                let Category { span, count, .. } = &mut categories[usize::from(id) - 1];
                *span = if *count == 0 { index } else { span.start }..index + 1;
                *count += 1;
            }
        }
        categories.retain(|category| category.count > 0);
        Ok(categories)
    }

    fn ids_of(&mut self, names: &[&str]) -> Result<Ids, Excess> {
        let mut ids = Ids::default();
        let slots = ids
            .get_mut(..names.len())
            .ok_or(Excess::CategoriesOfAnEntry)?;
        for (slot, written) in slots.iter_mut().zip(names) {
            let name = one_line(written, MAX_NAME_CHARS)
                .filter(|_| written.len() <= MAX_WRITTEN_NAME_BYTES);
            *slot = self.id_of(name.ok_or(Excess::Name)?)?;
        }
        Ok(ids)
    }

    /// An empty name is no category, and gets 0.
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 1,000")]
    fn id_of(&mut self, name: String) -> Result<Id, Excess> {
        if name.is_empty() {
            return Ok(0);
        }
        let id = *self.ids.entry(name.to_uppercase()).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as Id
        });
        (self.names.len() <= MAX_CATEGORIES)
            .then_some(id)
            .ok_or(Excess::Categories)
    }
}
