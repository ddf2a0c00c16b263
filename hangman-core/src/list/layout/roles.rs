//! What one line of a page is. The first rule that fits decides.
//!
//! | a line that | is |
//! |---|---|
//! | is the header, or the [title](super::title) | that |
//! | is marked as a [heading](super::headings) | a heading |
//! | repeats a table's header | a header again |
//! | stands above `\|---\|` | skipped, as another header |
//! | belongs to [the row above](super::indents) | its clue, or skipped |
//! | is laid out as a [heading](super::headings) | a heading |
//! | lacks the label that most have | skipped |
//! | is the last, follows a gap, and ends in a stop, unlike most | skipped, if there is no header |
//! | is any other | an entry |

use super::{Labels, Layout, Role, Split};
use crate::list::{
    report::SkipReason,
    scan::{Below, Line, Mark, has_a_stop},
};

impl Layout {
    /// `next` is the line below that is no comment.
    #[inline]
    pub fn role(&self, line: &Line<'_>, next: Option<&Line<'_>>) -> Role {
        if let Some(role) = self.role_at_the_top(line) {
            role
        } else if let Some(heading) = self.headings.marked(line) {
            heading
        } else if matches!(self.form.split, Split::Table(_)) && line.text == self.header.text {
            Role::Header
        } else if line.below == Below::TableRule {
            Role::Skipped(SkipReason::SetApart)
        } else if self.indents.holds_a_clue(line) {
            Role::Skipped(SkipReason::ClueOnItsOwnLine)
        } else if let Some(heading) = next.and_then(|next| self.headings.unmarked(line, next)) {
            heading
        } else if self.form.labels.are_missing_from(line) {
            Role::Skipped(SkipReason::NoBullet)
        } else if next.is_none() && self.is_a_footer(line) {
            Role::Skipped(SkipReason::SetApart)
        } else {
            Role::Entry(None)
        }
    }

    /// Whether `next` is an indented clue, and the entry above it has no other.
    #[inline]
    pub fn is_the_clue_of(&self, entry: &Line<'_>, next: &Line<'_>) -> bool {
        self.indents.is_an_indented_clue(next) && !self.form.split.divides(&entry.text)
    }

    /// `#ff0000,red` under `code,word` is a row, as any column but the word's may start with a `#`.
    #[inline]
    pub fn is_a_comment(&self, line: &Line<'_>) -> bool {
        let is_a_row = || {
            let is_spaced = line.written.starts_with("# ") || line.text.starts_with('/');
            let is_below = self.header.is_known && self.header.line < line.number;
            is_below && self.columns.word > 0 && self.form.split.divides(line.written) && !is_spaced
        };
        line.mark == Mark::Comment && !is_a_row()
    }

    /// The number of the first of these lines that is under the title.
    pub fn first_row(&self, first_lines: &[Line<'_>]) -> usize {
        let is_in_the_list = |line: &&Line<'_>| match self.role_at_the_top(line) {
            None => line.mark != Mark::Comment,
            Some(role) => matches!(role, Role::Entry(_)),
        };
        first_lines
            .iter()
            .find(is_in_the_list)
            .map_or(1, |line| line.number)
    }

    fn role_at_the_top(&self, line: &Line<'_>) -> Option<Role> {
        let (_, role) = self.top.iter().find(|(number, _)| *number == line.number)?;
        Some(*role)
    }

    fn is_a_footer(&self, line: &Line<'_>) -> bool {
        let may_have_one =
            !self.header.is_known && self.form.labels == Labels::None && !self.usual.has_stops;
        let entry = self.form.split.first_part(&line.text).unwrap_or(&line.text);
        may_have_one && line.has_gap_above && has_a_stop(entry)
    }
}
