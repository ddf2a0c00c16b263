//! The commonest English words, which titles and sayings are mostly made of.

use alloc::vec::Vec;

use crate::{engine::Word, word};

/// Roughly from the commonest down. A language model chose them and their order.
const WORDS: &str = include_str!("common.txt");
/// What follows an apostrophe, in the same order.
const ENDINGS: &str = "'s 't 're 'll 'm 've 'd";

/// A common word counts as this many other words, divided by its rank.
const WEIGHT: f64 = 3000.0;

/// The common words that a solver of `count` words knows, each with its weight. There are none unless
/// its words look English: it knows THE, and the common words that it knows are over a third of all
/// of them, or of its own words. A Spanish list must not favour COME and SIN, as English does.
pub fn weights(count: usize, has: impl Fn(Word) -> bool) -> Vec<(Word, f64)> {
    let known: Vec<_> = ranked(WORDS).filter(|&(word, _)| has(word)).collect();
    let could_know = ranked(WORDS).take(count).count();
    let is_english = has(word!("the")) && known.len() * 3 > could_know;
    if is_english {
        known.into_iter().chain(ranked(ENDINGS)).collect()
    } else {
        Vec::new()
    }
}

fn ranked(text: &str) -> impl Iterator<Item = (Word, f64)> {
    let words = text.split_whitespace().filter_map(|word| word.parse().ok());
    words.zip((1_u32..).map(|rank| WEIGHT / f64::from(rank)))
}
