//! How a message quotes text.

use std::path::Path;

use crate::{list::limits::MAX_SHOWN_CHARS, words::tidy::is_invisible};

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
        Some((end, _)) => format!("\"{}\"...", escaped(&text[..end])),
        None => format!("\"{}\"", escaped(text)),
    }
}

/// A path as it was typed, but escaped.
pub fn shown_path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The text with an escape such as `\t` for each character that cannot be seen or could steer a terminal.
/// Backslashes and quotes stay as they are.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}') {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}
