//! The three styles, and their rules.

use core::{fmt, str::FromStr};

use crate::engine::Rules;

/// The wording of a dialogue, and what a turn shows. It prints as its name, and parses from that in
/// either case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A drawing, the board and the letters left. Games go on until the player stops.
    #[default]
    Gallows,
    /// The board, a drawing and the letters guessed, with a wait for Enter after each new guess.
    Stages,
    /// The board alone, and one game.
    Plain,
}

impl Style {
    /// The rules that the style is usually played by.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Gallows => Rules::STRICT,
            Self::Stages => Rules::SHORT,
            Self::Plain => Rules::CLASSIC,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Gallows => "gallows",
            Self::Stages => "stages",
            Self::Plain => "plain",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = StyleError;

    fn from_str(text: &str) -> Result<Self, StyleError> {
        [Self::Gallows, Self::Stages, Self::Plain]
            .into_iter()
            .find(|style| text.eq_ignore_ascii_case(style.name()))
            .ok_or(StyleError)
    }
}

/// A name that is no [`Style`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the styles are gallows, stages and plain")]
#[non_exhaustive]
pub struct StyleError;
