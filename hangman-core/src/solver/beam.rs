//! The chance that each letter is in the secret, by a beam search of the spellings that fit a board.
//!
//! There are too many spellings to list. So the search reads the board a place at a time, as the model
//! does, and prunes all but the likeliest ways to have filled the blanks so far. Those that end in the
//! same context are merged by adding their probabilities, as in the forward algorithm.

use alloc::{vec, vec::Vec};

use super::{
    bits::bits_of,
    model::{Context, Model},
    ngrams::{BOUNDARY, SYMBOLS, Symbol},
};
use crate::engine::{Board, Cell};

/// How many steps are kept in all, shared out among a board's places. It bounds the time of a call.
const BUDGET: usize = 1500;

/// Some ways to fill the blanks so far, which all end in one context.
struct Path {
    context: Context,
    /// The sum of their probabilities.
    weight: f64,
    /// For each symbol, the chance that one of the blanks holds it, given this path.
    holding: [f64; SYMBOLS],
}

/// The path at index `path`, extended by `symbol` in the next blank, and by any shown places after it.
struct Step {
    path: usize,
    symbol: Symbol,
    context: Context,
    weight: f64,
}

/// For each letter, at its index, the chance that it is in a blank of the board.
/// `places` is the board's length, or the total length of all the boards that share one [`BUDGET`].
pub fn chances(model: &Model, board: Board, places: usize) -> [f64; SYMBOLS] {
    let unguessed = bits_of(&!board.guessed());
    let cells: Vec<Cell> = board.cells().collect();
    let mut beam = Beam::new(model, BUDGET / places);
    for cell in cells.into_iter().rev() {
        match cell {
            Cell::Hidden => beam.fill_blank(unguessed),
            Cell::Shown(letter) => beam.read(letter.index()),
            Cell::Mark(_) => beam.read(BOUNDARY),
        }
    }
    beam.read(BOUNDARY);
    // After a boundary there is one context, so everything merges.
    beam.merged()
        .first()
        .map_or([0.0; SYMBOLS], |all| all.holding)
}

struct Beam<'a> {
    model: &'a Model,
    /// How many steps are kept from one blank to the next.
    width: usize,
    /// The ways to fill the blanks before the latest one.
    paths: Vec<Path>,
    /// The steps that extend those paths.
    steps: Vec<Step>,
}

impl<'a> Beam<'a> {
    fn new(model: &'a Model, width: usize) -> Self {
        let (context, weight) = (model.start(), 1.0);
        let path = Path {
            context,
            weight,
            holding: [0.0; SYMBOLS],
        };
        // No blank has been filled yet. A boundary stands in, since no caller asks for its chance.
        let step = Step {
            path: 0,
            symbol: BOUNDARY,
            context,
            weight,
        };
        Self {
            model,
            width,
            paths: vec![path],
            steps: vec![step],
        }
    }

    /// Extends every step by a symbol that the board shows.
    fn read(&mut self, symbol: Symbol) {
        for step in &mut self.steps {
            self.model
                .predict(step.context, 1 << symbol, |_, probability, context| {
                    step.weight *= probability;
                    step.context = context;
                });
        }
    }

    /// Merges the likeliest steps into paths, and extends each path by each of these letters.
    fn fill_blank(&mut self, letters: u32) {
        self.paths = self.merged();
        self.steps.clear();
        for (index, path) in self.paths.iter().enumerate() {
            self.model
                .predict(path.context, letters, |symbol, probability, context| {
                    self.steps.push(Step {
                        path: index,
                        symbol,
                        context,
                        weight: path.weight * probability,
                    });
                });
        }
    }

    fn prune(&mut self) {
        if self.steps.len() > self.width {
            self.steps.select_nth_unstable_by(self.width, |a, b| {
                let heavier_first = b.weight.total_cmp(&a.weight);
                heavier_first.then_with(|| a.id().cmp(&b.id()))
            });
            self.steps.truncate(self.width);
        }
    }

    /// One path for each context that the likeliest steps reach.
    fn merged(&mut self) -> Vec<Path> {
        self.prune();
        for step in &mut self.steps {
            step.context = self.model.back_off(step.context);
        }
        self.steps
            .sort_unstable_by_key(|step| (step.context, step.id()));
        let alike = self.steps.chunk_by(|a, b| a.context == b.context);
        alike.map(|steps| self.merge(steps)).collect()
    }

    fn merge(&self, steps: &[Step]) -> Path {
        let weight: f64 = steps.iter().map(|step| step.weight).sum();
        let mut holding = [0.0; SYMBOLS];
        for step in steps {
            let share = step.weight / weight;
            let mut held = self.paths[step.path].holding;
            held[step.symbol] = 1.0;
            for (holding, held) in holding.iter_mut().zip(held) {
                *holding += share * held;
            }
        }
        Path {
            context: steps[0].context,
            weight,
            holding,
        }
    }
}

impl Step {
    /// Differs for every step. It breaks ties, so that every platform keeps and adds the same steps
    /// in the same order.
    fn id(&self) -> usize {
        self.path * SYMBOLS + self.symbol
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Letter, words::BUILT_IN_WORDS};

    /// The model's chance of one whole spelling.
    fn chance_of(model: &Model, spelling: &[u8]) -> f64 {
        let symbol = |&byte: &u8| Letter::from_capital(byte).map_or(BOUNDARY, Letter::index);
        let (mut product, mut at) = (1.0, model.start());
        for symbol in spelling.iter().rev().map(symbol).chain([BOUNDARY]) {
            model.predict(at, 1 << symbol, |_, probability, context| {
                (product, at) = (product * probability, context);
            });
        }
        product
    }

    /// The slow twin of [`chances`]: a sum over every way to fill the blanks.
    fn exact_chances(model: &Model, board: Board) -> [f64; 26] {
        let mut spellings = vec![board.pattern().as_bytes().to_vec()];
        for (place, _) in board.pattern().match_indices('_') {
            let fill = |spelling: Vec<u8>| {
                (!board.guessed()).into_iter().map(move |letter| {
                    let mut filled = spelling.clone();
                    filled[place] = letter.capital();
                    filled
                })
            };
            spellings = spellings.into_iter().flat_map(fill).collect();
        }
        let (mut total, mut holding) = (0.0, [0.0; 26]);
        for spelling in spellings {
            let chance = chance_of(model, &spelling);
            total += chance;
            for letter in !board.guessed() {
                if spelling.contains(&letter.capital()) {
                    holding[letter.index()] += chance;
                }
            }
        }
        holding.map(|weight| weight / total)
    }

    /// The most by which the beam is wrong about any letter.
    fn error(model: &Model, pattern: &str, misses: &str) -> f64 {
        let board = Board::from_pattern(pattern, misses.parse().unwrap(), 1).unwrap();
        let pairs =
            exact_chances(model, board)
                .into_iter()
                .zip(chances(model, board, pattern.len()));
        let errors = pairs.map(|(exact, beam)| (exact - beam).abs());
        errors.max_by(f64::total_cmp).unwrap()
    }

    #[test]
    fn the_beam_is_exact_where_it_drops_nothing() {
        let model = Model::learn(BUILT_IN_WORDS.iter().copied());
        let all_but_five = "BCDFGHIJKLMNOPQUVWXYZ";
        for (pattern, misses) in [
            ("_", ""),
            ("__", "E"),
            ("_A__IT", "BCDEFGHJKLMNOPQUV"),
            ("I_E CREA_", "S"),
            ("'_' _O-O_", "BCDFGHJKLMNP"),
            ("___", all_but_five),
        ] {
            let error = error(&model, pattern, misses);
            assert!(error < 1e-12, "{pattern}: {error}");
        }
    }

    #[test]
    fn the_beam_is_close_where_it_drops_the_unlikely() {
        let model = Model::learn(BUILT_IN_WORDS.iter().copied());
        for (pattern, misses) in [("___", ""), ("_A__E", "S"), ("__O_ING", "E")] {
            let error = error(&model, pattern, misses);
            assert!(error < 0.05, "{pattern}: {error}");
        }
    }
}
