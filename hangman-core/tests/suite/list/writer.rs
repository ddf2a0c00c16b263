//! Writing a known list in each form that `docs/word-lists.md` names.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Entry {
    pub word: String,
    /// Empty if it has none.
    pub clue: String,
    /// Empty if it has none. The entries of one category stand together.
    pub category: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Lines,
    /// All the words of a category in one line, with this between them.
    OneLine(&'static str),
    /// A comma ends each line.
    Wrapped,
    Counted,
    Code,
    /// With this between each word and its clue. If that opens a bracket, the clue closes it.
    Pairs(&'static str),
    /// Only a space stands before a clue, which starts in another script.
    Script,
    /// Each clue is indented under its word.
    CluesBelow,
    Table(char),
    /// A word and its clue in each row, and no header.
    BareTable(char),
    Markdown,
    Anki,
    CategoryColumns(char),
    JsonArrays,
    JsonGroups,
    JsonObjects,
    JsonMap,
}

impl Form {
    pub fn has_clues(self) -> bool {
        use Form::{Anki, JsonObjects, Markdown, Table};
        self.needs_clues() || matches!(self, Table(_) | Markdown | Anki | JsonObjects)
    }

    pub fn needs_clues(self) -> bool {
        use Form::{BareTable, CluesBelow, JsonMap, Pairs, Script};
        matches!(
            self,
            Pairs(_) | Script | CluesBelow | BareTable(_) | JsonMap
        )
    }

    /// Whether it is typed as a page, with a line for each entry, and so may have a title, labels and a footer.
    pub fn is_a_page(self) -> bool {
        matches!(
            self,
            Self::Lines | Self::Pairs(_) | Self::Script | Self::CluesBelow
        )
    }

    pub fn has_categories(self) -> bool {
        self != Self::Code
    }

    pub fn needs_categories(self) -> bool {
        matches!(self, Self::CategoryColumns(_) | Self::JsonGroups)
    }
}

const NOTE: &str = " (noun)";
pub const TITLE: &str = "Our words this term";
pub const FOOTER: &str = "Learn them by Monday!";

/// A form, and the choices that it leaves to the writer. Each form ignores those that it lacks.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Style {
    pub form: Form,
    /// A bullet, a number as `N`, a letter as `L`, or a Roman number as `R`.
    pub label: &'static str,
    /// A category's heading, with its name as `N`. In a table, none means a column.
    pub heading: Option<&'static str>,
    /// For the word, the clue and the category.
    pub names: [&'static str; 3],
    /// What stands between a title and the list, if there is a title.
    under_the_title: Option<&'static str>,
    has_footer: bool,
    /// Whether the words of a page are bold.
    pub is_bold: bool,
    /// Whether lines or pairs have the header that they can do without.
    pub has_header: bool,
    /// Whether the word is a table's last column.
    is_reversed: bool,
}

pub fn any_style(form: Form) -> impl Strategy<Value = Style> {
    let labels = &[
        "- ", "* ", "•\t", "☐ ", "- [ ] ", "N. ", "N) ", "N.\t", "L) ", "(L) ", "R. ",
    ];
    let label = prop_oneof![Just(""), select(labels)];
    let heading = select(&[
        None,
        Some("N:"),
        Some("[N]"),
        Some("## N"),
        Some("\n**N**"),
        Some("\nN\n-----"),
    ]);
    let under_the_title = prop_oneof![
        Just(None),
        select(&[Some("\n"), Some("\n\n"), Some("\n=====\n")])
    ];
    let names = select(&[
        ["word", "clue", "topic"],
        ["Term", "Definition", "Level"],
        ["Answer", "Question", "Theme"],
        ["Front", "Back", "Difficulty"],
        ["Palabra", "Pista", "Tema"],
    ]);
    let choices = (
        any::<[bool; 2]>(),
        prop::bool::weighted(0.2),
        prop::bool::weighted(0.15),
    );
    (label, heading, names, under_the_title, choices).prop_map(
        move |(
            label,
            heading,
            names,
            under_the_title,
            ([has_header, is_reversed], is_bold, has_footer),
        )| Style {
            form,
            label,
            heading,
            names,
            under_the_title,
            has_footer,
            is_bold,
            has_header: has_header && matches!(form, Form::Lines | Form::Pairs(_)),
            is_reversed,
        },
    )
}

impl Style {
    pub fn write(&self, list: &[Entry]) -> String {
        let words = |group: &[Entry]| -> Vec<String> {
            group.iter().map(|each| each.word.clone()).collect()
        };
        let json = |value: Value| self.fenced(format!("{value:#}"));
        match self.form {
            Form::Lines => self.listed("word", list, |each| self.word(each)),
            Form::Pairs(divider) => self.listed(
                &pair("word", divider.trim_start_matches(NOTE), "clue"),
                list,
                |each| {
                    let clue = if divider == "\t" {
                        cell(&each.clue, '\t')
                    } else {
                        each.clue.clone()
                    };
                    pair(&self.word(each), divider, &clue)
                },
            ),
            Form::Script => self.listed("", list, |each| pair(&self.word(each), " ", &each.clue)),
            Form::CluesBelow => self.listed("", list, |each| {
                pair(&self.word(each), "\n    ", &each.clue)
            }),
            Form::BareTable(separator) => self.under_headings(list, |group| {
                group
                    .iter()
                    .map(|each| row(&[&each.word, &each.clue], separator))
                    .collect()
            }),
            Form::Wrapped => self.under_headings(list, |group| vec![words(group).join(",\n")]),
            Form::OneLine(gap) => self.under_headings(list, |group| vec![words(group).join(gap)]),
            Form::Counted => self.under_headings(list, |group| {
                words(group)
                    .iter()
                    .map(|word| format!("{word},512"))
                    .collect()
            }),
            Form::Code => self.fenced(format!("words = ['{}']  # mine", words(list).join("', '"))),
            Form::Table(_) | Form::Markdown => self.table(list),
            Form::Anki => {
                let notes = list
                    .iter()
                    .map(|each| row(&[each.category, &each.word, &each.clue], '\t'));
                format!(
                    "#separator:tab\n#html:false\n#deck column:1\n{}",
                    lines(notes)
                )
            }
            Form::CategoryColumns(separator) => self.category_columns(list, separator),
            Form::JsonArrays => json(under_keys(list, |group| words(group).into())),
            Form::JsonGroups => json(
                groups(list)
                    .map(|group| json!({"name": group[0].category, "items": words(group)}))
                    .collect(),
            ),
            Form::JsonObjects => {
                let object = |each: &Entry| -> Value {
                    let fields = [&*each.word, &each.clue, each.category];
                    self.names.into_iter().zip(fields).collect()
                };
                json(list.iter().map(object).collect())
            }
            Form::JsonMap => json(under_keys(list, |group| {
                group
                    .iter()
                    .map(|each| (&*each.word, &*each.clue))
                    .collect()
            })),
        }
    }

    /// The entries whose words are the first thing in a line.
    pub fn line_starts<'a>(&self, list: &'a [Entry]) -> Vec<&'a Entry> {
        match self.form {
            form if form.is_a_page() && self.label.is_empty() => list.iter().collect(),
            Form::Wrapped | Form::Counted | Form::Table(_) | Form::BareTable(_) => {
                list.iter().collect()
            }
            Form::OneLine(_) => groups(list).map(|group| &group[0]).collect(),
            _ => Vec::new(),
        }
    }

    fn labelled(&self, index: usize, text: &str) -> String {
        let label = self
            .label
            .replace('N', &(index + 1).to_string())
            .replace('L', &"abcdefgh"[index..=index])
            .replace(
                'R',
                ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"][index],
            );
        label + text
    }

    fn word(&self, entry: &Entry) -> String {
        let stars = if self.is_bold { "**" } else { "" };
        format!("{stars}{}{stars}", entry.word)
    }

    fn under_headings(&self, list: &[Entry], rows: impl Fn(&[Entry]) -> Vec<String>) -> String {
        lines(groups(list).flat_map(|group| {
            let heading = self.heading.unwrap_or("N:").replace('N', group[0].category);
            (!group[0].category.is_empty())
                .then_some(heading)
                .into_iter()
                .chain(rows(group))
        }))
    }

    /// One line for each entry.
    fn listed(&self, header: &str, list: &[Entry], line: impl Fn(&Entry) -> String) -> String {
        let body = self.under_headings(list, |group| {
            group
                .iter()
                .enumerate()
                .map(|(index, each)| self.labelled(index, &line(each)))
                .collect()
        });
        let mut page = String::new();
        if self.has_header {
            page = format!("{header}\n");
        } else if let Some(under) = self.under_the_title {
            page = format!("{TITLE}{under}");
        }
        page += &body;
        if self.has_footer {
            page = format!("{page}\n\n{FOOTER}");
        }
        page
    }

    fn fenced(&self, code: String) -> String {
        if self.under_the_title.is_some() {
            return format!("Here is your list:\n\n```\n{code}\n```\n\nHave fun!");
        }
        code
    }

    fn table(&self, list: &[Entry]) -> String {
        let has_column = self.heading.is_none() && !list[0].category.is_empty();
        let has_clues = !list[0].clue.is_empty();
        let line = |[word, clue, category]: [&str; 3]| {
            let cells = [
                Some(word),
                has_clues.then_some(clue),
                has_column.then_some(category),
            ];
            let mut cells: Vec<&str> = cells.into_iter().flatten().collect();
            if self.is_reversed {
                cells.reverse();
            }
            match self.form {
                Form::Table(separator) => row(&cells, separator),
                _ => format!("| {} |", cells.join(" | ")),
            }
        };
        let rows = |group: &[Entry]| -> Vec<String> {
            group
                .iter()
                .map(|each| line([&each.word, &each.clue, each.category]))
                .collect()
        };
        // Alone, only `word` heads a column, and only in the first line.
        let mut top = vec![line(["Word", "", ""])];
        if has_clues || has_column {
            top = Vec::from_iter(self.under_the_title.map(|_| "Class 4B, Monday".into()));
            top.push(line(self.names));
        }
        top.extend((self.form == Form::Markdown).then(|| line(["---"; 3])));
        top.push(if has_column {
            lines(rows(list))
        } else {
            self.under_headings(list, rows)
        });
        lines(top)
    }

    fn category_columns(&self, list: &[Entry], separator: char) -> String {
        let line = |cell: &dyn Fn(&[Entry]) -> String| {
            let cells: Vec<String> = groups(list).map(cell).collect();
            row(
                &cells.iter().map(|cell| &**cell).collect::<Vec<_>>(),
                separator,
            )
        };
        let rows = (0..groups(list).map(<[Entry]>::len).max().unwrap()).map(|index| {
            line(&|group| {
                group
                    .get(index)
                    .map_or(String::new(), |each| self.labelled(index, &each.word))
            })
        });
        format!(
            "{}\n{}",
            line(&|group| format!("{}:", group[0].category)),
            lines(rows)
        )
    }
}

pub fn groups(list: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    list.chunk_by(|one, next| one.category == next.category)
}

fn under_keys(list: &[Entry], value: impl Fn(&[Entry]) -> Value) -> Value {
    if list[0].category.is_empty() {
        return value(list);
    }
    groups(list)
        .map(|group| (group[0].category, value(group)))
        .collect()
}

fn pair(word: &str, divider: &str, clue: &str) -> String {
    let end = if divider.contains('(') && !divider.contains(NOTE) {
        ")"
    } else {
        ""
    };
    format!("{word}{divider}{clue}{end}")
}

/// A cell as a spreadsheet saves it.
fn cell(text: &str, separator: char) -> String {
    if text.contains(['"', separator]) {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text.into()
}

fn row(cells: &[&str], separator: char) -> String {
    let cells: Vec<String> = cells.iter().map(|text| cell(text, separator)).collect();
    cells.join(&separator.to_string())
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines).join("\n")
}
