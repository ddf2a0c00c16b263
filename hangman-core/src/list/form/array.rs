//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use crate::list::{
    record::{Record, Take},
    report::{ListError, SkipReason},
    text::{
        Lines, Listing, OPENING, OPENING_QUOTES, Share, Split, divider_in, inside_quotes,
        is_bracket_or_space, quoted_len, starts_with_array, without_comment, without_name,
    },
};

pub struct Array<'a> {
    lines: Lines<'a>,
}

impl<'a> Array<'a> {
    /// The text is code if it starts with an array, or a line gives one a name.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let is_code = lines.have_any(&OPENING) && (starts_as_code(lines) || names_an_array(lines));
        is_code.then(|| Self {
            lines: lines.clone(),
        })
    }

    /// Refuses `[{word: "otter"}]`, which has more keys than strings. Its keys would be played.
    pub fn refuse_objects(&self, json_error: &serde_json::Error) -> Result<(), ListError> {
        let is_string = |item| inside_quotes(item).is_some() && quoted_len(item).is_some();
        let is_key = |item: &'a str| item.contains(':') && !is_string(item);
        let Some((line, _)) = self.items().find(|(_, item)| is_key(item)) else {
            return Ok(());
        };
        let keys = self.items().filter(|(_, item)| is_key(item)).count();
        let strings = self.items().filter(|(_, item)| is_string(item)).count();
        if keys > strings && self.has_strings() {
            let cause = json_error.to_string();
            return Err(ListError::NotJson { line, cause });
        }
        Ok(())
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

fn starts_as_code(lines: &Lines<'_>) -> bool {
    let first = lines.clone().without_comments().next();
    first.is_some_and(|line| starts_with_array(line.text))
}

/// Among pairs, `point = (x, y)` is a pair too: there the array must have several strings, or stay open.
fn names_an_array(lines: &Lines<'_>) -> bool {
    let mut arrays = lines
        .clone()
        .without_comments()
        .filter_map(|line| without_name(line.text));
    if arrays.clone().next().is_none() {
        return false;
    }
    let is_sure = |array: &str| {
        let array = without_comment(array).trim_end();
        array.ends_with(OPENING) || (array.contains(OPENING_QUOTES) && array.contains(','))
    };
    let rows = Listing::of(lines.clone()).rows().map(|row| row.text);
    let others = rows.filter(|row| without_name(row).is_none());
    let is_pair = |row| divider_in(row).is_some();
    arrays.any(is_sure) || !Share::of(others, is_pair).is_at_least_half()
}
