//! Headings that only their layout marks.
//!
//! A [`Sign`] counts only if it holds for the page: it opens several groups, and a marked heading opens
//! any other. A title may stand above the first group, and one line
//! below the last. One capital after a gap is a word like February.
//!
//! A group starts after a gap, where the labels start again, or with a bold line above a row that has a
//! label or divides. On a double-spaced page, bold or a missing label starts one.

use super::{Layout, Role};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::Guess,
    scan::{Line, Mark, has_a_capital, word_count},
    share::Share,
};

/// In order of preference. The last two get a doubt, and above bare words so does a heading that is in
/// lower case or on a double-spaced page.
#[derive(Clone, Copy, Debug)]
enum Sign {
    Bold,
    Underline,
    /// Among rows with labels.
    NoLabel,
    /// Among rows that divide.
    NoClue,
    /// Among rows with no capital, no label and no clue.
    Capital,
}

#[derive(Debug)]
pub struct Headings {
    sign: Sign,
    /// The number of the first one's line, which needs no gap above it.
    first: usize,
    /// Whether nearly all lines have a gap above them, which then parts no groups.
    is_double_spaced: bool,
}

impl Headings {
    pub fn of(body: &[Line<'_>], layout: &Layout) -> Option<Self> {
        use Sign::{Bold, Capital, NoClue, NoLabel, Underline};
        let mut signs = [Bold, Underline, NoLabel, NoClue, Capital].into_iter();
        let is_double_spaced =
            Share::of(body.iter().skip(1), |line| line.has_gap_above).is_nearly_all();
        signs.find_map(|sign| {
            Self {
                sign,
                first: 0,
                is_double_spaced,
            }
            .if_they_hold(body, layout)
        })
    }

    fn if_they_hold(mut self, body: &[Line<'_>], layout: &Layout) -> Option<Self> {
        let mut neighbours = body.windows(2).take(MAX_TITLE_LINES + 1);
        let start = neighbours.position(|two| {
            !self.is_an_entry(&two[0], layout) && self.is_an_entry(&two[1], layout)
        })?;
        let (above, groups) = body.split_at(start);
        self.first = groups[0].number;

        let is_an_entry = |line: &Line<'_>| self.is_an_entry(line, layout);
        let is_a_title = |line: &Line<'_>| {
            !is_an_entry(line) || (line.may_be_a_title() && word_count(&line.text) > 1)
        };
        let is_by_sign = |two: &[Line<'_>]| self.has(&two[0], &two[1], layout);
        let is_unheaded = |two: &[Line<'_>]| {
            let is_headed = is_by_sign(two) || layout.is_a_marked_heading(&two[0]);
            two[1].has_gap_above && is_an_entry(&two[1]) && !is_headed
        };
        let needs_no_gaps =
            self.is_double_spaced && matches!(self.sign, Sign::Bold | Sign::NoLabel);
        let holds = above.iter().all(is_a_title)
            && (needs_no_gaps || !groups.windows(2).rev().skip(1).any(is_unheaded))
            && groups.windows(2).filter(|two| is_by_sign(two)).count() >= 2
            && groups.iter().filter(|line| is_an_entry(line)).count() * 2 >= groups.len();
        holds.then_some(self)
    }

    /// The role of a line that is one of them, and stands above `next`.
    pub fn role_of(&self, line: &Line<'_>, next: &Line<'_>, layout: &Layout) -> Option<Role> {
        if !self.has(line, next, layout) {
            return None;
        }
        let is_strong = !matches!(self.sign, Sign::NoClue | Sign::Capital);
        let is_a_name = has_a_capital(&line.text) && !self.is_double_spaced;
        let is_sure = is_strong && (is_a_name || has_a_label_or_a_clue(next, layout));
        Some(Role::Heading((!is_sure).then_some(Guess::Heading)))
    }

    fn has(&self, line: &Line<'_>, next: &Line<'_>, layout: &Layout) -> bool {
        (line.number == self.first || opens_a_group(line, next, layout))
            && self.has_the_sign(line, layout)
            && self.is_an_entry(next, layout)
    }

    fn has_the_sign(&self, line: &Line<'_>, layout: &Layout) -> bool {
        let has_it = match self.sign {
            Sign::Bold => line.mark == Mark::Bold,
            Sign::Underline => line.is_underlined(),
            Sign::NoLabel => layout.lacks_the_label(line),
            Sign::NoClue => !layout.split.divides(&line.text),
            Sign::Capital => has_a_capital(&line.text) && !has_a_label_or_a_clue(line, layout),
        };
        has_it && !line.is_quoted() && !layout.is_a_marked_heading(line)
    }

    fn is_an_entry(&self, line: &Line<'_>, layout: &Layout) -> bool {
        !self.has_the_sign(line, layout) && !layout.is_a_marked_heading(line)
    }
}

pub fn opens_a_group(line: &Line<'_>, next: &Line<'_>, layout: &Layout) -> bool {
    line.has_gap_above
        || layout
            .labels
            .find(&next.text)
            .is_some_and(|label| label.place == 1)
        || (line.mark == Mark::Bold && has_a_label_or_a_clue(next, layout))
}

fn has_a_label_or_a_clue(line: &Line<'_>, layout: &Layout) -> bool {
    layout.labels.find(&line.text).is_some() || layout.split.divides(&line.text)
}
