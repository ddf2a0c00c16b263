//! The computer as the guesser. It sees only what a player would.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    thread,
};

use hangman_core::{Board, Letter, Letters, Phrase, Round, Solver, Word, WordList};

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
        let board = round.board().or_else(|| board_of_one_word(round))?;
        self.solver.get()?.likeliest(board)
    }
}

/// For a secret that is too long for a board, or has digits or punctuation: the board of its longest
/// word that is not yet complete.
fn board_of_one_word(round: &Round) -> Option<Board> {
    let as_key = |cell| Phrase::key(cell).map_or(cell, char::from);
    let cells: Vec<char> = round.pattern().chars().map(as_key).collect();
    let words = cells.split(|&cell| cell != '_' && !cell.is_ascii_uppercase());
    let open = words
        .flat_map(|word| word.chunks(Word::MAX_LEN))
        .filter(|word| word.contains(&'_'));
    let word: String = open.max_by_key(|word| word.len())?.iter().collect();

    let shown: Letters = word.chars().filter_map(Phrase::key).collect();
    Board::from_pattern(&word, *round.guessed() - shown, round.lives()).ok()
}
