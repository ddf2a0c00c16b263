//! Which lines are headings. The first rule that fits decides.
//!
//! 1. A marked heading is one; among pairs, `owl - It says:` gets a doubt. But a line with a tight separator
//!    after its first word is a row, and so is any line of a table that has a second cell.
//! 2. Where the entries are [indented](super::indents), a line above them that is not.
//! 3. A line that has the page's [`Cue`], and opens a group. A cue counts only if it holds for the page: it
//!    opens several groups, and a marked heading opens any other. A title may stand above the first group,
//!    and one line below the last. One capital after a gap is a word like February.
//! 4. A line that lacks the label that most have, if it has a capital and no stop, and opens a group.
//!
//! A group starts after a gap, where the labels start again, or with a bold line above a row that has a
//! label or divides. On a double-spaced page, bold or a missing label starts one.

use super::{Form, Indents, Role, Split};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::DoubtKind,
    scan::{Line, Mark, has_a_capital, has_a_stop, word_count},
    share::Share,
};

#[derive(Debug)]
pub struct Headings {
    form: Form,
    indents: Indents,
    pattern: Option<Pattern>,
}

impl Headings {
    pub fn of(body: &[Line<'_>], form: Form, indents: Indents) -> Self {
        use Cue::{Bold, Capital, NoClue, NoLabel, Underline};
        let mut cues = [Bold, Underline, NoLabel, NoClue, Capital].into_iter();
        let pattern = cues.find_map(|cue| Pattern::of(body, cue, form));
        Self {
            form,
            indents,
            pattern,
        }
    }

    /// The role of a line, if its mark makes it a heading.
    #[inline]
    pub fn marked(&self, line: &Line<'_>) -> Option<Role> {
        let doubt = || {
            self.is_like_a_pair(line)
                .then_some(DoubtKind::HeadingLikeAPair)
        };
        self.form
            .split
            .is_a_marked_heading(line)
            .then(|| Role::Heading(doubt()))
    }

    /// The role of a line that stands above `next`, if its layout makes it a heading.
    #[inline]
    pub fn unmarked(&self, line: &Line<'_>, next: &Line<'_>) -> Option<Role> {
        self.one_of_several(line, next)
            .or_else(|| self.heads_labels(line, next).then_some(Role::Heading(None)))
    }

    /// Whether a line is a heading that cannot be the page's title, as one above a run of labels can.
    pub fn is_no_title(&self, line: &Line<'_>, next: &Line<'_>) -> bool {
        self.marked(line)
            .or_else(|| self.one_of_several(line, next))
            .is_some()
    }

    #[inline]
    fn one_of_several(&self, line: &Line<'_>, next: &Line<'_>) -> Option<Role> {
        if self.indents.may_head_others(line)
            && !self.indents.may_head_others(next)
            && !line.is_quoted()
        {
            return Some(Role::Heading(Some(DoubtKind::Heading)));
        }
        self.pattern.as_ref()?.role_of(line, next)
    }

    #[inline]
    fn heads_labels(&self, line: &Line<'_>, next: &Line<'_>) -> bool {
        let labels = self.form.labels;
        labels.are_missing_from(line)
            && !labels.are_missing_from(next)
            && has_a_capital(&line.text)
            && !has_a_stop(&line.text)
            && opens_a_group(line, next, self.form)
    }

    fn is_like_a_pair(&self, heading: &Line<'_>) -> bool {
        let Form { labels, split } = self.form;
        let name = heading
            .text
            .strip_suffix(':')
            .filter(|name| !name.starts_with("##"));
        matches!(split, Split::Pair(_))
            && name.is_some_and(|name| split.divides(labels.strip(name)))
    }
}

/// What sets a page's headings apart, in order of preference. The last two get a doubt, and above bare words
/// so does a heading that is in lower case or on a double-spaced page.
#[derive(Clone, Copy, Debug)]
enum Cue {
    Bold,
    Underline,
    /// Among rows with labels.
    NoLabel,
    /// Among rows that divide.
    NoClue,
    /// Among rows with no capital, no label and no clue.
    Capital,
}

impl Cue {
    fn is_on(self, line: &Line<'_>, form: Form) -> bool {
        let has_it = match self {
            Self::Bold => line.mark == Mark::Bold,
            Self::Underline => line.is_underlined(),
            Self::NoLabel => form.labels.are_missing_from(line),
            Self::NoClue => !form.split.divides(&line.text),
            Self::Capital => has_a_capital(&line.text) && !form.has_a_label_or_a_clue(line),
        };
        has_it && !line.is_quoted() && !form.split.is_a_marked_heading(line)
    }

    /// Whether a line is an entry on a page whose headings have this cue.
    fn leaves_an_entry(self, line: &Line<'_>, form: Form) -> bool {
        !self.is_on(line, form) && !form.split.is_a_marked_heading(line)
    }
}

/// Several headings that have the same cue.
#[derive(Debug)]
struct Pattern {
    cue: Cue,
    form: Form,
    /// The number of the first one's line, which needs no gap above it.
    first: usize,
    /// Whether nearly all lines have a gap above them, which then parts no groups.
    is_double_spaced: bool,
}

impl Pattern {
    /// `None` if the cue does not hold for the page.
    fn of(body: &[Line<'_>], cue: Cue, form: Form) -> Option<Self> {
        let is_an_entry = |line: &Line<'_>| cue.leaves_an_entry(line, form);
        let mut neighbours = body.windows(2).take(MAX_TITLE_LINES + 1);
        let start = neighbours.position(|two| !is_an_entry(&two[0]) && is_an_entry(&two[1]))?;
        let (above, groups) = body.split_at(start);
        let gaps = Share::of(body.iter().skip(1), |line| line.has_gap_above);
        let pattern = Self {
            cue,
            form,
            first: groups[0].number,
            is_double_spaced: gaps.is_nearly_all(),
        };

        let is_a_title = |line: &Line<'_>| {
            !is_an_entry(line) || (line.is_worded_as_a_title() && word_count(&line.text) > 1)
        };
        let is_by_cue = |two: &[Line<'_>]| pattern.has(&two[0], &two[1]);
        let is_unheaded = |two: &[Line<'_>]| {
            let is_headed = is_by_cue(two) || form.split.is_a_marked_heading(&two[0]);
            two[1].has_gap_above && is_an_entry(&two[1]) && !is_headed
        };
        let needs_no_gaps = pattern.is_double_spaced && matches!(cue, Cue::Bold | Cue::NoLabel);
        let holds = above.iter().all(is_a_title)
            && (needs_no_gaps || !groups.windows(2).rev().skip(1).any(is_unheaded))
            && groups.windows(2).filter(|two| is_by_cue(two)).count() >= 2
            && groups.iter().filter(|line| is_an_entry(line)).count() * 2 >= groups.len();
        holds.then_some(pattern)
    }

    fn role_of(&self, line: &Line<'_>, next: &Line<'_>) -> Option<Role> {
        if !self.has(line, next) {
            return None;
        }
        let is_strong = !matches!(self.cue, Cue::NoClue | Cue::Capital);
        let is_a_name = has_a_capital(&line.text) && !self.is_double_spaced;
        let is_sure = is_strong && (is_a_name || self.form.has_a_label_or_a_clue(next));
        Some(Role::Heading((!is_sure).then_some(DoubtKind::Heading)))
    }

    fn has(&self, line: &Line<'_>, next: &Line<'_>) -> bool {
        (line.number == self.first || opens_a_group(line, next, self.form))
            && self.cue.is_on(line, self.form)
            && self.cue.leaves_an_entry(next, self.form)
    }
}

fn opens_a_group(line: &Line<'_>, next: &Line<'_>, form: Form) -> bool {
    let is_above_a_first_label = || {
        form.labels
            .find(&next.text)
            .is_some_and(|label| label.place == 1)
    };
    line.has_gap_above
        || is_above_a_first_label()
        || (line.mark == Mark::Bold && form.has_a_label_or_a_clue(next))
}
