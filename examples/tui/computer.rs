//! The computer as the guesser. It sees only what a player would.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
};

use hangman_core::{Letter, Phrase, Round, Solver, Status, Word, WordList};

pub struct Computer {
    solver: Arc<OnceLock<Solver>>,
}

impl Computer {
    /// Starts to learn these phrases, and the dictionary if that can be read. A debug build takes
    /// some seconds, so it is done on another thread.
    pub fn learn(phrases: &[Phrase], dictionary: PathBuf) -> Self {
        let mut words: Vec<Word> = phrases.iter().filter_map(Phrase::word).collect();
        let solver = Arc::new(OnceLock::new());
        let learnt = Arc::clone(&solver);
        thread::spawn(move || {
            if let Ok(dictionary) = WordList::from_path(dictionary) {
                words.extend(dictionary.words());
            }
            learnt.get_or_init(|| Solver::from_iter(words).with_letter_model());
        });
        Self { solver }
    }

    /// `None` while it is still learning, and once the round is over.
    pub fn guess(&self, round: &Round) -> Option<Letter> {
        let solver = self
            .solver
            .get()
            .filter(|_| round.status() == Status::Playing)?;
        solver.likeliest_in(&round.pattern(), round.misses())
    }
}
