//! The labels of a page: the kind that most rows start with. They come off, and a row with none is no
//! entry.
//!
//! - Bullets and numbers are one kind, and letters are another.
//! - Initials, as in `A. Reed`, count only if each is the next, and never under a table's header.
//! - Bare numbers, as in `12 Herons`, count if each is the next. If not, they count only before single
//!   words and with no header, and get a doubt either way.
//! - Under a header, `-ing` keeps its hyphen unless every row has one, which gets a doubt.

use super::{Layout, Split};
use crate::list::{
    report::Guess,
    scan::{Label, LabelKind, Line, without_bullet, word_count},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Labels {
    /// A bullet that can be nothing else still comes off.
    #[default]
    None,
    /// Bullets, and numbers with a point or a bracket.
    Marks,
    /// Those, and any other number.
    Numbers,
    Letters,
}

impl Layout {
    pub(super) fn guess_labels(&mut self, rows: &[Line<'_>]) {
        let labels: Vec<Label<'_>> = rows.iter().filter_map(|row| Label::of(&row.text)).collect();
        let most = |test: &dyn Fn(&Label<'_>) -> bool| {
            labels.iter().filter(|label| test(label)).count() * 2 > rows.len()
        };
        let most_are = |kind: LabelKind| most(&|label| label.kind == kind);
        let mut kinds = [Labels::Marks, Labels::Numbers, Labels::Letters].into_iter();
        let Some(usual) = kinds.find(|kind| most(&|label| kind.has(label.kind))) else {
            return;
        };
        let is_a_table = self.split.separator().is_some();
        let has_initials = labels.iter().any(|it| it.kind == LabelKind::Initial);

        let are_labels = if self.columns.word > 0 || matches!(self.split, Split::ByCategory(_)) {
            // What stands in another column is no label, and a clue may start with a picture.
            !is_a_table && !most_are(LabelKind::Sign)
        } else if self.has_header && most_are(LabelKind::TightBullet) {
            let are_on_all = labels.len() == rows.len();
            self.guesses.extend(are_on_all.then_some(Guess::Hyphens));
            are_on_all
        } else if usual == Labels::Numbers && self.has_header {
            count_up(rows) || !(is_a_table || most_are(LabelKind::BareNumber))
        } else if most_are(LabelKind::BareNumber) && !count_up(rows) {
            self.guesses.push(Guess::NumbersBefore);
            most(&|label| word_count(label.rest) == 1)
        } else if usual == Labels::Letters && has_initials && labels.iter().all(|it| it.place > 0) {
            !is_a_table && labels[0].place == 1 && count_up(rows)
        } else {
            true
        };
        self.labels = if are_labels { usual } else { Labels::None };
    }

    pub(super) fn lacks_the_label(&self, line: &Line<'_>) -> bool {
        self.labels != Labels::None && self.labels.find(&line.text).is_none() && !line.is_quoted()
    }
}

impl Labels {
    /// The row's label, if it is of this kind.
    #[inline]
    pub fn find(self, row: &str) -> Option<Label<'_>> {
        if self == Self::None {
            return None;
        }
        Label::of(row).filter(|label| self.has(label.kind))
    }

    /// A row without its label.
    #[inline]
    pub fn strip(self, row: &str) -> &str {
        self.find(row)
            .map_or_else(|| without_bullet(row), |label| label.rest)
    }

    pub fn strip_each<'a>(self, rows: &'a [Line<'_>]) -> Vec<&'a str> {
        rows.iter().map(|row| self.strip(&row.text)).collect()
    }

    /// A row of a table without its label, but with the padding that marks its empty cells.
    pub fn table_row<'a>(self, line: &Line<'a>) -> &'a str {
        let label = self.find(line.written.trim_start_matches(' '));
        label.map_or(line.written, |label| label.rest)
    }

    fn has(self, kind: LabelKind) -> bool {
        match kind {
            LabelKind::Letter | LabelKind::Initial => self == Self::Letters,
            LabelKind::LooseNumber | LabelKind::BareNumber => self == Self::Numbers,
            LabelKind::TightBullet => self == Self::Marks,
            _ => matches!(self, Self::Marks | Self::Numbers),
        }
    }
}

/// Whether each label is the next, or starts again after another line. `I.` may follow `H.` too.
/// One that is alone must be the first.
fn count_up(rows: &[Line<'_>]) -> bool {
    let places = rows
        .iter()
        .filter_map(|row| Some((row.number, Label::of(&row.text)?.place)));
    if let [(_, only)] = places.clone().collect::<Vec<_>>()[..] {
        return only == 1;
    }
    places.is_sorted_by(|&(last_line, last), &(line, place)| {
        let starts_again = place == 1 && line > last_line + 1;
        place == last.saturating_add(1) || starts_again || matches!((last, place), (8, 1) | (1, 10))
    })
}
