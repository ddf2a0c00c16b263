//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use crate::list::{
    record::{Record, Take},
    report::{ListError, SkipReason},
    text::{
        Divider, Lines, Listing, OPENING, OPENING_QUOTES, Share, Split, inside_quotes,
        is_bracket_or_space, quoted_len, starts_with_array, without_comment, without_name,
    },
};

pub struct Array<'a> {
    lines: Lines<'a>,
}

impl<'a> Array<'a> {
    /// The text is code if it starts with an array, or a line gives one a name. Among pairs,
    /// `point = (x, y)` is a pair too: there the array must have several strings, or stay open.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let texts = lines.clone().without_comments().map(|line| line.text);
        let is_sure = |array: &str| {
            let array = without_comment(array).trim_end();
            array.ends_with(OPENING) || (array.contains(OPENING_QUOTES) && array.contains(','))
        };
        let is_among_pairs = || {
            let rows = Listing::of(lines.clone()).rows().map(|row| row.text);
            let others = rows.filter(|row| without_name(row).is_none());
            let is_pair = |row| Divider::ALL.iter().any(|sign| sign.split(row).is_some());
            Share::of(others, is_pair).is_at_least_half()
        };
        let mut named = texts.clone().filter_map(without_name).peekable();
        let is_code = lines.have_any(&OPENING)
            && (texts.clone().next().is_some_and(starts_with_array)
                || (named.peek().is_some() && (named.any(is_sure) || !is_among_pairs())));
        let lines = lines.clone();
        is_code.then_some(Self { lines })
    }

    /// Refuses `[{word: "otter"}]`, which has more keys than strings. Its keys would be played.
    pub fn refuse_objects(&self, json_error: &serde_json::Error) -> Result<(), ListError> {
        let is_string = |item| inside_quotes(item).is_some() && quoted_len(item).is_some();
        let strings = self.items().filter(|(_, item)| is_string(item)).count();
        let mut keys = self
            .items()
            .filter(|(_, item)| item.contains(':') && !is_string(item));
        match keys.next() {
            Some((line, _)) if 1 + keys.count() > strings && self.has_strings() => {
                let cause = json_error.to_string();
                Err(ListError::NotJson { line, cause })
            }
            _ => Ok(()),
        }
    }

    pub fn read(&self, take: &mut impl Take) {
        let has_strings = self.has_strings();
        for (line, item) in self.items() {
            let string = inside_quotes(item);
            let text = string.as_deref().unwrap_or(item);
            if !text.is_empty() {
                take(Record {
                    written: item,
                    flaw: (has_strings && string.is_none()).then_some(SkipReason::NotInQuotes),
                    ..Record::new(text, Some(line))
                });
            }
        }
    }

    /// Each item with its line's number, and without the names, comments and brackets around it.
    fn items(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let items = self.lines.clone().without_comments().flat_map(|line| {
            let code = without_comment(without_name(line.text).unwrap_or(line.text));
            let cells = Split::AtSeparators.cells(code);
            cells.map(move |cell| (line.number, cell.trim_matches(is_bracket_or_space)))
        });
        items.filter(|(_, item)| !item.is_empty())
    }

    /// Whether any item has a quote that opens a string, as the apostrophe of `it's` does not.
    fn has_strings(&self) -> bool {
        let opens_string = |part: &str| part.starts_with(OPENING_QUOTES);
        self.items()
            .any(|(_, item)| item.split([' ', ':']).any(opens_string))
    }
}
