//! A list in which a clue follows each entry, as in `otter - swims`.

use super::table::{body::Table, columns::Columns};
use crate::list::{
    record::{Outcome, Record, Take, Target},
    report::{Doubt, ListError, shown, typed},
    text::{
        Counts, Divider, Line, Lines, Listing, Share, bare, divider_of, has_unsure_numbers,
        headings_with, if_mostly_repeats, is_pair, split_count, under_a_header,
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
        let (own, columns) = Divider::ALL.into_iter().find_map(|divider| {
            let (left, right) = divider.split(first.text)?;
            let columns = Columns::named(&[left, right])?;
            columns.has_others().then_some((divider, columns))
        })?;
        let listing = under_a_header(whole.below(first), target);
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
            let table = Table::new(self.listing, '\t', Columns::of_pairs());
            table.read(take)?;
            return Ok(doubt);
        }
        let heading = headings_with(self.divider, &self.listing).next();
        let doubt = heading.as_ref().map(doubt_about_heading).or(doubt);
        let columns = self.header.unwrap_or_else(Columns::of_pairs);
        self.listing.for_each_record(|row| {
            let (left, right) = self.divider.split(row.text).unwrap_or((row.text, ""));
            let cells = [left, right];
            let mut categories: Vec<&str> = row.categories.into();
            categories.extend(columns.categories.iter().map(|&column| cells[column]));
            take(Record {
                text: &bare(cells[columns.word]),
                written: cells[columns.word],
                clue: columns.clue.map_or("", |column| cells[column]),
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
        self.doubt_about_colons()
            .or_else(|| self.doubt_about_numbers())
            .or_else(|| self.doubt_about_a_missing_clue())
    }

    fn doubt_about_colons(&self) -> Option<Doubt> {
        if self.divider != Divider::Colon {
            return None;
        }
        let mut pairs = self
            .listing
            .contents()
            .filter_map(|line| Some((line, self.divider.split(line.text)?)));
        if !Share::of(pairs.clone(), |(_, pair)| is_title_or_list(pair)).is_at_least_half() {
            return None;
        }
        let (line, (entry, clue)) = pairs.find(|&(_, pair)| is_title_or_list(pair))?;
        let rest = format!(
            ", with the clue {}. If that is right, put the line \"word: clue\" at the top. If each line is one title, put the line \"word\" there, and quotes around any title with a comma",
            shown(clue.trim())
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
            &self.fitting_header(),
        ))
    }

    fn doubt_about_a_missing_clue(&self) -> Option<Doubt> {
        let mut lines = self.listing.contents();
        let line = lines.find(|line| self.divider.split(line.text).is_none())?;
        let rest = format!(
            ", with no clue. If it is a heading, end it with a colon. If it is an entry, put the header {} at the top",
            typed(&self.fitting_header())
        );
        Some(Doubt::about(line.number, &bare(line.text), &rest))
    }

    fn fitting_header(&self) -> String {
        format!("word{}clue", self.divider.as_str())
    }
}

/// `Orbit: The Return` may be one title, and `Birds: heron, egret` a list. `Otter: Swims in rivers` is
/// neither, since a title would have capitals on its long words.
fn is_title_or_list((entry, clue): (&str, &str)) -> bool {
    let is_lowercase = |text: &str| text.starts_with(char::is_lowercase);
    let mut long_words = clue.split(' ').filter(|word| word.len() > 4);
    let is_title =
        !is_lowercase(entry) && !is_lowercase(clue.trim_start()) && !long_words.any(is_lowercase);
    is_title || clue.contains([',', ';'])
}

fn doubt_about_heading(line: &Line<'_>) -> Doubt {
    Doubt(format!(
        "line {}, {}, is read as a heading. If it is an entry with a clue, take the colon off its end. If not, put ## before it",
        line.number,
        shown(line.text)
    ))
}
