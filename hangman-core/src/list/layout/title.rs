//! The page's title: up to four lines at the top, which each have a capital, or are bold or underlined.
//! It ends above the first label or [heading](super::headings). The first rule that fits decides.
//!
//! | a line that | is |
//! |---|---|
//! | stands above a header, capital or not | a title; but skipped if it divides as that does, with no gap |
//! | stands above `===`, or above the label `1.` or `a)` | a title |
//! | lacks the label that most have | skipped |
//! | stands alone where gaps are rare, and is unlike most rows | skipped |
//! | has a capital on every word of its pair, unlike nearly all | skipped, as a header that is not known |
//!
//! The last two do not apply under a header. A line stands alone if a gap, a rule or a heading follows
//! it. It is unlike a row if it has more words, or a capital that the row lacks, or lacks the row's clue.
//! The page's only bold or underlined line counts as both. A line that stands alone but is like the rows
//! is played, with a doubt.

use super::{Layout, Role};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::{Guess, SkipReason},
    scan::{Below, Label, LabelKind, Line, Mark, has_a_capital, word_count},
    share::Share,
};

const SET_APART: Role = Role::Skipped(SkipReason::SetApart);

impl Layout {
    /// `above` ends in the header, if there is one.
    pub(super) fn guess_title(&mut self, above: &[Line<'_>], body: &[Line<'_>]) {
        if let Some((header, above)) = above.split_last() {
            for line in above {
                self.top.push((line.number, self.role_above(header, line)));
            }
            self.top.push((header.number, Role::Header));
        }
        let may_guess = above.is_empty() && !self.has_header;
        let neighbours = body.windows(2).take(MAX_TITLE_LINES);
        let most_lines = neighbours
            .take_while(|two| self.may_be_a_title(two))
            .count();
        let sure = self.sure_titles(&body[..most_lines], body);

        let is_set_apart = |&end: &usize| {
            let (lines, rest) = (&body[sure..end], &body[end..]);
            let is_odd = self.stands_alone(&body[end - 1], rest) && self.are_unlike(lines, rest);
            lines.iter().all(|line| self.lacks_the_label(line)) || (may_guess && is_odd)
        };
        let mut end = (sure + 1..=most_lines).rfind(is_set_apart).unwrap_or(sure);
        end += usize::from(may_guess && self.starts_with_names(&body[end..]));

        for (index, line) in body[..end].iter().enumerate() {
            let role = if index < sure { Role::Title } else { SET_APART };
            self.top.push((line.number, role));
        }
        if may_guess && end == 0 && most_lines > 0 && self.stands_alone(&body[0], &body[1..]) {
            let role = Role::Entry(Some(Guess::UnlikeTheRest));
            self.top.push((body[0].number, role));
        }
    }

    fn role_above(&self, header: &Line<'_>, line: &Line<'_>) -> Role {
        let is_like_a_row = match &*header.text {
            names if self.split.surely_divides(names) => self.split.surely_divides(&line.text),
            names if self.split.divides(names) => self.split.divides(&line.text),
            _ => self.split.divides(&line.text) || word_count(&line.text) == 1,
        };
        let is_apart =
            line.may_be_a_title() && (header.has_gap_above || line.below != Below::Other);
        if self.is_a_marked_heading(line) {
            Role::Heading(None)
        } else if is_like_a_row && !is_apart && !self.lacks_the_label(line) {
            Role::Skipped(SkipReason::AboveHeader)
        } else {
            Role::Title
        }
    }

    /// How many of the lines at the top stand above `===`, or above the first label of a run.
    fn sure_titles(&self, top: &[Line<'_>], body: &[Line<'_>]) -> usize {
        let first_label = body.iter().find_map(|line| self.firm_label(line));
        if first_label.is_some_and(|label| label.place == 1) {
            return top.len();
        }
        let is_underlined = |line: &Line<'_>| line.below == Below::DoubleUnderline;
        let last = top.iter().rposition(is_underlined);
        last.map_or(0, |index| index + 1)
    }

    /// Whether the first of two lines may be a part of the title. That ends at a label or a heading.
    fn may_be_a_title(&self, two: &[Line<'_>]) -> bool {
        let is_an_entry = two[0].is_quoted() || self.firm_label(&two[0]).is_some();
        two[0].may_be_a_title() && !is_an_entry && !self.starts_with_a_heading(two)
    }

    /// A label that is no mere sign, as the picture of `📚 Our Words` is.
    fn firm_label<'a>(&self, line: &'a Line<'_>) -> Option<Label<'a>> {
        let label = self.labels.find(&line.text)?;
        (label.kind != LabelKind::Sign).then_some(label)
    }

    fn starts_with_a_heading(&self, lines: &[Line<'_>]) -> bool {
        let [line, next, ..] = lines else {
            return false;
        };
        self.is_a_marked_heading(line) || self.unmarked_heading(line, next).is_some()
    }

    fn stands_alone(&self, line: &Line<'_>, rest: &[Line<'_>]) -> bool {
        // The last gap may stand above a footer.
        let neighbours = rest.windows(2).rev().skip(1);
        let gaps = Share::of(neighbours, |two| are_parted(&two[0], &two[1]));
        let is_apart = are_parted(line, &rest[0]) || has_the_only_emphasis(line, rest);
        (is_apart && gaps.is_rare()) || self.starts_with_a_heading(rest)
    }

    /// Of several lines, each must have several words. A title is shorter than its list.
    fn are_unlike(&self, lines: &[Line<'_>], rest: &[Line<'_>]) -> bool {
        let is_shorter = lines.len() < rest.len() || self.split.divides(&rest[0].text);
        is_shorter
            && lines.iter().all(|line| {
                let rows = rest.iter().filter(|row| row.mark != Mark::Heading);
                let unlike = Share::of(rows, |row| self.is_unlike(&line.text, &row.text));
                let may_be_one = lines.len() == 1 || word_count(&line.text) > 1;
                may_be_one && (unlike.is_most() || has_the_only_emphasis(line, rest))
            })
    }

    fn is_unlike(&self, line: &str, row: &str) -> bool {
        let (line, row) = (self.labels.strip(line), self.labels.strip(row));
        let words = |text| word_count(self.split.first_part(text).unwrap_or(text));
        words(line) > words(row)
            || (has_a_capital(line) && !has_a_capital(row))
            || (self.split.divides(row) && !self.split.divides(line))
    }

    /// Whether the first row is like `English,French`, and nearly all others are not.
    fn starts_with_names(&self, body: &[Line<'_>]) -> bool {
        let has_a_small_word = |line: &Line<'_>| {
            let mut words = line.text.split(|c: char| !c.is_alphabetic());
            words.any(|word| word.starts_with(char::is_lowercase))
        };
        let Some((first, rest)) = body.split_first() else {
            return false;
        };
        let is_a_pair = self.columns.clue.is_some() && self.split.divides(&first.text);
        let is_marked = first.mark == Mark::Heading
            || first.is_quoted()
            || self.labels.find(&first.text).is_some();
        let others = Share::of(rest.iter(), has_a_small_word);
        is_a_pair
            && !is_marked
            && !has_a_small_word(first)
            && rest.len() > 1
            && others.is_nearly_all()
    }
}

fn are_parted(line: &Line<'_>, next: &Line<'_>) -> bool {
    line.is_underlined() || next.has_gap_above
}

fn has_the_only_emphasis(line: &Line<'_>, rest: &[Line<'_>]) -> bool {
    line.has_emphasis() && !rest.iter().any(Line::has_emphasis)
}
