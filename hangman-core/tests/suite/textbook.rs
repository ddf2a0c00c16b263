//! Hangman as a first course writes it: the model in the tests, and the baseline in the benchmark.

use hangman_core::{Guess, Rules, Status, Word};

#[derive(Clone)]
pub struct Textbook {
    word: [u8; 21],
    repeat_costs_life: bool,
    pub board: [u8; 21],
    pub guessed: [bool; 26],
    pub lives: u8,
    pub status: Status,
}

impl Textbook {
    #[inline]
    pub fn new(secret: Word, rules: Rules) -> Self {
        let word = *secret.as_array();
        let mut board = word;
        for place in 0..length(&word) {
            if word[place].is_ascii_uppercase() {
                board[place] = b'_';
            }
        }
        Self {
            word,
            repeat_costs_life: rules.repeat_costs_life(),
            board,
            guessed: [false; 26],
            lives: rules.lives(),
            status: Status::Playing,
        }
    }

    #[inline]
    pub fn guess(&mut self, capital: u8) -> Guess {
        if self.status != Status::Playing {
            return Guess::GameOver;
        }
        let mut repeat = false;
        for index in 0..26 {
            if b'A' + index == capital && self.guessed[usize::from(index)] {
                repeat = true;
            }
        }
        if repeat {
            if self.repeat_costs_life {
                self.lose_life();
            }
            return Guess::Repeat;
        }
        for index in 0..26 {
            if b'A' + index == capital {
                self.guessed[usize::from(index)] = true;
            }
        }

        let len = length(&self.word);
        let mut count = 0;
        for place in 0..len {
            if self.word[place] == capital {
                self.board[place] = capital;
                count += 1;
            }
        }
        if self.board[..len] == self.word[..len] {
            self.status = Status::Won;
        }
        if count == 0 {
            self.lose_life();
            return Guess::Miss;
        }
        Guess::Hit { count }
    }

    pub fn guess_word(&mut self, word: Word) -> Guess {
        if self.status != Status::Playing {
            return Guess::GameOver;
        }
        if *word.as_array() != self.word {
            self.lose_life();
            return Guess::Miss;
        }
        let mut count = 0;
        for place in 0..length(&self.word) {
            if self.board[place] == b'_' {
                self.board[place] = self.word[place];
                self.guessed[usize::from(self.word[place] - b'A')] = true;
                count += 1;
            }
        }
        self.status = Status::Won;
        Guess::Hit { count }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        if self.lives == 0 {
            self.status = Status::Lost;
        }
    }
}

fn length(word: &[u8; 21]) -> usize {
    let mut len = 0;
    while word[len] != 0 {
        len += 1;
    }
    len
}
