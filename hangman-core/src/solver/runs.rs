//! Every run of up to eight symbols in some words, as a tree, with how often each occurs.
//!
//! A word is read from right to left, which wins a little more than the other way, and has an edge
//! at both ends. With `|` for the edge, CAT is `|TAC|`. Its runs are `|`, `|T`, `T`, `TA` and so on.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::ops::Range;

use crate::engine::Word;

/// A letter's index, or [`EDGE`].
pub type Symbol = usize;
/// Either end of a word. A mark ends one word and starts the next.
pub const EDGE: Symbol = 26;
pub const SYMBOLS: usize = EDGE + 1;

/// Where the empty run is. It is the root of the tree.
pub const EMPTY: usize = 0;

/// The length of the longest run. Longer ones take more memory, and win hardly more words.
pub const MAX_LEN: usize = 8;

/// The symbols from some place of a word onwards.
type Window = [u8; MAX_LEN];
/// Fills a window that reaches past the end of its word.
const PADDING: u8 = u8::MAX;

/// A node of the tree. Its children are the runs that go on for one more symbol.
#[derive(Clone, Copy, Default)]
pub struct Run {
    /// How many symbols it has.
    pub len: u8,
    /// A bit for each symbol that has been seen to come next.
    pub followers: u32,
    /// The children lie side by side from here, in the order of their last symbols.
    first_child: usize,
    /// Where this run is without its first symbol.
    pub shorter: usize,
}

impl Run {
    pub fn children(&self) -> Range<usize> {
        self.first_child..self.child(SYMBOLS)
    }

    /// Where this run is with one of its followers added.
    pub fn child(&self, follower: Symbol) -> usize {
        let earlier = self.followers & ((1 << follower) - 1);
        self.first_child + earlier.count_ones() as usize
    }
}

/// The runs, with the shortest first, and how often each occurs.
pub fn count(words: impl Iterator<Item = Word>) -> (Vec<Run>, Vec<usize>) {
    let mut windows = windows(words);
    // This brings the windows that start with any one run together.
    windows.sort_unstable_by_key(|&window| u64::from_be_bytes(window));

    let (mut runs, mut counts) = (vec![Run::default()], vec![windows.len()]);
    // Each run that is yet to get its children, with the windows that start with it.
    let mut waiting = VecDeque::from([(EMPTY, &windows[..])]);
    while let Some((parent, windows)) = waiting.pop_front() {
        let len = usize::from(runs[parent].len);
        runs[parent].first_child = runs.len();
        let groups = windows.chunk_by(|a, b| a[len] == b[len]);
        for group in groups.filter(|group| group[0][len] != PADDING) {
            let follower = group[0][len].into();
            let shorter = match parent {
                EMPTY => EMPTY,
                _ => runs[runs[parent].shorter].child(follower),
            };
            if len + 1 < MAX_LEN {
                waiting.push_back((runs.len(), group));
            }
            runs[parent].followers |= 1 << follower;
            runs.push(Run {
                len: runs[parent].len + 1,
                shorter,
                ..Run::default()
            });
            counts.push(group.len());
        }
    }
    runs.shrink_to_fit();
    (runs, counts)
}

/// A window from each letter of each word, and from the edge at which its reading starts.
#[expect(clippy::cast_possible_truncation, reason = "there are 27 symbols")]
fn windows(words: impl Iterator<Item = Word>) -> Vec<Window> {
    let in_front = |symbol: Symbol, mut window: Window| {
        window.rotate_right(1);
        window[0] = symbol as u8;
        window
    };
    let alone = |symbol| in_front(symbol, [PADDING; MAX_LEN]);

    // Each symbol is seen once by itself, so that none is impossible.
    let mut windows: Vec<Window> = (0..SYMBOLS).map(alone).collect();
    for word in words {
        let parts = word.as_array().split(|byte| !byte.is_ascii_uppercase());
        for part in parts.filter(|part| !part.is_empty()) {
            let letters = part.iter().map(|capital| Symbol::from(capital - b'A'));
            let mut window = alone(EDGE);
            for symbol in letters.chain([EDGE]) {
                window = in_front(symbol, window);
                windows.push(window);
            }
        }
    }
    windows
}
