//! The dealer of words, who plays a `Game` and needs no allocator.

use core::fmt::Display;

use super::dealer::{Dealer, View};
use crate::{
    engine::{Attempt, Game, Guess, Letters, Move, Rules, Word},
    hint::Hint,
    words::Deck,
};

#[derive(Clone)]
pub struct GameDealer<'a> {
    pub deck: Deck<'a>,
    /// The number of the deal that is being played.
    number: u64,
    pub game: Game,
}

impl<'a> GameDealer<'a> {
    pub fn new(deck: Deck<'a>, rules: Rules) -> Self {
        Self {
            deck,
            number: 0,
            game: Game::new(deck.deal(0), rules),
        }
    }
}

impl Dealer for GameDealer<'_> {
    type Whole = Word;

    fn play(&mut self, line: &str) -> Option<(Attempt<Word>, Guess)> {
        Some(match Move::parse(line, self.game.board())? {
            Move::Letter(letter) => (Attempt::Letter(letter), self.game.guess(letter)),
            Move::Word(word) => (Attempt::Whole(word), self.game.guess_word(word)),
        })
    }

    fn deal_next(&mut self) {
        self.number += 1;
        self.game = Game::new(self.deck.deal(self.number), self.game.rules());
    }

    fn hint(&self) -> Option<Hint> {
        let board = self.game.board();
        let hidden = self.game.secret().letters().collect::<Letters>() - *board.guessed();
        let fitting = self.deck.words().iter().filter(|&&word| board.fits(word));
        Hint::among(fitting.map(|word| word.letters().collect()), hidden)
    }

    fn clue(&self) -> Option<&str> {
        None
    }

    fn view(&self) -> View<'_, impl Display, impl Display> {
        let board = self.game.board();
        View {
            board,
            secret: self.game.secret(),
            drawing: board.drawing(),
            guessed: self.game.guessed(),
            lives: self.game.lives(),
            status: self.game.status(),
        }
    }
}
