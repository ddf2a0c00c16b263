//! Rows with commas, semicolons or tabs, and no header. The first rule that fits decides.
//!
//! | the rows | are |
//! |---|---|
//! | have equally many tight separators and at most two cells with text, and one ends in a separator | [columns](super::columns), as a spreadsheet saves them |
//! | half have cells, and each of those is the only one under its heading | rows of words; but `Run, Rabbit`, with a capital and one comma, stays whole beside another line |
//! | mostly end in a comma | rows of words, with a doubt if their commas are tight, or a row of several lacks its last |
//! | half have three short cells after `, ` | rows of words, with a doubt |
//! | mostly have a tab, a `;` or a `,` | columns |

use super::{Labels, Split};
use crate::list::{
    report::DoubtKind,
    scan::{
        Line, Mark, SEPARATORS,
        Separator::{self, Csv},
        has_a_capital, has_cells, tight_separator, word_count,
    },
    share::{Share, several_and_most},
};

/// `body` has the rows with their headings.
pub fn split_of(
    rows: &[Line<'_>],
    body: &[Line<'_>],
    labels: Labels,
) -> Option<(Split, Option<DoubtKind>)> {
    let texts = labels.strip_each(rows);
    let half = |test: fn(&str) -> bool| Share::among(&texts, test).is_at_least_half();
    Some(
        if let Some(separator) = separator_of_empty_cells(rows, labels) {
            (Split::Table(separator), None)
        } else if half(has_cells) && has_cells_once_under_a_heading(body) {
            (Split::Cells, None)
        } else if goes_on(body) {
            let are_tight = several_and_most(&texts, |row| tight_separator(row).is_some());
            let may_be_columns = are_tight || has_a_row_that_ends_early(rows);
            (
                Split::Cells,
                may_be_columns.then_some(DoubtKind::RowsOfWords),
            )
        } else if half(has_three_short_cells) {
            (Split::Cells, Some(DoubtKind::RowsOfWords))
        } else {
            (Split::Table(Csv(usual_separator(&texts)?)), None)
        },
    )
}

/// A title may have been typed above the rows that a spreadsheet saved.
fn separator_of_empty_cells(rows: &[Line<'_>], labels: Labels) -> Option<Separator> {
    let rows: Vec<&str> = rows.iter().map(|row| labels.table_row(row)).collect();
    let mut ends = rows.iter().filter_map(|row| row.chars().next_back());
    let sign = ends.find(|last| SEPARATORS.contains(last))?;
    let table = &rows[rows.iter().position(|row| row.contains(sign))?..];
    let width = Csv(sign).cells(table[0]).count();
    let fits = |row: &&str| {
        let cells: Vec<&str> = Csv(sign).cells(row).collect();
        let with_text = cells
            .iter()
            .filter(|cell| cell.contains(char::is_alphabetic));
        let is_tight =
            tight_separator(row) == Some(sign) && !cells.iter().any(|cell| cell.starts_with(' '));
        is_tight && cells.len() == width && with_text.count() <= 2
    };
    let share = Share {
        passed: table.len(),
        all: rows.len(),
    };
    (share.is_several_and_most() && table.iter().all(fits)).then_some(Csv(sign))
}

fn has_cells_once_under_a_heading(body: &[Line<'_>]) -> bool {
    let is_a_heading =
        |line: &Line<'_>| line.has_emphasis() || Split::Cells.is_a_marked_heading(line);
    body.split(is_a_heading).all(|group| {
        let with_cells: Vec<_> = group.iter().filter(|row| has_cells(&row.text)).collect();
        match with_cells[..] {
            [] => true,
            [row] => group.len() == 1 || !is_like_a_name(&row.text),
            _ => false,
        }
    })
}

/// As `Run, Rabbit` is.
fn is_like_a_name(row: &str) -> bool {
    has_a_capital(row) && Separator::Any.cells(row).count() == 2 && tight_separator(row).is_none()
}

/// Whether most rows that have another under them end in a comma. Two are a spreadsheet's padding.
fn goes_on(body: &[Line<'_>]) -> bool {
    let is_a_row = |line: &Line<'_>| line.mark != Mark::Heading;
    let neighbours = body.windows(2).filter(|two| two.iter().all(is_a_row));
    let rows = neighbours.map(|two| two[0].written.trim_end());
    Share::of(rows, |row| row.ends_with(',') && !row.ends_with(",,")).is_most()
}

/// As `otter,⏎vole, hides⏎heron,` has: its second row has cells, and the list goes on with no comma.
fn has_a_row_that_ends_early(rows: &[Line<'_>]) -> bool {
    rows.windows(2).any(|two| {
        let is_next = two[0].number + 1 == two[1].number;
        is_next && has_cells(&two[0].text) && !two[0].written.trim_end().ends_with(',')
    })
}

/// As `said, have, like` has.
fn has_three_short_cells(row: &str) -> bool {
    let cells = Separator::Any.cells(row);
    let are_short = cells.clone().all(|cell| word_count(cell) <= 2);
    are_short && cells.count() >= 3 && tight_separator(row).is_none()
}

/// A tight separator is preferred to one that prose may have.
fn usual_separator(texts: &[&str]) -> Option<char> {
    const SIGNS: [char; 3] = ['\t', ';', ','];
    let is_tight = |&sign: &char| several_and_most(texts, |row| tight_separator(row) == Some(sign));
    let is_usual =
        |&sign: &char| several_and_most(texts, |row| has_cells(row) && row.contains(sign));
    let tight = SIGNS.into_iter().find(is_tight);
    tight.or_else(|| SIGNS.into_iter().find(is_usual))
}
