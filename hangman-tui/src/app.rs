//! The state of the game, and the moves that change it.

use std::path::PathBuf;

use hangman_core::{
    Guess, Phrase, Round, Rules, Series, Status, Tally,
    console::{BankError, WordBank},
};
use ratatui::layout::Size;

use crate::{
    computer::Computer,
    lesson::{self, Lesson, Source},
    list::{self, Remarks},
    menu::Menu,
    mode::Mode,
    notice::Notice,
    picture::Picture,
    prompt::{Prompt, Purpose},
};

/// What is asked before a round that is still on is lost or left.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    GiveUp,
    Quit,
}

/// What takes the next key.
pub enum Focus {
    /// What is said about the list before the first round.
    Notice(Notice),
    Round,
    /// The screen after the last round of a lesson.
    Ending(Notice),
    Prompt(Prompt),
    Menu(Menu),
    Question(Question),
}

pub struct App {
    pub bank: WordBank,
    pub lesson: Lesson,
    pub is_evil: bool,
    pub picture: Picture,
    /// The rounds that are dealt from the list.
    pub series: Series,
    /// The rounds on a friend's secrets. `None` until there is one.
    pub friends_series: Option<Series>,
    /// The rounds that the computer guesses. `None` until it first plays.
    pub computers_series: Option<Series>,
    pub mode: Mode,
    pub focus: Focus,
    /// The message under the board: what the last key did, or what to do next.
    pub news: String,
    pub has_quit: bool,
    /// The size at which the screen was last drawn.
    pub window: Size,
    /// How many entries the bank has with no category chosen.
    entry_count: usize,
    /// The latest source other than the missed words. Play goes back to it once those are all won.
    main_source: Source,
    /// The clue for the latest secret that a friend typed, with that secret blanked.
    friends_clue: Option<String>,
    /// It learns its words only once it is asked to play.
    computer: Computer,
}

/// How the games are to be played.
pub struct Settings<'a> {
    pub category: Option<&'a str>,
    pub rules: Rules,
    pub seed: u64,
    pub is_evil: bool,
    pub picture: Picture,
    /// More words for the computer to know, if the file can be read.
    pub dictionary: PathBuf,
}

impl App {
    pub fn new(mut bank: WordBank, settings: Settings<'_>) -> Result<Self, BankError> {
        let entry_count = bank.phrases().len();
        let computer = Computer::new(&bank, settings.dictionary);
        let mut news = String::from("Press a letter.");
        let mut focus = Focus::Round;
        match bank.list().and_then(list::remarks) {
            Some(Remarks::Line(line)) => news = format!("{line} {news}"),
            Some(Remarks::Screen(text)) => focus = Focus::Notice(Notice::new(text)),
            None => {}
        }
        bank.choose(settings.category)?;
        let series = Series::new(bank.phrases(), Some(settings.seed), settings.rules);
        let source = bank.category().map_or(Source::All, |category| {
            Source::Category(category.name().into())
        });
        Ok(Self {
            lesson: Lesson {
                source: source.clone(),
                phrases: bank.phrases().to_vec(),
                number: 1,
            },
            main_source: source,
            bank,
            is_evil: settings.is_evil,
            picture: settings.picture,
            series: series.expect("a bank has a phrase"),
            friends_series: None,
            computers_series: None,
            friends_clue: None,
            mode: Mode::List,
            focus,
            news,
            has_quit: false,
            window: Size::new(80, 24),
            entry_count,
            computer,
        })
    }

    /// The series of the round that is on the screen.
    pub fn present_series(&self) -> &Series {
        let own_series = match self.mode {
            Mode::List => None,
            Mode::Friend => self.friends_series.as_ref(),
            Mode::Computer => self.computers_series.as_ref(),
        };
        own_series.unwrap_or(&self.series)
    }

    pub fn round(&self) -> &Round {
        self.present_series().round()
    }

    fn round_mut(&mut self) -> &mut Round {
        let own_series = match self.mode {
            Mode::List => None,
            Mode::Friend => self.friends_series.as_mut(),
            Mode::Computer => self.computers_series.as_mut(),
        };
        own_series.unwrap_or(&mut self.series).round_mut()
    }

    pub fn clue(&self) -> Option<&str> {
        match self.mode {
            Mode::List if !self.is_evil => self.bank.clue(self.round().secret()),
            Mode::Friend => self.friends_clue.as_deref(),
            Mode::List | Mode::Computer => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.round().status() != Status::Playing
    }

    /// Whether leaving this round loses nothing: it is over, or it was dealt and is still untouched.
    pub fn is_between_rounds(&self) -> bool {
        let is_untouched = self.round().guessed().is_empty() && self.round().lives_lost() == 0;
        self.is_over() || (is_untouched && self.mode == Mode::List)
    }

    pub fn is_the_players_turn(&self) -> bool {
        !self.is_over() && self.mode != Mode::Computer
    }

    /// Plays one letter, if it is the computer's turn and it has learnt its words.
    pub fn let_the_computer_guess(&mut self) {
        if self.mode == Mode::Computer
            && matches!(self.focus, Focus::Round)
            && let Some(letter) = self.computer.guess(self.round())
        {
            self.guess(&letter.to_string());
        }
    }

    pub fn take_a_hint(&mut self) {
        if !self.round().revealed().is_empty() {
            self.news = "One hint a game.".into();
        } else if let Some(key) = self.round_mut().reveal() {
            self.report(format!("The hint is {key}."));
        }
    }

    pub fn give_up(&mut self) {
        self.round_mut().give_up();
        self.focus = Focus::Round;
        self.report(String::new());
    }

    pub fn open_the_menu(&mut self) {
        self.focus = Focus::Menu(Menu::new(
            &self.bank,
            self.entry_count,
            &self.series,
            &self.lesson.source,
        ));
        self.news = "Choose what to play.".into();
    }

    /// Deals from this source from now on.
    pub fn choose(&mut self, source: Source) {
        let category = matches!(source, Source::Category(_)).then(|| source.name());
        if let Err(error) = self.bank.choose(category) {
            self.news = error.to_string();
            return;
        }
        if source != Source::Missed {
            self.main_source = source.clone();
        }
        self.lesson = Lesson::begin(source, &self.bank, &mut self.series);
        self.switch_to(Mode::List);
    }

    pub fn is_lesson_done(&self) -> bool {
        self.lesson.is_done(&self.series)
    }

    pub fn has_missed_words(&self) -> bool {
        !self.series.missed().is_empty()
    }

    /// Deals the lesson's next round, or shows its ending if it has no more.
    pub fn move_on(&mut self) {
        self.switch_to(Mode::List);
        if self.is_lesson_done() {
            let text = self.lesson.ending(&self.bank, &self.series);
            self.focus = Focus::Ending(Notice::new(text));
        } else {
            self.lesson.deal(&mut self.series);
        }
    }

    /// After an ending, plays the same source again, if it has any word left.
    pub fn start_again(&mut self) {
        if self.lesson.source == Source::Missed && self.has_missed_words() {
            self.choose(Source::Missed);
        } else {
            self.choose(self.main_source.clone());
        }
    }

    /// What is left on the terminal: the tally, and the missed words with their clues.
    pub fn summary(&mut self) -> String {
        // While a built-in category such as `animals` is chosen, the bank withholds the clues of `easy`.
        _ = self.bank.choose(None);
        let Tally {
            won,
            lost,
            best_streak,
            ..
        } = self.series.tally();
        let mut lines = vec![format!(
            "You won {won} and lost {lost}. Your best streak was {best_streak}."
        )];
        if let Some(Tally { won, lost, .. }) = self.friends_series.as_ref().map(Series::tally) {
            lines.push(format!(
                "On a friend's secrets, you won {won} and lost {lost}."
            ));
        }
        if let Some(Tally { won, lost, .. }) = self.computers_series.as_ref().map(Series::tally) {
            lines.push(format!("The computer won {won} and lost {lost}."));
        }
        lines.extend(lesson::missed_words(&self.bank, &self.series));
        lines.join("\n")
    }

    pub fn open_prompt(&mut self, purpose: Purpose) {
        if matches!(purpose, Purpose::Secret(Mode::Computer)) {
            self.computer.start_learning();
        }
        let prompt = Prompt::new(purpose);
        self.news = prompt.instruction().into();
        self.focus = Focus::Prompt(prompt);
    }

    pub fn ask(&mut self, question: Question) {
        self.focus = Focus::Question(question);
        self.news = match question {
            Question::GiveUp => "Give up, and lose this round?",
            Question::Quit => "This round is not over. Quit all the same?",
        }
        .into();
    }

    /// Starts a round on what a friend typed. The clue may be empty.
    pub fn begin_with_a_friend(&mut self, secret: Phrase, clue: &str) {
        self.friends_clue = secret.blanked_in(clue).map(String::from);
        begin(
            &mut self.friends_series,
            secret,
            self.series.round().rules(),
        );
        self.switch_to(Mode::Friend);
    }

    pub fn begin_with_the_computer(&mut self, secret: Phrase) {
        begin(
            &mut self.computers_series,
            secret,
            self.series.round().rules(),
        );
        self.switch_to(Mode::Computer);
    }

    fn switch_to(&mut self, mode: Mode) {
        (self.mode, self.focus) = (mode, Focus::Round);
        self.news = match mode {
            Mode::Computer => "The computer is thinking…",
            Mode::List | Mode::Friend => "Press a letter.",
        }
        .into();
    }

    pub fn guess(&mut self, line: &str) {
        let guess = match line.parse::<Phrase>() {
            Ok(guess) => guess,
            Err(error) => {
                self.news = format!("That is no guess: {error}.");
                return;
            }
        };
        let answer = if self.is_evil && self.mode == Mode::List {
            self.series.play_evil(line, &self.lesson.phrases)
        } else {
            self.round_mut().play(line)
        };
        let Some(answer) = answer else {
            let (typed, wanted) = (guess.keys().count(), self.round().secret().keys().count());
            self.news = format!("That has {typed} letters, and the answer has {wanted}.");
            return;
        };
        self.focus = Focus::Round;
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
            (Status::Playing, _) => {
                self.news = news;
                return;
            }
            (Status::Won, Mode::Computer) => "The computer wins.",
            (Status::Lost, Mode::Computer) => "You beat the computer!",
            (Status::Won, _) => "You win!",
            (Status::Lost, _) => "You lose.",
        };
        self.news = format!("{ending} It was {}", self.round().secret());
    }
}

/// Begins a round in a series of typed secrets, which its first round makes.
fn begin(series: &mut Option<Series>, secret: Phrase, rules: Rules) {
    match series {
        Some(series) => series.begin(secret),
        None => *series = Some(Round::new(secret, rules).into()),
    }
}
