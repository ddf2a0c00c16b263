//! How most rows of a page are laid out, and the ways in which one row differs from them.

use super::rows::{Above, Below, Row, has_a_capital, has_a_stop, is_bold, rows};
use crate::list::{
    record::Target,
    text::{
        BULLETS, Divider, Labels, Line, Lines, Listing, SEPARATORS, Share, Split, bare, divider_of,
        has_affixes, is_filler, listing_of,
    },
};

/// So many lines at the top show what is usual.
const LINES_TO_LOOK_AT: usize = 200;

/// Each share is one of the rows below the first, since that may be a title.
pub struct Usual {
    labels: Labels,
    divider: Option<Divider>,
    with_cells: Share,
    lowercase: Share,
    /// Whether a row with a capital follows one with none, as `Monday` does in a list for spelling.
    has_stray_capitals: bool,
    single_words: Share,
    most_words: usize,
    with_a_stop: Share,
    has_bold_entries: bool,
    underlined: Share,
    after_a_gap: Share,
    between_gaps: Share,
}

impl Usual {
    /// `None` if there are too few entries to show it.
    pub fn of(lines: &Lines<'_>) -> Option<Self> {
        let top = Listing::of(lines.first(LINES_TO_LOOK_AT));
        let mut listing = listing_of(top.below(top.rows().next()?).source, Target::Phrases);
        let sample: Vec<Row<'_>> = rows(&top.source)
            .skip(1)
            .filter(|row| !listing.is_clue_line(row.line.text))
            .collect();
        let share = |test: &dyn Fn(&Row<'_>) -> bool| Share::of(sample.iter(), test);
        let entries = |row: &Row<'_>| Split::AtSeparators.filled_cells(row.line.text);
        if sample.len() < 2 && entries(sample.first()?) < 3 {
            return None;
        }
        if sample.len() < 2 || has_affixes(&top, true) {
            listing.labels = Labels::Few;
        }
        let (labels, divider) = (listing.labels, divider_of(&listing));
        let entry = |row: &Row<'_>| sides(row.line, labels, divider).0;
        let is_lowercase = |row: &Row<'_>| entry(row).starts_with(char::is_lowercase);
        let is_stray = |pair: &[Row<'_>]| {
            let (last, row) = (&pair[0], &pair[1]);
            let may_be_a_note = row.above == Above::Gap || has_a_stop(row.line.text);
            is_lowercase(last) && has_a_capital(row.line) && !may_be_a_note
        };
        let is_plain_under_bold = |pair: &[Row<'_>]| {
            let (last, row) = (&pair[0], &pair[1]);
            is_bold(last.line) && !is_bold(row.line) && row.above == Above::Text
        };
        Some(Self {
            labels,
            divider,
            with_cells: share(&|row| has_cells(row.line)),
            lowercase: share(&is_lowercase),
            has_stray_capitals: sample.windows(2).any(is_stray),
            single_words: share(&|row| !entry(row).contains(' ')),
            most_words: sample
                .iter()
                .map(|row| entry(row).split(' ').count())
                .max()?,
            with_a_stop: share(&|row| has_a_stop(row.line.text)),
            has_bold_entries: share(&|row| is_bold(row.line)).is_most()
                && !sample.windows(2).any(is_plain_under_bold),
            underlined: share(&|row| row.below == Below::Underline),
            after_a_gap: share(&|row| row.above == Above::Gap),
            between_gaps: share(&|row| row.above == Above::Gap && row.below != Below::Text),
        })
    }

    /// Whether the row has a label, as most have. An emoji is none if it stands before a title.
    pub fn shares_the_label(&self, row: &Row<'_>) -> bool {
        let is_picture = |c: char| !c.is_ascii() && !BULLETS.contains(&c);
        let may_be_a_title = row.line.text.starts_with(is_picture)
            && (row.above, row.below) == (Above::Gap, Below::Gap)
            && self.gaps_set_apart();
        self.labels.strip(row.line.text).is_some() && !may_be_a_title
    }

    pub fn lacks_the_label(&self, row: &Row<'_>) -> bool {
        self.labels != Labels::Few && self.labels.strip(row.line.text).is_none()
    }

    /// Whether the row has a clue or several cells, as most have.
    pub fn shares_the_divider(&self, row: &Row<'_>) -> bool {
        match self.divider {
            Some(divider) => divider.split(row.line.text).is_some(),
            None => self.shares_the_cells(row),
        }
    }

    /// Whether the row has several cells, in a list that is not one of pairs.
    pub fn shares_the_cells(&self, row: &Row<'_>) -> bool {
        self.divider.is_none() && self.with_cells.is_most() && has_cells(row.line)
    }

    /// Whether the row is bold or underlined, as most are not.
    pub fn is_emphasized(&self, row: &Row<'_>) -> bool {
        let is_underlined = (row.above, row.below) == (Above::Gap, Below::Underline);
        (is_bold(row.line) && !self.has_bold_entries)
            || (is_underlined && !self.underlined.is_at_least_half())
    }

    /// Whether the row lacks the divider that most have, or has capitals where the others have none.
    pub fn is_unlike(&self, row: &Row<'_>) -> bool {
        let lacks_the_divider = self.divider.is_some() && !self.shares_the_divider(row);
        lacks_the_divider || (self.has_rare_capitals(row) && !self.has_stray_capitals)
    }

    /// Whether the row has a capital, on its clue too, and most rows have none.
    pub fn has_rare_capitals(&self, row: &Row<'_>) -> bool {
        let (_, clue) = sides(row.line, self.labels, self.divider);
        self.lowercase.is_most() && has_a_capital(row.line) && !clue.starts_with(char::is_lowercase)
    }

    /// Whether the row's entry would be several words where most are one, or far the longest.
    pub fn is_wordy(&self, row: &Row<'_>) -> bool {
        let (entry, _) = sides(row.line, self.labels, self.divider);
        (self.single_words.is_most() && entry.contains(' ')) || self.extra_words(row) > 1
    }

    /// How many more words the row's entry would have than any other has.
    pub fn extra_words(&self, row: &Row<'_>) -> usize {
        let (entry, _) = sides(row.line, self.labels, self.divider);
        entry.split(' ').count().saturating_sub(self.most_words)
    }

    /// Whether the row ends as a sentence does, and the others do not.
    pub fn has_a_rare_stop(&self, row: &Row<'_>) -> bool {
        has_a_stop(row.line.text) && !self.with_a_stop.is_several_and_most()
    }

    /// Among fewer rows, one sign alone says too little.
    pub const fn has_several_rows(&self) -> bool {
        self.after_a_gap.all >= 3
    }

    /// Gaps say nothing on a page that has one between most rows.
    pub const fn gaps_set_apart(&self) -> bool {
        !self.between_gaps.is_several_and_most()
    }

    /// Whether gaps part the entries into groups, of which the first may have only one.
    pub const fn has_groups(&self) -> bool {
        self.after_a_gap.passed > 1
    }
}

fn has_cells(line: Line<'_>) -> bool {
    let text = line.text.trim_end_matches(is_filler);
    text.contains(SEPARATORS) || text.contains('|')
}

/// The row's first entry and its clue, if it were read as most rows are.
fn sides(line: Line<'_>, labels: Labels, divider: Option<Divider>) -> (String, &str) {
    let text = labels.strip(line.text).unwrap_or(line.text);
    let pair = divider.and_then(|divider| divider.split(text));
    let (entries, clue) = pair.unwrap_or((text, ""));
    let first = Split::AtSeparators
        .cells(entries)
        .next()
        .unwrap_or_default();
    // A note in brackets is no part of the entry.
    let (entry, _) = first.split_once(" (").unwrap_or((first, ""));
    (bare(entry).into_owned(), clue.trim_start())
}
