//! Whether the cells of a line are the [names](crate::list::scan::names) of its [`Columns`].
//!
//! - A line with a language needs rows under it, and fewer than half of those may have a language there
//!   too.
//! - In a pair, a name of two words may as well be a clue or a part of a title. So only one may have two,
//!   and the word must then come first. It must also come first beside a language: `Spanish - Vocabulary`
//!   is a title.
//! - A name such as `show hint` names nothing, if the rows have a yes or a no under it.

use std::borrow::Cow;

use super::{Columns, Form, Labels, Split};
use crate::list::{
    limits::MAX_HEADER_BYTES,
    scan::{
        Divider, Line, Mark, Separator,
        names::{Name, is_a_language},
        unquoted,
    },
    share::Share,
};

/// The columns that a line names if it is divided in this way, and how the rows under it then divide.
pub fn read(line: &Line<'_>, split: Split, below: &[Line<'_>]) -> Option<(Split, Columns)> {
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
    let Some(columns) = Columns::named(&names) else {
        let separator = split.separator().filter(|_| are_headings(&names))?;
        return Some((Split::ByCategory(separator), Columns::default()));
    };
    let has_a_language = names.iter().any(|name| is_a_language(name));
    (!has_a_language || has_rows_to_translate(split, &names, below)).then_some((split, columns))
}

/// Whether a line that names a language heads rows, and is not the first row of a list of languages.
fn has_rows_to_translate(split: Split, names: &[Cow<'_, str>], below: &[Line<'_>]) -> bool {
    let form = Form {
        labels: Labels::None,
        split,
    };
    let rows = form.cells_of(below);
    let has_two_cells =
        |row: &Vec<Cow<'_, str>>| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
    let has_a_language = |row: &Vec<Cow<'_, str>>| {
        let mut cells = row.iter().zip(names);
        cells.any(|(cell, name)| is_a_language(name) && is_a_language(cell))
    };
    rows.iter().any(has_two_cells) && !Share::of(rows.iter(), has_a_language).is_at_least_half()
}

fn are_headings(names: &[Cow<'_, str>]) -> bool {
    let filled = names.iter().filter(|name| !name.is_empty());
    let headings = Share::of(filled, |name| unquoted(name).ends_with(':'));
    headings.all >= 2 && headings.passed == headings.all
}

fn pair_of_names(divider: Divider, line: &str) -> Option<Vec<Cow<'_, str>>> {
    let names = divider.sides(line);
    let columns = Columns::named(&names).filter(Columns::has_others)?;
    let long_names = names.iter().filter(|name| name.contains(' ')).count();
    let has_a_language = names.iter().any(|name| is_a_language(name));
    let is_header = (long_names == 0 && !has_a_language) || (long_names <= 1 && columns.word == 0);
    is_header.then(|| names.map(Cow::from).into())
}

/// The cells of a header, with `other` for the name of a clue that is only a flag.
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
