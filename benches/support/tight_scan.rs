//! The fair baseline for the likeliest letter: a scan that is written for speed, with no index.

use std::collections::BTreeMap;

use hangman_core::{Board, Letter, Word};

/// The words of each length, each with a bit for every letter that it holds.
pub struct TightScan(BTreeMap<usize, Vec<(u32, Word)>>);

impl TightScan {
    pub fn new(words: &[Word]) -> Self {
        let mut by_length = BTreeMap::<_, Vec<_>>::new();
        for &word in words {
            let entry = (bits(word.letters()), word);
            by_length.entry(word.len()).or_default().push(entry);
        }
        Self(by_length)
    }

    /// The words must have no marks.
    pub fn likeliest(&self, board: Board) -> Option<Letter> {
        let (guessed, hits) = (bits(board.guessed()), bits(board.hits()));
        let mut counts = [0_u32; 26];
        for &(letters, word) in &self.0[&board.pattern().len()] {
            // The first test is cheap, and turns away most words.
            if letters & guessed == hits && (hits == 0 || board.fits(word)) {
                for (index, count) in counts.iter_mut().enumerate() {
                    *count += u32::from(letters & (1 << index) != 0);
                }
            }
        }
        let unguessed = (!board.guessed()).iter();
        unguessed.min_by_key(|letter| std::cmp::Reverse(counts[letter.index()]))
    }
}

fn bits(letters: impl IntoIterator<Item = Letter>) -> u32 {
    let each = letters.into_iter().map(|letter| 1 << letter.index());
    each.fold(0, |bits, bit| bits | bit)
}
