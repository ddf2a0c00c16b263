//! The chances of the letters in a pattern of several words, each of which is weighed on its own.

use alloc::vec::Vec;

use super::{Solver, beam};
use crate::engine::{Board, Letter, Letters, Word};

/// A part may be an unknown word, such as a name, if the known words that fit it weigh less than this.
const FEW_WORDS: f64 = 50.0;
/// The weight that such a part gives to the letter model's spellings, all together. A known word has 1.
const UNKNOWN_WORD_WEIGHT: f64 = 0.5;

/// For each letter, at its index, the chance that it is in none of the blanks. The pattern must
/// be in capitals with no accents.
pub fn chances_of_a_miss(solver: &Solver, pattern: &str, guessed: Letters) -> [f64; 26] {
    // IT'S is two parts. The second keeps its apostrophe, so that `'_` suggests 'S rather than A or I.
    let spaced = pattern.replace('\'', " '");
    let words = spaced.split(|c: char| !c.is_ascii_uppercase() && c != '_' && c != '\'');
    let pieces = words.flat_map(|word| word.as_bytes().chunks(Word::MAX_LEN));
    let open = pieces.filter(|piece| piece.contains(&b'_'));
    let mut parts: Vec<Part> = open
        .filter_map(|piece| Part::new(solver, str::from_utf8(piece).ok()?, guessed))
        .collect();

    if let Some(model) = &solver.model {
        let unsure: Vec<&mut Part> = parts
            .iter_mut()
            .filter(|part| part.weight < FEW_WORDS)
            .collect();
        // The parts share the work that one board would get.
        let places = unsure.iter().map(|part| part.board.pattern().len()).sum();
        for part in unsure {
            part.add(
                UNKNOWN_WORD_WEIGHT,
                beam::chances(model, part.board, places),
            );
        }
    }

    let mut chances = [1.0; 26];
    for part in parts.iter().filter(|part| part.weight > 0.0) {
        for (chance, holding) in chances.iter_mut().zip(part.holding) {
            *chance *= 1.0 - holding / part.weight;
        }
    }
    chances
}

/// One word of a pattern, and the words that it may be.
struct Part {
    board: Board,
    /// The total weight of those words. A word weighs 1, or more if it is common in English.
    weight: f64,
    /// For each letter, the weight of those that hold it.
    holding: [f64; 26],
}

impl Part {
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn new(solver: &Solver, pattern: &str, guessed: Letters) -> Option<Self> {
        // A letter that shows only in other words has missed this one.
        let misses = guessed - pattern.chars().filter_map(Letter::new).collect();
        let with_apostrophe = Board::from_pattern(pattern, misses, 1).ok()?;
        let board = Board::from_pattern(pattern.trim_start_matches('\''), misses, 1).ok()?;

        let shelf = solver.shelf(board);
        let mut part = Self {
            board,
            weight: shelf.count(board) as f64,
            holding: shelf.holding(board).map(|count| count as f64),
        };
        for &(word, weight) in solver
            .common
            .iter()
            .filter(|(word, _)| with_apostrophe.fits(*word))
        {
            part.add(
                weight,
                Letter::ALL.map(|letter| f64::from(word.contains(letter))),
            );
        }
        Some(part)
    }

    /// Adds words of this weight in all, given the share of them that holds each letter.
    fn add(&mut self, weight: f64, shares: impl IntoIterator<Item = f64>) {
        self.weight += weight;
        for (holding, share) in self.holding.iter_mut().zip(shares) {
            *holding += weight * share;
        }
    }
}
