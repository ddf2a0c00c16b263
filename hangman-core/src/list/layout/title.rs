//! The page's title: up to four lines at the top, which each have a capital, or are bold or underlined.
//! It ends above the first label, quoted entry or [heading](super::headings). The first rule that fits
//! decides.
//!
//! | a line that | is |
//! |---|---|
//! | stands above a header, capital or not | a title; but skipped if it is like a row, and not set apart |
//! | stands above `===`, or above the label `1.` or `a)` | a title |
//! | lacks the label that most have | skipped |
//! | stands alone, and is unlike most rows | skipped |
//! | has a capital on every word of its pair, unlike nearly all of two or more rows | skipped, as a header that is not known |
//! | has letters in a column of numbers | the same |
//!
//! Above a header, a line is like a row if it divides as the header does, or is one word above `word`. It
//! is set apart if it is worded as a title, and a gap or a rule follows.
//!
//! The last three rules do not apply under a header. A line stands alone if a heading follows it, or a
//! gap or a rule where those are rare. It is unlike a row if it has more words, or a capital that the row
//! lacks, or lacks the row's clue. The page's only bold or underlined line counts as both. Several lines
//! are skipped together only if each has several words. They must also be fewer than the lines under
//! them, unless those start with a clue. A first line that stands alone but is not skipped is played,
//! with a doubt.

use super::{Columns, Form, Header, Headings, Labels, Role};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::{DoubtKind, SkipReason},
    scan::{Below, Label, LabelKind, Line, Mark, unquoted, word_count},
    share::Share,
};

/// The roles of the title and of any header, by the numbers of their lines. `above` ends in the header.
pub fn roles_at_the_top(
    above: &[Line<'_>],
    body: &[Line<'_>],
    header: &Header,
    form: Form,
    columns: &Columns,
    headings: &Headings,
) -> Vec<(usize, Role)> {
    let top = Top {
        form,
        columns,
        headings,
    };
    let mut roles = Vec::new();
    if let Some((header, above)) = above.split_last() {
        roles.extend(above.iter().map(|line| top.role_above(header, line)));
        roles.push(Role::Header);
    }
    roles.extend(top.roles_in(body, above.is_empty() && !header.is_known));
    let numbers = above.iter().chain(body).map(|line| line.number);
    numbers.zip(roles).collect()
}

/// Whether a line may be a part of a title, on a page with these labels. Quotes or a label make it an
/// entry.
pub fn may_be_a_part(line: &Line<'_>, labels: Labels) -> bool {
    line.is_worded_as_a_title() && !line.is_quoted() && firm_label(line, labels).is_none()
}

/// The guesses that the title depends on.
struct Top<'a> {
    form: Form,
    columns: &'a Columns,
    headings: &'a Headings,
}

impl Top<'_> {
    fn role_above(&self, header: &Line<'_>, line: &Line<'_>) -> Role {
        let Form { labels, split } = self.form;
        let text = unquoted(&line.text);
        let is_like_a_row = match &*header.text {
            names if split.surely_divides(names) => split.surely_divides(&text),
            names if split.divides(names) => split.divides(&text),
            _ => split.divides(&text) || word_count(&text) == 1,
        };
        let is_apart =
            line.is_worded_as_a_title() && (header.has_gap_above || line.below != Below::Other);
        if split.is_a_marked_heading(line) {
            Role::Heading(None)
        } else if is_like_a_row && !is_apart && !labels.are_missing_from(line) {
            Role::Skipped(SkipReason::AboveHeader)
        } else {
            Role::Title
        }
    }

    /// The roles of as many of the first lines as have one of their own.
    fn roles_in(&self, body: &[Line<'_>], has_no_header: bool) -> Vec<Role> {
        let labels = self.form.labels;
        let neighbours = body.windows(2).take(MAX_TITLE_LINES);
        let candidates = neighbours
            .take_while(|two| may_be_a_part(&two[0], labels) && !self.starts_with_a_heading(two))
            .count();
        let sure = self.sure_titles(&body[..candidates], body);

        let is_set_apart = |&end: &usize| {
            let (lines, rest) = (&body[sure..end], &body[end..]);
            let is_odd = self.stands_alone(&body[end - 1], rest) && self.are_unlike(lines, rest);
            lines.iter().all(|line| labels.are_missing_from(line)) || (has_no_header && is_odd)
        };
        let mut end = (sure + 1..=candidates).rfind(is_set_apart).unwrap_or(sure);
        end += usize::from(
            has_no_header
                && (self.starts_with_names(&body[end..])
                    || self.starts_with_a_name_over_numbers(&body[end..])),
        );

        let mut roles = vec![Role::Title; sure];
        roles.resize(end, Role::Skipped(SkipReason::SetApart));
        if has_no_header && end == 0 && candidates > 0 && self.stands_alone(&body[0], &body[1..]) {
            roles.push(Role::Entry(Some(DoubtKind::UnlikeTheRest)));
        }
        roles
    }

    /// How many of the lines at the top stand above `===`, or above the first label of a run.
    fn sure_titles(&self, top: &[Line<'_>], body: &[Line<'_>]) -> usize {
        let first_label = body
            .iter()
            .find_map(|line| firm_label(line, self.form.labels));
        if first_label.is_some_and(|label| label.place == 1) {
            return top.len();
        }
        let is_underlined = |line: &Line<'_>| line.below == Below::DoubleUnderline;
        let last = top.iter().rposition(is_underlined);
        last.map_or(0, |index| index + 1)
    }

    fn starts_with_a_heading(&self, lines: &[Line<'_>]) -> bool {
        matches!(lines, [line, next, ..] if self.headings.is_no_title(line, next))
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
        let is_shorter = lines.len() < rest.len() || self.form.split.divides(&rest[0].text);
        is_shorter
            && lines.iter().all(|line| {
                let rows = rest.iter().filter(|row| row.mark != Mark::Heading);
                let unlike = Share::of(rows, |row| self.form.is_unlike(line, row));
                let may_be_one = lines.len() == 1 || word_count(&line.text) > 1;
                may_be_one && (unlike.is_most() || has_the_only_emphasis(line, rest))
            })
    }

    /// Whether the first row is like `Item,Frequency`, with letters in a column of numbers.
    fn starts_with_a_name_over_numbers(&self, body: &[Line<'_>]) -> bool {
        let first = self.form.cells_of(&body[..body.len().min(1)]);
        first.iter().any(|cells| {
            Some(cells.len()) == self.columns.width && self.columns.has_stray_text(cells)
        })
    }

    /// Whether the first row is like `Animal,Habit`, and nearly all others are not.
    fn starts_with_names(&self, body: &[Line<'_>]) -> bool {
        let has_a_small_word = |line: &Line<'_>| {
            let mut words = line.text.split(|c: char| !c.is_alphabetic());
            words.any(|word| word.starts_with(char::is_lowercase))
        };
        let Some((first, rest)) = body.split_first() else {
            return false;
        };
        let is_a_pair = self.columns.clue.is_some() && self.form.split.divides(&first.text);
        let is_marked = first.mark == Mark::Heading
            || first.is_quoted()
            || self.form.labels.find(&first.text).is_some();
        let others = Share::of(rest.iter(), has_a_small_word);
        is_a_pair
            && !is_marked
            && !has_a_small_word(first)
            && rest.len() > 1
            && others.is_nearly_all()
    }
}

/// A label that is no mere symbol, as the picture of `📚 Our Words` is.
fn firm_label<'a>(line: &'a Line<'_>, labels: Labels) -> Option<Label<'a>> {
    labels
        .find(&line.text)
        .filter(|label| label.kind != LabelKind::Symbol)
}

fn are_parted(line: &Line<'_>, next: &Line<'_>) -> bool {
    line.is_underlined() || next.has_gap_above
}

fn has_the_only_emphasis(line: &Line<'_>, rest: &[Line<'_>]) -> bool {
    line.has_emphasis() && !rest.iter().any(Line::has_emphasis)
}
