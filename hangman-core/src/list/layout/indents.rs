//! Lines that belong to the row above them. Under a table's header there are none.
//!
//! - If one name, such as `Hint:`, starts several lines below an entry, those lines are skipped.
//! - If several rows, and most, have indented lines under them: one under each is its clue, and more
//!   make it a heading. Either gets a doubt.

use super::Layout;
use crate::list::{
    names::clue_name_in,
    report::Guess,
    scan::{Line, Mark},
    share::Share,
};

#[derive(Debug, Default)]
pub struct Indents {
    has_hint_lines: bool,
    /// If the lines that are indented further than this are clues.
    clues_past: Option<usize>,
    /// If they are entries under headings.
    entries_past: Option<usize>,
}

impl Layout {
    pub(super) fn guess_indents(&mut self, body: &[Line<'_>]) {
        if self.split.separator().is_some() {
            return;
        }
        self.indents.has_hint_lines = has_hint_lines(body);
        let mut lines = body.to_vec();
        lines.retain(|line| !self.indents.holds_a_clue(line));
        let Some(last) = lines
            .windows(2)
            .rfind(|two| two[0].indent() < two[1].indent())
        else {
            return;
        };
        let depth = last[0].indent();
        let families = lines.chunk_by(|_, next| next.indent() > depth);
        let families: Vec<_> = families
            .filter(|lines| lines[0].indent() == depth)
            .collect();
        let parents = || families.iter().filter(|lines| lines.len() > 1);

        let are_usual = Share::of(families.iter(), |lines| lines.len() > 1).is_several_and_most();
        if !are_usual || parents().all(|lines| lines[0].mark == Mark::Heading) {
            return;
        }
        if Share::of(parents(), |lines| lines.len() == 2).is_most() {
            self.indents.clues_past = Some(depth);
            self.guesses.push(Guess::CluesBelow);
        } else {
            self.indents.entries_past = Some(depth);
        }
    }
}

impl Indents {
    pub fn is_an_indented_clue(&self, line: &Line<'_>) -> bool {
        self.clues_past.is_some_and(|depth| line.indent() > depth)
    }

    pub fn holds_a_clue(&self, line: &Line<'_>) -> bool {
        self.is_an_indented_clue(line)
            || (self.has_hint_lines && clue_name_in(&line.text).is_some())
    }

    /// Whether the entries are indented, and this line is not.
    pub fn may_head_others(&self, line: &Line<'_>) -> bool {
        self.entries_past
            .is_some_and(|depth| line.indent() <= depth)
    }
}

fn has_hint_lines(lines: &[Line<'_>]) -> bool {
    let mut names = lines.iter().map(|line| clue_name_in(&line.text));
    let starts_with_an_entry = names.next() == Some(None);
    let mut names = names.flatten();
    let first = names.next();
    starts_with_an_entry && names.any(|name| Some(name) == first)
}
