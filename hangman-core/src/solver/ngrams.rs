//! The n-grams of some words, as a trie, with their counts. An n-gram is n symbols in a row.
//!
//! A word is read from right to left, which wins a few more games than the other way, and has a boundary
//! at both ends. With `|` for that, CAT is `|TAC|`. Its n-grams are `|`, `|T`, `T`, `TA` and so on.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::ops::Range;

use crate::engine::Word;

/// A letter's index, or [`BOUNDARY`].
pub type Symbol = usize;
/// Either end of a word. A space, hyphen or apostrophe ends one word and starts the next.
pub const BOUNDARY: Symbol = 26;
pub const SYMBOLS: usize = BOUNDARY + 1;

/// The index of the empty n-gram, which is the root of the trie.
pub const EMPTY: usize = 0;

/// The length of the longest n-gram. A higher order takes more memory, and wins hardly more words.
pub const ORDER: usize = 8;

/// The symbols from some place of a word onwards.
type Window = [u8; ORDER];
/// Fills a window that reaches past the end of its word.
const PADDING: u8 = u8::MAX;

/// A node of the trie. Its children are the n-grams that extend it by one symbol.
#[derive(Clone, Copy, Default)]
pub struct Ngram {
    /// How many symbols it has.
    pub len: u8,
    /// A bit for each symbol that has been seen to come next.
    pub successors: u32,
    /// The children lie side by side from here, in the order of their last symbols.
    first_child: usize,
    /// The index of this n-gram without its first symbol, to which the model backs off.
    pub suffix: usize,
}

impl Ngram {
    pub fn children(&self) -> Range<usize> {
        self.first_child..self.child(SYMBOLS)
    }

    /// The index of this n-gram extended by one of its successors.
    pub fn child(&self, successor: Symbol) -> usize {
        let earlier = self.successors & ((1 << successor) - 1);
        self.first_child + earlier.count_ones() as usize
    }
}

/// The n-grams, with the shortest first, and the count of each.
pub fn count(words: impl Iterator<Item = Word>) -> (Vec<Ngram>, Vec<usize>) {
    let mut windows = windows(words);
    // This brings the windows that start with any one n-gram together.
    windows.sort_unstable_by_key(|&window| u64::from_be_bytes(window));

    let (mut ngrams, mut counts) = (vec![Ngram::default()], vec![windows.len()]);
    // Each n-gram that is yet to get its children, with the windows that start with it.
    let mut waiting = VecDeque::from([(EMPTY, &windows[..])]);
    while let Some((parent, windows)) = waiting.pop_front() {
        let len = usize::from(ngrams[parent].len);
        ngrams[parent].first_child = ngrams.len();
        let groups = windows.chunk_by(|a, b| a[len] == b[len]);
        for group in groups.filter(|group| group[0][len] != PADDING) {
            let successor = group[0][len].into();
            let suffix = match parent {
                EMPTY => EMPTY,
                _ => ngrams[ngrams[parent].suffix].child(successor),
            };
            if len + 1 < ORDER {
                waiting.push_back((ngrams.len(), group));
            }
            ngrams[parent].successors |= 1 << successor;
            ngrams.push(Ngram {
                len: ngrams[parent].len + 1,
                suffix,
                ..Ngram::default()
            });
            counts.push(group.len());
        }
    }
    ngrams.shrink_to_fit();
    (ngrams, counts)
}

/// A window from each letter of each word, and from the boundary at which its reading starts.
#[expect(clippy::cast_possible_truncation, reason = "there are 27 symbols")]
fn windows(words: impl Iterator<Item = Word>) -> Vec<Window> {
    let in_front = |symbol: Symbol, mut window: Window| {
        window.rotate_right(1);
        window[0] = symbol as u8;
        window
    };
    let alone = |symbol| in_front(symbol, [PADDING; ORDER]);

    // Add-one smoothing: each symbol is counted once by itself, so that none is impossible.
    let mut windows: Vec<Window> = (0..SYMBOLS).map(alone).collect();
    for word in words {
        let parts = word.as_array().split(|byte| !byte.is_ascii_uppercase());
        for part in parts.filter(|part| !part.is_empty()) {
            let letters = part.iter().map(|capital| Symbol::from(capital - b'A'));
            let mut window = alone(BOUNDARY);
            for symbol in letters.chain([BOUNDARY]) {
                window = in_front(symbol, window);
                windows.push(window);
            }
        }
    }
    windows
}
