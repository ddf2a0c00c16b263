//! What the columns of a table, or the two sides of a pair, hold.
//!
//! A header says so by its [names](crate::list::scan::names): `word` or `term`; `clue`, `definition` or
//! `sentence`; `category`, `level` or `unit`; and their like. Where no column is named as the word, the first
//! language is, and where none as the clue, the next. A second column of words gets a doubt. Other columns are
//! ignored, but their text is named if the words have no clue but their category.
//!
//! With no header, columns that mostly have no letters do not count. One column is then the words, and
//! two are the words and their clues, with a doubt. Three or more are refused, and so are two if the first
//! mostly repeats, as a category does. Rows that repeat whole count once for that.

use std::borrow::Cow;

use super::{Form, Labels, Split};
use crate::list::{
    limits::MAX_SHOWN_COLUMNS,
    report::{DoubtKind, ListError, shown},
    scan::{
        Line, Separator,
        names::{Name, NameKind, clue_among, word_among},
        unquoted,
    },
    share::{Share, if_mostly_repeats, without_repeats},
};

/// Columns are counted from 0.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub word: usize,
    /// The name above that column, if the columns have names.
    pub word_name: Option<NameKind>,
    /// Whether another column is named as words too.
    pub has_more_words: bool,
    pub clue: Option<usize>,
    pub categories: Vec<usize>,
    /// Each other column that a header has, with its name.
    pub unused: Vec<(usize, String)>,
    /// How many cells a row may have. `None` if further cells are ignored.
    pub width: Option<usize>,
}

impl Columns {
    /// The columns under these cells, if one of them names the word.
    pub fn named(cells: &[impl AsRef<str>]) -> Option<Self> {
        let names: Vec<_> = cells
            .iter()
            .map(|cell| Name::in_header(cell.as_ref()))
            .collect();
        let known = names
            .iter()
            .zip(0..)
            .filter_map(|(&name, column)| Some((name?, column)));
        let (word_name, word) = word_among(known.clone())?;
        let clue = clue_among(known.clone(), word_name).map(|(_, column)| column);
        let has_words = |name: Name| matches!(name.kind, NameKind::Word | NameKind::LooseWord);
        let is_unused = |&column: &usize| {
            let has_its_own_use =
                names[column].is_some_and(|name| name.is_category() || has_words(name));
            column != word && Some(column) != clue && !has_its_own_use
        };
        let with_its_name = |column: usize| (column, unquoted(cells[column].as_ref()).into());
        let categories = known.clone().filter(|(name, _)| name.is_category());
        let columns = Self {
            word,
            word_name: Some(word_name.kind),
            has_more_words: known.filter(|&(name, _)| has_words(name)).count() > 1,
            clue,
            categories: categories.map(|(_, column)| column).collect(),
            unused: (0..cells.len())
                .filter(is_unused)
                .map(with_its_name)
                .collect(),
            width: Some(cells.len()),
        };
        (word_name.kind == NameKind::Word || columns.has_others()).then_some(columns)
    }

    pub fn of_pairs() -> Self {
        Self {
            clue: Some(1),
            width: Some(2),
            ..Self::default()
        }
    }

    pub fn doubt(&self) -> Option<DoubtKind> {
        self.has_more_words.then_some(DoubtKind::MoreWords)
    }

    /// Whether a column holds a clue or a category.
    pub const fn has_others(&self) -> bool {
        self.clue.is_some() || !self.categories.is_empty()
    }

    /// Whether a row has text past the last column. With no header, letters in any column that does
    /// not count are such text too.
    pub fn has_stray_text(&self, row: &[impl AsRef<str>]) -> bool {
        let counts =
            |column| self.word_name.is_some() || column == self.word || Some(column) == self.clue;
        let is_stray = |(column, cell): (usize, &str)| match self.width {
            Some(width) if column >= width => !matches!(cell, "" | "\"\""),
            Some(_) => !counts(column) && cell.contains(char::is_alphabetic),
            None => false,
        };
        row.iter().map(AsRef::as_ref).enumerate().any(is_stray)
    }
}

/// The columns of one or more rows that have no header, and the header that would name them so.
pub fn guess(
    separator: Separator,
    rows: &[Line<'_>],
    labels: Labels,
) -> Result<(Columns, String), ListError> {
    let (split, sign) = (Split::Table(separator), separator.sign());
    let (first, cells) = (&rows[0], Form { labels, split }.cells_of(rows));
    let (names, is_sure) = guess_names(&cells);
    let mut header = names.join(&sign.to_string());
    // Under a header, a label such as `1,` is a column of its own.
    let label_len = first.written.len() - labels.table_row(first).len();
    if first.written[..label_len].contains(sign) {
        header = format!("number{sign}{header}");
    }
    if !is_sure {
        let (line, outcome) = (first.number, outcome(&names, &cells[0]));
        return Err(ListError::NoHeader {
            line,
            header,
            outcome,
        });
    }
    let columns = Columns {
        word_name: None,
        unused: Vec::new(),
        ..Columns::named(&names).unwrap_or_default()
    };
    Ok((columns, header))
}

/// What a header with these names would make of a row.
fn outcome(names: &[&str], row: &[Cow<'_, str>]) -> String {
    let played = names.iter().zip(row).filter(|(name, _)| **name != "other");
    let parts = played.map(|(name, cell)| format!("the {name} {}", shown(&unquoted(cell))));
    format!("that line has {}", parts.collect::<Vec<_>>().join(" and "))
}

/// The names that a header would give to the columns of these rows, and whether they can do without it.
fn guess_names(rows: &[Vec<Cow<'_, str>>]) -> (Vec<&'static str>, bool) {
    let cells_in = |column: usize| rows.iter().filter_map(move |row| Some(&**row.get(column)?));
    let is_in_most_rows = |&column: &usize| cells_in(column).count() * 2 > rows.len();
    let has_letters = |&column: &usize| {
        let filled = cells_in(column).filter(|cell| !unquoted(cell).is_empty());
        Share::of(filled, |cell| cell.contains(char::is_alphabetic)).is_most()
    };
    let width = (0..MAX_SHOWN_COLUMNS).take_while(is_in_most_rows).count();
    let with_letters: Vec<usize> = (0..width).filter(has_letters).collect();
    let repeats = |column: usize| {
        let different = without_repeats(rows.iter(), |&row| row);
        if_mostly_repeats(different.filter_map(|row| Some(((), &**row.get(column)?)))).is_some()
    };
    let (played, is_sure): (&[&str], bool) = match with_letters[..] {
        [first, _, ..] if repeats(first) => (&["category", "word", "clue"], false),
        _ => (&["word", "clue"], with_letters.len() <= 2),
    };
    let mut names = vec!["other"; width];
    for (column, name) in with_letters.into_iter().zip(played) {
        names[column] = name;
    }
    (names, is_sure)
}
