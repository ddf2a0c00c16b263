//! The picture that shows how near a round is to being lost.

use hangman_core::Drawing;
use ratatui::{
    style::{Style, Stylize},
    text::{Line, Span, Text},
};

/// The rows of either picture.
pub const HEIGHT: u16 = 8;

/// The whole snowman, and then each stage of his melting, one under the other.
const SNOWMAN: &str = include_str!("snowman.txt");
const STAGES_OF_MELTING: u8 = 7;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Picture {
    Gallows,
    Snowman,
}

impl Picture {
    /// The columns that it takes at its widest, so that it does not move as it changes.
    pub fn width(self) -> u16 {
        match self {
            Self::Gallows => 8,
            Self::Snowman => 13,
        }
    }

    /// Only the figure on the gallows takes the style of the outcome. Snow is never red.
    pub fn draw(self, drawing: Drawing, outcome: Style) -> Text<'static> {
        match self {
            Self::Gallows => gallows(drawing, outcome),
            Self::Snowman => snowman(drawing),
        }
    }
}

fn gallows(drawing: Drawing, outcome: Style) -> Text<'static> {
    let drawing = drawing.to_string();
    let rows = drawing.lines().enumerate().map(|(number, row)| {
        let (wood, figure) = match number {
            // The post takes the first two columns of the rows that have the figure.
            2..=5 => row.split_at(2),
            _ => (row, ""),
        };
        Line::from_iter([
            wood.to_owned().yellow(),
            Span::styled(figure.to_owned(), outcome),
        ])
    });
    rows.collect()
}

fn snowman(drawing: Drawing) -> Text<'static> {
    let stage = usize::from(drawing.parts_shown(STAGES_OF_MELTING));
    let height = usize::from(HEIGHT);
    let rows = SNOWMAN.lines().skip(stage * height).take(height);
    rows.collect::<Text<'_>>().cyan()
}
