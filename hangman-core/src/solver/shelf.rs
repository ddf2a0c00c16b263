//! The words of one length, indexed by bitsets.
//!
//! A word fits a board if it has what is shown at the shown places, and no more of any guessed
//! letter, or of marks, than is shown. Each of those conditions is one row of the index.

use alloc::{vec, vec::Vec};

use super::bits::{bits_of, ones};
use crate::engine::{Board, Cell, Letter, Word};

/// How many words share a `u64` in a row.
const BLOCK: usize = 64;

/// What is counted in a word: one letter, by its index, or all its [`MARKS`].
type Kind = usize;
const MARKS: Kind = 26;
const KINDS: usize = MARKS + 1;

/// A property of words, which has a bitset of those that have it.
#[derive(Clone, Copy)]
enum Row {
    /// Every word. The spare bits of the last block are not set.
    All,
    /// The word has this letter or mark at this place.
    At(usize, u8),
    /// The word has more than so many of this kind.
    MoreThan(usize, Kind),
}

impl Row {
    /// The letters and the three marks.
    const CHARACTERS: usize = 29;
    /// How many rows each place of a word adds.
    const PER_PLACE: usize = Self::CHARACTERS + KINDS;

    fn index(self) -> usize {
        let (number, column) = match self {
            Self::All => return 0,
            Self::At(place, b' ') => (place, 26),
            Self::At(place, b'-') => (place, 27),
            Self::At(place, b'\'') => (place, 28),
            Self::At(place, capital) => (place, kind(capital)),
            Self::MoreThan(count, kind) => (count, Self::CHARACTERS + kind),
        };
        1 + number * Self::PER_PLACE + column
    }
}

fn kind(byte: u8) -> Kind {
    Letter::from_capital(byte).map_or(MARKS, Letter::index)
}

#[derive(Clone, Default)]
pub struct Shelf {
    /// In order, each once.
    words: Vec<Word>,
    /// One row after another, with a bit for each word.
    rows: Vec<u64>,
    /// For each block, the words that hold each letter. This repeats 26 of the rows, laid out by
    /// block so that vector instructions count all the letters at once.
    holders: Vec<[u64; 26]>,
}

impl Shelf {
    pub fn new(mut words: Vec<Word>) -> Self {
        words.sort_unstable();
        words.dedup();
        let len = words.first().map_or(0, Word::len);
        let blocks = words.len().div_ceil(BLOCK);
        // `len + 1`, since a board that shows one kind at every place asks for `MoreThan(len, _)`.
        let mut rows = vec![0; (1 + (len + 1) * Row::PER_PLACE) * blocks];
        for (index, word) in words.iter().enumerate() {
            let mut set =
                |row: Row| rows[row.index() * blocks + index / BLOCK] |= 1 << (index % BLOCK);
            set(Row::All);
            let mut seen = [0; KINDS];
            for (place, &byte) in word.as_array()[..len].iter().enumerate() {
                set(Row::At(place, byte));
                set(Row::MoreThan(seen[kind(byte)], kind(byte)));
                seen[kind(byte)] += 1;
            }
        }
        let holds =
            |letter: Letter, block| rows[Row::MoreThan(0, letter.index()).index() * blocks + block];
        let holders = (0..blocks)
            .map(|block| Letter::ALL.map(|letter| holds(letter, block)))
            .collect();
        Self {
            words,
            rows,
            holders,
        }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn fitting(&self, board: Board) -> impl Iterator<Item = Word> {
        let blocks = self.select(board).into_iter().zip(self.words.chunks(BLOCK));
        blocks.flat_map(|(bits, words)| ones(bits).map(|bit| words[bit]))
    }

    /// How many words fit.
    pub fn count(&self, board: Board) -> usize {
        let blocks = self.select(board).into_iter();
        blocks.map(|bits| bits.count_ones() as usize).sum()
    }

    /// For each unguessed letter, how many of the words that fit hold it.
    pub fn holding(&self, board: Board) -> [usize; 26] {
        let mut counts = [0; 26];
        let blocks = self.select(board).into_iter().zip(&self.holders);
        // After a few guesses most blocks are empty.
        for (selected, holders) in blocks.filter(|&(selected, _)| selected != 0) {
            for (count, holders) in counts.iter_mut().zip(holders) {
                *count += (selected & holders).count_ones() as usize;
            }
        }
        for letter in ones(bits_of(board.guessed()).into()) {
            counts[letter] = 0;
        }
        counts
    }

    /// A bit for each word that fits.
    fn select(&self, board: Board) -> Vec<u64> {
        let mut selected = self.row(Row::All).to_vec();
        let mut keep = |row: Row, wanted: bool| {
            let flip = if wanted { 0 } else { u64::MAX };
            for (selected, bits) in selected.iter_mut().zip(self.row(row)) {
                *selected &= bits ^ flip;
            }
        };
        let mut shown = [0; KINDS];
        for (place, cell) in board.cells().enumerate() {
            let byte = match cell {
                Cell::Hidden => continue,
                Cell::Shown(letter) => letter.capital(),
                Cell::Mark(mark) => mark as u8,
            };
            keep(Row::At(place, byte), true);
            shown[kind(byte)] += 1;
        }
        for kind in ones(bits_of(board.guessed()).into()).chain([MARKS]) {
            keep(Row::MoreThan(shown[kind], kind), false);
        }
        selected
    }

    fn row(&self, row: Row) -> &[u64] {
        let blocks = self.holders.len();
        &self.rows[row.index() * blocks..][..blocks]
    }
}
