//! A host who commits to no word.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{borrow::Borrow, cmp::Reverse, fmt};

use super::search::{Search, places};
use crate::{Game, Guess, Letter, Move, Status, Word};

/// The work for one answer, in words looked at: some hundredths of a second.
const BUDGET: usize = 3_000_000;

/// A host who keeps changing the secret so as to make the player lose, yet never tells a lie.
///
/// The secret always fits every answer given, refused words included. The host takes a miss that
/// ends the game whenever it can. With a dozen words or fewer left it wins whenever it can be sure
/// to, and so it does, with any number, against a player who always guesses the likeliest letter.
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
    /// Its secret is one of `words`. It keeps the rules, so that the host need not.
    game: Game,
    /// Those that fit every answer so far.
    words: Vec<Word>,
}

impl EvilHost {
    /// Takes a game over, at its start or later. From now on the secret is the game's own, or any
    /// of `words` that fits the board.
    ///
    /// To resume a stored game, pass the [`game`](Self::game) and the words again. A game does not
    /// remember refused words, so leave those out.
    pub fn new(game: Game, words: impl IntoIterator<Item: Borrow<Word>>) -> Self {
        let board = game.board();
        let words = words
            .into_iter()
            .map(|word| *word.borrow())
            .filter(|&word| board.fits(word));
        let mut words: Vec<Word> = words.chain([game.secret()]).collect();
        words.sort_unstable();
        words.dedup();
        Self { game, words }
    }

    /// Answers a letter, as [`Game::guess`] does.
    pub fn guess(&mut self, letter: Letter) -> Guess {
        if self.game.status() == Status::Playing {
            self.keep(self.worst_family(letter));
        }
        self.game.guess(letter)
    }

    /// Answers a word, as [`Game::guess_word`] does. It is refused as long as another word fits.
    pub fn guess_word(&mut self, word: Word) -> Guess {
        if self.game.status() == Status::Playing {
            self.keep(
                self.words
                    .iter()
                    .copied()
                    .filter(|&other| other != word)
                    .collect(),
            );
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

    /// Of the words that would give one answer, those with the worst outlook for the player. Among
    /// equals it takes the most words, and then the answer that shows the least.
    fn worst_family(&self, letter: Letter) -> Vec<Word> {
        let mut families = BTreeMap::<u32, Vec<Word>>::new();
        for word in &self.words {
            families
                .entry(places(word)[letter.index()])
                .or_default()
                .push(*word);
        }
        let worst = families.into_iter().max_by_key(|(places, words)| {
            let lives = self.game.lives() - u8::from(*places == 0);
            let share = BUDGET / self.words.len() * words.len();
            let outlook = Search::new(words, share).outlook(lives);
            (outlook, words.len(), Reverse(places.count_ones()))
        });
        worst.map(|(_, words)| words).unwrap_or_default()
    }

    /// Narrows the words down to these, unless there are none.
    fn keep(&mut self, words: Vec<Word>) {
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
        (f.debug_struct("EvilHost").field("game", &self.game)).finish_non_exhaustive()
    }
}
