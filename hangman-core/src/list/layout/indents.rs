//! Lines that belong to the row above them. Under a table's header there are none.
//!
//! - If one name, such as `Hint:`, starts several lines below an entry, those lines are skipped.
//! - If several rows, and at least half, have indented lines under them: one under each is its clue, and more
//!   make it a heading. Either gets a doubt. A bold or underlined row with none does not count.

use super::Header;
use crate::list::{
    report::DoubtKind,
    scan::{Line, Mark, names::clue_name_in},
    share::Share,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Indents {
    has_hint_lines: bool,
    nesting: Option<Nesting>,
}

/// What the lines are that are indented further than this depth.
#[derive(Clone, Copy, Debug)]
enum Nesting {
    CluesPast(usize),
    /// The other lines are their headings.
    EntriesPast(usize),
}

impl Indents {
    pub fn of(body: &[Line<'_>], header: &Header) -> Self {
        if header.split.separator().is_some() {
            return Self::default();
        }
        let has_hint_lines = has_hint_lines(body);
        let mut lines = body.to_vec();
        lines.retain(|line| !has_hint_lines || clue_name_in(&line.text).is_none());
        Self {
            has_hint_lines,
            nesting: nesting_of(&lines),
        }
    }

    pub fn doubt(self) -> Option<DoubtKind> {
        matches!(self.nesting, Some(Nesting::CluesPast(_))).then_some(DoubtKind::CluesBelow)
    }

    #[inline]
    pub fn is_an_indented_clue(self, line: &Line<'_>) -> bool {
        matches!(self.nesting, Some(Nesting::CluesPast(depth)) if line.indent() > depth)
    }

    #[inline]
    pub fn holds_a_clue(self, line: &Line<'_>) -> bool {
        self.is_an_indented_clue(line)
            || (self.has_hint_lines && clue_name_in(&line.text).is_some())
    }

    /// Whether the entries are indented, and this line is not.
    #[inline]
    pub fn may_head_others(self, line: &Line<'_>) -> bool {
        matches!(self.nesting, Some(Nesting::EntriesPast(depth)) if line.indent() <= depth)
    }
}

fn nesting_of(lines: &[Line<'_>]) -> Option<Nesting> {
    let last_step_in = lines
        .windows(2)
        .rfind(|two| two[0].indent() < two[1].indent())?;
    let depth = last_step_in[0].indent();
    let is_a_lone_heading = |lines: &[Line<'_>]| matches!(lines, [line] if line.mark == Mark::Heading || line.has_emphasis());
    let families = lines.chunk_by(|_, next| next.indent() > depth);
    let families: Vec<_> = families
        .filter(|lines| lines[0].indent() == depth && !is_a_lone_heading(lines))
        .collect();
    let parents = || families.iter().filter(|lines| lines.len() > 1);

    let with_lines_under = Share::of(families.iter(), |lines| lines.len() > 1);
    let are_usual = with_lines_under.passed >= 2 && with_lines_under.is_at_least_half();
    if !are_usual || parents().all(|lines| lines[0].mark == Mark::Heading) {
        None
    } else if Share::of(parents(), |lines| lines.len() == 2).is_most() {
        Some(Nesting::CluesPast(depth))
    } else {
        Some(Nesting::EntriesPast(depth))
    }
}

fn has_hint_lines(lines: &[Line<'_>]) -> bool {
    let mut names = lines.iter().map(|line| clue_name_in(&line.text));
    let starts_with_an_entry = names.next() == Some(None);
    let mut names = names.flatten();
    let first = names.next();
    starts_with_an_entry && names.any(|name| Some(name) == first)
}
