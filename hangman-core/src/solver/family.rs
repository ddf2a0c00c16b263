//! The evil host's choice of an answer to a letter.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};
use core::cmp::Reverse;

use super::search::{Search, places};
use crate::engine::{Letter, Word};

/// The work for one answer, in words looked at: some hundredths of a second.
const BUDGET: usize = 3_000_000;

/// The secrets that give one answer to a letter: they hold it at the same places, with the same accents.
pub struct Family<Spelling> {
    pub words: BTreeSet<Word>,
    pub spelling: Spelling,
}

/// The family with the worst outlook for a player who has `lives` and guesses `letter`. Among equals
/// it is the one with the most words, and then the one that shows the least.
///
/// The secrets must fit one board. Each comes with its spelling of the letter: for E, ÉLÈVE is the word
/// ELEVE with the spelling `ÉÈE`. Plain words have no accents, and pass `()`.
pub fn worst_family<Spelling: Ord>(
    secrets: impl Iterator<Item = (Word, Spelling)>,
    letter: Letter,
    lives: u8,
) -> Option<Family<Spelling>> {
    let mut families = BTreeMap::<(u32, Spelling), BTreeSet<Word>>::new();
    for (word, spelling) in secrets {
        let answer = (places(&word)[letter.index()], spelling);
        families.entry(answer).or_default().insert(word);
    }
    let total = families.values().map(BTreeSet::len).sum();
    let has_choice = families.len() > 1;

    let worst = families.into_iter().max_by_key(|((places, _), words)| {
        let words: Vec<Word> = words.iter().copied().collect();
        let lives = lives - u8::from(*places == 0);
        let outlook = has_choice.then(|| Search::of_family(&words, total, BUDGET).outlook(lives));
        (outlook, words.len(), Reverse(places.count_ones()))
    });
    worst.map(|((_, spelling), words)| Family { words, spelling })
}
