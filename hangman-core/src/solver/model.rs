//! How words are spelt: the probability of each symbol, given its context, the symbols before it.
//!
//! It is an n-gram model with interpolated Kneser-Ney smoothing: each count is discounted, and the
//! probability that this frees goes to the context that is one symbol shorter. It departs from the
//! textbook in [`MAX_DISCOUNT`] and [`REPEAT_WEIGHT`].

use alloc::{vec, vec::Vec};

use super::{
    bits::ones,
    ngrams::{self, BOUNDARY, EMPTY, Ngram, SYMBOLS, Symbol},
};
use crate::engine::Word;

/// A count `c` is discounted by `c * d / (c + d)`, and not by a constant. This is `d` for each length
/// of context. It is less for a long one, which seldom recurs by accident.
const MAX_DISCOUNT: [f32; ngrams::ORDER] = [5.0, 4.5, 4.0, 3.5, 3.0, 2.5, 2.0, 1.5];
/// What an n-gram adds to its continuation count each time that it recurs after the same symbol.
const REPEAT_WEIGHT: f32 = 0.03;

/// The latest symbols that have been read, as the index of one of the model's n-grams.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context(usize);

#[derive(Clone)]
pub struct Model {
    ngrams: Vec<Ngram>,
    /// One for each n-gram.
    estimates: Vec<Estimate>,
}

#[derive(Clone, Copy)]
struct Estimate {
    /// The probability of the n-gram's last symbol, given the others.
    probability: f32,
    /// With the n-gram as the context, the share of the probability that goes to its suffix.
    backoff: f32,
}

impl Model {
    pub fn learn(words: impl Iterator<Item = Word>) -> Self {
        let (ngrams, counts) = ngrams::count(words);
        let counts = continuation_counts(&ngrams, &counts);
        let uniform = Estimate {
            probability: 1.0 / float(SYMBOLS),
            backoff: 1.0,
        };
        let mut estimates = vec![uniform; ngrams.len()];
        // Shorter n-grams come first, so their estimates are ready when a longer one needs them.
        for parent in (0..ngrams.len()).filter(|&at| ngrams[at].successors != 0) {
            let context = &ngrams[parent];
            let max = MAX_DISCOUNT[usize::from(context.len)];
            let discount = |at: usize| counts[at] * max / (counts[at] + max);
            let discounted = |at: usize| counts[at] * counts[at] / (counts[at] + max);

            let total: f32 = counts[context.children()].iter().sum();
            let backoff = context.children().map(discount).sum::<f32>() / total;
            estimates[parent].backoff = backoff;
            for child in context.children() {
                let lower_order = estimates[ngrams[child].suffix].probability;
                estimates[child].probability = discounted(child) / total + backoff * lower_order;
            }
        }
        Self { ngrams, estimates }
    }

    /// The context in which the reading of a word starts.
    pub fn start(&self) -> Context {
        Context(self.ngrams[EMPTY].child(BOUNDARY))
    }

    /// Visits each symbol that has a bit in `wanted`, with its probability and the next context.
    pub fn predict(
        &self,
        Context(mut at): Context,
        mut wanted: u32,
        mut visit: impl FnMut(Symbol, f64, Context),
    ) {
        let mut weight = 1.0;
        // Backing off ends at the empty context, if not before: every symbol follows that.
        while wanted != 0 {
            let ngram = &self.ngrams[at];
            for symbol in ones((wanted & ngram.successors).into()) {
                let child = ngram.child(symbol);
                let probability = weight * f64::from(self.estimates[child].probability);
                visit(symbol, probability, Context(child));
            }
            wanted &= !ngram.successors;
            weight *= f64::from(self.estimates[at].backoff);
            at = ngram.suffix;
        }
    }

    /// Backs off to the longest suffix of the context that has a successor, which predicts the same.
    /// After a boundary, that is the boundary by itself.
    pub fn back_off(&self, Context(mut at): Context) -> Context {
        while self.ngrams[at].successors == 0 {
            at = self.ngrams[at].suffix;
        }
        Context(at)
    }
}

/// For each n-gram, how many different symbols came before it, plus a little for each repeat. This
/// predicts better than its plain count, since the model backs off to it only in an unfamiliar context.
fn continuation_counts(ngrams: &[Ngram], counts: &[usize]) -> Vec<f32> {
    let mut repeats = vec![0; ngrams.len()];
    for (longer, count) in ngrams.iter().zip(counts).skip(1) {
        repeats[longer.suffix] += count - 1;
    }
    let weigh =
        |(count, repeats): (&usize, usize)| float(count - repeats) + REPEAT_WEIGHT * float(repeats);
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
    fn in_every_context_the_probabilities_are_positive_and_add_up_to_one() {
        for count in [0, 1, 200] {
            let model = Model::learn(BUILT_IN_WORDS[..count].iter().copied());
            for at in 0..model.ngrams.len() {
                let mut probabilities = [0.0; SYMBOLS];
                model.predict(Context(at), (1 << SYMBOLS) - 1, |symbol, probability, _| {
                    probabilities[symbol] += probability;
                });
                assert!(probabilities.iter().all(|&probability| probability > 0.0));
                assert!((probabilities.iter().sum::<f64>() - 1.0).abs() < 1e-5);
            }
        }
    }

    #[test]
    fn of_contexts_that_were_each_seen_once_the_longer_backs_off_less() {
        let model = Model::learn([crate::word!("abcdefgh")].into_iter());
        let (mut at, mut backoff) = (model.start().0, 1.0);
        for symbol in (2..8).rev() {
            at = model.ngrams[at].child(symbol);
            assert!(model.estimates[at].backoff < backoff);
            backoff = model.estimates[at].backoff;
        }
    }

    #[test]
    fn an_ngram_counts_in_full_only_after_a_new_symbol() {
        let words = ["ax", "bax", "cax", "ay", "az"].map(|word| word.parse().unwrap());
        let (ngrams, counts) = ngrams::count(words.into_iter());
        let a = ngrams[EMPTY].child(0);
        // Each count includes the 1 that every symbol starts with.
        assert_eq!(counts[a], 5 + 1);
        let expected = 3.0 + 2.0 * REPEAT_WEIGHT + 1.0;
        assert!((continuation_counts(&ngrams, &counts)[a] - expected).abs() < 1e-5);
    }
}
