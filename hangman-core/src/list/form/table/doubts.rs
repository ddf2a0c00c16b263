//! The guesses that are made about a table, although it has a header.

use csv::StringRecord;

use super::{
    body::{Table, has_text},
    rows::Row,
};
use crate::list::{
    report::{Doubt, shown},
    text::{Name, Role, Share, starts_with_a_hyphen},
};

/// The first of them, for a table with these names above its columns.
pub fn first(table: &Table<'_>, names: &StringRecord) -> Option<Doubt> {
    about_hyphens(table)
        .or_else(|| about_sentences(table, names))
        .or_else(|| about_merged_cells(table))
        .or_else(|| about_one_cell_a_line(table))
}

/// If every word starts like `-ing`, the hyphens are taken for bullets, but they may be the words' own.
fn about_hyphens(table: &Table<'_>) -> Option<Doubt> {
    let mut rows = table.body.rows();
    let line = rows.clone().next()?.number;
    if table.columns.word != 0 || !rows.all(|row| starts_with_a_hyphen(row.text)) {
        return None;
    }
    Some(Doubt(format!(
        "the hyphen on line {line} is read as a bullet. If it belongs to the entry, put quotes around each entry. If not, put a space after each hyphen"
    )))
}

/// If no column is named as the clue, one such as `Sentence` may be meant for it.
fn about_sentences(table: &Table<'_>, names: &StringRecord) -> Option<Doubt> {
    let columns = &table.columns;
    if columns.clue.is_some() {
        return None;
    }
    let (_, name) = names.iter().enumerate().find(|&(column, name)| {
        let is_used = column == columns.word || columns.categories.contains(&column);
        let cells = table.first_cells(column).into_iter();
        let sentences = Share::of(cells, |cell| cell.trim().matches(' ').count() >= 2);
        sentences.is_most() && !is_used && name.trim() != "other"
    })?;
    Some(Doubt(format!(
        "the column {} is not used. If it holds the clues, name it clue. If not, name it other",
        shown(name.trim())
    )))
}

/// A spreadsheet saves a category that spans several rows in the first of them alone.
fn about_merged_cells(table: &Table<'_>) -> Option<Doubt> {
    let columns = &table.columns;
    let &column = columns
        .categories
        .iter()
        .find(|&&column| column < columns.word)?;
    let has = |row: &Row<'_>, column| row.cells.get(column).is_some_and(has_text);
    let mut entries = table.rows().filter(|row| has(row, columns.word));
    if !has(&entries.next()?, column) {
        return None;
    }
    let row = entries.find(|row| !has(row, column))?;
    let rest = ", with no category. If its cell was merged with the one above, write the category in each row. If not, move the categories to the last column";
    Some(Doubt::about(row.line, row.cells[columns.word].trim(), rest))
}

/// A table that is copied from a page or a PDF may come with each cell on a line of its own.
fn about_one_cell_a_line(table: &Table<'_>) -> Option<Doubt> {
    let first = table.body.rows().next()?;
    let is_a_clues_name = Name::of(first.text).is_some_and(|name| name.role == Role::Clue);
    let is_a_common_word = ["back", "question"]
        .iter()
        .any(|word| first.text.eq_ignore_ascii_case(word));
    if table.columns.width != Some(1)
        || !is_a_clues_name
        || is_a_common_word
        || first.text.starts_with('"')
    {
        return None;
    }
    let rest = ", an entry. If it names a second column, write each row of the table on one line, as word - clue. If not, put quotes around it";
    Some(Doubt::about(first.number, first.text, rest))
}
