//! How a row divides, once its label is off. A header says so, unless most rows have only another
//! separator or divider. With no header, the first rule that fits decides. One row is never "most".
//!
//! 1. Most rows have two bars, or three cells between tabs: they are [columns].
//! 2. Most rows have the same divider: they are [pairs].
//! 3. The rows have [commas], semicolons or tabs: they are columns, or each cell is an entry.
//! 4. There is one row, of over 20 characters: each word is an entry, with a doubt.
//! 5. Every row ends in a number, as in `otter: 7`: that is a count, and comes off. After only a space
//!    it does so if most entries are single words, and gets a doubt either way.
//! 6. Each row is one entry.

use super::{Columns, Header, Labels, Split, columns, commas, pairs, split::bars};
use crate::{
    engine::Word,
    list::{
        report::{DoubtKind, ListError},
        scan::{
            Line,
            Separator::{self, Csv},
            split_count, tight_separator, unquoted, word_count,
        },
        share::several_and_most,
    },
};

pub struct Dividing {
    pub split: Split,
    pub columns: Columns,
    /// The header that would say the same.
    pub header_to_advise: String,
    pub doubt: Option<DoubtKind>,
}

impl Dividing {
    /// `body` has the rows with their headings.
    pub fn of(
        rows: &[Line<'_>],
        body: &[Line<'_>],
        header: &Header,
        labels: Labels,
    ) -> Result<Self, ListError> {
        let texts = labels.strip_each(rows);
        if header.is_known {
            let split = under_a_header(header, rows, &texts);
            let columns = header.columns.clone();
            return Ok(Self {
                columns,
                ..Self::by(split, None)
            });
        }
        // A Markdown table is one even if its header has no name that is known.
        let (split, doubt) = match header.split {
            Split::Whole => with_no_header(rows, &texts, body, labels),
            table => (table, None),
        };
        match split {
            Split::Pair(divider) => {
                pairs::refuse_categories_first(divider, rows, labels)?;
                let doubt = pairs::doubt_about(divider, &texts, labels);
                Ok(Self {
                    columns: Columns::of_pairs(),
                    ..Self::by(split, doubt)
                })
            }
            Split::Table(separator) if !rows.is_empty() => {
                let (columns, header_to_advise) = columns::guess(separator, rows, labels)?;
                let doubt = columns
                    .clue
                    .map(|_| doubt_about_two_columns(separator, rows));
                Ok(Self {
                    split,
                    columns,
                    header_to_advise,
                    doubt,
                })
            }
            _ => Ok(Self::by(split, doubt)),
        }
    }

    /// With the word in the first column, and nothing in any other.
    fn by(split: Split, doubt: Option<DoubtKind>) -> Self {
        let header = match split {
            Split::Pair(divider) => divider.pattern(),
            _ => "word",
        };
        Self {
            split,
            columns: Columns::default(),
            header_to_advise: header.into(),
            doubt,
        }
    }
}

/// `Reed, Anna` may be one name.
fn doubt_about_two_columns(separator: Separator, rows: &[Line<'_>]) -> DoubtKind {
    if separator.sign() == '|' || rows.iter().any(|row| tight_separator(&row.text).is_some()) {
        DoubtKind::TwoColumns
    } else {
        DoubtKind::ProperNames
    }
}

/// `texts` are the rows without their labels.
fn under_a_header(header: &Header, rows: &[Line<'_>], texts: &[&str]) -> Split {
    let (own, [first, below @ ..]) = (header.split, rows) else {
        return header.split;
    };
    let is_usual = |split: &Split| several_and_most(texts, |row| split.surely_divides(row));
    let is_spaced = header.text.contains(", ") && several_and_most(texts, |row| own.divides(row));
    let others = [Csv('\t'), bars(first, below), Csv(';'), Csv(',')].map(Split::Table);
    match own {
        _ if is_usual(&own) || is_spaced => own,
        Split::Table(Csv(',' | ';' | '\t')) => others.into_iter().find(is_usual).unwrap_or(own),
        Split::Pair(_) => pairs::commonest_divider(texts).map_or(own, Split::Pair),
        _ => own,
    }
}

fn with_no_header(
    rows: &[Line<'_>],
    texts: &[&str],
    body: &[Line<'_>],
    labels: Labels,
) -> (Split, Option<DoubtKind>) {
    if several_and_most(texts, |row| Separator::Markdown.cells(row).count() >= 3) {
        (Split::Table(bars(&rows[0], &rows[1..])), None)
    } else if several_and_most(texts, has_three_cells_between_tabs) {
        (Split::Table(Csv('\t')), None)
    } else if let Some(divider) = pairs::divider_of(texts) {
        (pairs::split_by(divider, texts), None)
    } else if let Some(split_and_doubt) = commas::split_of(rows, body, labels) {
        split_and_doubt
    } else if matches!(texts, [only] if is_a_line_of_words(only)) {
        (Split::Spaces, Some(DoubtKind::WordsBetweenSpaces))
    } else {
        counted_or_whole(texts)
    }
}

fn has_three_cells_between_tabs(row: &str) -> bool {
    Csv('\t').cells(row).filter(|cell| !cell.is_empty()).count() >= 3
}

/// Code and XML are no words between spaces.
fn is_a_line_of_words(line: &str) -> bool {
    let is_too_long = line.chars().count() > Word::MAX_LEN;
    is_too_long && line.contains(' ') && !line.contains(['=', '<']) && unquoted(line) == line
}

/// The first row and the last need no number, as they may be a title and a footer.
fn counted_or_whole(texts: &[&str]) -> (Split, Option<DoubtKind>) {
    let is_counted = |row: &str| split_count(row).is_some();
    let mut inner = texts.iter().skip(1).rev().skip(1);
    if !several_and_most(texts, is_counted) || !inner.all(|row| is_counted(row)) {
        return (Split::Whole, None);
    }
    let is_bare =
        |row: &str| split_count(row).is_some_and(|(_, gap)| !gap.contains([':', ',', '\t']));
    let came_off = several_and_most(texts, |row| !is_bare(row) || word_count(row) == 2);
    let has_bare_numbers = texts.iter().any(|row| is_bare(row));
    let split = if came_off {
        Split::Counted
    } else {
        Split::Whole
    };
    (
        split,
        has_bare_numbers.then_some(DoubtKind::NumbersAfter { came_off }),
    )
}
