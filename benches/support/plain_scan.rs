//! The fair baseline: what a programmer who cares for speed would write, with no table.

use std::mem;

use hangman_core::{Guess, Letter, Rules, Status, Word};

/// A word's 20 places, padded to whole vectors. That is faster than 20, and than 32.
const PLACES: usize = 24;

/// Keeps the board as bytes. A guess compares every place, and reveals and counts as it goes.
pub struct PlainScan {
    secret: [u8; PLACES],
    board: PlainBoard,
    hidden: u8,
    rules: Rules,
}

/// What the engine's `Board` holds, less the lives lost, which follow from the rules.
#[derive(Clone, Copy)]
pub struct PlainBoard {
    pub pattern: [u8; PLACES],
    pub guessed: [bool; 26],
    pub lives: u8,
}

impl PlainScan {
    #[inline]
    pub fn new(word: &Word, rules: Rules) -> Self {
        let mut secret = [0; PLACES];
        secret[..Word::MAX_LEN].copy_from_slice(&word.as_array()[..Word::MAX_LEN]);
        let (mut pattern, mut hidden) = (secret, 0);
        for cell in &mut pattern {
            let is_letter = cell.is_ascii_uppercase();
            *cell = if is_letter { b'_' } else { *cell };
            hidden += u8::from(is_letter);
        }
        let board = PlainBoard {
            pattern,
            guessed: [false; 26],
            lives: rules.lives(),
        };
        Self {
            secret,
            board,
            hidden,
            rules,
        }
    }

    #[inline]
    pub fn guess(&mut self, letter: Letter) -> Guess {
        if self.hidden == 0 || self.board.lives == 0 {
            return Guess::GameOver;
        }
        if mem::replace(&mut self.board.guessed[letter.index()], true) {
            self.board.lives -= u8::from(self.rules.repeat_costs_life());
            return Guess::Repeat;
        }
        // No branch from here on, so the compiler turns the loop into a few vector instructions.
        let capital = char::from(letter) as u8;
        let mut count = 0;
        for (cell, &byte) in self.board.pattern.iter_mut().zip(&self.secret) {
            let is_hit = u8::from(byte == capital);
            *cell ^= (*cell ^ byte) & is_hit.wrapping_neg();
            count += is_hit;
        }
        self.hidden -= count;
        self.board.lives -= u8::from(count == 0);
        match count {
            0 => Guess::Miss,
            count => Guess::Hit { count },
        }
    }

    #[inline]
    pub fn board(&self) -> PlainBoard {
        self.board
    }

    pub fn status(&self) -> Status {
        match (self.hidden, self.board.lives) {
            (0, _) => Status::Won,
            (_, 0) => Status::Lost,
            _ => Status::Playing,
        }
    }
}
