//! The computer as the guesser. It sees only what a player would.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
};

use hangman_core::{Letter, Phrase, Round, Solver, Status, Word, WordList, console::WordBank};

pub struct Computer {
    /// What it has yet to learn: some words, and the file of a dictionary.
    to_learn: Option<(Vec<Word>, PathBuf)>,
    solver: Arc<OnceLock<Solver>>,
}

impl Computer {
    pub fn new(bank: &WordBank, dictionary: PathBuf) -> Self {
        let words = bank.phrases().iter().filter_map(Phrase::word).collect();
        Self {
            to_learn: Some((words, dictionary)),
            solver: Arc::default(),
        }
    }

    /// A debug build takes some seconds to learn, so it is done on another thread, and only once.
    pub fn start_learning(&mut self) {
        let Some((mut words, dictionary)) = self.to_learn.take() else {
            return;
        };
        let solver = Arc::clone(&self.solver);
        thread::spawn(move || {
            if let Ok(dictionary) = WordList::from_path(dictionary) {
                words.extend(dictionary.words());
            }
            solver.get_or_init(|| Solver::from_iter(words).with_letter_model());
        });
    }

    /// `None` while it is still learning, and once the round is over.
    pub fn guess(&self, round: &Round) -> Option<Letter> {
        if round.status() != Status::Playing {
            return None;
        }
        let solver = self.solver.get()?;
        solver.likeliest_in(&round.pattern(), round.misses())
    }
}
