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
            let columns = Columns::named(&<[&str; 2]>::from(divider.split(first.text)?))?;
            columns.has_others().then_some((divider, columns))
        })?;
        let listing = under_a_header(whole.below(first), target);
        let has_own = Share::of(listing.contents(), |line| is_pair(line, own)).is_most();
        let other = (!has_own).then(|| divider_of(&listing)).flatten();
        Some(Self {
            listing,
            divider: other.unwrap_or(own),
            header: Some(columns),
        })
    }

    /// Pairs with no header. `Bird: heron` and `Bird: egret` are refused: what comes first in them
    /// mostly repeats, and so is not the secret.
    pub fn find(listing: &Listing<'a>) -> Result<Option<Self>, ListError> {
        let Some(divider) = divider_of(listing) else {
            return Ok(None);
        };
        let entry = |line: Line<'a>| Some((line.number, divider.split(line.text)?.0.trim()));
        if let Some(line) = if_mostly_repeats(listing.contents().filter_map(entry)) {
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
            return table.read(take).map(|()| doubt);
        }
        let heading = headings_with(self.divider, &self.listing).next();
        let doubt = heading.as_ref().map(doubt_about_heading).or(doubt);
        let columns = self.header.unwrap_or_else(Columns::of_pairs);
        self.listing.for_each_record(|row| {
            let pair = self.divider.split(row.text);
            let cells: [&str; 2] = pair.unwrap_or((row.text, "")).into();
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
        let (mut lines, divider) = (self.listing.contents(), self.divider);
        let header = format!("word{}clue", divider.as_str());
        let entry =
            |line: Line<'a>| bare(divider.split(line.text).map_or(line.text, |pair| pair.0));
        let pairs = lines
            .clone()
            .filter_map(|line| Some((line, divider.split(line.text)?)));
        let are_titles = || Share::of(pairs.clone(), |(_, pair)| is_title_or_list(pair));
        if divider == Divider::Colon && are_titles().is_at_least_half() {
            let (line, (_, clue)) = pairs.clone().find(|&(_, pair)| is_title_or_list(pair))?;
            let rest = format!(
                ", with the clue {}. If that is right, put the line \"word: clue\" at the top. If each line is one title, put the line \"word\" there, and quotes around any title with a comma",
                shown(clue.trim())
            );
            return Some(Doubt::about(line.number, &entry(line), &rest));
        }
        if has_unsure_numbers(&self.listing) {
            let line = lines.next()?;
            return Some(Doubt::about_numbers(line.number, &entry(line), &header));
        }
        let line = lines.find(|line| divider.split(line.text).is_none())?;
        let rest = format!(
            ", with no clue. If it is a heading, end it with a colon. If it is an entry, put the header {} at the top",
            typed(&header)
        );
        Some(Doubt::about(line.number, &entry(line), &rest))
    }
}

/// `Orbit: The Return` may be one title, and `Birds: heron, egret` a list. `Otter: Swims in rivers` is
/// neither, since a title would have capitals on its long words.
fn is_title_or_list((entry, clue): (&str, &str)) -> bool {
    let long_words = clue.split(' ').filter(|word| word.len() > 4);
    let mut words = [entry, clue.trim_start()].into_iter().chain(long_words);
    clue.contains([',', ';']) || !words.any(|word| word.starts_with(char::is_lowercase))
}

fn doubt_about_heading(line: &Line<'_>) -> Doubt {
    Doubt(format!(
        "line {}, {}, is read as a heading. If it is an entry with a clue, take the colon off its end. If not, put ## before it",
        line.number,
        shown(line.text)
    ))
}
