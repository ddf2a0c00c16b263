//! Fitting text into columns, of which a Chinese character or an emoji takes two.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use textwrap::{Options, WordSeparator, core::Word};
use unicode_truncate::UnicodeTruncateStr;

/// A run with no space that takes more columns than this may break anywhere, as Chinese does.
const LONGEST_WORD: usize = 30;

/// The text, or as much of its start as fits with `…` after it.
pub fn shortened(text: &str, width: u16) -> String {
    let width = usize::from(width);
    if text.unicode_truncate(width).0 == text {
        return text.into();
    }
    let (start, _) = text.unicode_truncate(width - 1);
    format!("{start}…")
}

/// As much of the end of the text as fits.
pub fn end_of(text: &str, width: u16) -> &str {
    text.unicode_truncate_start(width.into()).0
}

/// Breaks a line into rows. Ratatui's own wrapping can lose a wide character at the end of one.
pub fn rows<'a>(line: &'a str, options: Options<'_>) -> Vec<Cow<'a, str>> {
    let mut options = options.word_separator(WordSeparator::Custom(words));
    let width = options.width;
    loop {
        let rows = textwrap::wrap(line, &options);
        let fits = |row: &Cow<'_, str>| usize::from(row.cell_width()) <= width;
        if rows.iter().all(fits) || options.width <= 1 {
            return rows;
        }
        // `textwrap` counts one column for some emoji that take two.
        options.width -= 1;
    }
}

/// The pieces between which a row may end.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    for word in WordSeparator::AsciiSpace.find_words(line) {
        if textwrap::core::display_width(&word) > LONGEST_WORD {
            words.extend(word.break_apart(2));
        } else {
            words.push(word);
        }
    }
    Box::new(words.into_iter())
}
