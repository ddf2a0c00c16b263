//! A host who commits to no word.

use alloc::collections::BTreeSet;
use core::{borrow::Borrow, fmt};

use super::worst_family;
use crate::engine::{Game, Guess, Letter, Move, Status, Word};

/// A host who keeps changing the secret so as to make the player lose, yet never tells a lie.
///
/// - The secret always fits every answer given, refused words included.
/// - If a miss would end the game, and some word allows one, the host answers with that miss.
/// - With a dozen words or fewer left, it plays perfectly: if any host could be sure to win, it wins.
/// - With any number of words, it beats a player who always guesses the likeliest letter, unless that
///   player would win every one of the words.
///
/// Its work for one answer is bounded by a count and not a clock, so its answers are the same on
/// every machine. [`Round::play_evil`](crate::Round::play_evil) is the same host for phrases, and for
/// a game that is stored between guesses.
///
/// ```
/// use hangman_core::{EvilHost, Game, Guess, Rules, word};
///
/// let game = Game::new(word!("cat"), Rules::CLASSIC);
/// let mut host = EvilHost::new(game, [word!("cat"), word!("dog")]);
///
/// assert_eq!(host.guess('a'.try_into()?), Guess::Miss);
/// assert_eq!(host.game().secret(), word!("dog"));
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct EvilHost {
    /// Applies the rules and counts the lives. Its secret is always one of `words`.
    game: Game,
    /// Those that fit every answer so far.
    words: BTreeSet<Word>,
}

impl EvilHost {
    /// Takes a game over, at its start or later. From now on the secret is the game's own, or any
    /// of `words` that fits the board.
    ///
    /// A game does not remember the words that were refused in it, so leave those out of `words`.
    pub fn new(game: Game, words: impl IntoIterator<Item: Borrow<Word>>) -> Self {
        let board = game.board();
        let words = words
            .into_iter()
            .map(|word| *word.borrow())
            .filter(|&word| board.fits(word));
        let words = words.chain([game.secret()]).collect();
        Self { game, words }
    }

    /// Answers a letter, as [`Game::guess`] does.
    pub fn guess(&mut self, letter: Letter) -> Guess {
        if self.game.status() == Status::Playing {
            let secrets = self.words.iter().map(|&word| (word, ()));
            if let Some(family) = worst_family(secrets, letter, self.game.lives()) {
                self.keep(family.words);
            }
        }
        self.game.guess(letter)
    }

    /// Answers a word, as [`Game::guess_word`] does. It is refused as long as another word fits.
    pub fn guess_word(&mut self, word: Word) -> Guess {
        if self.game.status() == Status::Playing {
            let mut others = self.words.clone();
            others.remove(&word);
            self.keep(others);
        }
        self.game.guess_word(word)
    }

    /// Answers either kind of guess.
    pub fn play(&mut self, guess: Move) -> Guess {
        match guess {
            Move::Letter(letter) => self.guess(letter),
            Move::Word(word) => self.guess_word(word),
        }
    }

    /// The game so far, for its board, lives and status. Its secret is final only once it is over.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Narrows the words down to these, unless there are none.
    fn keep(&mut self, words: BTreeSet<Word>) {
        let Some(&first) = words.first() else { return };
        let game = &self.game;
        if !words.contains(&game.secret()) {
            self.game = Game::resume(first, game.rules(), *game.guessed(), game.lives());
        }
        self.words = words;
    }
}

impl fmt::Debug for EvilHost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EvilHost")
            .field("game", &self.game)
            .finish_non_exhaustive()
    }
}
