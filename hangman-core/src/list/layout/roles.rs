//! What one line of a page is. The first rule that fits decides.
//!
//! | a line that | is |
//! |---|---|
//! | is the header, or the [title](super::title) | that |
//! | is marked as a heading, and has no other cell of a table | a heading; with a doubt if it is like a pair |
//! | repeats a table's header | a header again |
//! | stands above `\|---\|` | skipped, as another header |
//! | belongs to [the row above](super::indents) | its clue, or skipped |
//! | has the sign of the page's [headings](super::headings), and opens a group | a heading |
//! | lacks the label that most have | a heading if it has a capital and opens a group; else skipped |
//! | is the last, follows a gap, and ends in a stop, unlike most | skipped, if there is no header |
//! | is any other | an entry |

use super::{Labels, Layout, Split, headings::opens_a_group};
use crate::list::{
    report::{Guess, SkipReason},
    scan::{Below, Line, Mark, has_a_capital, has_a_stop},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Header,
    /// It is left out with no message, though a list's report shows it.
    Title,
    /// Each with its doubt, if it has one.
    Heading(Option<Guess>),
    Entry(Option<Guess>),
    Skipped(SkipReason),
}

impl Layout {
    /// `next` is the line below that is no comment.
    #[inline]
    pub fn role(&self, line: &Line<'_>, next: Option<&Line<'_>>) -> Role {
        if let Some(role) = self.role_at_the_top(line) {
            role
        } else if self.is_a_marked_heading(line) {
            Role::Heading(self.is_like_a_pair(line).then_some(Guess::HeadingLikeAPair))
        } else if matches!(self.split, Split::Table(_)) && line.text == self.header {
            Role::Header
        } else if line.below == Below::TableRule {
            Role::Skipped(SkipReason::SetApart)
        } else if self.indents.holds_a_clue(line) {
            Role::Skipped(SkipReason::ClueOnItsOwnLine)
        } else if let Some(heading) = next.and_then(|next| self.unmarked_heading(line, next)) {
            heading
        } else if self.lacks_the_label(line) {
            match next {
                Some(next) if self.heads_labels(line, next) => Role::Heading(None),
                _ => Role::Skipped(SkipReason::NoBullet),
            }
        } else if next.is_none() && self.is_a_footer(line) {
            Role::Skipped(SkipReason::SetApart)
        } else {
            Role::Entry(None)
        }
    }

    /// Whether `next` is an indented clue, and the entry above it has no other.
    pub fn is_the_clue_of(&self, entry: &Line<'_>, next: &Line<'_>) -> bool {
        self.indents.is_an_indented_clue(next) && !self.split.divides(&entry.text)
    }

    /// `#ff0000,red` under `code,word` is a row, as any column but the word's may start with a `#`.
    pub fn is_a_comment(&self, line: &Line<'_>) -> bool {
        let is_a_row = || {
            let is_spaced = line.written.starts_with("# ") || line.text.starts_with('/');
            let is_below = self.has_header && self.header_line < line.number;
            is_below && self.columns.word > 0 && self.split.divides(line.written) && !is_spaced
        };
        line.mark == Mark::Comment && !is_a_row()
    }

    pub(super) fn role_at_the_top(&self, line: &Line<'_>) -> Option<Role> {
        let (_, role) = self.top.iter().find(|(number, _)| *number == line.number)?;
        Some(*role)
    }

    /// In a table, `otter,Finish the line:` is a row.
    pub(super) fn is_a_marked_heading(&self, line: &Line<'_>) -> bool {
        line.mark == Mark::Heading
            && match self.split {
                Split::Table(_) => !self.split.divides(&line.text) || line.text.starts_with("##"),
                Split::ByCategory(_) => false,
                _ => true,
            }
    }

    #[inline]
    pub(super) fn unmarked_heading(&self, line: &Line<'_>, next: &Line<'_>) -> Option<Role> {
        if self.indents.may_head_others(line)
            && !self.indents.may_head_others(next)
            && !line.is_quoted()
        {
            return Some(Role::Heading(Some(Guess::Heading)));
        }
        self.headings.as_ref()?.role_of(line, next, self)
    }

    /// As `owl - It says:` is, among pairs.
    fn is_like_a_pair(&self, heading: &Line<'_>) -> bool {
        let name = heading
            .text
            .strip_suffix(':')
            .filter(|name| !name.starts_with("##"));
        matches!(self.split, Split::Pair(_))
            && name.is_some_and(|name| self.split.divides(self.labels.strip(name)))
    }

    fn heads_labels(&self, line: &Line<'_>, next: &Line<'_>) -> bool {
        let is_a_name = has_a_capital(&line.text) && !has_a_stop(&line.text);
        is_a_name && !self.lacks_the_label(next) && opens_a_group(line, next, self)
    }

    fn is_a_footer(&self, line: &Line<'_>) -> bool {
        let may_have_one = !self.has_header && self.labels == Labels::None && !self.has_stops;
        let entry = self.split.first_part(&line.text).unwrap_or(&line.text);
        may_have_one && line.has_gap_above && has_a_stop(entry)
    }
}
