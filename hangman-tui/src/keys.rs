//! What each key, and a paste, does.

use hangman_core::Phrase;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::app::{App, Focus, Mode, Prompt};

/// How many rows of the menu Page Up and Page Down move by.
const PAGE: isize = 10;

impl App {
    pub fn press(&mut self, key: KeyEvent) {
        if !key.is_press() {
            return;
        }
        let code = match (
            key.code,
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT),
        ) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => return self.has_quit = true,
            (KeyCode::Char('d'), KeyModifiers::CONTROL) => return self.quit_or_ask(),
            (KeyCode::Char('u'), KeyModifiers::CONTROL) => return self.typed.clear(),
            // Some terminals send these two for Backspace and Enter.
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace,
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter,
            (_, KeyModifiers::CONTROL | KeyModifiers::ALT) => return,
            // Windows reports AltGr, which some letters need, as both Control and Alt.
            (code, _) => code,
        };
        match self.focus {
            Focus::Round => self.press_in_round(code),
            Focus::Prompt(prompt) => self.press_in_prompt(code, prompt),
            Focus::Menu(_) => self.press_in_menu(code),
            Focus::Quitting if matches!(code, KeyCode::Char('y' | 'Y')) => self.has_quit = true,
            Focus::Quitting => self.cancel(),
        }
    }

    /// A paste goes into an open prompt, and waits there for Enter even if it has a line end.
    pub fn paste(&mut self, text: &str) {
        match self.focus {
            Focus::Prompt(_) => text
                .replace(char::is_whitespace, " ")
                .chars()
                .for_each(|c| self.type_in(c)),
            Focus::Round if self.is_the_players_turn() => {
                self.news =
                    "A paste is no guess. To paste the whole answer, press Enter first.".into();
            }
            _ => {}
        }
    }

    fn press_in_round(&mut self, code: KeyCode) {
        match code {
            KeyCode::Esc => self.quit_or_ask(),
            KeyCode::Char(' ') if self.is_over() => self.deal(),
            KeyCode::Char('1') if self.may_change_mode() => self.ask(Prompt::Secret(Mode::Friend)),
            KeyCode::Char('2') if self.may_change_mode() => {
                self.ask(Prompt::Secret(Mode::Computer));
            }
            KeyCode::Char('3') if self.may_change_mode() => self.open_the_menu(),
            _ if !self.is_the_players_turn() => {}
            KeyCode::Enter => self.ask(Prompt::WholeGuess),
            KeyCode::Char('?') => self.take_a_hint(),
            KeyCode::Char('!') => self.give_up(),
            KeyCode::Char(letter) => {
                if let Some(key) = Phrase::key(letter) {
                    self.guess(&key.to_string());
                }
            }
            _ => {}
        }
    }

    fn press_in_prompt(&mut self, code: KeyCode, prompt: Prompt) {
        match (code, prompt) {
            (KeyCode::Esc, _) => self.cancel(),
            (KeyCode::Backspace, _) => _ = self.typed.pop(),
            (KeyCode::Char(c), _) => self.type_in(c),
            (KeyCode::Enter, Prompt::WholeGuess) if self.typed.trim().is_empty() => self.cancel(),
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

    fn press_in_menu(&mut self, code: KeyCode) {
        let Focus::Menu(menu) = &mut self.focus else {
            return;
        };
        match code {
            KeyCode::Up => menu.step(-1),
            KeyCode::Down => menu.step(1),
            KeyCode::PageUp => menu.step(-PAGE),
            KeyCode::PageDown => menu.step(PAGE),
            KeyCode::Home => menu.step(isize::MIN),
            KeyCode::End => menu.step(isize::MAX),
            KeyCode::Enter => match menu.rows[menu.selected].clone() {
                (_, 0) => self.news = "You have missed no word.".into(),
                (source, _) => self.choose(source),
            },
            KeyCode::Esc => self.cancel(),
            _ => {}
        }
    }

    /// One too many is taken, so that a long line is refused and not cut short in silence.
    fn type_in(&mut self, c: char) {
        if !c.is_control() && self.typed.chars().count() <= Phrase::MAX_LEN {
            self.typed.push(c);
        }
    }

    fn cancel(&mut self) {
        (self.focus, self.news) = (Focus::Round, String::new());
    }

    fn quit_or_ask(&mut self) {
        self.has_quit = self.may_change_mode();
        self.focus = Focus::Quitting;
        self.news = "This round is not over. Quit all the same?".into();
    }
}
