//! Lines, quotes, and tidying the text of a word or a clue.

use alloc::string::String;
use core::iter;

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};

use crate::words::tidy::{is_invisible, single_spaced, straightened};

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const QUOTES: [(char, char); 5] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Where it starts in the file's text.
    pub offset: usize,
    pub text: &'a str,
}

/// The lines that hold more than separators and white space. They end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut number, mut offset) = (0, 0);
    let all = iter::from_fn(move || {
        let rest = text.get(offset..)?;
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
        number += 1;
        let line = Line {
            number,
            offset,
            text,
        };
        offset += text.len() + if after.starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    });
    all.filter(|line| !line.text.chars().all(is_filler))
}

/// How many lines end in this text.
pub fn line_ends(text: &[u8]) -> usize {
    let ends = |&(at, &byte): &(usize, &u8)| {
        byte == b'\n' || (byte == b'\r' && text.get(at + 1) != Some(&b'\n'))
    };
    text.iter().enumerate().filter(ends).count()
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// What a spreadsheet pads a row with.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// The text without white space or one pair of quotes around it.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    let mut inside = text.chars();
    match inside.next().zip(inside.next_back()) {
        Some(ends) if QUOTES.contains(&ends) => inside.as_str().trim(),
        _ => text,
    }
}

/// Spells an entry as a word is spelt, as far as that can be done, into `folded`. It stops once the
/// text is surely too long for a word.
pub fn fold(entry: &str, folded: &mut String) {
    folded.clear();
    for c in single_spaced(entry.chars().filter(|&c| !is_invisible(c))) {
        if folded.len() > 4 * crate::Word::MAX_LEN {
            break;
        }
        decompose_canonical(c, |part| match part {
            'ẞ' => folded.push_str("SS"),
            _ if is_combining_mark(part) => {}
            // Capitals turn ß into SS, and the ligature ﬁ into FI.
            _ => folded.extend(straightened(part).to_uppercase()),
        });
    }
}

/// A clue on one line, its accents composed, with nothing in it that would steer a terminal.
pub fn printable(clue: &str) -> impl Iterator<Item = char> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    single_spaced(clue.chars().map(move |c| if steers(c) { ' ' } else { c }))
        .stream_safe()
        .nfc()
}
