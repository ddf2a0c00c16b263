//! The lines of a text, with their numbers. Each is a comment, a heading or a row, to every form alike.

use std::ops::BitOr;

use memchr::{memchr2, memchr2_iter, memmem};

use super::cells::{
    CLOSING, OPENING, SEPARATORS, is_digit, is_filler, is_spreadsheet_error, unbold,
};
use crate::list::{record::Record, report::SkipReason};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without the white space around it.
    pub text: &'a str,
    /// As it stands in the file.
    pub written: &'a str,
    /// The file, from the start of this line on.
    pub onwards: &'a str,
}

impl<'a> Line<'a> {
    /// The record by which this whole line is reported as left out.
    pub fn skipped(self, reason: SkipReason) -> Record<'a> {
        let mut record = Record::new(self.text, Some(self.number));
        record.flaw = Some(reason);
        record
    }
}

/// The lines that are not [blank](is_blank). They end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the line with which `rest` starts.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub const fn new(rest: &'a str) -> Self {
        Self { rest, number: 1 }
    }

    pub const fn starting_at(line: Line<'a>) -> Self {
        Self {
            rest: line.onwards,
            number: line.number,
        }
    }

    /// The lines of another text, which starts where these do.
    pub const fn with_text<'b>(&self, rest: &'b str) -> Lines<'b> {
        Lines {
            rest,
            number: self.number,
        }
    }

    /// The first so many of these lines.
    pub fn first(&self, count: usize) -> Self {
        let after = self.clone().nth(count).map_or("", |line| line.onwards);
        self.with_text(&self.rest[..self.rest.len() - after.len()])
    }

    /// Whether there are more lines than a page has, and each starts with a letter or a digit. Then
    /// none is blank, bold or a rule.
    pub fn is_one_long_block(&self) -> bool {
        const BYTES_OF_A_PAGE: usize = 1 << 16;
        let bytes = self.rest.trim_end().as_bytes();
        if bytes.len() <= BYTES_OF_A_PAGE {
            return false;
        }
        let breaks_the_block = |(&byte, &next): (&u8, &u8)| {
            let ends_a_line = byte == b'\n' || (byte == b'\r' && next != b'\n');
            ends_a_line && next.is_ascii() && !next.is_ascii_alphanumeric()
        };
        // Unlike `any`, a fold never stops early, so the compiler can check many bytes at once.
        let breaks = bytes.iter().zip(&bytes[1..]).map(breaks_the_block);
        !breaks.fold(false, BitOr::bitor)
    }

    pub fn without_comments(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.filter(|line| !is_comment(line.text))
    }

    /// Whether any of these signs is in the lines. Most lists have none that matter, and this is much
    /// faster than a look at each line.
    pub fn have_any(&self, signs: &[char]) -> bool {
        signs.iter().any(|sign| {
            let mut buffer = [0; 4];
            let sign = sign.encode_utf8(&mut buffer);
            memmem::find(self.rest.as_bytes(), sign.as_bytes()).is_some()
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let (onwards, number) = (self.rest, self.number);
            let end = memchr2(b'\n', b'\r', onwards.as_bytes());
            let (written, after) = onwards.split_at(end.unwrap_or(onwards.len()));
            let line_end = if after.starts_with("\r\n") { 2 } else { 1 };
            self.rest = after.get(line_end..).unwrap_or_default();
            self.number += 1;

            if !is_blank(written) {
                let text = written.trim();
                return Some(Line {
                    number,
                    text,
                    written,
                    onwards,
                });
            }
        }
        None
    }
}

/// Whether the line has only white space, separators, and empty cells such as `""`.
#[inline]
fn is_blank(line: &str) -> bool {
    let has_no_text = line.chars().all(|c| is_filler(c) || c == '"');
    has_no_text && line.matches('"').count().is_multiple_of(2)
}

/// How many lines end in this text.
pub fn line_ends(text: &str) -> usize {
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count()
}

/// The first line that holds this text, or else 1.
pub fn line_of(part: &str, text: &str) -> usize {
    let start = text.find(part).unwrap_or(0);
    1 + line_ends(&text[..start])
}

#[derive(PartialEq)]
pub enum LineKind<'a> {
    /// With its name.
    Heading(&'a str),
    Comment,
    Row,
}

#[inline]
pub fn kind_of(line: &str) -> LineKind<'_> {
    // Most lines start and end with a letter, and are let through at once.
    let is_letter = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphabetic);
    if is_letter(line.as_bytes().first()) && is_letter(line.as_bytes().last()) {
        return LineKind::Row;
    }
    match heading(line) {
        Some(name) => LineKind::Heading(name),
        None if is_comment(line) => LineKind::Comment,
        None => LineKind::Row,
    }
}

/// `# note`, `// note`, Excel's `sep=;`, and Markdown's fences and rules.
#[inline]
pub fn is_comment(line: &str) -> bool {
    match line.as_bytes() {
        [b'#', ..] => !is_a_row_with_a_hash(line),
        [b'/', b'/', ..] | [b's', b'e', b'p', b'=', ..] => true,
        [b'-' | b'|' | b':', ..] => {
            (line.contains("---") || line.contains('|'))
                && line.chars().all(|c| is_filler(c) || "-|:".contains(c))
        }
        _ => is_fence(line) || is_rule(line.trim_end()),
    }
}

/// `#1,otter` and `#,word` are rows, and so is one that starts with a spreadsheet's `#NAME?`.
fn is_a_row_with_a_hash(line: &str) -> bool {
    let after_number = line[1..].trim_start_matches(is_digit);
    let (first_cell, _) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    after_number.trim_start_matches(' ').starts_with(SEPARATORS) || is_spreadsheet_error(first_cell)
}

/// A rule or an underline, such as `---` or `=====`.
pub fn is_rule(line: &str) -> bool {
    let [sign @ (b'-' | b'=' | b'~' | b'_' | b'*'), _, _, ..] = *line.as_bytes() else {
        return false;
    };
    line.bytes().all(|byte| byte == sign)
}

pub fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// `Birds`, from `Birds:`, `[Birds]` or `## Birds`.
#[inline]
pub fn heading(line: &str) -> Option<&str> {
    let line = unbold(line.trim_end_matches(is_filler));
    match line.as_bytes() {
        [b'#', b'#', ..] => {
            let name = line.trim_matches(['#', ' ', ':']);
            name.contains(char::is_alphanumeric).then_some(name)
        }
        [.., b':'] if !is_comment(line) => line.strip_suffix(':'),
        [b'[', .., b']'] => {
            let name = &line[1..line.len() - 1];
            let has_more_brackets = name.contains(OPENING) || name.contains(CLOSING);
            (!has_more_brackets).then_some(name)
        }
        _ => None,
    }
}
