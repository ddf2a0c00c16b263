//! The line that names the columns. It is one of the first five, and settles how the rows divide.
//!
//! | a header | counts |
//! |---|---|
//! | `word,clue`, with `,` `;` a tab or bars | under any lines |
//! | `word - clue`, with any other divider | under headings, and lines that may be titles |
//! | `word` or `No.,Word`, with no other known name | under lines that may be titles |
//! | `Mammals:,Birds:`, with a category in each column | if a row below has a second cell |
//!
//! A line may be a title if it has a capital, or is bold or underlined. `question⇥answer` is a row and
//! no header if a line above it has a tab too, and so is a line with a loose name such as `Spelling Word`.

use std::borrow::Cow;

use super::{Columns, Labels, Split, anki, split::bars};
use crate::list::{
    limits::{MAX_HEADER_BYTES, MAX_TITLE_LINES},
    scan::names::{Name, NameKind},
    scan::{
        Below, Divider, Line, Mark, SEPARATORS, Separator, array::opens_array, unquoted,
        without_comments,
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
        // `Words` or `Spelling Words,Grade Level` may be a title above a plainer header.
        headers.min_by_key(|Self { columns, .. }| {
            !columns.has_others() || columns.word_name == Some(NameKind::LooseWord)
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
    pub(super) fn read(line: &Line<'_>, mut split: Split, below: &[Line<'_>]) -> Option<Self> {
        if line.written.len() > MAX_HEADER_BYTES {
            return None;
        }
        let names: Vec<Cow<'_, str>> = match split {
            Split::Table(separator) if split.divides(line.written) => {
                without_flags(separator, line, below)?
            }
            Split::Pair(divider) => pair_of_names(divider, &line.text)?,
            Split::Whole if line.mark != Mark::Heading => vec![line.text.clone()],
            _ => return None,
        };
        let columns = Columns::named(&names);
        if columns.is_none() {
            split = Split::ByCategory(split.separator().filter(|_| are_headings(&names))?);
        }
        Some(Self {
            is_known: true,
            line: line.number,
            text: line.text.to_string(),
            split,
            columns: columns.unwrap_or_default(),
            deck: String::new(),
        })
    }

    /// Whether a line that could be a header is one where it stands.
    fn counts(&self, line: &Line<'_>, above: &[Line<'_>], below: &[Line<'_>]) -> bool {
        let Self { split, columns, .. } = self;
        let is_a_heading = |line: &Line<'_>| line.mark == Mark::Heading;
        let is_under_titles = above
            .iter()
            .all(|line| line.is_worded_as_a_title() || is_a_heading(line));
        let may_be_an_entry = matches!(
            columns.word_name,
            Some(NameKind::Answer | NameKind::LooseWord)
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
            _ if is_a_list => false,
            _ => is_under_titles && !above.last().is_some_and(is_a_heading) && !below.is_empty(),
        }
    }
}

fn are_headings(names: &[Cow<'_, str>]) -> bool {
    let filled = names.iter().filter(|name| !name.is_empty());
    let headings = Share::of(filled, |name| unquoted(name).ends_with(':'));
    headings.all >= 2 && headings.passed == headings.all
}

/// A name of two words may as well be a clue or a part of a title. So only one of a pair may have two,
/// and the word must then come first.
fn pair_of_names(divider: Divider, line: &str) -> Option<Vec<Cow<'_, str>>> {
    let names = divider.sides(line);
    let columns = Columns::named(&names).filter(Columns::has_others)?;
    let long_names = names.iter().filter(|name| name.contains(' ')).count();
    let is_header = long_names == 0 || (long_names == 1 && columns.word == 0);
    is_header.then(|| names.map(Cow::from).into())
}

/// The cells of a header. One such as `show hint` names nothing, if the rows have a yes or a no under it.
fn without_flags<'a>(
    separator: Separator,
    line: &Line<'a>,
    below: &[Line<'_>],
) -> Option<Vec<Cow<'a, str>>> {
    const FLAGS: [&str; 9] = ["true", "false", "yes", "no", "y", "n", "1", "0", ""];
    let is_a_flag = |cell: &Cow<'_, str>| FLAGS.contains(&&*unquoted(cell).to_lowercase());
    let mut names = separator.table_cells(line.written)?;
    if let Some(clue) = Columns::named(&names).and_then(|columns| columns.clue)
        && Name::of(&names[clue]).is_none()
    {
        let rows = below
            .iter()
            .filter_map(|row| separator.table_cells(row.written));
        if Share::of(rows, |row| row.get(clue).is_some_and(is_a_flag)).is_nearly_all() {
            names[clue] = "other".into();
        }
    }
    Some(names)
}
