//! What the author of a list is told: an error, a doubt, or the entries that were skipped.

mod doubt;
mod error;
mod quote;
mod skipped;

pub use doubt::{Doubt, DoubtKind, Doubts, Excess, UnusedKind};
pub use error::{FileError, ListError};
pub use quote::shown;
pub use skipped::{SkipReason, Skipped, SkippedEntry};
