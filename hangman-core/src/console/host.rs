//! The side of a dialogue that knows the words.

use core::fmt;

#[cfg(feature = "alloc")]
use crate::EvilHost;
#[cfg(feature = "wordlist")]
use crate::WordList;
use crate::{Deck, Game, Guess, Hint, Move, Rules};

/// Deals one game after another from a deck, and answers the guesses in each.
#[derive(Clone)]
pub struct Host<'a> {
    deck: Deck<'a>,
    number: u64,
    round: Round,
    #[cfg(feature = "wordlist")]
    clues: Option<&'a WordList>,
}

#[derive(Clone)]
enum Round {
    Fair(Game),
    #[cfg(feature = "alloc")]
    Evil(EvilHost),
}

impl<'a> Host<'a> {
    /// A fair host, who keeps to the word that was dealt.
    pub fn new(deck: Deck<'a>, rules: Rules) -> Self {
        Self {
            deck,
            number: 0,
            round: Round::Fair(Game::new(deck.deal(0), rules)),
            #[cfg(feature = "wordlist")]
            clues: None,
        }
    }

    /// This host, turned [evil](EvilHost). A dealt word then gives only the length and the marks,
    /// and there are no clues.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn evil(self) -> Self {
        let host = EvilHost::new(self.game().clone(), self.deck.words());
        let round = Round::Evil(host);
        Self { round, ..self }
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
        let next = Game::new(self.deck.deal(self.number), self.game().rules());
        match &mut self.round {
            Round::Fair(game) => *game = next,
            #[cfg(feature = "alloc")]
            Round::Evil(host) => *host = EvilHost::new(next, self.deck.words()),
        }
    }

    pub(super) fn play(&mut self, guess: Move) -> Guess {
        match &mut self.round {
            Round::Fair(game) => game.play(guess),
            #[cfg(feature = "alloc")]
            Round::Evil(host) => host.play(guess),
        }
    }

    pub(super) fn game(&self) -> &Game {
        match &self.round {
            Round::Fair(game) => game,
            #[cfg(feature = "alloc")]
            Round::Evil(host) => host.game(),
        }
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        Hint::scan(self.game().board(), self.deck.words())
    }

    #[cfg_attr(not(feature = "wordlist"), expect(clippy::unused_self))]
    pub(super) fn clue(&self) -> Option<&str> {
        #[cfg(feature = "wordlist")]
        if let Round::Fair(game) = &self.round {
            return self.clues?.clue(game.secret());
        }
        None
    }
}

/// The deck and its seed would give the secret away.
impl fmt::Debug for Host<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Host").field("game", self.game())).finish_non_exhaustive()
    }
}
