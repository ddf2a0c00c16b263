//! The state of the game, and what each key does to it.

use std::path::PathBuf;

use hangman_core::{Guess, Phrase, Round, Rules, Series, Status, console::WordBank};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::computer::Computer;

/// Who chose the secret, and who guesses it.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// It was dealt from the list, and the player guesses.
    List,
    /// A friend typed it, and the player guesses.
    Friend,
    /// The player typed it, and the computer guesses.
    Computer,
}

/// What a line is being typed for.
#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    WholeGuess,
    Secret(Mode),
}

pub struct App {
    pub bank: WordBank,
    pub is_evil: bool,
    /// The rounds that the player guesses.
    pub series: Series,
    /// Those that the computer guesses, once there is one.
    pub computers_series: Option<Series>,
    pub mode: Mode,
    pub prompt: Option<Prompt>,
    pub typed: String,
    /// What came of the last key.
    pub news: String,
    pub has_quit: bool,
    dictionary: PathBuf,
    /// It learns its words only once it is asked to play.
    computer: Option<Computer>,
}

impl App {
    pub fn new(bank: WordBank, seed: u64, is_evil: bool, dictionary: PathBuf) -> Self {
        let series = Series::new(bank.phrases(), Some(seed), Rules::CLASSIC);
        Self {
            series: series.expect("a bank has a phrase"),
            computers_series: None,
            bank,
            is_evil,
            mode: Mode::List,
            prompt: None,
            typed: String::new(),
            news: "Press a letter.".into(),
            has_quit: false,
            dictionary,
            computer: None,
        }
    }

    pub fn round(&self) -> &Round {
        match (self.mode, &self.computers_series) {
            (Mode::Computer, Some(series)) => series.round(),
            _ => self.series.round(),
        }
    }

    fn round_mut(&mut self) -> &mut Round {
        match (self.mode, &mut self.computers_series) {
            (Mode::Computer, Some(series)) => series.round_mut(),
            _ => self.series.round_mut(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.round().status() != Status::Playing
    }

    /// Whether another kind of round may begin: this one is over, or nothing has happened in it.
    pub fn may_change_mode(&self) -> bool {
        let is_untouched = self.round().guessed().is_empty() && self.round().lives_lost() == 0;
        self.is_over() || (is_untouched && self.mode == Mode::List)
    }

    pub fn press(&mut self, key: KeyEvent) {
        // Windows reports AltGr, which some letters need, as both Control and Alt.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_shortcut = held == KeyModifiers::CONTROL || held == KeyModifiers::ALT;
        match (key.code, self.prompt) {
            _ if !key.is_press() => {}
            (KeyCode::Char('c' | 'd'), _) if held == KeyModifiers::CONTROL => self.has_quit = true,
            _ if is_shortcut => {}
            (code, Some(prompt)) => self.edit(code, prompt),
            (KeyCode::Esc, None) => self.has_quit = true,
            (KeyCode::Char(' '), None) if self.is_over() => {
                self.series.deal(self.bank.phrases());
                self.enter(Mode::List);
            }
            (KeyCode::Char('1'), None) if self.may_change_mode() => {
                self.ask(Prompt::Secret(Mode::Friend));
            }
            (KeyCode::Char('2'), None) if self.may_change_mode() => {
                let learn = || Computer::learn(self.bank.phrases(), self.dictionary.clone());
                self.computer.get_or_insert_with(learn);
                self.ask(Prompt::Secret(Mode::Computer));
            }
            (code, None) if !self.is_over() && self.mode != Mode::Computer => {
                self.make_a_move(code);
            }
            _ => {}
        }
    }

    /// One letter, if it is the computer's turn and it has learnt its words.
    pub fn let_the_computer_guess(&mut self) {
        if self.mode == Mode::Computer
            && let Some(letter) = self
                .computer
                .as_ref()
                .and_then(|computer| computer.guess(self.round()))
        {
            self.guess(&letter.to_string());
        }
    }

    fn make_a_move(&mut self, code: KeyCode) {
        match code {
            KeyCode::Enter => self.ask(Prompt::WholeGuess),
            KeyCode::Char('?') if !self.round_mut().revealed().is_empty() => {
                self.news = "One hint a game.".into();
            }
            KeyCode::Char('?') => {
                if let Some(key) = self.round_mut().reveal() {
                    self.report(format!("The hint is {key}."));
                }
            }
            KeyCode::Char('!') => {
                self.round_mut().give_up();
                self.report(String::new());
            }
            KeyCode::Char(letter) => {
                if let Some(key) = Phrase::key(letter) {
                    self.guess(&key.to_string());
                }
            }
            _ => {}
        }
    }

    fn ask(&mut self, prompt: Prompt) {
        (self.prompt, self.typed) = (Some(prompt), String::new());
        self.news = match prompt {
            Prompt::WholeGuess => "Type the whole answer.",
            Prompt::Secret(Mode::Computer) => "Type a secret for the computer to guess.",
            Prompt::Secret(_) => "Type a secret for your friend to guess. It will not show.",
        }
        .into();
    }

    fn edit(&mut self, code: KeyCode, prompt: Prompt) {
        match (code, prompt) {
            (KeyCode::Esc, _) => (self.prompt, self.news) = (None, String::new()),
            (KeyCode::Backspace, _) => _ = self.typed.pop(),
            // One too many is taken, so that a long line is refused and not cut short in silence.
            (KeyCode::Char(c), _)
                if !c.is_control() && self.typed.chars().count() <= Phrase::MAX_LEN =>
            {
                self.typed.push(c);
            }
            (KeyCode::Enter, Prompt::WholeGuess) if self.typed.trim().is_empty() => {
                self.edit(KeyCode::Esc, prompt);
            }
            (KeyCode::Enter, Prompt::WholeGuess) => self.guess(&self.typed.clone()),
            (KeyCode::Enter, Prompt::Secret(mode)) => match self.typed.parse() {
                Ok(secret) => self.begin(secret, mode),
                Err(error) => {
                    (self.news, self.typed) = (format!("Again, please: {error}."), String::new());
                }
            },
            _ => {}
        }
    }

    fn begin(&mut self, secret: Phrase, mode: Mode) {
        match (mode, &mut self.computers_series) {
            (Mode::Computer, Some(series)) => series.begin(secret),
            (Mode::Computer, none) => *none = Series::new(&[secret], None, Rules::CLASSIC),
            _ => self.series.begin(secret),
        }
        self.enter(mode);
    }

    fn enter(&mut self, mode: Mode) {
        (self.mode, self.prompt) = (mode, None);
        self.news = match mode {
            Mode::Computer => "The computer is thinking…",
            Mode::List | Mode::Friend => "Press a letter.",
        }
        .into();
    }

    fn guess(&mut self, line: &str) {
        let guess = match line.parse::<Phrase>() {
            Ok(guess) => guess,
            Err(error) => return self.news = format!("That is no guess: {error}."),
        };
        let answer = match self.mode {
            Mode::List if self.is_evil => self.series.play_evil(line, self.bank.phrases()),
            _ => self.round_mut().play(line),
        };
        let Some(answer) = answer else {
            let (typed, wanted) = (guess.keys().count(), self.round().secret().keys().count());
            return self.news = format!("That has {typed} letters, and the answer has {wanted}.");
        };
        self.prompt = None;
        self.report(match answer {
            Guess::Hit { count: 1 } => format!("Yes, one {guess}."),
            Guess::Hit { count } => format!("Yes, {count} {guess}'s."),
            Guess::Miss if guess.keys().count() == 1 => format!("No {guess}."),
            Guess::Miss => format!("No, it is not {guess}."),
            Guess::Repeat | Guess::GameOver => format!("You have tried {guess} already."),
        });
    }

    /// Tells what a move did, or how it ended the round.
    fn report(&mut self, news: String) {
        let ending = match (self.round().status(), self.mode) {
            (Status::Playing, _) => return self.news = news,
            (Status::Won, Mode::Computer) => "The computer wins.",
            (Status::Lost, Mode::Computer) => "You beat the computer!",
            (Status::Won, _) => "You win!",
            (Status::Lost, _) => "You lose.",
        };
        self.news = format!("{ending} It was {}", self.round().secret());
    }
}
