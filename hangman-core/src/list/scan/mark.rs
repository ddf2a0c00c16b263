//! The marks by which a line says that it is a comment, a heading or a rule.

use super::{
    cells::{SEPARATORS, is_digit, is_padding},
    markdown::is_bold,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    None,
    /// `# note`, `// note`, Excel's `sep=;`, and Markdown's fences.
    Comment,
    /// `Birds:`, `[Birds]` or `## Birds`.
    Heading,
    /// `**Birds**`
    Bold,
    /// No [`Line`](super::Line) has this mark or the next. They show in what is above and below it.
    Blank,
    Rule,
}

impl Mark {
    /// The mark of a line, which is given with and without its Markdown.
    pub fn of(written: &str, text: &str) -> Self {
        if is_blank(written) {
            Self::Blank
        } else if is_comment(written) {
            Self::Comment
        } else if is_rule(written) || is_table_rule(written) {
            Self::Rule
        } else if heading_name(text).is_some() {
            Self::Heading
        } else if is_bold(written) {
            Self::Bold
        } else {
            Self::None
        }
    }
}

/// Whether the ends of a line show that it has no mark and no padding, as they do for most lines.
#[inline]
pub fn is_plainly_a_row(line: &str) -> bool {
    let is_plain = |byte: &u8| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'!' | b'\''..=b')' | b'.' | b'?')
    };
    let bytes = line.as_bytes();
    bytes.first().is_some_and(is_plain) && bytes.last().is_some_and(is_plain)
}

/// A spreadsheet may save an empty row as `"",""`.
fn is_blank(line: &str) -> bool {
    let has_no_text = line.chars().all(|c| is_padding(c) || c == '"');
    has_no_text && line.matches('"').count().is_multiple_of(2)
}

fn is_comment(line: &str) -> bool {
    match line.as_bytes() {
        [b'#', b'#', ..] => heading_name(line).is_none(),
        [b'#', ..] => !is_a_row_with_a_hash(line),
        [b'/', b'/', ..] | [b's', b'e', b'p', b'=', ..] => true,
        _ => is_fence(line),
    }
}

/// `#1,otter` and `#,word` are rows, and so is one that starts with a spreadsheet's `#NAME?`.
fn is_a_row_with_a_hash(line: &str) -> bool {
    let after_number = line[1..].trim_start_matches(is_digit);
    let (first_cell, _) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    after_number.trim_start_matches(' ').starts_with(SEPARATORS)
        || is_spreadsheet_error(first_cell.trim_end())
}

/// What a spreadsheet saves for a cell that it took for a formula, such as `-ing`. These are translated,
/// so they are known by their shape: `#NAME?`, `#¿NOMBRE?`, `#DIV/0!`, `#N/A`, and Calc's `Err:509` or
/// `Fehler:502`.
#[inline]
pub fn is_spreadsheet_error(cell: &str) -> bool {
    if let [.., b':', b'5', b'0'..=b'9', b'0'..=b'9'] = cell.as_bytes() {
        let name = cell.trim_end_matches(|c: char| !c.is_alphabetic());
        return name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
    }
    let Some(name) = cell.strip_prefix('#') else {
        return false;
    };
    let is_in_capitals =
        name.contains(char::is_uppercase) && !name.contains(|c: char| c.is_lowercase() || c == ' ');
    is_in_capitals && (name.ends_with(['?', '!']) || name.contains('/'))
}

/// `Birds`, from `Birds:`, `[Birds]` or `## Birds`.
pub fn heading_name(line: &str) -> Option<&str> {
    match line.as_bytes() {
        [b'#', b'#', ..] => {
            // Hashes may close a heading too, but those of `C#` have no space before them.
            let closed = line.trim_end_matches('#').strip_suffix(' ');
            let name = closed.unwrap_or(line).trim_start_matches(['#', ' ', ':']);
            let name = name.trim_end_matches([' ', ':']);
            name.contains(char::is_alphanumeric).then_some(name)
        }
        [.., b':'] => line.strip_suffix(':'),
        [b'[', .., b']'] => {
            let name = &line[1..line.len() - 1];
            let has_more_brackets = name.contains(['[', ']', '(', ')', '{', '}']);
            (!has_more_brackets).then_some(name)
        }
        _ => None,
    }
}

/// 2 for `## Birds`, and 3 for `### Owls`. A heading with no hashes is below any that has some.
pub fn heading_level(line: &str) -> usize {
    match line.bytes().take_while(|&byte| byte == b'#').count() {
        0 => usize::MAX,
        hashes => hashes,
    }
}

/// `---`, `=====` and their like.
pub fn is_rule(line: &str) -> bool {
    let [sign @ (b'-' | b'=' | b'~' | b'_' | b'*'), _, _, ..] = *line.as_bytes() else {
        return false;
    };
    line.bytes().all(|byte| byte == sign)
}

/// Markdown's `|---|---|`, and `---,---`.
pub fn is_table_rule(line: &str) -> bool {
    line.starts_with(['-', '|', ':'])
        && line.chars().all(|c| is_padding(c) || "-|:".contains(c))
        && (line.contains("---") || line.contains('|'))
}

pub fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}
