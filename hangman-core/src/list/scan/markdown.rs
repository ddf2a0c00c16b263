//! Taking Markdown's emphasis and escapes off a text.
//!
//! A Markdown parser finds emphasis inside words too, and so would spoil `M*A*S*H` and `2*3*4`.

use std::borrow::Cow;

use memchr::{memchr3, memmem};

/// How far it is to the first sign that may be Markdown's, or else to the end.
pub fn markdown_free_len(text: &str) -> usize {
    memchr3(b'*', b'_', b'\\', text.as_bytes()).unwrap_or(text.len())
}

/// `otter - swims!`, from `**otter** - _swims_\!`.
pub fn without_markdown(text: &str) -> Cow<'_, str> {
    if markdown_free_len(text) == text.len() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    push_plain(text, &mut plain);
    plain.into()
}

/// Whether the whole text is bold.
pub fn is_bold(text: &str) -> bool {
    let starts_bold = text.starts_with("**") || text.starts_with("__");
    starts_bold && split_emphasis(text).is_some_and(|(_, after)| after.is_empty())
}

fn push_plain(mut text: &str, plain: &mut String) {
    while !text.is_empty() {
        let (before, rest) = text.split_at(markdown_free_len(text));
        plain.push_str(before);
        let is_in_a_word = plain.ends_with(char::is_alphanumeric);
        text = if let [b'\\', escaped, ..] = *rest.as_bytes()
            && escaped.is_ascii_punctuation()
        {
            plain.push(escaped.into());
            &rest[2..]
        } else if !is_in_a_word && let Some((inside, after)) = split_emphasis(rest) {
            push_plain(inside, plain);
            after
        } else {
            let (signs, after) = split_run(rest);
            plain.push_str(signs);
            after
        };
    }
}

/// `otter` and what follows, from a text that starts with `*otter*`, `__otter__` or their like. The
/// blanks of `___ and ___` are no emphasis, and nor are the stars of `*M*A*S*H*`.
fn split_emphasis(text: &str) -> Option<(&str, &str)> {
    let (opening, rest) = split_run(text);
    if !["*", "**", "***", "_", "__"].contains(&opening) {
        return None;
    }
    let (inside, rest) = rest.split_at(memmem::find(rest.as_bytes(), opening.as_bytes())?);
    let (closing, after) = split_run(rest);
    let holds_words = inside.trim().len() == inside.len();
    let ends_a_word = !after.starts_with(char::is_alphanumeric);
    (closing == opening && holds_words && ends_a_word).then_some((inside, after))
}

/// The run of one ASCII sign with which a text starts, and the rest.
fn split_run(text: &str) -> (&str, &str) {
    let first = text.bytes().next();
    text.split_at(text.bytes().take_while(|&byte| Some(byte) == first).count())
}
