//! The lines of a text, each with its number, its mark and what stands around it.

use std::borrow::Cow;

use memchr::{memchr2, memchr2_iter, memchr3};

use super::{
    cells::without_padding,
    mark::{Mark, is_plainly_a_row, is_rule, is_table_rule},
    markdown::{markdown_free_len, without_markdown},
    quotes::{after_quotation, closing_quote},
    words::has_a_capital,
};

/// What may stand beside a cell in quotes that spans lines.
const CELL_ENDS: [char; 6] = [',', ';', '\t', '|', '\n', '\r'];

/// A line that is neither blank nor a rule. It takes in more lines if a cell in quotes spans them.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Where it starts in the file, in bytes.
    pub offset: usize,
    pub written: &'a str,
    /// Without Markdown's emphasis and escapes, and without white space or padding around it.
    pub text: Cow<'a, str>,
    pub mark: Mark,
    /// Whether a blank line stands above it, or above the comments or rules before it.
    pub has_gap_above: bool,
    pub below: Below,
    /// Whether a cell in quotes makes it several lines of the file.
    pub spans_lines: bool,
}

/// What stands right under a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Below {
    /// `---`, `~~~` or their like.
    Underline,
    /// `===`
    DoubleUnderline,
    /// Markdown's `|---|`, which makes the line a table's header.
    TableRule,
    Other,
}

impl Line<'_> {
    pub fn is_underlined(&self) -> bool {
        matches!(self.below, Below::Underline | Below::DoubleUnderline)
    }

    pub fn has_emphasis(&self) -> bool {
        self.mark == Mark::Bold || self.is_underlined()
    }

    pub fn is_worded_as_a_title(&self) -> bool {
        has_a_capital(&self.text) || self.has_emphasis()
    }

    /// Whether it starts with something in quotes.
    pub fn is_quoted(&self) -> bool {
        after_quotation(&self.text).is_some()
    }

    /// How much white space it starts with.
    pub fn indent(&self) -> usize {
        self.written.len() - self.written.trim_start().len()
    }
}

/// Lines end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    /// The file, up to the end of the last line that is to be given.
    text: &'a str,
    /// Where the next line starts, and its number.
    offset: usize,
    number: usize,
    has_gap_above: bool,
    /// Where the next sign of Markdown is. One search serves all the lines before it.
    next_markdown: usize,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            number: 1,
            has_gap_above: false,
            next_markdown: 0,
        }
    }

    /// The lines of a text from this one on.
    pub const fn starting_at(line: &Line<'_>, text: &'a str) -> Self {
        Self {
            offset: line.offset,
            number: line.number,
            has_gap_above: line.has_gap_above,
            ..Self::new(text)
        }
    }

    pub const fn text(&self) -> &'a str {
        self.text
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Takes the next line as it is written, whatever it is.
    #[inline]
    fn take_written(&mut self) -> &'a str {
        let rest = self.rest();
        let end = memchr3(b'\n', b'\r', b'"', rest.as_bytes());
        let mut written = &rest[..end.unwrap_or(rest.len())];
        if rest[written.len()..].starts_with('"') {
            written = with_long_cells(rest);
            self.number += line_ends(written);
        }
        let line_end = match rest.as_bytes()[written.len()..] {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.offset += written.len() + line_end;
        self.number += 1;
        written
    }

    /// The text and the mark of the line that was just taken, which starts here.
    #[inline]
    fn text_and_mark(&mut self, written: &'a str, start: usize) -> (Cow<'a, str>, Mark) {
        if self.next_markdown <= start {
            self.next_markdown = start + markdown_free_len(&self.text[start..]);
        }
        let has_markdown = self.next_markdown < start + written.len();
        if !has_markdown && is_plainly_a_row(written) {
            return (written.into(), Mark::None);
        }
        let trimmed = without_padding(written);
        let text = if has_markdown {
            without_markdown(trimmed)
        } else {
            trimmed.into()
        };
        let mark = Mark::of(trimmed, &text);
        (text, mark)
    }

    /// What the next line is to the one that was just taken.
    #[inline]
    fn below(&self) -> Below {
        let rest = self.rest();
        let first = rest.bytes().find(|&byte| byte != b' ');
        if !matches!(first, Some(b'-' | b'=' | b'~' | b'_' | b'*' | b'|' | b':')) {
            return Below::Other;
        }
        match without_padding(first_line(rest)) {
            next if is_rule(next) && next.starts_with('=') => Below::DoubleUnderline,
            next if is_rule(next) => Below::Underline,
            next if is_table_rule(next) => Below::TableRule,
            _ => Below::Other,
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[expect(
        clippy::inline_always,
        reason = "a copy of each line would add a tenth to the time"
    )]
    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        while self.offset < self.text.len() {
            if self.text.as_bytes()[self.offset] == b'\n' {
                (self.offset, self.number) = (self.offset + 1, self.number + 1);
                self.has_gap_above = true;
                continue;
            }
            let (offset, number) = (self.offset, self.number);
            let written = self.take_written();
            let (text, mark) = self.text_and_mark(written, offset);
            let has_gap_above = self.has_gap_above;
            if mark == Mark::Blank {
                self.has_gap_above = true;
            } else if mark != Mark::Rule {
                self.has_gap_above &= mark == Mark::Comment;
                return Some(Line {
                    number,
                    offset,
                    written,
                    text,
                    mark,
                    has_gap_above,
                    below: self.below(),
                    spans_lines: self.number > number + 1,
                });
            }
        }
        None
    }
}

pub fn without_comments<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let others = lines.iter().filter(|line| line.mark != Mark::Comment);
    others.cloned().collect()
}

fn first_line(text: &str) -> &str {
    let end = memchr2(b'\n', b'\r', text.as_bytes());
    &text[..end.unwrap_or(text.len())]
}

/// The first line of a text, with any more lines that a cell in quotes spans. A quote spans lines only
/// if it opens a cell, and the next quote closes one.
fn with_long_cells(text: &str) -> &str {
    let mut line = first_line(text);
    let mut searched = 0;
    while let Some(distance) = line[searched..].find('"') {
        let opening = searched + distance;
        searched = opening + 1;
        if opening > 0 && !text[..opening].ends_with(CELL_ENDS) {
            continue;
        }
        let Some(len) = closing_quote(&text[searched..], '"') else {
            break;
        };
        searched += len + 1;
        if searched > line.len() {
            let after = text[searched..].trim_start_matches(' ');
            if !after.is_empty() && !after.starts_with(CELL_ENDS) {
                break;
            }
            line = &text[..searched + first_line(&text[searched..]).len()];
        }
    }
    line
}

fn line_ends(text: &str) -> usize {
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count()
}

/// The number of the first line that holds this text, or else 1.
pub fn line_of(part: &str, text: &str) -> usize {
    let start = text.find(part).unwrap_or(0);
    1 + line_ends(&text[..start])
}
