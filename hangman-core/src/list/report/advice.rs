//! What each doubt says after the lines that it names. The likeliest mend comes first.

use super::{
    kind::{DoubtKind, UnusedKind},
    quote::typed,
};

/// The header that says what was guessed about a page, and the line under the title above which it would go.
pub struct HeaderToPut {
    pub text: String,
    pub line: usize,
}

/// The mends that are written one way on a page, and another in code.
struct Mends {
    /// Confirms what was guessed.
    own_header: String,
    /// Says that each line is one entry.
    word_header: String,
    /// How to write a word with its clue.
    pair: &'static str,
    /// Says that there are no clues.
    plain_list: String,
}

impl Mends {
    fn for_a_page(header: &HeaderToPut) -> Self {
        let put = |text: &str| format!("put the header {} above line {}", typed(text), header.line);
        Self {
            own_header: put(&header.text),
            word_header: put("word"),
            pair: "word - clue",
            plain_list: format!("{}, and one entry on each line", put("word")),
        }
    }

    /// Code gets none of the doubts that a header mends.
    fn for_code() -> Self {
        Self {
            own_header: String::new(),
            word_header: String::new(),
            pair: r#"{"word": ..., "clue": ...}"#,
            plain_list: r#"write each as {"word": ...}"#.into(),
        }
    }
}

/// `header` is `None` for code.
#[expect(clippy::too_many_lines, reason = "all the wording is in one place")]
pub fn advice(kind: DoubtKind, header: Option<&HeaderToPut>) -> String {
    let Mends {
        own_header,
        word_header,
        pair,
        plain_list,
    } = header.map_or_else(Mends::for_code, Mends::for_a_page);
    match kind {
        DoubtKind::TwoColumns => format!(
            ". If that is right, {own_header}, or in its place if it names the columns. If both are \
             entries, put each on a line of its own. If each column is a category, end each name at \
             its top with a colon"
        ),
        DoubtKind::RowsOfWords => String::from(
            " and more, split at its commas. If that is right, put one entry on each line. If it has \
             a word and its clue, write each line as word - clue",
        ),
        DoubtKind::WordsBetweenSpaces => String::from(
            " and more, split at its spaces. If that is right, put commas between the entries. If it \
             is one entry, put quotes around it",
        ),
        DoubtKind::ProperNames => {
            format!(". If that is right, {own_header}. If each line is one entry, {word_header}")
        }
        DoubtKind::ListsAfterColons => format!(
            ". If each line is a category with its entries, put each entry on a line of its own under \
             it. If those are clues, {own_header}"
        ),
        DoubtKind::NumbersBefore { came_off: true } => format!(
            ", without the number at its start. If that is right, put a point after each number. If the \
             numbers belong to the entries, {own_header}"
        ),
        DoubtKind::NumbersBefore { came_off: false } => format!(
            ". If the numbers at the start belong to the entries, {own_header}. If not, put a point \
             after each"
        ),
        DoubtKind::NumbersAfter { came_off: true } => format!(
            ", without the number at its end. If that is right, put a comma before each number. If the \
             numbers belong to the entries, {own_header}"
        ),
        DoubtKind::NumbersAfter { came_off: false } => format!(
            ". If the numbers at the end belong to the entries, {own_header}. If not, put a comma \
             before each"
        ),
        DoubtKind::Hyphens => String::from(
            ", without the hyphen at its start. If that is right, put a space after each hyphen. If the \
             hyphens belong to the entries, put quotes around each entry",
        ),
        DoubtKind::CluesBelow => String::from(
            ". If the indented lines are clues, write each entry on one line, as word - clue. If they \
             are entries, take their indents off",
        ),
        DoubtKind::TwoParts => format!(
            ", and most entries have two such parts. If the second is a clue, write each entry as \
             {pair}. If not, {plain_list}"
        ),
        DoubtKind::Twos { are_in_code: true } => format!(
            ", and all the entries come in twos. If the second of each is a clue, write them in JSON, as \
             {pair}. If not, put them all in one array"
        ),
        DoubtKind::Twos { are_in_code: false } => String::from(
            ", and all the entries come in twos. If the second of each is a clue, make each two a line, \
             as word - clue. If not, put one entry on each line",
        ),
        DoubtKind::EverySecond => format!(
            ", an entry. If every second entry is a clue, write each with its word, as {pair}. If \
             not, {plain_list}"
        ),
        DoubtKind::OneToAHeading => format!(
            ". If the words are what the entries stand under, write each entry as {pair}. If not, \
             {plain_list}"
        ),
        DoubtKind::OneCellALine => String::from(
            ", an entry. If it names a second column, write each row of the table on one line, as \
             word - clue. If not, put quotes around it",
        ),
        DoubtKind::MoreWords => String::from(
            ", and its other columns of words are not played. Put all the words in one column, or \
             name those columns \"other\"",
        ),
        DoubtKind::Unused(UnusedKind::Field) if header.is_some() => String::from(
            ", and that goes unused. If those are clues, they belong in a column \"clue\". If not, name it \
             \"other\". If the header itself is an entry, put one with \"word\" and \"clue\" above it",
        ),
        DoubtKind::Unused(UnusedKind::Field) => String::from(
            ", and that goes unused. If those are clues, they belong under the key \"clue\". If not, name it \"other\"",
        ),
        DoubtKind::Unused(UnusedKind::Array) => format!(
            ", and that goes unused. If those are clues, write each with its word in JSON, as {pair}. If \
             they are entries, give the array another name"
        ),
        DoubtKind::Unused(UnusedKind::Clue) => String::from(
            ", and that goes unused: an entry keeps its first clue in every category. Write one clue that \
             fits both places, or keep the categories in two files",
        ),
        DoubtKind::Unused(UnusedKind::Heading) => String::from(
            ", a heading with no entry under it. If it is an entry, write it as the others are, with \
             its clue. If not, take it out",
        ),
        DoubtKind::Unused(UnusedKind::Row) => String::from(
            " inside a cell, since a quote on an earlier line is still open. If it is a row of its own, \
             take out that quote and the one that closes it. If not, write the cell on one line",
        ),
        DoubtKind::Media => String::from(
            ", with HTML or a sound, which is not converted. Export the notes again, with \
             \"Include HTML and media references\" off",
        ),
        DoubtKind::TooManyCategories(excess) => {
            format!("the list is read with no categories, since {excess}")
        }
        DoubtKind::Heading => String::from(
            ": headings, by their layout. If that is right, end each with a colon. If they are \
             entries, put quotes around each",
        ),
        DoubtKind::HeadingLikeAPair => String::from(
            ", a heading. If it is an entry with a clue, take the colon off its end. If not, put ## \
             before it",
        ),
        DoubtKind::MergedCells => String::from(
            ", with no category. If its cell was merged with the one above, write the category in \
             each row. If not, move the categories to the last column",
        ),
        DoubtKind::Merged => String::from(
            ", which is an earlier entry once its brackets are off. To keep both, put quotes around \
             each, brackets and all",
        ),
        DoubtKind::ClueInTheEntry => String::from(
            ", all to be guessed. If it ends in a clue, divide it as the other lines are divided. If \
             not, put quotes around it",
        ),
        DoubtKind::NoClue => String::from(
            ", with no clue. If it is an entry, give it a clue, or put quotes around it. If it is a \
             heading, end it with a colon. If it is a note, put # before it",
        ),
        DoubtKind::OddCharacter => String::from(
            ", signs and all. Take out what is not to be guessed, or put # before a note. To keep it \
             whole, put quotes around it",
        ),
        DoubtKind::UnlikeTheRest => String::from(
            ", though that stands out from the other entries. If a line is a title or a note, put # \
             before it. If not, put quotes around it",
        ),
    }
}
