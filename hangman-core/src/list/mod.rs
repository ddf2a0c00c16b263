//! Reading the word lists that people keep. `docs/word-lists.md` has the rules, by example.
//!
//! 1. [`decide`] looks at the text, and says how it is to be read. It has all the rules of thumb.
//! 2. The reader for that [`form`] hands over one [`Record`](collect::Record) for each entry.
//! 3. The [`Collector`] makes a `Word` or a `Phrase` of each record, or skips it.
//!
//! [`text`] has the pieces that the first two share, such as lines, cells and names.

mod advice;
mod categories;
mod collect;
mod decide;
mod entries;
mod error;
mod form;
mod limits;
mod phrase_list;
mod skipped;
mod strings;
mod text;
mod word_list;

use alloc::vec::Vec;
use std::{fs::File, io::Read, path::Path};

pub use advice::Doubt;
pub use categories::Category;
use collect::{Collected, Collector, Secret};
use decide::Target;
use entries::Entries;
pub use error::{FileError, ListError};
use limits::MAX_BYTES;
pub use phrase_list::PhraseList;
pub use skipped::{SkipReason, Skipped, SkippedEntry};
pub use word_list::WordList;

/// What a list holds, and the doubt about how it was read.
type Reading<S> = (Collected<S>, Option<Doubt>);

fn read_bytes<S: Secret>(bytes: &[u8]) -> Result<Reading<S>, ListError> {
    read(bytes).map_err(|error| error.into_promised(S::TARGET))
}

/// Reads no more of a file than it takes to know that it is too large.
fn read_file<S: Secret>(path: &Path) -> Result<Reading<S>, FileError> {
    let open_and_read = || {
        let mut bytes = Vec::new();
        let limit = MAX_BYTES as u64 + 1;
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        read(&bytes)
    };
    open_and_read().map_err(|cause| FileError::new(path, cause, S::TARGET))
}

fn read<S: Secret>(bytes: &[u8]) -> Result<Reading<S>, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Without this, the odd run of letters in a picture or a document would be played.
    if text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(ListError::NotText);
    }
    let form = decide::form_of(&text, S::TARGET)?;
    let doubt = (S::TARGET == Target::Phrases).then(|| decide::doubt_about(&form, &text));
    let mut collector = Collector::new(&text, decide::allows_markup(&form));
    form.read(&mut |record| collector.take(&record))?;
    Ok((collector.finish()?, doubt.flatten()))
}
