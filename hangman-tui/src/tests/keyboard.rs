//! Events as crossterm 0.29 makes them, in its `event/sys/unix/parse.rs` and `windows/parse.rs`.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::keyboard::{Key, Keyboard};

const NONE: KeyModifiers = KeyModifiers::NONE;
const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;
const CTRL_ALT: KeyModifiers = CTRL.union(ALT);

fn down(c: char, modifiers: KeyModifiers) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(c), modifiers)
}

fn up(c: char, modifiers: KeyModifiers) -> KeyEvent {
    KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, KeyEventKind::Release)
}

fn keys(events: &[KeyEvent]) -> Vec<Key> {
    let mut keyboard = Keyboard::default();
    let keys = events.iter().filter_map(|&event| keyboard.read(event));
    keys.collect()
}

fn typed(text: &str) -> Vec<Key> {
    text.chars().map(KeyCode::Char).map(Key::Plain).collect()
}

#[test]
fn caps_lock_on_windows_does_not_change_a_control_key() {
    for (letter, key) in [
        ('c', Key::Ctrl('c')),
        ('d', Key::Ctrl('d')),
        ('u', Key::Ctrl('u')),
        ('h', Key::Plain(KeyCode::Backspace)),
        ('j', Key::Plain(KeyCode::Enter)),
    ] {
        for c in [letter, letter.to_ascii_uppercase()] {
            assert_eq!(keys(&[down(c, CTRL), up(c, CTRL)]), [key]);
        }
    }
}

#[test]
fn a_letter_by_its_alt_code_on_windows_is_typed_each_time() {
    let events = [up('é', NONE), down('t', NONE), up('t', NONE), up('é', NONE)];
    assert_eq!(keys(&events), typed("été"));
}

#[test]
fn an_alt_code_on_windows_may_be_any_letter_that_a_secret_takes() {
    let letters = "ßœØř";
    let events: Vec<_> = letters.chars().map(|c| up(c, NONE)).collect();
    assert_eq!(keys(&events), typed(letters));
}

#[test]
fn the_lone_release_of_a_dead_key_on_windows_is_no_alt_code() {
    // The last two are letters to Unicode.
    for dead_key in ['´', '¨', '˘', '˛', '°', 'ˇ', 'ˆ'] {
        let events = [up(dead_key, SHIFT), down('ř', NONE), up('r', NONE)];
        assert_eq!(keys(&events), typed("ř"), "{dead_key}");
    }
}

#[test]
fn the_release_of_a_key_on_windows_types_nothing_and_spoils_no_alt_code() {
    let shift_let_go_first = [down('2', SHIFT), up('é', NONE)];
    let held_until_it_repeats = [down('ä', NONE), down('ä', NONE), up('ä', NONE)];
    let overlapping = [
        down('Ä', SHIFT),
        down('ö', NONE),
        up('ö', NONE),
        up('ä', NONE),
    ];
    let dead_key = [up('´', NONE), down('é', NONE), up('e', NONE)];
    let pressed_in_another_window = [up('v', NONE), up('м', CTRL)];
    for (events, text) in [
        (&shift_let_go_first[..], "2ñ"),
        (&held_until_it_repeats, "ääñ"),
        (&overlapping, "Äöñ"),
        (&dead_key, "éñ"),
        (&pressed_in_another_window, "ñ"),
    ] {
        let then_an_alt_code = [events, &[up('ñ', NONE)]].concat();
        assert_eq!(keys(&then_an_alt_code), typed(text));
    }
}

#[test]
fn alt_or_ctrl_alt_with_a_plain_key_is_nothing() {
    // Unix can report no other character with both.
    for c in ('a'..='z').chain('4'..='7').chain([' ']) {
        assert_eq!(keys(&[down(c, ALT), down(c, CTRL_ALT)]), []);
    }
    let on_windows = [down('Q', CTRL_ALT), KeyEvent::new(KeyCode::Enter, CTRL_ALT)];
    assert_eq!(keys(&on_windows), []);
}

#[test]
fn alt_gr_on_windows_types_letters_and_signs() {
    let events = [
        down('ą', CTRL_ALT),
        up('ą', CTRL_ALT),
        down('Ł', CTRL_ALT | SHIFT),
        up('l', NONE),
        down('?', CTRL_ALT),
    ];
    assert_eq!(keys(&events), typed("ąŁ?"));
}
