//! From the bytes of a file to its entries, for either kind of list.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use memchr::{memchr, memmem};

use super::{
    code,
    findings::Findings,
    layout::{Header, Layout, fence::Fence, first_with_media},
    limits::{CHARS_TO_LOOK_AT, MAX_BYTES, MAX_FIRST_LINES, ROWS_TO_LOOK_AT},
    page,
    report::{FileError, Guess, ListError},
    scan::{Line, Lines, Mark},
    store::Secret,
};

/// Text that is copied from a page or a word processor has these where spaces were typed.
const NO_BREAK_SPACES: [&str; 2] = ["\u{a0}", "\u{202f}"];

/// Reads no more of a file than it takes to know that it is too large.
pub fn read_file<S: Secret>(path: &Path) -> Result<Findings<S>, FileError> {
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

pub fn read_bytes<S: Secret>(bytes: &[u8]) -> Result<Findings<S>, ListError> {
    let text = decode(bytes)?;
    let mut findings = Findings::new(&text);
    let lines = Lines::new(&text);
    let first_lines = first_of(&lines);
    if let Some(fence) = Fence::find(&first_lines, &text) {
        for (line, role) in &fence.prose {
            findings.leave_out(line, *role);
        }
        read_list(&first_of(&fence.inside), fence.inside, &mut findings)?;
    } else {
        read_list(&first_lines, lines, &mut findings)?;
    }
    findings.store.finish();
    if findings.store.entries.secrets().is_empty() {
        let skipped = findings.skipped;
        return Err(ListError::NoWord { skipped });
    }
    Ok(findings)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Without this, the odd run of letters in a picture or a document would be played.
    if memchr(0, text.as_bytes()).is_some() || text.starts_with(r"{\rtf") {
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
    let shortened = |mut line: Line<'a>| {
        if let Some((end, _)) = line.text.char_indices().nth(CHARS_TO_LOOK_AT) {
            line.text = line.text[..end].trim_end().to_owned().into();
        }
        line
    };
    first.map(shortened).collect()
}

/// Reads the lines as code, or else as a page.
fn read_list(
    first_lines: &[Line<'_>],
    lines: Lines<'_>,
    findings: &mut Findings<impl Secret>,
) -> Result<(), ListError> {
    let header = Header::find(first_lines);
    if code::read(first_lines, lines.text(), header.is_some(), findings)? {
        return Ok(());
    }
    let layout = Layout::of(first_lines, header)?;
    findings.review.has_header = layout.has_header;
    findings.review.has_clues = layout.columns.clue.is_some();
    findings.review.has_single_words = layout.has_single_words;
    findings.guesses.header = Some(layout.header_to_advise(first_lines));
    if let Some(line) = first_with_media(first_lines) {
        findings
            .guesses
            .name(Guess::Media, || line.number, &line.text, None);
    }
    page::read(lines, &layout, findings)?;
    findings.conclude(&layout.guesses, "");
    Ok(())
}
