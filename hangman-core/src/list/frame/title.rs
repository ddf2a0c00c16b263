//! The lines above a list.

use super::{
    part::{NO_LABEL, Part, SET_APART},
    rows::{Above, Below, Row, has_a_capital, is_bold, is_quoted, rows},
    usual::Usual,
};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::SkipReason,
    text::{Line, Lines, Split, heading},
};

/// What the forms know of headers, which are never titles.
pub struct Headers<'a> {
    /// The header of a table. Whatever stands above it is no part of the table.
    pub of_a_table: Option<HeaderLine<'a>>,
    /// Whether a line such as `word` or `word - clue` is a header, if only a title stands above it.
    pub is_header: fn(Line<'_>) -> bool,
}

#[derive(Clone, Copy)]
pub struct HeaderLine<'a> {
    pub line: Line<'a>,
    pub separator: char,
    /// Whether it could itself be an entry with a clue, as `Question⇥Answer` could.
    pub may_be_a_row: bool,
}

/// A line above a table's header is a title, unless it has cells as a row has. Even so, one line such
/// as `Class 4B,Monday` is a title, and so are those that a gap parts from the header.
pub fn above_a_table<'a>(lines: &Lines<'a>, header: HeaderLine<'a>) -> Vec<(Line<'a>, Part)> {
    let is_tight = |line: Line<'_>| Split::OutsideProse.filled_cells(line.text) > 1;
    // The comma of `Class 4B, Monday` parts no cells, unless the header is typed with spaces too.
    let has_cells = |line: Line<'_>| {
        line.text.contains(header.separator) && is_tight(line) == is_tight(header.line)
    };
    let above: Vec<Line<'_>> = lines
        .clone()
        .without_comments()
        .take_while(|line| line.number < header.line.number)
        .filter(|&line| has_cells(line) || heading(line.text).is_none())
        .collect();
    let is_one_row = above.iter().filter(|&&line| has_cells(line)).count() == 1;
    let mut lines_above = lines
        .clone()
        .take_while(|line| line.number < header.line.number);
    let has_a_gap = lines_above.all(|line| line.number + 1 < header.line.number);
    let may_be_titles = !header.may_be_a_row && (is_one_row || has_a_gap);
    let part_of = |line| {
        if !has_cells(line) || (may_be_titles && has_a_capital(line)) {
            Part::Title
        } else {
            Part::Skipped(SkipReason::AboveHeader)
        }
    };
    above
        .into_iter()
        .map(|line| (line, part_of(line)))
        .collect()
}

/// The rows at the top that stand out, up to the first that is plainly an entry or a header.
pub fn above_a_list<'a>(
    lines: &Lines<'a>,
    usual: &Usual,
    is_header: fn(Line<'_>) -> bool,
) -> Vec<(Row<'a>, Part)> {
    let starts_the_list = |row: &Row<'_>| {
        // Below a heading, `No.,Word` heads no table.
        let is_too_low = row.is_under_a_heading && usual.shares_the_cells(row);
        usual.shares_the_label(row) || (is_header(row.line) && !is_too_low)
    };
    let top: Vec<Row<'_>> = rows(lines)
        .take(MAX_TITLE_LINES)
        .take_while(|row| !starts_the_list(row))
        .collect();
    // `Spelling Words⏎Week 5` is one title of two lines, if a gap follows it.
    let end_of_a_long_title = top
        .iter()
        .take_while(|row| has_a_capital(row.line) && usual.is_wordy(row))
        .position(|row| row.below == Below::Gap);

    // On a page with a gap between most rows, a wider one still sets the first row apart.
    let has_a_wider_gap = match top[..] {
        [first, second, third, ..] => {
            second.line.number - first.line.number > third.line.number - second.line.number
        }
        _ => false,
    };

    let mut parts = Vec::new();
    for (index, &row) in top.iter().enumerate() {
        let gaps_count = usual.gaps_set_apart() || (index == 0 && has_a_wider_gap);
        let gap = if !gaps_count || row.is_under_a_heading {
            Gap::None
        } else if (index == 0 || row.above == Above::Gap) && row.below == Below::Gap {
            Gap::AroundTheLine
        } else if end_of_a_long_title.is_some_and(|end| index <= end) {
            Gap::BelowItsBlock
        } else {
            Gap::None
        };
        let part = if has_a_capital(row.line) {
            with_a_capital(&row, gap, usual)
        } else {
            with_no_capital(&row, gap, usual)
        };
        if part != Part::Body {
            parts.push((row, part));
        }
        if matches!(part, Part::Body | Part::Unsure) {
            break;
        }
    }
    parts
}

/// How a gap sets a row at the top apart.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    AroundTheLine,
    BelowItsBlock,
    None,
}

/// Emphasis or a missing label makes a title. So do two of the three weaker signs: a gap, being unlike
/// the others, and being wordy. It takes all three if the row has a clue as the others have.
fn with_a_capital(row: &Row<'_>, gap: Gap, usual: &Usual) -> Part {
    if usual.lacks_the_label(row) || usual.is_emphasized(row) {
        return Part::Title;
    }
    let is_like_a_pair = usual.shares_the_divider(row);
    let is_alone = gap == Gap::AroundTheLine && !is_like_a_pair;
    match (gap != Gap::None, usual.is_unlike(row), usual.is_wordy(row)) {
        (true, true, true) => Part::Title,
        (true, true, false) if is_alone => Part::Title,
        (true, false, true) if is_alone && usual.extra_words(row) > 0 => Part::Title,
        (false, true, true) if is_like_a_pair || row.is_under_a_heading => Part::Unsure,
        (true, true, false) | (true, false, true) | (false, true, true) => SET_APART,
        // The rest have one sign at most.
        (false, false, true) if usual.extra_words(row) > 1 && !is_like_a_pair => Part::Unsure,
        _ if !usual.has_several_rows() => Part::Body,
        (true, false, false) if is_like_a_pair => Part::Body,
        (true, false, false) if usual.has_groups() => Part::Unsure,
        (true, false, false) => SET_APART,
        (false, true, false) => Part::Unsure,
        (false, false, true) if usual.has_rare_capitals(row) => Part::Unsure,
        (false, false, _) => Part::Body,
    }
}

fn with_no_capital(row: &Row<'_>, gap: Gap, usual: &Usual) -> Part {
    let is_alone = gap == Gap::AroundTheLine;
    if usual.lacks_the_label(row) {
        // `rank,name` above `1,otter` is a header, though its names are not known.
        let is_no_entry = is_alone || usual.shares_the_cells(row);
        return if is_no_entry { Part::Title } else { NO_LABEL };
    }
    if is_bold(row.line) && usual.is_emphasized(row) {
        return SET_APART;
    }
    let may_be_a_title = is_alone && usual.is_wordy(row) && !usual.shares_the_divider(row);
    if may_be_a_title && !is_quoted(row.line) {
        Part::Unsure
    } else {
        Part::Body
    }
}
