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
//! | [`usual`] | Do most entries end in a note, or in a stop? |
//! | [`headings`] | Does one cue, such as bold, mark the line that opens every group? |
//! | [`title`] | Which lines at the top are the page's title? |
//!
//! With those answers, [`roles`] says what any one line is. Quotes around an entry keep its line from being
//! taken for a title, a heading or a footer, unless it stands above a header. They keep `"Word"` from being a
//! header too, unless every row has them; but `"word","clue"` is one. What is played then goes through the
//! [review](super::review), which changes nothing, but adds a doubt for whatever looks odd.

mod anki;
mod columns;
mod commas;
mod dividing;
mod fence;
mod form;
mod header;
mod header_names;
mod headings;
mod indents;
mod labels;
mod pairs;
mod roles;
mod split;
mod title;
mod usual;

pub use anki::first_with_media;
use columns::Columns;
use dividing::Dividing;
pub use fence::Fence;
use form::Form;
pub use header::Header;
use headings::Headings;
use indents::Indents;
use labels::Labels;
pub use split::Split;
use usual::Usual;

use super::{
    report::{DoubtKind, ListError, SkipReason},
    scan::{Label, Line, without_comments},
    share::Share,
};

/// How a page is to be read.
#[derive(Debug)]
pub struct Layout {
    pub header: Header,
    indents: Indents,
    pub form: Form,
    pub columns: Columns,
    pub usual: Usual,
    headings: Headings,
    /// The title and any header, by the numbers of their lines.
    top: Vec<(usize, Role)>,
    /// The header that would say what was guessed.
    pub header_to_advise: String,
    /// The guesses that the page's author should check.
    pub doubts: Vec<DoubtKind>,
}

/// What one line of a page is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Header,
    /// It is left out with no message, though a list's report shows it.
    Title,
    /// Each with its doubt, if it has one.
    Heading(Option<DoubtKind>),
    Entry(Option<DoubtKind>),
    Skipped(SkipReason),
}

impl Layout {
    /// The layout of a page that starts with these lines.
    ///
    /// # Errors
    ///
    /// If the words cannot be told from the clues, or a header has nothing under it.
    pub fn of(first_lines: &[Line<'_>], header: Header) -> Result<Self, ListError> {
        if first_lines.last().map(|last| last.number) == Some(header.line) {
            return Err(ListError::OnlyHeader { line: header.line });
        }
        let lines = without_comments(first_lines);
        let (above, body) =
            lines.split_at(lines.partition_point(|line| line.number <= header.line));

        let indents = Indents::of(body, &header);
        let mut body = body.to_vec();
        body.retain(|line| !indents.holds_a_clue(line));

        let mut rows = usual_rows(&body, &header, indents);
        let (labels, doubt_about_labels) = Labels::of(&rows, &header);
        rows.retain(|row| !labels.are_missing_from(row));

        let dividing = Dividing::of(&rows, &body, &header, labels)?;
        let form = Form {
            labels,
            split: dividing.split,
        };
        let columns = dividing.columns;
        let usual = Usual::of(&rows, form, &columns);
        let headings = Headings::of(&body, form, indents);
        let top = title::roles_at_the_top(above, &body, &header, form, &columns, &headings);

        let doubts = [
            indents.doubt(),
            doubt_about_labels,
            dividing.doubt,
            columns.doubt(),
        ];
        Ok(Self {
            header,
            indents,
            form,
            columns,
            usual,
            headings,
            top,
            header_to_advise: dividing.header_to_advise,
            doubts: doubts.into_iter().flatten().collect(),
        })
    }
}

/// The rows that show how entries are written. A few bold or underlined ones may be headings.
fn usual_rows<'a>(body: &[Line<'a>], header: &Header, indents: Indents) -> Vec<Line<'a>> {
    let mut rows = body.to_vec();
    rows.retain(|line| !header.split.is_a_marked_heading(line) && !indents.may_head_others(line));
    let is_usual = |row: &Line<'_>| !row.has_emphasis() || Label::of(&row.text).is_some();
    let usual = Share::of(rows.iter(), is_usual);
    if usual.passed >= 2 && !usual.is_rare() {
        rows.retain(is_usual);
    }
    rows
}
