//! The labels of a page: the kind that most rows start with. They come off, and a row with none is no
//! entry.
//!
//! - Bullets and numbers are one kind, and letters are another.
//! - Initials, as in `A. Reed`, count only if each is the next, and never under a table's header. Before
//!   a small letter, as in `E. coli`, they count if most are the next.
//! - Bare numbers, as in `12 Herons`, count if each is the next. If not, they count only before single
//!   words and with no header, and get a doubt either way.
//! - Under a header, `-ing` keeps its hyphen unless every row has one, which gets a doubt.

use super::{Header, Split};
use crate::list::{
    report::DoubtKind,
    scan::{Label, LabelKind, Line, without_bullet, word_count},
    share::Share,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    /// A bullet that can be nothing else still comes off.
    None,
    /// Bullets, and numbers with a point or a bracket.
    Marks,
    /// Those, and any other number.
    Numbers,
    Letters,
}

impl Labels {
    /// The labels of these rows, and any doubt about them.
    pub fn of(rows: &[Line<'_>], header: &Header) -> (Self, Option<DoubtKind>) {
        let labels: Vec<Label<'_>> = rows.iter().filter_map(|row| Label::of(&row.text)).collect();
        let most_rows_have = |test: &dyn Fn(&Label<'_>) -> bool| {
            labels.iter().filter(|label| test(label)).count() * 2 > rows.len()
        };
        let most_are = |kind: LabelKind| most_rows_have(&|label| label.kind == kind);
        let mut kinds = [Self::Marks, Self::Numbers, Self::Letters].into_iter();
        let Some(usual) = kinds.find(|kind| most_rows_have(&|label| kind.has(label.kind))) else {
            return (Self::None, None);
        };
        let is_a_table = header.split.separator().is_some();
        let starts_with_the_word =
            header.columns.word == 0 && !matches!(header.split, Split::ByCategory(_));
        let has_initials = labels.iter().any(|it| it.kind == LabelKind::Initial);

        let (are_labels, doubt) = if !starts_with_the_word {
            // What stands in another column is no label, and a clue may start with a picture.
            (!is_a_table && !most_are(LabelKind::Symbol), None)
        } else if header.is_known && most_are(LabelKind::TightBullet) {
            let are_on_all = labels.len() == rows.len();
            (are_on_all, are_on_all.then_some(DoubtKind::Hyphens))
        } else if usual == Self::Numbers && header.is_known {
            (
                count_up(rows) || !(is_a_table || most_are(LabelKind::BareNumber)),
                None,
            )
        } else if most_are(LabelKind::BareNumber) && !count_up(rows) {
            let came_off = most_rows_have(&|label| word_count(label.rest) == 1);
            (came_off, Some(DoubtKind::NumbersBefore { came_off }))
        } else if usual == Self::Letters && has_initials && labels.iter().all(|it| it.place > 0) {
            let are_labels = if labels[0].is_a_doubtful_initial() {
                steps_up(rows).is_most()
            } else {
                !is_a_table && labels[0].place == 1 && count_up(rows)
            };
            (are_labels, None)
        } else {
            (true, None)
        };
        (if are_labels { usual } else { Self::None }, doubt)
    }

    /// Whether there are labels, and this line has neither one of them nor quotes.
    #[inline]
    pub fn are_missing_from(self, line: &Line<'_>) -> bool {
        self != Self::None && self.find(&line.text).is_none() && !line.is_quoted()
    }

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

fn count_up(rows: &[Line<'_>]) -> bool {
    let steps = steps_up(rows);
    steps.passed == steps.all
}

/// The share of labels that are the next, or start again after another line. One that is alone must be
/// the first.
fn steps_up(rows: &[Line<'_>]) -> Share {
    // `I.` has the place of the Roman one, but it is also the letter between these two.
    const PLACE_OF_H: u64 = 8;
    const PLACE_OF_J: u64 = 10;

    let places = rows
        .iter()
        .filter_map(|row| Some((row.number, Label::of(&row.text)?.place)));
    let places: Vec<(usize, u64)> = places.collect();
    if places.len() == 1 {
        return Share::of(places.iter(), |&(_, only)| only == 1);
    }
    Share::of(places.windows(2), |two| {
        let ((last_line, last), (line, place)) = (two[0], two[1]);
        let starts_again = place == 1 && line > last_line + 1;
        let is_beside_the_letter_i = matches!((last, place), (PLACE_OF_H, 1) | (1, PLACE_OF_J));
        place == last.saturating_add(1) || starts_again || is_beside_the_letter_i
    })
}
