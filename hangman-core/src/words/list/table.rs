//! Tables whose header names the column of words.

use alloc::format;
use std::io::{self, Read};

use csv::StringRecord;

use super::{
    ListError, MAX_ROW_MEBIBYTES, SkipReason, array,
    collect::Collector,
    text::{self, LINE_ENDS, Line, SEPARATORS},
};

const WORD_NAMES: [&str; 2] = ["word", "words"];
/// In order of preference.
const CLUE_NAMES: [&str; 7] = [
    "clue",
    "hint",
    "definition",
    "category",
    "genre",
    "clues",
    "hints",
];
/// The header is among this many lines; those above it are a title.
const HEADER_LINES: usize = 5;
/// A longer line is a dictionary between commas, which has both "word" and "clue" in it.
const MAX_HEADER_BYTES: usize = 1024;

pub struct Table<'a> {
    /// From the header on.
    text: &'a str,
    header_line: usize,
    separator: u8,
    columns: usize,
    word: usize,
    clue: Option<usize>,
}

impl<'a> Table<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let lines = text::lines(text).filter(|line| !is_remark(line.text));
        let top = lines.clone().take(HEADER_LINES);
        let mut top = top.take_while(|line| !array::opens(line.text));
        let tables = |line| SEPARATORS.map(|separator| Self::under(line, separator, text));

        let mut headed = top.clone().flat_map(tables).flatten();
        headed.find(|table| table.clue.is_some()).or_else(|| {
            // With no clue column, "word" is a header only in the first line, and above something.
            lines.clone().nth(1)?;
            tables(top.next()?).into_iter().flatten().next()
        })
    }

    /// The table that this line would head.
    fn under(line: Line<'_>, separator: char, text: &'a str) -> Option<Self> {
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let cells = line.text.trim_end_matches(text::is_filler);
        if cells.len() > MAX_HEADER_BYTES || !cells.to_ascii_lowercase().contains("word") {
            return None;
        }
        let unnamed = line.text[cells.len()..].matches(separator).count();
        let separator = u8::try_from(separator).ok()?;
        let header = reader(cells, separator).into_records().next()?.ok()?;
        let column = |&name: &&str| header.iter().position(|cell| is_named(cell, name));
        Some(Self {
            text: &text[line.offset..],
            header_line: line.number,
            separator,
            columns: header.len() + unnamed,
            word: WORD_NAMES.iter().find_map(column)?,
            clue: CLUE_NAMES.iter().find_map(column),
        })
    }

    pub fn read(&self, collector: &mut Collector) -> Result<(), ListError> {
        let mut reader = reader(self.text, self.separator);
        let mut row = StringRecord::new();
        // `csv` counts neither a lone CR nor the blank lines before a row, so lines are counted here.
        let (mut line, mut start, mut end) = (self.header_line, 0, 0);
        while reader.read_record(&mut row).map_err(io::Error::from)? {
            let next = self.text.len() - self.text[end..].trim_start_matches(LINE_ENDS).len();
            line += text::line_ends(&self.text.as_bytes()[start..next]);
            let read = usize::try_from(reader.position().byte()).unwrap_or(usize::MAX);
            (start, end) = (next, read.min(self.text.len()));

            if has_open_quote(&row, &self.text[start..end]) {
                return Err(ListError::OpenQuote { line });
            }
            if reader.get_ref().limit() == 0 {
                break;
            }
            reader.get_mut().set_limit(MAX_ROW_MEBIBYTES << 20);
            if line > self.header_line {
                self.read_row(&row, line, collector);
            }
        }
        if reader.get_ref().limit() == 0 {
            Err(ListError::RowTooLarge { line })
        } else if line == self.header_line {
            Err(ListError::OnlyHeader { line })
        } else {
            Ok(())
        }
    }

    fn read_row(&self, row: &StringRecord, line: usize, collector: &mut Collector) {
        let has_text = |cell: &str| !cell.trim().is_empty();
        let word = text::unquote(row.get(self.word).unwrap_or_default());
        let clue = self.clue.and_then(|at| row.get(at)).unwrap_or_default();
        // `csv` leaves the quotes on a cell that was typed with a space before them.
        let clue = if clue.starts_with(" \"") {
            text::unquote(clue)
        } else {
            clue
        };
        let among = |names: &[&str], cell| names.iter().any(|name| is_named(cell, name));
        let repeats_header = among(&WORD_NAMES, word) && among(&CLUE_NAMES, clue);
        if repeats_header || !row.iter().any(has_text) {
            return;
        }
        if row.iter().skip(self.columns).any(has_text) {
            collector.skip(line, word, SkipReason::ExtraColumn);
        } else if let Err(reason) = collector.add(word, clue) {
            collector.skip(line, word, reason);
        }
    }
}

/// It adds a last line end, so that a quote left open always takes one in.
fn reader(text: &str, separator: u8) -> csv::Reader<io::Take<impl Read>> {
    let bytes = text.as_bytes().chain(&b"\n"[..]);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .from_reader(bytes.take(MAX_ROW_MEBIBYTES << 20));
    // Given a header, it reads the first row like any other, and keeps no copies of it.
    reader.set_headers(StringRecord::new());
    reader
}

/// A comment, or Excel's hint at the separator. A `#` alone in its cell heads a column of numbers.
fn is_remark(line: &str) -> bool {
    let heads_numbers = line
        .strip_prefix('#')
        .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(SEPARATORS));
    line.starts_with("sep=") || (text::is_comment(line.trim_start()) && !heads_numbers)
}

fn is_named(cell: &str, name: &str) -> bool {
    text::unquote(cell).eq_ignore_ascii_case(name)
}

/// `csv` lets an open quote swallow rows, up to the next quote or the end of the file. A cell that is
/// meant to span lines stands in the source between a pair of quotes.
fn has_open_quote(row: &StringRecord, mut source: &str) -> bool {
    for cell in row.iter().filter(|cell| cell.contains(LINE_ENDS)) {
        let quoted = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        match source.split_once(&quoted) {
            Some((_, rest)) if rest.trim_start_matches(' ').starts_with('"') => source = rest,
            _ => return true,
        }
    }
    false
}
