//! What the author of a list is told: an error, a doubt, or the entries that were skipped.

mod advice;
mod doubt;
mod error;
mod kind;
mod quote;
mod skipped;

pub use doubt::{Doubt, Doubts};
pub use error::{FileError, ListError};
pub use kind::{DoubtKind, Excess, UnusedKind};
pub use quote::shown;
#[cfg(feature = "console")]
pub use quote::shown_path;
pub use skipped::{SkipReason, Skipped, SkippedEntry};
