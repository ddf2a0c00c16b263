//! The fewest words that any player can lose, by a search that tries every letter at every board.
//!
//! It shares no code with the library's solver, which the benchmark `optimum` checks against it.
//! It leaves out only what cannot help: a letter that tells no word from another, the other letters
//! where one cannot miss, and lines of play that must lose as many words as one that was found.

use std::{array, cmp::Reverse, collections::HashMap};

/// The words must be different, in capitals from A to Z, and all of one length of at most 32.
pub fn fewest_losses(words: &[&str], lives: u8) -> usize {
    let places_in = |word: &&str| {
        let mut places = [0; 26];
        for (at, byte) in word.bytes().enumerate() {
            places[usize::from(byte - b'A')] |= 1 << at;
        }
        places
    };
    let mut search = Exact {
        answers: words.iter().map(places_in).collect(),
        known: HashMap::new(),
    };
    let all: Vec<usize> = (0..words.len()).collect();
    search.losses(&all, lives.into(), usize::MAX)
}

/// A set of words is their places in the list, in order.
struct Exact {
    /// For each word and each letter, a bit for each place where the word has the letter.
    answers: Vec<[u32; 26]>,
    /// The sets that were searched: their losses, and whether that is exact or only a lower limit.
    known: HashMap<u64, (usize, bool)>,
}

impl Exact {
    /// The fewest losses if they are below `limit`, and else some lower limit that is `limit` or more.
    fn losses(&mut self, set: &[usize], lives: usize, limit: usize) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Each miss rules out a word, so the last word is known in time.
        if set.len() <= lives {
            return 0;
        }
        let mut letters = self.telling_letters(set);
        // A set is all the words that answer as its first does to the letters that tell nothing.
        let telling: u64 = letters.iter().map(|&(letter, _)| 1 << letter).sum();
        let key = (set[0] as u64) << 34 | (lives as u64) << 26 | telling;
        let known = match self.known.get(&key) {
            Some(&(losses, is_exact)) if is_exact || losses >= limit => return losses,
            known => known.map_or(0, |&(losses, _)| losses),
        };

        letters.sort_by_key(|&(_, hits)| Reverse(hits));
        if letters[0].1 == set.len() {
            letters.truncate(1);
        }
        // The words that have none of the next so many letters are lost.
        let reach = |count| {
            letters
                .iter()
                .take(count)
                .map(|&(_, hits)| hits)
                .sum::<usize>()
        };
        let (reach_of_all, reach_of_the_rest) = (reach(lives), reach(lives - 1));
        let at_least = known.max(set.len().saturating_sub(reach_of_all));
        if at_least >= limit {
            return at_least;
        }
        let mut fewest = limit;
        for (letter, hits) in letters {
            if fewest <= at_least.max(set.len().saturating_sub(hits + reach_of_the_rest)) {
                break;
            }
            // A miss takes a life and leaves out `hits` words, each of which saves one loss at most.
            // If that is no better, neither is any letter with fewer hits.
            if fewest < set.len() && self.losses(set, lives - 1, fewest + hits) >= fewest + hits {
                break;
            }
            fewest = fewest.min(self.losses_after(letter, set, lives, fewest));
        }
        self.known.insert(key, (fewest, fewest < limit));
        fewest
    }

    fn losses_after(&mut self, letter: usize, set: &[usize], lives: usize, limit: usize) -> usize {
        let mut misses = set.to_vec();
        misses.retain(|&word| self.answers[word][letter] == 0);
        let mut losses = self.losses(&misses, lives - 1, limit);
        if losses >= limit {
            return losses;
        }
        let answers = set.iter().map(|&word| (self.answers[word][letter], word));
        let mut hits: Vec<(u32, usize)> = answers.filter(|&(places, _)| places != 0).collect();
        hits.sort_unstable();
        let families = hits.chunk_by(|one, other| one.0 == other.0);
        let mut families: Vec<_> = families.filter(|family| family.len() > lives).collect();
        families.sort_by_key(|family| Reverse(family.len()));
        for family in families {
            let family: Vec<usize> = family.iter().map(|&(_, word)| word).collect();
            losses += self.losses(&family, lives, limit - losses);
            if losses >= limit {
                break;
            }
        }
        losses
    }

    /// The letters to which the words do not all answer alike, each with the number of its hits.
    fn telling_letters(&self, set: &[usize]) -> Vec<(usize, usize)> {
        let (first, mut hits, mut differences) = (self.answers[set[0]], [0_u32; 26], [0; 26]);
        for &word in set {
            let answers = &self.answers[word];
            hits = array::from_fn(|letter| hits[letter] + u32::from(answers[letter] != 0));
            differences =
                array::from_fn(|letter| differences[letter] | (answers[letter] ^ first[letter]));
        }
        let telling = (0..26).filter(|&letter| differences[letter] != 0);
        telling
            .map(|letter| (letter, hits[letter] as usize))
            .collect()
    }
}
