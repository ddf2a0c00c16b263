//! The state of the game, and what each key does to it.

use std::path::PathBuf;

use hangman_core::{Guess, Phrase, Round, Rules, Status};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::{computer::Computer, dealer::Dealer};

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
    pub dealer: Dealer,
    pub round: Round,
    pub mode: Mode,
    pub prompt: Option<Prompt>,
    pub typed: String,
    /// What came of the last key.
    pub news: String,
    pub won: u32,
    pub lost: u32,
    pub has_quit: bool,
    dictionary: PathBuf,
    /// It learns its words only once it is asked to play.
    computer: Option<Computer>,
}

impl App {
    pub fn new(mut dealer: Dealer, dictionary: PathBuf) -> Self {
        Self {
            round: Round::new(dealer.deal(), Rules::CLASSIC),
            dealer,
            mode: Mode::List,
            prompt: None,
            typed: String::new(),
            news: "Press a letter.".into(),
            won: 0,
            lost: 0,
            has_quit: false,
            dictionary,
            computer: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.round.status() != Status::Playing
    }

    /// Whether another kind of round may begin: this one is over, or nothing has happened in it.
    pub fn may_change_mode(&self) -> bool {
        let is_untouched = self.round.guessed().is_empty() && self.round.lives_lost() == 0;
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
                let secret = self.dealer.deal();
                self.begin(secret, Mode::List);
            }
            (KeyCode::Char('1'), None) if self.may_change_mode() => {
                self.ask(Prompt::Secret(Mode::Friend));
            }
            (KeyCode::Char('2'), None) if self.may_change_mode() => {
                let learn = || Computer::learn(self.dealer.bank.phrases(), self.dictionary.clone());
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
                .and_then(|computer| computer.guess(&self.round))
        {
            self.guess(&letter.to_string());
        }
    }

    fn make_a_move(&mut self, code: KeyCode) {
        match code {
            KeyCode::Enter => self.ask(Prompt::WholeGuess),
            KeyCode::Char('?') if !self.round.revealed().is_empty() => {
                self.news = "One hint a game.".into();
            }
            KeyCode::Char('?') => {
                if let Some(key) = self.round.reveal() {
                    self.report(format!("The hint is {key}."));
                }
            }
            KeyCode::Char('!') => {
                self.round.give_up();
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
        self.round = Round::new(secret, Rules::CLASSIC);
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
            Mode::List => self.dealer.answer(&mut self.round, line),
            Mode::Friend | Mode::Computer => self.round.play(line),
        };
        let Some(answer) = answer else {
            let (typed, wanted) = (guess.keys().count(), self.round.secret().keys().count());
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

    /// Tells what a move did, or keeps the tally if it ended the round.
    fn report(&mut self, news: String) {
        let (ending, player_won) = match (self.round.status(), self.mode) {
            (Status::Playing, _) => return self.news = news,
            (Status::Won, Mode::Computer) => ("The computer wins.", false),
            (Status::Lost, Mode::Computer) => ("You beat the computer!", true),
            (Status::Won, _) => ("You win!", true),
            (Status::Lost, _) => ("You lose.", false),
        };
        self.news = format!("{ending} It was {}", self.round.secret());
        self.won += u32::from(player_won);
        self.lost += u32::from(!player_won);
        if self.mode == Mode::List {
            self.dealer.note_the_end(&self.round);
        }
    }
}
