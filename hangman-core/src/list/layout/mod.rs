//! Every guess about a page, made once, on its first 200 lines.
//!
//! A file that starts as JSON, or has an array as code writes it, is read as that. Any other is a page.
//! Its blank lines, rules such as `---`, and comments (`# note`, `// note`) are never entries. `Birds:`,
//! `[Birds]` and `## Birds` are marked headings. The other lines are its *rows*, and Markdown's bold,
//! italics and escapes come off them.
//!
//! These questions are then asked, in this order. Each has a file, which starts with its rules. "Most"
//! means more than half, and "several" two or more.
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
//! [review](super::review), which names odd entries but changes none.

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

use columns::Columns;
pub use header::Header;
use headings::Headings;
use indents::Indents;
use labels::Labels;
pub use roles::Role;
pub use split::Split;

use super::{
    report::{Guess, ListError},
    scan::{Label, Line, Mark, Parser, has_a_note, has_a_stop},
    share::{Share, most},
};

/// How a page is to be read.
#[derive(Debug, Default)]
pub struct Layout {
    pub header: Option<Header>,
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
        let mut body = without_comments(first_lines);
        let header_line = match &header {
            Some(header) => header.line,
            None => header::unknown_in(&body).unwrap_or(0),
        };
        if first_lines
            .last()
            .is_some_and(|last| last.number == header_line)
        {
            return Err(ListError::OnlyHeader { line: header_line });
        }
        let above: Vec<Line<'_>> = body
            .extract_if(.., |line| line.number <= header_line)
            .collect();
        let mut layout = Self {
            header,
            ..Self::default()
        };

        layout.guess_indents(&body);
        body.retain(|line| !layout.indents.holds_a_clue(line));
        let mut rows = body.clone();
        rows.retain(|line| line.mark != Mark::Heading && !layout.indents.may_head_others(line));
        // A few bold or underlined lines say nothing of how the entries are written.
        if !Share::of(rows.iter(), Line::has_emphasis).is_most() {
            rows.retain(|line| !line.has_emphasis() || Label::of(&line.text).is_some());
        }

        layout.guess_labels(&rows);
        rows.retain(|row| !layout.lacks_the_label(row));

        layout.guess_dividing(&rows, &body, !above.is_empty())?;
        layout.note_what_is_usual(&rows);
        layout.headings = Headings::of(&body, &layout);
        layout.guess_title(&above, &body);
        layout.guesses.extend(anki::guess_about_media(first_lines));
        Ok(layout)
    }

    /// A Markdown table's header may have no names that are known.
    fn guess_dividing(
        &mut self,
        rows: &[Line<'_>],
        body: &[Line<'_>],
        is_markdown: bool,
    ) -> Result<(), ListError> {
        let texts = self.labels.strip_each(rows);
        let guess;
        (self.split, guess) = match &self.header {
            Some(header) => {
                self.split = dividing::under_a_header(header.split, &header.text, &texts);
                self.columns = header.columns.clone();
                return Ok(());
            }
            None if is_markdown => (Split::Table('|'), None),
            None => dividing::with_no_header(&texts, body),
        };
        self.guesses.extend(guess);
        match self.split {
            Split::Pair(divider) => self.guess_pairs(divider, rows),
            Split::Table(separator) => self.guess_columns(separator, rows),
            _ => Ok(()),
        }
    }

    fn note_what_is_usual(&mut self, rows: &[Line<'_>]) {
        let cells = self.cells_of(rows);
        let words = cells.iter().filter_map(|row| row.get(self.columns.word));
        let words: Vec<&str> = words.map(AsRef::as_ref).collect();
        // With no header and no clues, brackets are a part of their entry.
        self.has_notes = self.columns.width.is_some() && most(&words, has_a_note);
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

    /// Whether the header is like `| word | clue |`.
    pub fn has_outer_bars(&self) -> bool {
        self.header
            .as_ref()
            .is_some_and(|it| it.text.starts_with('|'))
    }

    /// Anki's deck, or nothing.
    pub fn deck(&self) -> &str {
        self.header.as_ref().map_or("", |header| &header.deck)
    }

    /// Whether a header names the columns of a table.
    fn has_a_tables_header(&self) -> bool {
        self.header
            .as_ref()
            .is_some_and(|header| header.split.separator().is_some())
    }
}

fn without_comments<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let others = lines.iter().filter(|line| line.mark != Mark::Comment);
    others.cloned().collect()
}
