//! Telling which key was meant, from the events that crossterm makes on Unix and on Windows.

use hangman_core::Phrase;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Plain(KeyCode),
    /// Ctrl and a letter, which is always given in lower case.
    Ctrl(char),
}

#[derive(Default)]
pub struct Keyboard {
    /// The characters that were pressed and not yet released, oldest first. Only Windows has releases.
    held: Vec<char>,
}

impl Keyboard {
    /// `None` for a shortcut that is not the game's, and for a release that types nothing.
    pub fn read(&mut self, event: KeyEvent) -> Option<Key> {
        if event.is_release() {
            return self.release(event);
        }
        if let KeyCode::Char(c) = event.code
            && !self.held.contains(&c)
        {
            self.held.push(c);
        }
        pressed(event)
    }

    /// On Windows, a letter that is typed by its Alt code comes as a release with no press before it.
    fn release(&mut self, event: KeyEvent) -> Option<Key> {
        let released = event.code.as_char()?;
        if self.held.is_empty() {
            // A dead key may come so too, as does a key that was pressed in another window. So this
            // takes only what an Alt code is needed for. In the classic console, a dead key on Shift or
            // AltGr also comes as a press of its base character, which looks like any other press.
            let is_alt_code = is_a_letter_of_a_secret(released)
                && !released.is_ascii()
                && !event.modifiers.contains(KeyModifiers::CONTROL);
            return is_alt_code.then_some(Key::Plain(event.code));
        }
        // If Shift or AltGr is let go first, a key comes up as another character than it went down.
        let place = self.held.iter().position(|&c| c == released);
        self.held.remove(place.unwrap_or(0));
        None
    }
}

fn pressed(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);
    match (event.code, has_ctrl, has_alt) {
        (code, false, false) => Some(Key::Plain(code)),
        // On Windows, Caps Lock makes the letter a capital.
        (KeyCode::Char(c), true, false) => Some(match c.to_ascii_lowercase() {
            // Some terminals send these two for Backspace and Enter.
            'h' => Key::Plain(KeyCode::Backspace),
            'j' => Key::Plain(KeyCode::Enter),
            letter => Key::Ctrl(letter),
        }),
        (KeyCode::Char(c), true, true) if may_need_alt_gr(c) => Some(Key::Plain(event.code)),
        _ => None,
    }
}

/// Whether the character has a key, or is spelt with several, as `ß` is. Unicode's own letters would
/// not do: they include the `ˇ` of a dead key.
fn is_a_letter_of_a_secret(c: char) -> bool {
    c.to_string().parse::<Phrase>().is_ok()
}

/// Windows reports `AltGr` as Ctrl and Alt together. With A to Z, a digit or a space, those two are a
/// shortcut, and Unix reports them with no other character.
fn may_need_alt_gr(c: char) -> bool {
    !c.is_ascii_alphanumeric() && c != ' '
}
