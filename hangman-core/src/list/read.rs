//! From the bytes of a file to its entries, for either kind of list.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use memchr::{memchr, memmem};

use super::{
    code::Code,
    findings::{Collector, Findings},
    layout::{Fence, Header, Layout, first_with_media},
    limits::{CHARS_TO_LOOK_AT, MAX_BYTES, MAX_FIRST_LINES, ROWS_TO_LOOK_AT},
    page,
    report::{DoubtKind, Doubts, FileError, ListError},
    review::Expected,
    scan::{Line, Lines, Mark},
    store::Secret,
};

/// Text that is copied from a page or a word processor has no-break spaces where spaces were typed. Files that
/// are joined into one may each start with a byte-order mark.
const REPLACEMENTS: [(&str, &str); 3] = [("\u{a0}", " "), ("\u{202f}", " "), ("\u{feff}", "")];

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
    let mut lines = Lines::new(&text);
    let mut first_lines = first_of(&lines);
    let mut prose = Vec::new();
    if let Some(fence) = Fence::find(&first_lines, &text) {
        (lines, prose) = (fence.inside, fence.prose);
        first_lines = first_of(&lines);
    }
    let start = |expected, doubts| {
        let mut collector = Collector::new(&text, expected, doubts);
        for (line, flaw) in &prose {
            match flaw {
                Some(reason) => collector.skip(line, *reason),
                None => collector.note_title(line),
            }
        }
        collector
    };

    let header = Header::of(&first_lines);
    if let Some(code) = Code::find(&first_lines, lines.text(), header.is_known)? {
        let expected = Expected {
            has_header: code.names_a_word(),
            ..Expected::default()
        };
        let mut collector = start(expected, Doubts::default());
        code.read(&mut collector)?;
        return collector.finish();
    }

    let layout = Layout::of(&first_lines, header)?;
    let expected = Expected {
        has_header: layout.header.is_known,
        has_clues: layout.columns.clue.is_some(),
        has_single_words: layout.usual.has_single_words,
    };
    let doubts = Doubts::of_a_page(
        layout.header_to_advise.clone(),
        layout.first_row(&first_lines),
    );
    let mut collector = start(expected, doubts);
    if let Some(line) = first_with_media(&first_lines) {
        collector.doubt(line, DoubtKind::Media);
    }
    page::read(lines, &layout, &mut collector)?;
    collector.finish()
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
    for (unseen, typed) in REPLACEMENTS {
        if memmem::find(text.as_bytes(), unseen.as_bytes()).is_some() {
            text = text.replace(unseen, typed).into();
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
