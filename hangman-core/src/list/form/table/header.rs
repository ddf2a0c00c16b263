//! Finding the line that names a table's columns.

use alloc::vec::Vec;

use super::{columns::Columns, rows::rows};
use crate::list::{
    limits::{MAX_HEADER_BYTES, MAX_TITLE_LINES},
    text::{
        cells::is_filler,
        code::opens_array,
        lines::{Line, Lines},
        names::{Name, Role},
    },
};

/// What may stand between columns that have names, in order of preference.
pub const COLUMN_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub struct Header<'a> {
    pub line: Line<'a>,
    pub separator: char,
    pub columns: Columns,
}

impl<'a> Header<'a> {
    /// A line that names a word and a clue or a category is a header, even under a title. `word` with
    /// no other name may be an entry, so it is a header only in the first line, and above something.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let separators = excel_separator(lines).into_iter().chain(COLUMN_SEPARATORS);
        let headers = |line| (separators.clone()).filter_map(move |sign| Self::read(line, sign));
        let is_whole = |header: &Self| header.columns.has_others() && !header.is_a_list_of_words();
        let is_bare = |header: &Self| !header.columns.has_others() && header.has_line_below();
        let whole = top_lines(lines).flat_map(headers).find(is_whole);
        whole.or_else(|| headers(top_lines(lines).next()?).find(is_bare))
    }

    /// This line as a header with this separator, if it names a column of words.
    pub fn read(line: Line<'a>, separator: char) -> Option<Self> {
        let named = line.written.trim_end_matches(is_filler);
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let parts = named
            .split(separator)
            .map(|cell| cell.trim_matches([' ', '"', ':']));
        if named.len() > MAX_HEADER_BYTES || !parts.filter_map(Name::of).any(Name::is_word) {
            return None;
        }
        let cells = rows(named, line.number, separator).next()?.ok()?.cells;
        let mut columns = Columns::named(&cells.iter().collect::<Vec<_>>())?;
        let padding = line.written[named.len()..].matches(separator).count();
        columns.width = Some(cells.len() + padding);
        Some(Self {
            line,
            separator,
            columns,
        })
    }

    pub fn has_line_below(&self) -> bool {
        Lines::starting_at(self.line).nth(1).is_some()
    }

    /// `front, back, left, right` has names among other words. It is no header if it is the last line,
    /// or ends in a comma as a wrapped list does. Only `word` with a clue is a header even then.
    fn is_a_list_of_words(&self) -> bool {
        let Self { line, columns, .. } = self;
        let says_word = (columns.word_name).is_some_and(|name| name.role == Role::Word);
        let has_other_words = columns.width > Some(1 + columns.others().count());
        let goes_on = line.text.ends_with(',') && line.text.contains(", ");
        !(says_word && columns.clue.is_some())
            && has_other_words
            && (goes_on || !self.has_line_below())
    }
}

/// The lines that may be a header. Those inside an array are not.
pub fn top_lines<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
    let top = lines.clone().without_comments().take(MAX_TITLE_LINES + 1);
    top.take_while(|line| !opens_array(line.text))
}

/// The separator in Excel's first line, `sep=;`.
pub fn excel_separator(lines: &Lines<'_>) -> Option<char> {
    first_sign(lines.clone().next()?.written.strip_prefix("sep=")?)
}

/// The separator with which the value of a directive starts.
pub fn first_sign(value: &str) -> Option<char> {
    let first = value.chars().next();
    first.filter(|&c| c.is_ascii_punctuation() || c == '\t' || value == " ")
}
