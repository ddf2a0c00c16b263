//! What each key, and a paste, does.

use std::fmt::Display;

use hangman_core::Phrase;
use ratatui::crossterm::event::KeyCode;

use crate::{
    app::{App, Focus, Question},
    keyboard::Key,
    lesson::Source,
    mode::Mode,
    prompt::{self, MAX_CLUE_LEN, Purpose},
    view,
};

/// How far Page Up and Page Down move. The smallest window shows more rows, so none is jumped over.
const PAGE_ROWS: isize = 10;

/// How many rows down this key moves, in a menu or a notice.
fn rows_down(code: KeyCode) -> Option<isize> {
    match code {
        KeyCode::Up => Some(-1),
        KeyCode::Down => Some(1),
        KeyCode::PageUp => Some(-PAGE_ROWS),
        KeyCode::PageDown => Some(PAGE_ROWS),
        KeyCode::Home => Some(isize::MIN),
        KeyCode::End => Some(isize::MAX),
        _ => None,
    }
}

impl App {
    pub fn press(&mut self, key: Key) {
        match key {
            Key::Ctrl('c') => self.has_quit = true,
            Key::Ctrl('d') => self.quit_or_ask(),
            Key::Ctrl('u') if view::fits(self) => self.clear_the_prompt(),
            Key::Ctrl(_) => {}
            Key::Plain(code) => self.press_plain(code),
        }
    }

    fn press_plain(&mut self, code: KeyCode) {
        let fits = view::fits(self);
        let is_yes = matches!(code, KeyCode::Char('y' | 'Y'));
        match self.focus {
            Focus::Question(Question::Quit) if is_yes => self.has_quit = true,
            Focus::Question(Question::Quit) => self.cancel(),
            // A player who cannot see the game can only leave it.
            _ if !fits && code == KeyCode::Esc => self.quit_or_ask(),
            _ if !fits => {}
            Focus::Question(Question::GiveUp) if is_yes => self.give_up(),
            Focus::Question(Question::GiveUp) => self.cancel(),
            Focus::Notice(_) => self.press_in_notice(code),
            Focus::Round => self.press_in_round(code),
            Focus::Ending(_) => self.press_in_ending(code),
            Focus::Prompt(_) => self.press_in_prompt(code),
            Focus::Menu(_) => self.press_in_menu(code),
        }
    }

    /// A paste goes into an open prompt, and waits there for Enter even if it has a line end.
    pub fn paste(&mut self, text: &str) {
        match self.focus {
            _ if !view::fits(self) => {}
            Focus::Prompt(ref mut prompt) => text
                .replace(char::is_whitespace, " ")
                .chars()
                .for_each(|c| prompt.type_in(c)),
            Focus::Round if self.is_the_players_turn() => {
                self.news =
                    "A paste is no guess. To paste the whole answer, press Enter first.".into();
            }
            _ => {}
        }
    }

    fn press_in_notice(&mut self, code: KeyCode) {
        match (&mut self.focus, rows_down(code)) {
            (Focus::Notice(notice), Some(rows)) => {
                notice.scroll(rows, view::main_area_size(self.window));
            }
            _ if code == KeyCode::Esc => self.has_quit = true,
            _ => self.focus = Focus::Round,
        }
    }

    fn press_in_ending(&mut self, code: KeyCode) {
        if let (Focus::Ending(text), Some(rows)) = (&mut self.focus, rows_down(code)) {
            return text.scroll(rows, view::main_area_size(self.window));
        }
        match code {
            KeyCode::Char(' ') => self.start_again(),
            KeyCode::Enter if self.has_missed_words() => self.choose(Source::Missed),
            // The last round is over, so this leaves the keys that work between rounds.
            _ => self.press_in_round(code),
        }
    }

    fn press_in_round(&mut self, code: KeyCode) {
        match code {
            KeyCode::Esc => self.quit_or_ask(),
            KeyCode::Char(' ') if self.is_over() => self.move_on(),
            KeyCode::Char('1') if self.is_between_rounds() => {
                self.open_prompt(Purpose::Secret(Mode::Friend));
            }
            KeyCode::Char('2') if self.is_between_rounds() => {
                self.open_prompt(Purpose::Secret(Mode::Computer));
            }
            KeyCode::Char('3') if self.is_between_rounds() => self.open_the_menu(),
            _ if !self.is_the_players_turn() => {}
            KeyCode::Enter => self.open_prompt(Purpose::WholeGuess),
            KeyCode::Char('?') => self.take_a_hint(),
            KeyCode::Char('!') => self.ask(Question::GiveUp),
            KeyCode::Char(letter) => {
                if let Some(key) = Phrase::key(letter) {
                    self.guess(&key.to_string());
                }
            }
            _ => {}
        }
    }

    fn press_in_prompt(&mut self, code: KeyCode) {
        let Focus::Prompt(prompt) = &mut self.focus else {
            return;
        };
        match code {
            KeyCode::Esc => self.cancel(),
            KeyCode::Backspace => _ = prompt.typed.pop(),
            KeyCode::Tab if prompt.purpose.can_hide() => prompt.is_hidden = !prompt.is_hidden,
            KeyCode::Char(c) => prompt.type_in(c),
            KeyCode::Enter => {
                let (line, purpose) = (prompt.typed.clone(), prompt.purpose.clone());
                self.enter(&line, purpose);
            }
            _ => {}
        }
    }

    /// Acts on the line that was typed at a prompt.
    fn enter(&mut self, line: &str, purpose: Purpose) {
        match purpose {
            Purpose::WholeGuess if line.trim().is_empty() => self.cancel(),
            Purpose::WholeGuess => self.guess(line),
            Purpose::Secret(mode) => match line.parse() {
                Ok(secret) if mode == Mode::Computer => self.begin_with_the_computer(secret),
                Ok(secret) => self.open_prompt(Purpose::Clue(secret)),
                Err(error) => self.ask_again(error),
            },
            Purpose::Clue(secret) => match prompt::tidy_clue(line) {
                Some(clue) => self.begin_with_a_friend(secret, &clue),
                None => self.ask_again(format!("a clue has at most {MAX_CLUE_LEN} characters")),
            },
        }
    }

    fn ask_again(&mut self, reason: impl Display) {
        self.news = format!("Again, please: {reason}.");
        self.clear_the_prompt();
    }

    fn clear_the_prompt(&mut self) {
        if let Focus::Prompt(prompt) = &mut self.focus {
            prompt.typed.clear();
        }
    }

    fn press_in_menu(&mut self, code: KeyCode) {
        let Focus::Menu(menu) = &mut self.focus else {
            return;
        };
        match code {
            KeyCode::Enter => match menu.rows[menu.selected].clone() {
                // Only the row of missed words can have no entries.
                (_, 0) => self.news = "You have missed no word.".into(),
                (source, _) => self.choose(source),
            },
            KeyCode::Esc => self.cancel(),
            _ => menu.step(rows_down(code).unwrap_or(0)),
        }
    }

    fn cancel(&mut self) {
        (self.focus, self.news) = (Focus::Round, String::new());
    }

    fn quit_or_ask(&mut self) {
        if self.is_between_rounds() {
            self.has_quit = true;
        } else {
            self.ask(Question::Quit);
        }
    }
}
