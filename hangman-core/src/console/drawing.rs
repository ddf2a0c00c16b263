//! The gallows and the figure on it.

use core::fmt;

use super::Style;
use crate::Board;

/// Each digit is a part of the figure: head, chest, left arm, right arm, waist, left leg, right leg.
const PICTURE: [&str; 8] = [
    " +----+", " |    |", " |    0", " |   213", " |    4", " |   5 6", " |", "---",
];
const STROKES: [char; 7] = ['O', '|', '\\', '/', '|', '/', '\\'];

pub struct Drawing(pub Style, pub Board);

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(style, board) = self;
        // The stage at which each part appears.
        let due = match style {
            Style::Stages => [1, 2, 3, 4, 2, 5, 6],
            _ => [1, 2, 3, 4, 5, 6, 7],
        };
        // Rounded down, so that the figure is whole only when the game is lost.
        let (lost, left) = (u32::from(board.lives_lost()), u32::from(board.lives()));
        let stage = (due[6] * lost / (lost + left)).max(lost.min(1));

        let ink = |c: char| match c.to_digit(10).map(|part| part as usize) {
            Some(part) if due[part] <= stage => STROKES[part],
            Some(_) => ' ',
            None => c,
        };
        for row in PICTURE {
            let mut row = row.trim_end_matches(|c| ink(c) == ' ').chars();
            row.try_for_each(|c| ink(c).fmt(f))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
