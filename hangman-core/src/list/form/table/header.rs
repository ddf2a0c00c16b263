//! Finding the line that names a table's columns.

use csv::StringRecord;

use super::{
    ROWS_TO_LOOK_AT,
    columns::Columns,
    rows::{Dialect, rows},
};
use crate::list::{
    limits::{MAX_HEADER_BYTES, MAX_TITLE_LINES},
    text::{Line, Lines, Listing, Name, Role, Split, is_filler, opens_array},
};

/// What may stand between columns that have names, in order of preference.
pub const COLUMN_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub struct Header<'a> {
    pub line: Line<'a>,
    pub separator: char,
    pub cells: StringRecord,
    pub columns: Columns,
}

impl<'a> Header<'a> {
    /// A line that names a word and a clue or a category is a header, even under a title.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        // `Spelling Words,Grade Level` may be a title above a plainer header.
        top_lines(lines)
            .flat_map(|line| Self::readings(line, lines))
            .filter(|header| header.is_whole() && !header.is_a_row(lines))
            .min_by_key(|header| header.says(Role::LooseWord))
            .or_else(|| Self::of_one_column(top_lines(lines).next()?, lines))
    }

    /// The header of a page with no title, above which only headings may stand.
    pub fn first(lines: &Lines<'a>) -> Option<Self> {
        Self::find(lines).filter(|header| Listing::of(lines.clone()).starts_with(header.line))
    }

    /// `word` with no other name may be an entry, so it is a header only in the first line, and above
    /// something.
    pub fn of_one_column(line: Line<'a>, file: &Lines<'_>) -> Option<Self> {
        Self::readings(line, file)
            .find(|header| !header.columns.has_others() && header.has_line_below())
    }

    fn is_whole(&self) -> bool {
        self.columns.has_others() && !self.is_a_list_of_words() && !self.is_a_title()
    }

    /// `Spelling Words, Ocean Theme` has only loose names, and is a title unless columns follow it.
    fn is_a_title(&self) -> bool {
        let mut below = Lines::starting_at(self.line).skip(1).take(ROWS_TO_LOOK_AT);
        self.says(Role::LooseWord)
            && self.line.text.contains(", ")
            && !below.any(|line| line.text.contains(self.separator))
    }

    /// The headers that a line of this file is, with one separator or another.
    fn readings(line: Line<'a>, file: &Lines<'_>) -> impl Iterator<Item = Self> + use<'a> {
        let separators = excel_separator(file).into_iter().chain(COLUMN_SEPARATORS);
        separators.filter_map(move |separator| Self::read(line, separator))
    }

    /// This line as a header with this separator, if it names a column of words.
    pub fn read(line: Line<'a>, separator: char) -> Option<Self> {
        let named = line.written.trim_end_matches(is_filler);
        // Making a `csv` reader is slow, so a line that cannot be a header gets none.
        let parts = named
            .split(separator)
            .map(|cell| cell.trim_matches([' ', '"', ':']));
        if named.len() > MAX_HEADER_BYTES || !parts.filter_map(Name::in_header).any(Name::is_word) {
            return None;
        }
        let mut rows = rows(&Lines::new(named), Dialect::of(separator, named));
        let cells = rows.next()?.ok()?.cells;
        let mut columns = Columns::named(&cells.iter().collect::<Vec<_>>())?;
        let padding = line.written[named.len()..].matches(separator).count();
        columns.width = Some(cells.len() + padding);
        Some(Self {
            line,
            separator,
            cells,
            columns,
        })
    }

    pub fn has_line_below(&self) -> bool {
        Lines::starting_at(self.line).nth(1).is_some()
    }

    /// `question⇥answer` is a row like any other between `hot⇥cold` and `big⇥small`. A header differs
    /// from the rows around it by its capital, or by being no sentence.
    fn is_a_row(&self, lines: &Lines<'a>) -> bool {
        let is_alike =
            |line: Line<'_>| Style::of(line) == Style::of(self.line) && !line.text.ends_with(':');
        let below = Listing::of(lines.clone()).below(self.line).rows().next();
        self.may_be_an_entry() && self.rows_above(lines).any(is_alike) && below.is_none_or(is_alike)
    }

    /// The lines above that are divided into cells as this one is.
    fn rows_above(&self, lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> {
        let has_cells = |line: &Line<'_>| Split::OutsideProse.filled_cells(line.text) > 1;
        let above = top_lines(lines).take_while(|line| line.number < self.line.number);
        above.filter(move |line| {
            line.text.contains(self.separator) && has_cells(line) == has_cells(&self.line)
        })
    }

    pub fn may_be_an_entry(&self) -> bool {
        self.says(Role::Answer) || self.says(Role::LooseWord)
    }

    /// Whether the name of the word's column has this role.
    fn says(&self, role: Role) -> bool {
        self.columns.word_name.is_some_and(|name| name.role == role)
    }

    /// `front, back, left, right` has names among other words. It is no header if it is the last line,
    /// or ends in a comma as a wrapped list does. Only `word` with a clue is a header even then.
    fn is_a_list_of_words(&self) -> bool {
        let Self { line, columns, .. } = self;
        let names = 1 + columns.others().count();
        let has_other_words = columns.width.is_some_and(|width| width > names);
        let is_sure = self.says(Role::Word) && columns.clue.is_some();
        let goes_on = line.text.ends_with(',') && line.text.contains(", ");
        !is_sure && has_other_words && (goes_on || !self.has_line_below())
    }
}

/// How a line is written, as far as that tells a header from a row.
#[derive(PartialEq)]
enum Style {
    Lowercase,
    CapitalWords,
    Sentence,
}

impl Style {
    fn of(line: Line<'_>) -> Self {
        let text = line.text.trim_start_matches(|c: char| !c.is_alphabetic());
        if !text.starts_with(char::is_uppercase) {
            Self::Lowercase
        } else if text.contains(' ') {
            Self::Sentence
        } else {
            Self::CapitalWords
        }
    }
}

/// The lines that may be a header. Those inside an array are not.
pub fn top_lines<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
    let top = lines.clone().without_comments().take(MAX_TITLE_LINES + 1);
    top.take_while(|line| !opens_array(line.text))
}

/// The separator in Excel's first line, `sep=;`.
pub fn excel_separator(lines: &Lines<'_>) -> Option<char> {
    let first = lines.clone().next()?;
    first_sign(first.written.strip_prefix("sep=")?)
}

/// The separator with which the value of a directive starts.
pub fn first_sign(value: &str) -> Option<char> {
    let first = value.chars().next();
    first.filter(|&c| c.is_ascii_punctuation() || c == '\t' || value == " ")
}
