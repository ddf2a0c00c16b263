//! What may stand between an entry and its clue.

use super::{cells::is_digit, names::clue_name_in, quotes::after_quotation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divider {
    Tab,
    /// With a space on either side. A word processor turns some hyphens into dashes, so all count as one.
    Dash,
    Arrow,
    Equals,
    Bar,
    Colon,
    /// `otter 水獭`
    Script,
    /// `otter (swims)`
    Brackets,
}

impl Divider {
    /// In order of preference.
    pub const ALL: [Self; 8] = [
        Self::Tab,
        Self::Dash,
        Self::Arrow,
        Self::Equals,
        Self::Bar,
        Self::Colon,
        Self::Script,
        Self::Brackets,
    ];

    /// Whether the text has a divider of any kind.
    pub fn is_any_in(text: &str) -> bool {
        Self::ALL
            .into_iter()
            .any(|divider| divider.split(text).is_some())
    }

    /// A line with this divider, as one would type it. It is also the header of such a list.
    pub const fn pattern(self) -> &'static str {
        match self {
            Self::Tab => "word\tclue",
            Self::Dash | Self::Script => "word - clue",
            Self::Arrow => "word -> clue",
            Self::Equals => "word = clue",
            Self::Bar => "word|clue",
            Self::Colon => "word: clue",
            Self::Brackets => "word (clue)",
        }
    }

    /// The entry and its clue, if the line has this divider outside brackets and the entry's quotes.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let mut start = quoted_entry_len(line);
        if self == Self::Script {
            start = start.max(line.find(|c: char| c.is_ascii_alphabetic())?);
        }
        let (entry_len, clue) = match self {
            Self::Brackets => split_at_brackets(line, start)?,
            _ => outside_brackets(line, start).find_map(|at| {
                let (before, rest) = line.split_at(at);
                Some((at, self.strip(before, rest)?))
            })?,
        };
        Some((line[..entry_len].trim(), clue.trim()))
    }

    /// As [`split`](Self::split), but a line with no divider is all entry.
    pub fn sides(self, line: &str) -> [&str; 2] {
        self.split(line).unwrap_or((line, "")).into()
    }

    /// What follows this divider, if it stands between these two parts of a line.
    fn strip<'a>(self, before: &str, rest: &'a str) -> Option<&'a str> {
        const ARROWS: [&str; 4] = ["->", "-->", "=>", "→"];
        match self {
            Self::Tab => rest.strip_prefix('\t'),
            Self::Dash => strip_dash(before, rest),
            Self::Arrow => ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow)),
            Self::Equals => rest.strip_prefix('='),
            Self::Bar => rest.strip_prefix('|'),
            Self::Colon => {
                let after = rest.strip_prefix([':', '：'])?;
                let is_in_a_time = before.ends_with(is_digit) && after.starts_with(is_digit);
                (!is_in_a_time).then_some(after)
            }
            Self::Script => rest.starts_with(is_of_another_script).then_some(rest),
            Self::Brackets => None,
        }
    }
}

/// The hyphens of `x-ray`, `un- (not)` and `-ing` divide nothing.
fn strip_dash<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let after = rest
        .strip_prefix("--")
        .or_else(|| rest.strip_prefix(['-', '–', '—']))?;
    let has_a_space_before = before.ends_with(char::is_whitespace);
    let has_a_space_after = after.starts_with(char::is_whitespace);
    let is_before_a_word = after.trim_start().starts_with(char::is_alphanumeric);
    let is_a_divider = match (has_a_space_before, has_a_space_after) {
        (true, true) => true,
        (true, false) => is_before_a_word || after.is_empty(),
        (false, true) => is_before_a_word,
        (false, false) => rest.starts_with('—'),
    };
    is_a_divider.then_some(after)
}

fn is_of_another_script(c: char) -> bool {
    let is_latin = matches!(c, '\0'..='\u{36F}' | '\u{1E00}'..='\u{1EFF}' | 'Ꞌ' | 'ꞌ' | 'ﬀ'..='ﬆ');
    !is_latin && c.is_alphabetic()
}

/// The length of the entry if it is in quotes, or else 0. The apostrophes of `'tis - it's so` are no
/// quotes, as a letter follows them.
fn quoted_entry_len(line: &str) -> usize {
    match after_quotation(line) {
        Some(after) if !after.starts_with(char::is_alphanumeric) => line.len() - after.len(),
        _ => 0,
    }
}

/// The places of a line, from `start` on, that are not its first and are not in round brackets.
fn outside_brackets(line: &str, start: usize) -> impl Iterator<Item = usize> {
    let mut depth = 0usize;
    line[start..].char_indices().filter_map(move |(at, c)| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth == 0 && start + at > 0).then_some(start + at)
    })
}

/// The entry's length and `swims`, from `otter (swims)` or `otter (Hint: swims)`.
fn split_at_brackets(line: &str, start: usize) -> Option<(usize, &str)> {
    let (before, note) = split_note(&line[start..])?;
    let clue = match note.split_once(':') {
        Some((_, clue)) if clue_name_in(note).is_some() => clue,
        _ => note,
    };
    Some((start + before.len(), clue))
}

/// `otter` and `noun`, from `otter (noun)`.
pub fn split_note(text: &str) -> Option<(&str, &str)> {
    let (entry, note) = text.strip_suffix(')')?.split_once(" (")?;
    let is_one_note =
        note.matches('(').count() == note.matches(')').count() && !note.contains(") (");
    is_one_note.then_some((entry, note))
}

/// The brackets of `Dune (Part Two)` have a capital, and hold no note. A word processor may give one to
/// a part of speech.
pub fn has_a_note(entry: &str) -> bool {
    const PARTS_OF_SPEECH: [&str; 4] = ["Noun", "Verb", "Adjective", "Adverb"];
    let (_, note) = split_note(entry).unwrap_or_default();
    note.starts_with(char::is_lowercase) || PARTS_OF_SPEECH.contains(&note)
}
