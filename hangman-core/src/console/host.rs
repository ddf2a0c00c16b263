//! The side of a dialogue that knows the words.

#[cfg(feature = "wordlist")]
use crate::WordList;
use crate::{Deck, Game, Guess, Hint, Move, Rules};

/// Deals one game after another from a deck, and answers the guesses in each.
#[derive(Clone, Debug)]
pub struct Host<'a> {
    deck: Deck<'a>,
    number: u64,
    game: Game,
    #[cfg(feature = "wordlist")]
    clues: Option<&'a WordList>,
}

impl<'a> Host<'a> {
    /// A fair host, who keeps to the word that was dealt.
    pub fn new(deck: Deck<'a>, rules: Rules) -> Self {
        Self {
            deck,
            number: 0,
            game: Game::new(deck.deal(0), rules),
            #[cfg(feature = "wordlist")]
            clues: None,
        }
    }

    /// This host, opening each turn with the list's clue for the word.
    #[cfg(feature = "wordlist")]
    #[must_use]
    pub fn with_clues(self, list: &'a WordList) -> Self {
        let clues = Some(list);
        Self { clues, ..self }
    }

    pub(super) fn deal_next(&mut self) {
        self.number += 1;
        self.game = Game::new(self.deck.deal(self.number), self.game.rules());
    }

    pub(super) fn play(&mut self, guess: Move) -> Guess {
        self.game.play(guess)
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        Hint::scan(self.game.board(), self.deck.words().iter().copied())
    }

    #[cfg_attr(not(feature = "wordlist"), expect(clippy::unused_self))]
    pub(super) fn clue(&self) -> Option<&str> {
        #[cfg(feature = "wordlist")]
        if let Some(list) = self.clues {
            return list.clue(self.game.secret());
        }
        None
    }
}
