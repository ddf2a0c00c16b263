//! From the bytes of a file to its entries, for either kind of list.

use std::{fs::File, io::Read, path::Path};

use super::{
    form,
    frame::Frame,
    limits::MAX_BYTES,
    report::{Doubt, FileError, ListError},
    store::collect::{Collected, Collector, Secret},
    text::Lines,
};

/// Text that is copied from a page or a word processor has these where spaces were typed.
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

pub struct Reading<S> {
    pub collected: Collected<S>,
    pub titles: Vec<String>,
    pub doubt: Option<Doubt>,
}

/// Reads no more of a file than it takes to know that it is too large.
pub fn read_file<S: Secret>(path: &Path) -> Result<Reading<S>, FileError> {
    let open_and_read = || {
        let mut bytes = Vec::new();
        let limit = MAX_BYTES as u64 + 1;
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        read_bytes(&bytes)
    };
    open_and_read().map_err(|cause| FileError {
        path: path.into(),
        cause,
    })
}

pub fn read_bytes<S: Secret>(bytes: &[u8]) -> Result<Reading<S>, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Without this, the odd run of letters in a picture or a document would be played.
    if text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(ListError::NotText);
    }
    if Lines::new(&text).have_any(&NO_BREAK_SPACES) {
        text = text.replace(NO_BREAK_SPACES, " ").into();
    }
    let mut collector = Collector::new(&text);
    let mut frame = Frame::default();
    let doubt = form::read(&text, S::TARGET, &mut frame, &mut |record| {
        collector.take(&record);
    })?;
    let collected = collector.finish(frame.skipped)?;
    let doubt = doubt.or_else(|| frame.unsure?.unless_in(&collected.skipped));
    Ok(Reading {
        collected,
        titles: frame.titles,
        doubt,
    })
}
