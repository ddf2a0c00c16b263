//! Keys in, screens out, on ratatui's test back end.

mod dealing;
mod flags;
mod friend;
mod keyboard;
mod lesson;
mod list;
mod picture;
mod play;
mod prompt;
mod window;

use std::fs;

use hangman_core::{
    Rules,
    console::{Style, WordBank},
};
use ratatui::{
    Terminal, backend::TestBackend, buffer::Buffer, crossterm::event::KeyCode, layout::Size,
};

use crate::{
    app::{App, Settings},
    keyboard::Key,
    picture::Picture,
    view,
};

fn bank(list: &str) -> WordBank {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    WordBank::open(Style::Gallows, Some(file.path()), None).unwrap()
}

fn settings() -> Settings<'static> {
    Settings {
        category: None,
        rules: Rules::CLASSIC,
        seed: 1,
        is_evil: false,
        picture: Picture::Gallows,
        dictionary: "no such file".into(),
    }
}

/// A game on this list, after these keys.
fn played(list: &str, keys: &str) -> App {
    let mut app = App::new(bank(list), settings()).unwrap();
    press(&mut app, keys);
    app
}

fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x08' => KeyCode::Backspace,
            '\x1b' => KeyCode::Esc,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '⇟' => KeyCode::PageDown,
            '⇲' => KeyCode::End,
            _ => KeyCode::Char(key),
        };
        app.press(Key::Plain(code));
    }
}

/// Draws the game in a window of this size, which it then keeps.
fn buffer(app: &mut App, width: u16, height: u16) -> Buffer {
    app.window = Size::new(width, height);
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| view::draw(app, frame))
        .unwrap()
        .buffer
        .clone()
}

fn screen_of(app: &mut App, width: u16, height: u16) -> String {
    let buffer = buffer(app, width, height);
    let rows = buffer.content.chunks(width.max(1).into());
    rows.flat_map(|row| row.iter().map(ratatui::buffer::Cell::symbol).chain(["\n"]))
        .collect()
}

fn control(app: &mut App, letter: char) {
    app.press(Key::Ctrl(letter));
}

/// The text with no spaces, line ends or border, so that it does not matter where it wraps.
fn unwrapped(text: &str) -> String {
    text.replace([' ', '\n', '│'], "")
}

#[track_caller]
fn assert_shows(app: &mut App, parts: &[&str]) {
    let screen = screen_of(app, 80, 24);
    for part in parts {
        assert!(screen.contains(part), "no {part:?} in\n{screen}");
    }
}
