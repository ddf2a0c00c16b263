//! The frame of a page: its title, its footer, and the headings that only their layout marks.
//!
//! [`rows`] finds the gaps and underlines, and [`usual`] tells how a row differs from most. From that,
//! [`title`], [`headings`] and [`footer`] say what [`part`] of the page it is. [`fence`] does so for the
//! prose around a fence. The forms then get the text with the frame taken off.

mod fence;
mod footer;
mod headings;
mod part;
mod rows;
mod title;
mod usual;

use std::borrow::Cow;

use part::Part;
use rows::rows;
pub use title::{HeaderLine, Headers};
use usual::Usual;

use super::{
    limits::MAX_SKIPPED_CHARS,
    report::{Doubt, SkipReason, Skipped},
    text::{Line, Lines, is_filler, unbold},
};
use crate::words::tidy::one_line;

/// What was taken off a page.
#[derive(Default)]
pub struct Frame {
    /// The lines that their layout shows to be no entries, each safe for a terminal.
    pub titles: Vec<String>,
    /// The lines that are left out, and yet may be entries.
    pub skipped: Skipped,
    /// The first line that is left to the forms, and yet may be no entry.
    pub unsure: Option<Unsure>,
}

impl Frame {
    /// The text for the forms. Titles and footers are blank in it, and headings are written as
    /// `## Birds`, so that each line keeps its number.
    pub fn take_off<'a>(&mut self, lines: &Lines<'a>, headers: &Headers<'a>) -> Cow<'a, str> {
        let mut body = String::new();
        let mut rest = lines.rest;
        for_each_part(lines, headers, |line, part| {
            let Some(replacement) = self.note(line, part) else {
                return;
            };
            body.push_str(&rest[..rest.len() - line.onwards.len()]);
            body.push_str(&replacement);
            rest = &line.onwards[line.written.len()..];
        });
        if body.is_empty() {
            Cow::Borrowed(rest)
        } else {
            Cow::Owned(body + rest)
        }
    }

    /// Notes what a line is, and returns what the forms are to see in its place.
    fn note(&mut self, line: Line<'_>, part: Part) -> Option<String> {
        match part {
            Part::Body => return None,
            Part::Unsure => {
                self.unsure.get_or_insert_with(|| Unsure::about(line));
                return None;
            }
            Part::Heading => return Some(format!("## {}", plain_text(line))),
            Part::Title => self.add_title(line),
            Part::Skipped(reason) => self.skip(line, reason),
        }
        Some(" ".into())
    }

    fn add_title(&mut self, line: Line<'_>) {
        let start: String = plain_text(line).chars().take(MAX_SKIPPED_CHARS).collect();
        self.titles.extend(one_line(&start, usize::MAX));
    }

    fn skip(&mut self, line: Line<'_>, reason: SkipReason) {
        self.skipped.push(|| line.number, line.text, reason);
    }
}

/// Gives the lines that may be no entries, in order, each with what it is.
fn for_each_part<'a>(
    lines: &Lines<'a>,
    headers: &Headers<'a>,
    mut visit: impl FnMut(Line<'a>, Part),
) {
    let mut page = lines.clone();
    if let Some(header) = headers.of_a_table {
        for (line, part) in title::above_a_table(lines, header) {
            visit(line, part);
        }
        page = Lines::starting_at(header.line);
    }
    let Some(usual) = Usual::of(&page) else {
        return;
    };
    let mut top = match headers.of_a_table {
        Some(_) => Vec::new(),
        None => title::above_a_list(&page, &usual, headers.is_header),
    };
    let first = rows(&page).nth(top.len());
    let has_header =
        headers.of_a_table.is_some() || first.is_some_and(|row| (headers.is_header)(row.line));

    // A dictionary has no headings and no footer, and a search for them would double its time.
    if page.is_one_long_block() {
        page = Lines::new("");
    }
    let below = rows(&page).skip(top.len().max(1));
    let footer = footer::of(below.clone(), &usual, has_header);
    let end = footer
        .first()
        .map_or(usize::MAX, |(row, _)| row.line.number);
    let body = below.take_while(|row| row.line.number < end);
    let mut headings = body
        .clone()
        .zip(body.skip(1))
        .map(|(row, next)| (row, headings::part_of(&row, &next, &usual, has_header)))
        .filter(|(_, part)| *part != Part::Body)
        .peekable();
    if let (Some(first), Some(next)) = (top.last_mut(), headings.peek()) {
        headings::match_the_next(first, next);
    }
    for (row, part) in top.into_iter().chain(headings).chain(footer) {
        visit(row.line, part);
    }
}

/// A line without its bold, and without the commas that a spreadsheet pads it with.
fn plain_text(line: Line<'_>) -> &str {
    unbold(line.text.trim_matches(is_filler))
}

/// The doubt about a line, which holds only if the line is played.
pub struct Unsure {
    line: usize,
    doubt: Doubt,
}

impl Unsure {
    fn about(line: Line<'_>) -> Self {
        let rest = ", an entry, though it is not laid out as the others are. If it is a heading, end it with a colon. If it is a title, a header or a note, put # and a space before it. If it is an entry, put quotes around what is to be guessed";
        Self {
            line: line.number,
            doubt: Doubt::about(line.number, line.text, rest),
        }
    }

    pub fn unless_in(self, skipped: &Skipped) -> Option<Doubt> {
        let is_skipped = skipped
            .entries()
            .iter()
            .any(|entry| entry.line == self.line);
        (!is_skipped).then_some(self.doubt)
    }
}
