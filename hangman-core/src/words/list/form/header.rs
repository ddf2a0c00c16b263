//! Finding a table's header, and the separator that its rows have.

use super::{
    array,
    cells::{SEPARATORS, Split, is_filler},
    lines::{Line, Lines, Share, is_comment},
    names::{CLUE_NAMES, SURE_WORD_NAMES, WORD_NAMES, rank},
    rows::rows,
};

/// The header is among this many lines; those above it are a title.
const HEADER_LINES: usize = 5;
/// A longer line is a dictionary between commas, which has both "word" and "clue" in it.
const MAX_HEADER_BYTES: usize = 1024;

pub struct Header<'a> {
    pub line: Line<'a>,
    separator: char,
    pub columns: usize,
    pub word: usize,
    /// Which of `WORD_NAMES` heads that column.
    pub word_name: Option<usize>,
    pub clue: Option<usize>,
}

impl<'a> Header<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let lines = Lines::new(text).filter(|line| !is_remark(line.text));
        let mut top = lines
            .clone()
            .take(HEADER_LINES)
            .take_while(|line| !array::opens(line.text));
        let headers = |line| {
            SEPARATORS
                .into_iter()
                .filter_map(move |separator| Self::read(line, separator))
        };

        let with_clues = top
            .clone()
            .flat_map(headers)
            .find(|header| header.clue.is_some());
        with_clues.or_else(|| {
            // With no clue column, "word" is a header only in the first line, and above something.
            let has_row_below = lines.clone().nth(1).is_some();
            headers(top.next().filter(|_| has_row_below)?).next()
        })
    }

    /// This line as a header with this separator, if it names a column of words.
    fn read(line: Line<'a>, separator: char) -> Option<Self> {
        let named = line.written.trim_end_matches(is_filler);
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let has_word_name = || {
            let lowercase = named.to_ascii_lowercase();
            WORD_NAMES.iter().any(|name| lowercase.contains(name))
        };
        if named.len() > MAX_HEADER_BYTES || !has_word_name() {
            return None;
        }
        let unnamed = line.written[named.len()..].matches(separator).count();
        let cells = rows(named, line.number, separator).next()?.ok()?.cells;
        let column = |names: &[&str]| {
            let ranks = cells
                .iter()
                .enumerate()
                .filter_map(|(column, cell)| Some((rank(names, cell)?, column)));
            ranks.min().map(|(_, column)| column)
        };
        let clue = column(&CLUE_NAMES);
        let word = column(if clue.is_some() {
            &WORD_NAMES
        } else {
            &SURE_WORD_NAMES
        })?;
        let columns = cells.len() + unnamed;
        Some(Self {
            line,
            separator,
            columns,
            word,
            word_name: rank(&WORD_NAMES, &cells[word]),
            clue,
        })
    }

    /// The header's own separator, unless it was typed above rows of which most have another.
    pub fn separator_of(&self, rows: &Lines<'a>) -> char {
        // From the least to the most likely to stand in prose.
        let mut others = ['\t', ';', ',']
            .into_iter()
            .filter(|&other| other != self.separator && rows.have_any(&[other]));
        let is_theirs = |&other: &char| {
            Share::of(rows.clone().without_comments(), |row| {
                self.yields_to(other, row.text)
            })
            .is_most()
        };
        others.find(is_theirs).unwrap_or(self.separator)
    }

    /// Whether `other`, and not the header's separator, divides this row.
    fn yields_to(&self, other: char, row: &str) -> bool {
        let Some(own) = row.find(self.separator) else {
            return row.contains(other);
        };
        // The header's separator may be part of the text: `otter;swims, dives` or `Run, Rabbit⇥a song`.
        let Some(first) = Split::OutsideProse
            .find(row)
            .filter(|&at| row[at..].starts_with(other))
        else {
            return false;
        };
        match other {
            '\t' => !row[..first].trim_end().ends_with(self.separator),
            _ => first < own && self.separator != '\t' && row[own + 1..].starts_with(' '),
        }
    }
}

/// A comment, or Excel's hint at the separator. A `#` alone in its cell heads a column of numbers.
fn is_remark(line: &str) -> bool {
    let heads_numbers = line
        .strip_prefix('#')
        .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(SEPARATORS));
    line.starts_with("sep=") || (is_comment(line) && !heads_numbers)
}
