//! What each row of a page is. Where the layout leaves no question, a row goes in silence, and
//! otherwise the list's author is told.

use crate::list::report::SkipReason;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Title,
    Heading,
    /// More likely a part of the frame than an entry.
    Skipped(SkipReason),
    /// More likely an entry. It is played, with a doubt.
    Unsure,
    Body,
}

pub const SET_APART: Part = Part::Skipped(SkipReason::SetApart);
pub const NO_LABEL: Part = Part::Skipped(SkipReason::NoBullet);
