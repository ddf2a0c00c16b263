//! The built-in words, parsed when the crate is built.

use crate::{engine::Word, word};

/// Over a thousand everyday English words of 6 to 20 letters, fit for a classroom.
///
/// A later release may change them. They take no room in a program that does not use them.
pub static BUILT_IN_WORDS: &[Word] = &{
    let mut words = [word!("A"); line_count(TEXT)];
    let mut rest = TEXT;
    let mut index = 0;
    while index < words.len() {
        let (line, after) = first_line(rest);
        words[index] = match Word::from_ascii(line) {
            Ok(word) => word,
            Err(_) => panic!("a line of built_in.txt is not a word"),
        };
        rest = after;
        index += 1;
    }
    words
};

/// A word a line, each ended by a line feed.
const TEXT: &[u8] = include_bytes!("built_in.txt");

const fn line_count(mut text: &[u8]) -> usize {
    let mut count = 0;
    while !text.is_empty() {
        text = first_line(text).1;
        count += 1;
    }
    count
}

/// The first line without its end, and the lines after it.
const fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    let mut end = 0;
    while text[end] != b'\n' {
        end += 1;
    }
    (text.split_at(end).0, text.split_at(end + 1).1)
}
