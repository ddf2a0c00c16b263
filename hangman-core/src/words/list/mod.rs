//! Reading the word lists that people keep. `docs/word-lists.md` has the rules, by example.
//!
//! [`form`] decides once what form a file has. The reader for that form hands each entry to the
//! [`Collector`], which makes it a `Word` or a `Phrase`, or skips it.

mod collect;
mod entries;
mod error;
mod form;
mod phrase_list;
mod skipped;
mod strings;
mod word_list;

use alloc::vec::Vec;
use std::{fs::File, io::Read, path::Path};

use collect::{Collector, Secret};
use entries::Entries;
pub use error::{FileError, ListError};
use form::Form;
pub use phrase_list::PhraseList;
pub use skipped::{SkipReason, Skipped, SkippedEntry};
pub use word_list::WordList;

const MAX_MEBIBYTES: usize = 64;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
/// `csv` takes eight bytes for each cell of a row, and a row may be all commas.
const MAX_ROW_MEBIBYTES: u64 = 12;
const MAX_CLUE_CHARS: usize = 300;

fn read<S: Secret>(bytes: &[u8]) -> Result<(Entries<S>, Skipped), ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Without this, the odd run of letters in a picture or a document would be played.
    if text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(ListError::NotText);
    }
    let form = Form::of(&text)?;
    let mut collector = Collector::new(text.len());
    form.read(&mut collector)?;
    collector.finish()
}

/// Reads no more of a file than it takes to know that it is too large.
fn read_file<List>(
    path: &Path,
    from_bytes: fn(&[u8]) -> Result<List, ListError>,
) -> Result<List, FileError> {
    let read = || {
        let mut bytes = Vec::new();
        let limit = MAX_BYTES as u64 + 1;
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        from_bytes(&bytes)
    };
    read().map_err(|cause| FileError {
        path: path.into(),
        cause,
    })
}
