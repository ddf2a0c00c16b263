//! The line that names the columns. It is one of the first five, and settles how the rows divide.
//!
//! | a line whose [names](super::header_names) are known | is the header |
//! |---|---|
//! | `word,clue`, with `,` `;` a tab or bars | under any lines |
//! | `word - clue`, with any other divider | under headings, and lines that are worded as titles |
//! | `word` or `No.,Word`, with no other known name | the same, if those lines are unlike most rows, and the last is no heading |
//! | `Mammals:,Birds:`, with a category in each column | if a row below has a second cell |
//!
//! A line is worded as a title if it has a capital, or is bold or underlined. `"word"` in quotes is an
//! entry, unless every row has quotes. `question⇥answer` is a row and no header if a line above it has a
//! tab too, and so is a line whose word has a language or a loose name such as `Spelling Word`.
//! `front, back, left,` is a list that goes on. Of two headers, the first with plain names for the word
//! and for something else is preferred. One of languages gives way only to one with `word` itself.

use super::{Columns, Form, Labels, Split, anki, header_names, split::bars};
use crate::list::{
    limits::MAX_TITLE_LINES,
    scan::{
        Below, Divider, Label, Line, Mark, SEPARATORS, Separator, array::opens_array,
        inside_quotes, names::NameKind, without_comments,
    },
    share::Share,
};

#[derive(Debug, Default)]
pub struct Header {
    /// Whether it names the columns. If not, they are guessed from the rows.
    pub is_known: bool,
    /// The number of its line, or that of the line above Anki's first note.
    pub line: usize,
    pub text: String,
    /// How the header itself divides. The rows may have another separator.
    pub split: Split,
    pub columns: Columns,
    /// Anki's deck, which is the category of every entry.
    pub deck: String,
}

impl Header {
    /// A page with no header has one on line 0 that is not known.
    pub fn of(first_lines: &[Line<'_>]) -> Self {
        let lines = without_comments(first_lines);
        anki::header(first_lines)
            .or_else(|| Self::known(&lines))
            .or_else(|| Self::unknown(&lines))
            .unwrap_or_default()
    }

    fn known(lines: &[Line<'_>]) -> Option<Self> {
        let top = lines.iter().take(MAX_TITLE_LINES + 1);
        let top = top.take_while(|line| !opens_array(line.written.trim()));
        let headers = top.enumerate().filter_map(|(index, line)| {
            let (above, below) = (&lines[..index], &lines[index + 1..]);
            let [comma, semicolon, tab] = SEPARATORS.map(Separator::Csv);
            let tables = [comma, semicolon, tab, bars(line, below)].map(Split::Table);
            let splits = tables.into_iter().chain(Divider::ALL.map(Split::Pair));
            let mut headers = splits
                .chain([Split::Whole])
                .filter_map(|split| Self::read(line, split, below));
            headers.find(|header| header.counts(line, above, below))
        });
        // `Words` or `Spelling Words,Grade Level` may be a title above a plainer header. So may
        // `English,French` above `word,clue`, but `phrase,sentence` is one of its rows.
        let headers: Vec<Self> = headers.collect();
        let has_word_and_more = headers.iter().any(|Self { columns, .. }| {
            columns.word_name == Some(NameKind::Word) && columns.has_others()
        });
        headers
            .into_iter()
            .min_by_key(|Self { columns, .. }| match columns.word_name {
                Some(NameKind::LooseWord) => true,
                Some(NameKind::Language) => has_word_and_more,
                _ => !columns.has_others(),
            })
    }

    /// The line above Markdown's `|---|` is a header, even if its names are not known.
    fn unknown(lines: &[Line<'_>]) -> Option<Self> {
        let mut top = lines.iter().take(MAX_TITLE_LINES + 1);
        Some(Self {
            line: top.find(|line| line.below == Below::TableRule)?.number,
            split: Split::Table(Separator::Markdown),
            ..Self::default()
        })
    }

    /// A line as a header, if it divides so and its names are known.
    pub(super) fn read(line: &Line<'_>, split: Split, below: &[Line<'_>]) -> Option<Self> {
        let (split, columns) = header_names::read(line, split, below)?;
        Some(Self {
            is_known: true,
            line: line.number,
            text: line.text.to_string(),
            split,
            columns,
            deck: String::new(),
        })
    }

    /// Whether a line that could be a header is one where it stands.
    fn counts(&self, line: &Line<'_>, above: &[Line<'_>], below: &[Line<'_>]) -> bool {
        let Self { split, columns, .. } = self;
        let is_under_titles = above
            .iter()
            .all(|line| line.is_worded_as_a_title() || is_a_heading(line));
        let may_be_an_entry = matches!(
            columns.word_name,
            Some(NameKind::Answer | NameKind::LooseWord | NameKind::Language)
        );
        let is_a_row = may_be_an_entry && above.iter().any(|line| split.surely_divides(&line.text));
        // The tab of `1.⇥otter` makes no columns.
        let has_columns = below
            .iter()
            .any(|row| split.divides(Labels::Marks.table_row(row)));
        // `front, back, left,` is a list that goes on, and `Spelling Words, Ocean Theme` a title.
        let is_a_list = line.text.contains(", ") && (line.written.ends_with(',') || !has_columns);
        let is_sure = columns.word_name == Some(NameKind::Word) && columns.width == Some(2);
        match split {
            Split::ByCategory(_) => has_columns,
            Split::Pair(_) => is_under_titles && !is_a_row,
            _ if columns.has_others() => is_sure || !(is_a_row || is_a_list),
            _ => !is_a_list && is_under_titles && is_more_than_an_entry(line, *split, above, below),
        }
    }
}

/// Whether a line whose only known name is `word` heads the rows below it, and is not one of them.
fn is_more_than_an_entry(
    line: &Line<'_>,
    split: Split,
    above: &[Line<'_>],
    below: &[Line<'_>],
) -> bool {
    if below.is_empty() || above.last().is_some_and(is_a_heading) {
        return false;
    }
    let rows = || below.iter().filter(|row| !is_a_heading(row));
    let form = Form {
        labels: Labels::Marks,
        split,
    };
    let is_unlike_the_rows = |title: &Line<'_>| {
        let is_unlike = |row: &Line<'_>| {
            form.is_unlike(title, row)
                || (title.has_emphasis() && !row.has_emphasis())
                || (Label::of(&title.text).is_none() && Label::of(&row.text).is_some())
        };
        is_a_heading(title) || Share::of(rows(), is_unlike).is_most()
    };
    let is_kept_by_quotes = inside_quotes(&line.text).is_some() && !rows().all(Line::is_quoted);
    above.iter().all(is_unlike_the_rows) && !is_kept_by_quotes
}

fn is_a_heading(line: &Line<'_>) -> bool {
    line.mark == Mark::Heading
}
