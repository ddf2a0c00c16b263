//! Reading the word lists that people keep. `docs/word-lists.md` has the rules, by example.
//!
//! [`read`] decodes a file. [`frame`] takes off its title and its footer. [`form`] finds out what kind
//! of list is left, and hands over one [`record`] for each entry. Both ask [`text`] about lines.
//! [`store`] makes a `Word` or a `Phrase` of each record. Whatever the list's author should know is in
//! [`report`].

mod form;
mod frame;
mod limits;
mod phrase_list;
mod read;
mod record;
mod report;
mod store;
mod strings;
mod text;
mod word_list;

pub use phrase_list::PhraseList;
pub use report::{Doubt, FileError, ListError, SkipReason, Skipped, SkippedEntry};
pub use store::categories::Category;
pub use word_list::WordList;
