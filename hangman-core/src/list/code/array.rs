//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use crate::list::scan::array::{
    OPENING, OPENING_QUOTES, is_bracket_or_space, starts_with_array, without_comment, without_name,
};
use crate::list::{
    record::{Record, Take},
    report::SkipReason,
    scan::{Line, Lines, Mark, Separator, inside_quotes, quoted_len},
};

pub struct Array<'a> {
    lines: Lines<'a>,
}

impl<'a> Array<'a> {
    /// A text is code if it starts with an array, or one of its first lines gives an array a name.
    pub fn find(first_lines: &[Line<'a>], text: &'a str) -> Option<Self> {
        let mut code = first_lines.iter().filter(|line| line.mark != Mark::Comment);
        let is_code =
            names_an_array(code.clone()) || starts_with_array(code.next()?.written.trim());
        is_code.then(|| Self {
            lines: Lines::starting_at(&first_lines[0], text),
        })
    }

    /// The line of the first key, in an array such as `[{word: "otter"}]` that has more keys than strings.
    pub fn first_key_of_objects(&self) -> Option<usize> {
        let is_string = |item| inside_quotes(item).is_some() && quoted_len(item).is_some();
        let is_key = |item: &'a str| item.contains(':') && !is_string(item);
        let (line, _) = self.items().find(|(_, item)| is_key(item))?;
        let keys = self.items().filter(|(_, item)| is_key(item)).count();
        let strings = self.items().filter(|(_, item)| is_string(item)).count();
        (keys > strings && self.has_strings()).then_some(line)
    }

    pub fn read(&self, take: &mut impl Take) {
        let has_strings = self.has_strings();
        for (line, item) in self.items() {
            let string = inside_quotes(item);
            let text = string.as_deref().unwrap_or(item);
            if !text.is_empty() {
                take(Record {
                    written: item,
                    is_quoted: string.is_some(),
                    flaw: (has_strings && string.is_none()).then_some(SkipReason::NotInQuotes),
                    ..Record::new(text, Some(line))
                });
            }
        }
    }

    /// Each item with its line's number, and without the names, comments and brackets around it.
    fn items(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let lines = self.lines.clone().filter(|line| line.mark != Mark::Comment);
        let items = lines.flat_map(|line| {
            let code = line.written.trim();
            let cells = Separator::Any.cells(without_comment(without_name(code).unwrap_or(code)));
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

/// `point = (x, y)` may be a pair. So among other rows, an array must stay open or be one of strings.
fn names_an_array<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> bool {
    let rows = lines.filter(|line| line.mark != Mark::Heading);
    let arrays: Vec<Option<&str>> = rows.map(|line| without_name(line.written)).collect();
    let is_sure = |array: &&str| {
        let array = without_comment(array).trim_end();
        array.ends_with(OPENING) || (array.contains(OPENING_QUOTES) && array.contains([',', '[']))
    };
    arrays.iter().flatten().any(is_sure)
        || (!arrays.is_empty() && arrays.iter().all(Option::is_some))
}
