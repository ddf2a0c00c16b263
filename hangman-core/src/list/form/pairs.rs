//! A list in which a clue follows each entry, as in `otter - swims`.

use super::{
    notes::Notes,
    table::{body::Table, columns::Columns, rows::Dialect},
};
use crate::list::{
    record::{Outcome, Record, Take, Target},
    report::{Doubt, ListError, shown, typed},
    text::{
        Counts, Divider, Labels, Line, Lines, Listing, Share, bare, divider_of, has_unsure_numbers,
        headings_with, if_mostly_repeats, is_pair, split_count, under_a_header, without_sure_label,
    },
};

pub struct Pairs<'a> {
    listing: Listing<'a>,
    divider: Divider,
    /// What the header says of the two sides, if there is one.
    header: Option<Columns>,
}

impl<'a> Pairs<'a> {
    /// A first row such as `word - clue` names the two sides of the pairs. Their divider is the
    /// header's own, unless most rows have only another.
    pub fn under_a_header(lines: &Lines<'a>, target: Target) -> Option<Self> {
        let whole = Listing::of(lines.clone());
        let first = whole.contents().next()?;
        let (own, columns) = header_in(first.text)?;
        let mut listing = under_a_header(whole.below(first), target);
        if columns.word != 0 && !has_one_bullet(&listing) {
            listing.labels = Labels::Few;
        }
        let has_own = Share::of(listing.contents(), |line| is_pair(line, own)).is_most();
        let divider = if has_own {
            own
        } else {
            divider_of(&listing).unwrap_or(own)
        };
        Some(Self {
            listing,
            divider,
            header: Some(columns),
        })
    }

    /// Pairs with no header. `Bird: heron` and `Bird: egret` are refused: what comes first in them
    /// mostly repeats, and so is not the secret.
    pub fn find(listing: &Listing<'a>) -> Result<Option<Self>, ListError> {
        let Some(divider) = divider_of(listing) else {
            return Ok(None);
        };
        let entries = listing.contents().filter_map(|line| {
            let (entry, _) = divider.split(line.text)?;
            Some((line.number, entry.trim()))
        });
        if let Some(line) = if_mostly_repeats(entries) {
            // `Dune (Part One)` and `Dune (Part Two)` are whole titles.
            if divider == Divider::Brackets {
                return Ok(None);
            }
            return Err(ListError::CategoryFirst { line });
        }
        let mut listing = listing.clone();
        // The number in `Hastings - fought in 1066` is part of the clue, and that in `otter - swims,7` not.
        let is_tight =
            |row: Line<'_>| split_count(row.text).is_some_and(|(_, gap)| !gap.contains(' '));
        if divider == Divider::Tab || !listing.rows().all(is_tight) {
            listing.counts = Counts::None;
        }
        Ok(Some(Self {
            listing,
            divider,
            header: None,
        }))
    }

    pub fn read(self, take: &mut impl Take) -> Outcome {
        let doubt = self.doubt();
        // Programs export pairs with tabs, and quote their cells as in any table.
        if self.divider == Divider::Tab && self.header.is_none() {
            let table = Table::new(self.listing, Dialect::Csv('\t'), Columns::of_pairs());
            table.read(take)?;
            return Ok(doubt);
        }
        let heading = headings_with(self.divider, &self.listing).next();
        let doubt = heading.as_ref().map(doubt_about_heading).or(doubt);
        let columns = self.header.unwrap_or_else(Columns::of_pairs);
        let entries = self
            .listing
            .contents()
            .map(|row| sides(self.divider, row.text)[columns.word]);
        let notes = Notes::of(entries);
        self.listing.for_each_record(|row| {
            if row.flaw.is_some() {
                return take(row);
            }
            let cells = sides(self.divider, row.text);
            let clue = columns.clue.map_or("", |column| cells[column]);
            let (entry, clue) = notes.take_off(cells[columns.word], clue);
            let mut categories: Vec<&str> = row.categories.into();
            categories.extend(columns.categories.iter().map(|&column| cells[column]));
            take(Record {
                text: &bare(entry),
                written: cells[columns.word],
                clue,
                categories: &categories,
                ..row
            });
        });
        Ok(doubt)
    }

    /// The first guess that was made. A header leaves none.
    fn doubt(&self) -> Option<Doubt> {
        if self.header.is_some() {
            return None;
        }
        self.doubt_about_lists()
            .or_else(|| self.doubt_about_titles())
            .or_else(|| self.doubt_about_columns())
            .or_else(|| self.doubt_about_numbers())
            .or_else(|| self.doubt_about_a_missing_clue())
    }

    /// The first pair that passes the test, if at least half of them do.
    fn first_of_many(
        &self,
        test: impl Fn(&str, &str) -> bool,
    ) -> Option<(Line<'a>, &'a str, &'a str)> {
        let mut pairs = self.listing.contents().filter_map(|line| {
            let (entry, clue) = self.divider.split(line.text)?;
            Some((line, entry, clue.trim()))
        });
        if !Share::of(pairs.clone(), |(_, entry, clue)| test(entry, clue)).is_at_least_half() {
            return None;
        }
        pairs.find(|(_, entry, clue)| test(entry, clue))
    }

    /// `Birds: heron, egret` may be a category with its entries.
    fn doubt_about_lists(&self) -> Option<Doubt> {
        if self.divider != Divider::Colon {
            return None;
        }
        let (line, entry, clue) = self.first_of_many(|_, clue| clue.contains([',', ';']))?;
        let rest = format!(
            ", with the clue {}. If that is right, put the line \"word: clue\" at the top. If each line is a category with its entries, start a new line after each colon. If each is one title, put the line \"word\" at the top, and quotes around each title",
            shown(clue)
        );
        Some(Doubt::about(line.number, &bare(entry), &rest))
    }

    /// `Orbit: The Return` and `Orbit (The Return)` may be one title.
    fn doubt_about_titles(&self) -> Option<Doubt> {
        if !matches!(self.divider, Divider::Colon | Divider::Brackets) {
            return None;
        }
        let (line, entry, clue) = self.first_of_many(is_title)?;
        let is_named_as_a_clue = self.divider == Divider::Brackets && line.text.contains(':');
        if is_named_as_a_clue || line.text.starts_with("**") {
            return None;
        }
        let rest = format!(
            ", with the clue {}. If that is right, put the line {} at the top. If each line is one title, put the line \"word\" there, and quotes around any title with a comma",
            shown(clue),
            typed(self.divider.header())
        );
        Some(Doubt::about(line.number, &bare(entry), &rest))
    }

    /// `1. otter⇥4. vole` may be two columns of one list.
    fn doubt_about_columns(&self) -> Option<Doubt> {
        if self.divider != Divider::Tab || self.listing.labels == Labels::Few {
            return None;
        }
        let (line, entry, clue) =
            self.first_of_many(|_, clue| without_sure_label(clue).is_some())?;
        let rest = format!(
            ", with the clue {}. If the list is in two columns, put one entry on each line. If that is its clue, put the header {} at the top",
            shown(clue),
            typed(self.divider.header())
        );
        Some(Doubt::about(line.number, &bare(entry), &rest))
    }

    fn doubt_about_numbers(&self) -> Option<Doubt> {
        if !has_unsure_numbers(&self.listing) {
            return None;
        }
        let line = self.listing.contents().next()?;
        let (entry, _) = self.divider.split(line.text).unwrap_or((line.text, ""));
        Some(Doubt::about_numbers(
            line.number,
            &bare(entry),
            self.divider.header(),
        ))
    }

    fn doubt_about_a_missing_clue(&self) -> Option<Doubt> {
        let mut lines = self.listing.contents();
        let line = lines.find(|line| self.divider.split(line.text).is_none())?;
        let rest = format!(
            ", with no clue. If it is a heading, end it with a colon. If it is a note, put # and a space before it. If it is an entry, put the header {} at the top",
            typed(self.divider.header())
        );
        Some(Doubt::about(line.number, &bare(line.text), &rest))
    }
}

/// The divider and the two names of a header such as `word - clue`. A loose name such as `Spelling Word`
/// may as well be a clue or part of a title, so the word must then come first, beside an exact name.
pub fn header_in(line: &str) -> Option<(Divider, Columns)> {
    Divider::ALL.into_iter().find_map(|divider| {
        let (left, right) = divider.split(line)?;
        let columns = Columns::named(&[left, right]).filter(Columns::has_others)?;
        let loose_names = [left, right]
            .into_iter()
            .filter(|side| bare(side).contains(' '))
            .count();
        let is_header = loose_names == 0 || (loose_names == 1 && columns.word == 0);
        is_header.then_some((divider, columns))
    })
}

fn sides(divider: Divider, row: &str) -> [&str; 2] {
    let (left, right) = divider.split(row).unwrap_or((row, ""));
    [left, right]
}

/// A clue may start with a picture or a blank. So before a clue, signs are a bullet only if they are
/// no blank, and the same on most rows.
fn has_one_bullet(listing: &Listing<'_>) -> bool {
    let signs = listing
        .rows()
        .filter_map(|row| row.text.chars().next())
        .filter(|&sign| !sign.is_alphanumeric());
    let Some(first) = signs.clone().next() else {
        return true;
    };
    first != '_' && Share::of(signs, |sign| sign == first).is_most()
}

/// `Otter: Swims in rivers` is no title, which would have capitals on its long words.
fn is_title(entry: &str, clue: &str) -> bool {
    let is_lowercase = |text: &str| text.starts_with(char::is_lowercase);
    let mut long_words = clue.split(' ').filter(|word| word.len() > 4);
    !is_lowercase(entry) && !is_lowercase(clue) && !long_words.any(is_lowercase)
}

fn doubt_about_heading(line: &Line<'_>) -> Doubt {
    Doubt(format!(
        "line {}, {}, is read as a heading. If it is an entry with a clue, take the colon off its end. If not, put ## before it",
        line.number,
        shown(line.text)
    ))
}
