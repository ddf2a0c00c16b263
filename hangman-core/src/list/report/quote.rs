//! How a message quotes text.

use crate::list::limits::MAX_SHOWN_CHARS;

/// A header as someone can type it.
pub fn typed(header: &str) -> String {
    if header.contains('\t') {
        let shown = header.replace('\t', "<Tab>");
        format!("{shown} (with the Tab key for each <Tab>)")
    } else if header.contains(' ') {
        format!("{header:?}")
    } else {
        header.into()
    }
}

/// A piece of the file in quotes, shortened and escaped.
pub fn shown(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
