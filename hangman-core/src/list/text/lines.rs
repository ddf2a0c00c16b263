//! The lines of a text, with their numbers.

use memchr::{memchr2, memchr2_iter, memmem};

use super::cells::is_filler;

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

/// The lines that hold more than separators and white space. They end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the line with which `rest` starts.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 1,
        }
    }

    pub const fn starting_at(line: Line<'a>) -> Self {
        Self {
            rest: line.onwards,
            number: line.number,
        }
    }

    pub fn without_comments(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.filter(|line| !is_comment(line.text))
    }

    /// Whether any of these signs is in the lines. Most lists have none that matter, and this is much
    /// faster than a look at each line.
    pub fn have_any(&self, signs: &[char]) -> bool {
        let has = |sign: &char| {
            memmem::find(
                self.rest.as_bytes(),
                sign.encode_utf8(&mut [0; 4]).as_bytes(),
            )
        };
        signs.iter().find_map(has).is_some()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let Self {
                rest: onwards,
                number,
            } = *self;
            let end = memchr2(b'\n', b'\r', onwards.as_bytes());
            let (written, after) = onwards.split_at(end.unwrap_or(onwards.len()));
            let line_end = if after.starts_with("\r\n") { 2 } else { 1 };
            self.rest = after.get(line_end..).unwrap_or_default();
            self.number += 1;

            if !written.chars().all(is_filler) {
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

/// How many lines end in this text.
pub fn line_ends(text: &str) -> usize {
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count()
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}
