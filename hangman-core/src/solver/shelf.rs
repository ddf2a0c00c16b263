//! The words of one length, indexed by bitsets.

use alloc::{vec, vec::Vec};

use super::ones;
use crate::{Board, Cell, Letter, Word};

/// A property of words, which has a bitset of those that have it.
#[derive(Clone, Copy)]
enum Row {
    /// The word holds this letter.
    Holds(Letter),
    /// This place could show as this cell. Any letter could be `Hidden`.
    At(usize, Cell),
}

impl Row {
    const PER_PLACE: usize = 30;

    fn index(self) -> usize {
        match self {
            Self::Holds(letter) => letter.index(),
            Self::At(place, cell) => {
                let symbol = match cell {
                    Cell::Shown(letter) => letter.index(),
                    Cell::Hidden => 26,
                    Cell::Mark(' ') => 27,
                    Cell::Mark('-') => 28,
                    Cell::Mark(_) => 29,
                };
                (place + 1) * Self::PER_PLACE + symbol
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct Shelf {
    /// In order, each once.
    words: Vec<Word>,
    /// One row after another, with a bit for each word.
    bits: Vec<u64>,
}

impl Shelf {
    pub fn new(mut words: Vec<Word>) -> Self {
        words.sort_unstable();
        words.dedup();
        let rows = (words.first().map_or(0, Word::len) + 1) * Row::PER_PLACE;
        let blocks = words.len().div_ceil(64);
        let mut bits = vec![0; rows * blocks];
        for (index, word) in words.iter().enumerate() {
            let mut set = |row: Row| bits[row.index() * blocks + index / 64] |= 1 << (index % 64);
            for (place, byte) in word.as_str().bytes().enumerate() {
                if let Some(letter) = Letter::from_capital(byte) {
                    set(Row::Holds(letter));
                    set(Row::At(place, Cell::Shown(letter)));
                    set(Row::At(place, Cell::Hidden));
                } else {
                    set(Row::At(place, Cell::Mark(byte.into())));
                }
            }
        }
        Self { words, bits }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn fitting(&self, board: Board) -> impl Iterator<Item = Word> {
        let blocks = self.select(board).into_iter().zip(self.words.chunks(64));
        blocks.flat_map(|(bits, words)| ones(bits).map(|bit| words[bit]))
    }

    /// For each unguessed letter, how many of the words that fit hold it.
    pub fn holding(&self, board: Board) -> [usize; 26] {
        // After a few guesses most blocks are empty.
        let blocks = self.select(board).into_iter().enumerate();
        let blocks: Vec<_> = blocks.filter(|&(_, bits)| bits != 0).collect();
        let mut counts = [0; 26];
        for letter in !board.guessed() {
            let holds = self.row(Row::Holds(letter));
            let count = |&(block, bits): &(usize, u64)| (bits & holds[block]).count_ones() as usize;
            counts[letter.index()] = blocks.iter().map(count).sum();
        }
        counts
    }

    /// A bit for each word that fits.
    fn select(&self, board: Board) -> Vec<u64> {
        let mut selected = vec![u64::MAX; self.words.len().div_ceil(64)];
        let mut keep = |row: Row, wanted: bool| {
            let flip = if wanted { 0 } else { u64::MAX };
            for (selected, bits) in selected.iter_mut().zip(self.row(row)) {
                *selected &= bits ^ flip;
            }
        };
        let hits: Vec<Letter> = board.hits().iter().collect();
        for (place, cell) in board.cells().enumerate() {
            keep(Row::At(place, cell), true);
            if cell == Cell::Hidden {
                for &hit in &hits {
                    keep(Row::At(place, Cell::Shown(hit)), false);
                }
            }
        }
        for miss in board.misses() {
            keep(Row::Holds(miss), false);
        }
        selected
    }

    fn row(&self, row: Row) -> &[u64] {
        let blocks = self.words.len().div_ceil(64);
        &self.bits[row.index() * blocks..][..blocks]
    }
}
