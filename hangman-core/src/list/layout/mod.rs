//! Every guess about a page, made once, on its first 200 lines.
//!
//! A file that starts as JSON, or has an array as code writes it, is read as that. Any other is a page.
//! Its blank lines, rules such as `---`, and comments (`# note`, `// note`) are never entries. `Birds:`,
//! `[Birds]` and `## Birds` are marked headings. The other lines are its *rows*, and Markdown's bold,
//! italics and escapes come off them.
//!
//! These questions are then asked, in this order. Each has a file, which starts with its rules. In
//! those, "most" means more than half, and "several" two or more. A *tight* comma has no space after it,
//! and a *stop* ends a sentence. A line that is *skipped*, or a guess with a *doubt*, gets a message.
//!
//! | file | asks |
//! |---|---|
//! | [`fence`] | Is the list in a Markdown fence, with prose around it? |
//! | [`header`], [`anki`] | Does a line name the [`columns`]? |
//! | [`indents`] | Do indented lines, or `Hint:` lines, belong to the row above them? |
//! | [`labels`] | Do the rows start with bullets, numbers or letters? |
//! | [`dividing`] | How does a row divide into its entry and its clue? |
//! | [`headings`] | Does one sign, such as bold, mark the line that opens every group? |
//! | [`title`] | Which lines at the top are the page's title? |
//!
//! A note such as that of `otter (noun) - swims` comes off if most entries have one.
//!
//! With those answers, [`roles`] says what any one line is. Quotes around an entry keep its line from
//! being taken for anything else, unless it stands above a header. What is played then goes through the
//! [review](super::review), which changes nothing, but adds a doubt for each odd entry, such as one with
//! no clue among pairs.

mod anki;
mod columns;
mod dividing;
pub mod fence;
mod header;
mod headings;
mod indents;
mod labels;
mod pairs;
mod roles;
mod split;
mod title;

use std::borrow::Cow;

pub use anki::first_with_media;
use columns::Columns;
pub use header::Header;
use headings::Headings;
use indents::Indents;
use labels::Labels;
pub use roles::Role;
pub use split::Split;

use super::{
    report::{Guess, ListError},
    scan::{Label, Line, Mark, Parser, has_a_note, has_a_stop, unquoted},
    share::{Share, most},
};

/// How a page is to be read.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a guess of its own")]
pub struct Layout {
    /// Whether a header names the columns, and if so its text and the number of its line.
    pub has_header: bool,
    pub header: String,
    header_line: usize,
    /// Anki's deck, or nothing.
    pub deck: String,
    indents: Indents,
    pub labels: Labels,
    pub split: Split,
    pub columns: Columns,
    /// Whether most entries end in a note such as `(noun)`, which comes off.
    pub has_notes: bool,
    /// Whether most entries end as sentences do, so that a last one is no footer.
    has_stops: bool,
    pub has_single_words: bool,
    /// The header that would name the columns, if they were guessed.
    guessed_header: Option<String>,
    headings: Option<Headings>,
    /// The title and any header, by the numbers of their lines.
    top: Vec<(usize, Role)>,
    /// The guesses that the page's author should check.
    pub guesses: Vec<Guess>,
}

impl Layout {
    /// The layout of a page that starts with these lines, and has this header among them.
    ///
    /// # Errors
    ///
    /// If the words cannot be told from the clues, or a header has nothing under it.
    pub fn of(first_lines: &[Line<'_>], header: Option<Header>) -> Result<Self, ListError> {
        let has_header = header.is_some();
        let mut lines = without_comments(first_lines);
        let header = header.unwrap_or_else(|| Header::unknown(&lines));
        if first_lines.last().map(|last| last.number) == Some(header.line) {
            return Err(ListError::OnlyHeader { line: header.line });
        }
        let mut body = lines.split_off(lines.partition_point(|line| line.number <= header.line));
        let above = lines;
        let mut layout = Self {
            has_header,
            header: header.text,
            header_line: header.line,
            deck: header.deck,
            split: header.split,
            columns: header.columns,
            ..Self::default()
        };

        layout.guess_indents(&body);
        body.retain(|line| !layout.indents.holds_a_clue(line));
        let mut rows = layout.usual_rows(&body);
        layout.guess_labels(&rows);
        rows.retain(|row| !layout.lacks_the_label(row));

        layout.guess_dividing(&rows, &body)?;
        layout.note_what_is_usual(&rows);
        layout.headings = Headings::of(&body, &layout);
        layout.guess_title(&above, &body);
        if layout.columns.has_more_words {
            layout.guesses.push(Guess::MoreWords);
        }
        Ok(layout)
    }

    /// The rows that show how entries are written. A few bold or underlined ones may be headings.
    fn usual_rows<'a>(&self, body: &[Line<'a>]) -> Vec<Line<'a>> {
        let mut rows = body.to_vec();
        rows.retain(|line| !self.is_a_marked_heading(line) && !self.indents.may_head_others(line));
        let is_usual = |row: &Line<'_>| !row.has_emphasis() || Label::of(&row.text).is_some();
        let usual = Share::of(rows.iter(), is_usual);
        if usual.passed >= 2 && !usual.is_rare() {
            rows.retain(is_usual);
        }
        rows
    }

    fn note_what_is_usual(&mut self, rows: &[Line<'_>]) {
        let cells = self.cells_of(rows);
        let words = cells.iter().filter_map(|row| row.get(self.columns.word));
        let words: Vec<&str> = words.map(AsRef::as_ref).collect();
        // With no header and no clues, brackets are a part of their entry.
        self.has_notes =
            self.columns.width.is_some() && most(&words, |word| has_a_note(&unquoted(word)));
        self.has_stops = Share::among(&words, has_a_stop).is_most();
        self.has_single_words =
            self.split == Split::Cells || most(&words, |word| !word.contains(' '));
    }

    /// The cells of each row: two of a pair, and one of a row that is whole.
    fn cells_of<'a>(&self, rows: &'a [Line<'_>]) -> Vec<Vec<Cow<'a, str>>> {
        if let Some(separator) = self.split.separator() {
            let mut parser = Parser::new(separator);
            let rows = rows.iter().map(|row| self.labels.table_row(row));
            return rows
                .map(|row| parser.cells(row).unwrap_or_default())
                .collect();
        }
        let cells_of = |row: &'a str| match self.split {
            Split::Pair(divider) => divider.sides(row).map(Cow::from).into(),
            _ => vec![row.into()],
        };
        self.labels
            .strip_each(rows)
            .into_iter()
            .map(cells_of)
            .collect()
    }

    /// The header that says what was guessed, and the number of the first line under the title.
    pub fn header_to_advise(&self, first_lines: &[Line<'_>]) -> (String, usize) {
        let header = match self.split {
            Split::Pair(divider) => divider.pattern(),
            _ => self.guessed_header.as_deref().unwrap_or("word"),
        };
        let is_in_the_list = |line: &&Line<'_>| match self.role_at_the_top(line) {
            None => line.mark != Mark::Comment,
            Some(role) => matches!(role, Role::Entry(_)),
        };
        let first = first_lines.iter().find(is_in_the_list);
        (header.into(), first.map_or(1, |line| line.number))
    }
}

fn without_comments<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let others = lines.iter().filter(|line| line.mark != Mark::Comment);
    others.cloned().collect()
}
