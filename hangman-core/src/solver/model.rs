//! How words are spelt: the chance of each symbol, given the run of symbols before it.
//!
//! It is an n-gram model with interpolated Kneser-Ney smoothing. A run trusts what has followed it
//! only so far, and leaves the rest of the chance to the run that is one symbol shorter.

use alloc::{vec, vec::Vec};

use super::{
    bits::ones,
    runs::{self, EDGE, EMPTY, Run, SYMBOLS, Symbol},
};
use crate::engine::Word;

/// How much evidence a follower needs to be half trusted, by the length of the run that it follows.
/// A long run is seldom met again by accident.
const DOUBT: [f32; runs::MAX_LEN] = [5.0, 4.5, 4.0, 3.5, 3.0, 2.5, 2.0, 1.5];
/// A run's evidence is 1 for each different symbol seen before it, and this much for each repeat.
const REPEAT: f32 = 0.03;

/// The latest symbols that have been read, as one of the model's runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context(usize);

#[derive(Clone)]
pub struct Model {
    runs: Vec<Run>,
    /// One for each run.
    odds: Vec<Odds>,
}

#[derive(Clone, Copy)]
struct Odds {
    /// The chance of the run's last symbol, after the others.
    chance: f32,
    /// The share of what comes next that the run leaves to the shorter run.
    left_over: f32,
}

impl Model {
    pub fn learn(words: impl Iterator<Item = Word>) -> Self {
        let (runs, counts) = runs::count(words);
        let evidence = evidence(&runs, &counts);
        let knowing_nothing = Odds {
            chance: 1.0 / float(SYMBOLS),
            left_over: 1.0,
        };
        let mut odds = vec![knowing_nothing; runs.len()];
        // Shorter runs come first, so their odds are ready when a longer one needs them.
        for (parent, run) in runs
            .iter()
            .enumerate()
            .filter(|(_, run)| run.followers != 0)
        {
            // The two parts add up to the evidence. The more there is, the more of it is trusted.
            let doubt = DOUBT[usize::from(run.len)];
            let trusted = |at: usize| evidence[at] * evidence[at] / (evidence[at] + doubt);
            let doubted = |at: usize| evidence[at] * doubt / (evidence[at] + doubt);

            let total: f32 = evidence[run.children()].iter().sum();
            let left_over = run.children().map(doubted).sum::<f32>() / total;
            odds[parent].left_over = left_over;
            for child in run.children() {
                let by_shorter = odds[runs[child].shorter].chance;
                odds[child].chance = trusted(child) / total + left_over * by_shorter;
            }
        }
        Self { runs, odds }
    }

    /// The context in which the reading of a word starts.
    pub fn start(&self) -> Context {
        Context(self.runs[EMPTY].child(EDGE))
    }

    /// Visits each symbol that has a bit in `wanted`, with its chance and the context after it.
    pub fn follow(
        &self,
        Context(mut at): Context,
        mut wanted: u32,
        mut visit: impl FnMut(Symbol, f64, Context),
    ) {
        let mut share = 1.0;
        // This ends at the empty run, if not before: every symbol follows that.
        while wanted != 0 {
            let run = &self.runs[at];
            for symbol in ones((wanted & run.followers).into()) {
                let child = run.child(symbol);
                let chance = share * f64::from(self.odds[child].chance);
                visit(symbol, chance, Context(child));
            }
            wanted &= !run.followers;
            share *= f64::from(self.odds[at].left_over);
            at = run.shorter;
        }
    }

    /// Forgets the earliest symbols of a run that was never seen to go on, as they tell nothing.
    /// After an edge, that leaves the edge alone.
    pub fn trim(&self, Context(mut at): Context) -> Context {
        while self.runs[at].followers == 0 {
            at = self.runs[at].shorter;
        }
        Context(at)
    }
}

/// How much speaks for each run. A run is asked only where the longer ones that end in it know too
/// little, so what counts is after how many different symbols it came, more than how often.
fn evidence(runs: &[Run], counts: &[usize]) -> Vec<f32> {
    let mut repeats = vec![0; runs.len()];
    for (longer, count) in runs.iter().zip(counts).skip(1) {
        repeats[longer.shorter] += count - 1;
    }
    let weigh =
        |(count, repeats): (&usize, usize)| float(count - repeats) + REPEAT * float(repeats);
    counts.iter().zip(repeats).map(weigh).collect()
}

#[expect(
    clippy::cast_precision_loss,
    reason = "a large count need not be exact"
)]
fn float(count: usize) -> f32 {
    count as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::BUILT_IN_WORDS;

    #[test]
    fn in_every_context_each_symbol_has_a_chance_and_they_add_up_to_one() {
        for count in [0, 1, 200] {
            let model = Model::learn(BUILT_IN_WORDS[..count].iter().copied());
            for at in 0..model.runs.len() {
                let mut chances = [0.0; SYMBOLS];
                model.follow(Context(at), (1 << SYMBOLS) - 1, |symbol, chance, _| {
                    chances[symbol] += chance;
                });
                assert!(chances.iter().all(|&chance| chance > 0.0));
                assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-5);
            }
        }
    }

    #[test]
    fn of_runs_that_were_each_seen_once_the_longer_is_trusted_more() {
        let model = Model::learn([crate::word!("abcdefgh")].into_iter());
        let (mut at, mut left_over) = (model.start().0, 1.0);
        for symbol in (2..8).rev() {
            at = model.runs[at].child(symbol);
            assert!(model.odds[at].left_over < left_over);
            left_over = model.odds[at].left_over;
        }
    }

    #[test]
    fn a_run_counts_in_full_only_after_a_new_symbol() {
        let words = ["ax", "bax", "cax", "ay", "az"].map(|word| word.parse().unwrap());
        let (runs, counts) = runs::count(words.into_iter());
        let a = runs[EMPTY].child(0);
        // Each count includes the 1 that every symbol starts with.
        assert_eq!(counts[a], 5 + 1);
        let expected = 3.0 + 2.0 * REPEAT + 1.0;
        assert!((evidence(&runs, &counts)[a] - expected).abs() < 1e-5);
    }
}
