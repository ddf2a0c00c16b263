//! An array pasted from code, where that is not JSON: it has a name, comments or other quotes.

use std::iter;

use crate::list::{
    findings::Collector,
    record::{Group, Markup, Record, Unused},
    report::{SkipReason, UnusedKind},
    scan::{
        Line, Lines, Mark, Separator,
        array::{
            CLOSING, OPENING, OPENING_QUOTES, is_bracket_or_space, starts_with_array,
            without_comment, without_name,
        },
        inside_quotes,
        names::names_clues,
        quoted_len,
    },
    store::Secret,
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
        let is_string =
            |item: &Item<'_>| inside_quotes(item.text).is_some() && quoted_len(item.text).is_some();
        let is_key = |item: &Item<'_>| item.text.contains(':') && !is_string(item);
        let first = self.items().find(is_key)?;
        let keys = self.items().filter(is_key).count();
        let strings = self.items().filter(is_string).count();
        (keys > strings && self.has_strings()).then_some(first.line)
    }

    pub fn read(&self, collector: &mut Collector<'_, impl Secret>) {
        let has_strings = self.has_strings();
        let has_words = self.items().any(|item| item.name_of_clues.is_none());
        for item in self.items() {
            let string = inside_quotes(item.text);
            let (text, line) = (string.as_deref().unwrap_or(item.text), Some(item.line));
            if let Some(name) = item.name_of_clues.filter(|_| has_words) {
                collector.note_unused(&Unused::new(UnusedKind::Array, text, line).under(name));
            } else if !text.is_empty() {
                collector.take(&Record {
                    written: item.text,
                    is_quoted: string.is_some(),
                    markup: Markup::SkippedInAnArray,
                    group: item.group,
                    flaw: (has_strings && string.is_none()).then_some(SkipReason::NotInQuotes),
                    ..Record::new(text, line)
                });
            }
        }
    }

    fn items(&self) -> impl Iterator<Item = Item<'a>> {
        let lines = self.lines.clone().filter(|line| line.mark != Mark::Comment);
        let cells = lines.flat_map(|line| {
            let code = line.written.trim();
            let array = without_name(code).unwrap_or(code);
            let name = &code[..code.len() - array.len()];
            let cells = Separator::Any.cells(without_comment(array));
            // The name goes with the first cell.
            let names = iter::once(name).chain(iter::repeat(""));
            names
                .zip(cells)
                .map(move |(name, cell)| (line.number, name, cell))
        });
        let mut place = Place::default();
        let items = cells.map(move |(line, name, cell)| place.pass(line, name, cell));
        items.filter(|item| !item.text.is_empty())
    }

    /// Whether any item has a quote that opens a string, as the apostrophe of `it's` does not.
    fn has_strings(&self) -> bool {
        let opens_string = |part: &str| part.starts_with(OPENING_QUOTES);
        self.items()
            .any(|item| item.text.split([' ', ':']).any(opens_string))
    }
}

struct Item<'a> {
    line: usize,
    /// Without the names, comments and brackets around it.
    text: &'a str,
    /// The name of its array, if that is one such as `hints`.
    name_of_clues: Option<&'a str>,
    group: Option<Group>,
}

/// Where the reading is among the arrays and their brackets.
#[derive(Default)]
struct Place<'a> {
    name_of_clues: Option<&'a str>,
    /// How many brackets are open, and how many cells have opened any.
    depth: usize,
    openings: u32,
    /// The line on which brackets with no name last opened, as those of `(otter, loutre)` do.
    unnamed_line: usize,
}

impl<'a> Place<'a> {
    /// Goes past a cell. `name` is what stands before it on its line, if it starts a named array.
    fn pass(&mut self, line: usize, name: &'a str, cell: &'a str) -> Item<'a> {
        let (before, rest) =
            cell.split_at(cell.len() - cell.trim_start_matches(is_bracket_or_space).len());
        let (text, after) = rest.split_at(rest.trim_end_matches(is_bracket_or_space).len());
        if !name.is_empty() {
            let mut identifiers = name.split(|c: char| !c.is_alphanumeric() && c != '_');
            self.name_of_clues = identifiers.find(|identifier| names_clues(identifier));
        } else if self.depth == 0 && before.contains(OPENING) {
            (self.name_of_clues, self.unnamed_line) = (None, line);
        }
        self.count_brackets(before);
        let group = match self.depth {
            2.. => Some(Group::InAnInnerArray(self.openings)),
            _ if line == self.unnamed_line => Some(Group::InALine(self.openings)),
            _ => None,
        };
        self.count_brackets(after);
        Item {
            line,
            text,
            name_of_clues: self.name_of_clues,
            group,
        }
    }

    fn count_brackets(&mut self, signs: &str) {
        let opened = signs.matches(OPENING).count();
        self.openings += u32::from(opened > 0);
        self.depth = (self.depth + opened).saturating_sub(signs.matches(CLOSING).count());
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
