//! Reading the word lists that people keep. `docs/word-lists.md` has the rules, by example.
//!
//! ```text
//! text ─► scan ─────────► layout ─────────► page ───────► store ───────► review
//!         what each line  every guess,      one pass,     each secret    what looks odd
//!         is by itself    made once         into records  once           in the result
//! ```
//!
//! [`read`] runs these steps. To see why a file is read as it is, start at [`layout`]. JSON and arrays
//! need no layout: [`code`] makes their records. Whatever the list's author is told is in [`report`].

mod code;
mod findings;
mod layout;
mod limits;
mod page;
mod phrase_list;
mod read;
mod record;
mod report;
mod review;
mod scan;
mod share;
mod store;
mod strings;
mod word_list;

pub use phrase_list::PhraseList;
#[cfg(feature = "console")]
pub use phrase_list::write_entries;
pub use report::{Doubt, FileError, ListError, SkipReason, Skipped, SkippedEntry};
#[cfg(feature = "console")]
pub use report::{shown, shown_path};
pub use store::categories::Category;
pub use word_list::WordList;
