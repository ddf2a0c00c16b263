//! The solver: the player's side, with a list of words to go by.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{beam, common, model::Model, parts, search::Search, shelf::Shelf};
use crate::{
    engine::{Board, Letter, Letters, Status, Word},
    words::Phrase,
};

/// The letters by how many English words hold them, for when no known word fits.
const BY_FREQUENCY: &[u8; 26] = b"ESIARNTOLCDUGPMHBYFVKWZXQJ";
/// The work for one call of `best`, in words looked at. A larger budget wins no more of
/// the dictionary's words.
const BUDGET: usize = 30_000_000;

/// Knows some words, and says which of them fit a board and what to guess next.
///
/// ```
/// use hangman_core::{Board, Solver, word};
///
/// let words = [word!("picnic"), word!("tactic"), word!("cyclic"), word!("hectic")];
/// let solver = Solver::from_iter(words);
///
/// let board = Board::from_pattern("__C__C", "E".parse()?, 5)?;
/// assert!(solver.candidates(board).eq([word!("picnic"), word!("tactic")]));
/// assert_eq!(solver.likeliest(board), Some('I'.try_into()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    /// The shelf of words of length 1 comes first.
    shelves: [Shelf; Word::MAX_LEN],
    /// Those of its words that are common in English, each with its weight.
    pub(super) common: Vec<(Word, f64)>,
    pub(super) model: Option<Model>,
}

impl Solver {
    /// Learns from the solver's own words how words are spelt, so as to play those that it does not
    /// know.
    ///
    /// Where no known word fits, [`likeliest`](Self::likeliest) and [`best`](Self::best) then give
    /// the unguessed letter that is most likely to be in the secret. Other answers do not change.
    ///
    /// ```
    /// use hangman_core::{Board, Solver, word};
    ///
    /// let solver = Solver::from_iter([word!("dream"), word!("scream"), word!("ice")]);
    /// let board = Board::from_pattern("ICE CREA_", "".parse()?, 1)?;
    /// assert_eq!(solver.likeliest(board), Some('S'.try_into()?));
    ///
    /// let solver = solver.with_letter_model();
    /// assert_eq!(solver.likeliest(board), Some('M'.try_into()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The more words, the better it plays. From 64,000 it learns in about a tenth of a second, and
    /// keeps 15 MB. A board gets the same answer on every platform; a later release may give a better
    /// one.
    #[must_use]
    pub fn with_letter_model(mut self) -> Self {
        let words = self.shelves.iter().flat_map(Shelf::words);
        let mut words = words.copied().peekable();
        // With nothing to learn from, the frequencies of English are the better guide.
        self.model = words.peek().is_some().then(|| Model::learn(words));
        self
    }

    /// The words that [fit](Board::fits) the board, each once, in alphabetical order.
    pub fn candidates(&self, board: Board) -> impl Iterator<Item = Word> {
        self.shelf(board).fitting(board)
    }

    /// The unguessed letter that is in the most candidates. Ties go to the earlier letter.
    ///
    /// When no word fits, the [letter model](Self::with_letter_model) chooses. Without one, it is
    /// the unguessed letter that is commonest in English. It is `None` only when the game is over.
    pub fn likeliest(&self, board: Board) -> Option<Letter> {
        if board.status() != Status::Playing {
            return None;
        }
        Letter::commonest(&self.shelf(board).holding(board))
            .or_else(|| self.for_an_unknown_word(board))
    }

    /// The unguessed letter that is likeliest to be in a phrase, such as a title or a saying.
    ///
    /// It takes what a player sees: a pattern as [`Round::pattern`](crate::Round::pattern) gives it,
    /// and the misses. If a known word fits the whole pattern, it answers as
    /// [`likeliest`](Self::likeliest). Otherwise it weighs each word of the pattern on its own. If the
    /// solver's words are English, the commonest count for more, and with the
    /// [letter model](Self::with_letter_model) it can win names too.
    ///
    /// `None` if nothing is hidden, no letter is left, or the pattern is longer than any [`Phrase`].
    /// A pattern does not show that its round is lost, so a loop must check the status too.
    ///
    /// ```
    /// use hangman_core::{Round, Rules, Solver, Status, word};
    ///
    /// let solver = Solver::from_iter([word!("the"), word!("toe"), word!("end")]);
    /// let mut round = Round::new("The End 2".parse()?, Rules::CLASSIC);
    /// while round.status() == Status::Playing {
    ///     round.guess(solver.likeliest_in(&round.pattern(), round.misses()).unwrap());
    /// }
    /// assert_eq!((&*round.pattern(), round.lives_lost()), ("THE END 2", 0));
    /// # Ok::<(), hangman_core::PhraseError>(())
    /// ```
    pub fn likeliest_in(&self, pattern: &str, misses: Letters) -> Option<Letter> {
        if pattern.chars().nth(Phrase::MAX_LEN).is_some() || !pattern.contains('_') {
            return None;
        }
        let pattern: String = pattern
            .chars()
            .map(|c| Phrase::key(c).map_or(c, char::from))
            .collect();
        if let Ok(board) = Board::from_pattern(&pattern, misses, 1)
            && let Some(letter) = Letter::commonest(&self.shelf(board).holding(board))
        {
            return Some(letter);
        }
        let guessed = misses | pattern.chars().filter_map(Letter::new).collect();
        let chances = parts::chances_of_a_miss(self, &pattern, guessed);
        best_unguessed(guessed, |letter| -chances[letter.index()])
    }

    /// The letter that loses the fewest candidates, as far as a bounded look ahead can tell.
    ///
    /// It is exact with a dozen candidates or fewer. Its work is bounded by a count and not a clock,
    /// so a board always gets the same answer; a later release may give a better one. The hardest
    /// boards of a dictionary take some tenths of a second in a release build.
    ///
    /// When no word fits, and when the game is over, it answers as [`likeliest`](Self::likeliest).
    pub fn best(&self, board: Board) -> Option<Letter> {
        let likeliest = self.likeliest(board)?;
        let words: Vec<Word> = self.candidates(board).collect();
        let better = Search::new(&words, BUDGET).best_letter(board.lives());
        better.or(Some(likeliest))
    }

    fn for_an_unknown_word(&self, board: Board) -> Option<Letter> {
        let by_the_model = |model| beam::chances(model, board, board.pattern().len());
        let chances = self.model.as_ref().map(by_the_model).unwrap_or_default();
        best_unguessed(*board.guessed(), |letter| chances[letter.index()])
    }

    pub(super) fn shelf(&self, board: Board) -> &Shelf {
        &self.shelves[board.cells().count() - 1]
    }
}

/// The unguessed letter with the highest score. Ties go to the one that is commoner in English.
fn best_unguessed(guessed: Letters, score: impl Fn(Letter) -> f64) -> Option<Letter> {
    let letters = BY_FREQUENCY
        .iter()
        .copied()
        .filter_map(Letter::from_capital);
    let unguessed = letters.filter(|&letter| !guessed.contains(letter));
    // `max_by` takes the last of equals.
    unguessed
        .rev()
        .max_by(|&a, &b| score(a).total_cmp(&score(b)))
}

impl FromIterator<Word> for Solver {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        let mut by_length: [Vec<Word>; Word::MAX_LEN] = Default::default();
        for word in words {
            by_length[word.len() - 1].push(word);
        }
        let shelves = by_length.map(Shelf::new);
        let count = shelves.iter().map(|shelf| shelf.words().len()).sum();
        let knows = |word: Word| shelves[word.len() - 1].words().binary_search(&word).is_ok();
        Self {
            common: common::weights(count, knows),
            shelves,
            model: None,
        }
    }
}

impl<'a> FromIterator<&'a Word> for Solver {
    fn from_iter<I: IntoIterator<Item = &'a Word>>(words: I) -> Self {
        words.into_iter().copied().collect()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: usize = self.shelves.iter().map(|shelf| shelf.words().len()).sum();
        f.debug_struct("Solver")
            .field("words", &words)
            .finish_non_exhaustive()
    }
}
