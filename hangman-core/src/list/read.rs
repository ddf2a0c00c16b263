//! From the bytes of a file to its entries, for either kind of list.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use memchr::memmem;

use super::{
    code::Code,
    findings::Findings,
    layout::{Header, Layout, fence::Fence},
    limits::{MAX_BYTES, MAX_FIRST_LINES, ROWS_TO_LOOK_AT},
    page::Page,
    report::{FileError, Guesses, ListError},
    scan::{Line, Lines, Mark},
    store::collect::{Collected, Secret},
};

/// Text that is copied from a page or a word processor has these where spaces were typed.
const NO_BREAK_SPACES: [&str; 2] = ["\u{a0}", "\u{202f}"];

pub struct Reading<S> {
    pub collected: Collected<S>,
    pub titles: Vec<String>,
    pub guesses: Guesses,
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
    let text = decode(bytes)?;
    let mut findings = Findings::new(&text);
    let lines = Lines::new(&text);
    let first_lines = first_of(&lines);
    if let Some(fence) = Fence::find(&first_lines, &text) {
        findings.leave_out_each(&fence.above);
        read_list(&first_of(&fence.inside), fence.inside, &mut findings)?;
        findings.leave_out_each(&fence.below);
    } else {
        read_list(&first_lines, lines, &mut findings)?;
    }
    Ok(Reading {
        collected: findings.store.finish()?,
        titles: findings.titles,
        guesses: findings.guesses,
    })
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Without this, the odd run of letters in a picture or a document would be played.
    if text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(ListError::NotText);
    }
    for space in NO_BREAK_SPACES {
        if memmem::find(text.as_bytes(), space.as_bytes()).is_some() {
            text = text.replace(space, " ").into();
        }
    }
    Ok(text)
}

/// The lines on which every guess is made. Comments do not count towards their number.
fn first_of<'a>(lines: &Lines<'a>) -> Vec<Line<'a>> {
    let mut rows = 0;
    let first = lines.clone().take(MAX_FIRST_LINES).take_while(|line| {
        rows += usize::from(line.mark != Mark::Comment);
        rows <= ROWS_TO_LOOK_AT
    });
    first.collect()
}

/// Reads the lines as code, or else as a page.
fn read_list<'a>(
    first_lines: &[Line<'a>],
    lines: Lines<'a>,
    findings: &mut Findings<'a, impl Secret>,
) -> Result<(), ListError> {
    let header = Header::find(first_lines);
    if let Some(code) = Code::find(first_lines, lines.text(), header.is_some())? {
        findings.review.has_header = code.names_its_words();
        let guess = code.read(&mut |record| findings.take(&record))?;
        findings.conclude(guess.as_slice());
        return Ok(());
    }
    let layout = Layout::of(first_lines, header)?;
    findings.review.has_header = layout.header.is_some();
    findings.review.has_clues = layout.columns.clue.is_some();
    findings.review.has_single_words = layout.has_single_words;
    findings.guesses.header = Some(layout.header_to_advise(first_lines));
    Page::new(&layout, findings).read(lines)?;
    findings.conclude(&layout.guesses);
    Ok(())
}
