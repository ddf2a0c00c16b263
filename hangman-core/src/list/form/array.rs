//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use alloc::string::ToString;

use crate::list::{
    record::Record,
    report::{ListError, SkipReason},
    text::{
        cells::{OPENING, QUOTES, Split, inside_quotes, quoted_len},
        code::{is_bracket_or_space, opens_array, without_comment, without_name},
        lines::Lines,
    },
};

pub struct Array<'a> {
    lines: Lines<'a>,
}

impl<'a> Array<'a> {
    /// The text is code if it starts with an array, or any line gives one a name.
    pub fn find(lines: &Lines<'a>) -> Option<Self> {
        let mut texts = lines.clone().without_comments().map(|line| line.text);
        let is_code = lines.have_any(&OPENING)
            && (texts.next().is_some_and(opens_array)
                || texts.any(|text| without_name(text).is_some()));
        let lines = lines.clone();
        is_code.then_some(Self { lines })
    }

    /// Refuses `[{word: "otter"}]`, which has more keys than strings. Its keys would be played.
    pub fn refuse_objects(&self, json_error: &serde_json::Error) -> Result<(), ListError> {
        let is_string = |item| inside_quotes(item).is_some() && quoted_len(item).is_some();
        let strings = self.items().filter(|(_, item)| is_string(item)).count();
        let mut keys = (self.items()).filter(|(_, item)| item.contains(':') && !is_string(item));
        match keys.next() {
            Some((line, _)) if 1 + keys.count() > strings && self.has_strings() => {
                let cause = json_error.to_string();
                Err(ListError::NotJson { line, cause })
            }
            _ => Ok(()),
        }
    }

    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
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
        let opens_string =
            |part: &str| QUOTES.iter().any(|&(opening, _)| part.starts_with(opening));
        self.items()
            .any(|(_, item)| item.split([' ', ':']).any(opens_string))
    }
}
