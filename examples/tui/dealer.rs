//! Dealing rounds from a list, as the `hangman` command does.

use std::collections::HashSet;

use hangman_core::{Guess, Phrase, Round, console::WordBank, deal};

pub struct Dealer {
    pub bank: WordBank,
    pub is_evil: bool,
    seed: u64,
    dealt: u64,
    /// The secrets that have ended a round. An evil host ends on others than those that it deals.
    played: HashSet<Phrase>,
}

impl Dealer {
    pub fn new(bank: WordBank, seed: u64, is_evil: bool) -> Self {
        Self {
            bank,
            is_evil,
            seed,
            dealt: 0,
            played: HashSet::new(),
        }
    }

    /// The next secret that has not been played since all were.
    pub fn deal(&mut self) -> Phrase {
        if self.unplayed().next().is_none() {
            self.played.clear();
        }
        loop {
            let secret =
                deal(self.bank.phrases(), self.seed, self.dealt).expect("a bank has a phrase");
            self.dealt += 1;
            if !self.played.contains(secret) {
                return secret.clone();
            }
        }
    }

    /// Plays a line in a round on a secret that was dealt.
    pub fn answer(&self, round: &mut Round, line: &str) -> Option<Guess> {
        if self.is_evil {
            round.play_evil(line, self.unplayed())
        } else {
            round.play(line)
        }
    }

    pub fn note_the_end(&mut self, round: &Round) {
        if self.is_evil {
            self.played.insert(round.secret().clone());
        }
    }

    pub fn clue(&self, round: &Round) -> Option<&str> {
        self.bank.clue(round.secret()).filter(|_| !self.is_evil)
    }

    fn unplayed(&self) -> impl Iterator<Item = &Phrase> {
        let phrases = self.bank.phrases().iter();
        phrases.filter(|phrase| !self.played.contains(phrase))
    }
}
