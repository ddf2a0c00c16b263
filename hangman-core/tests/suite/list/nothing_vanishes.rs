//! Whatever a file holds, no text that could be an entry goes without a word to its author.
//!
//! Each line, and each string of JSON, has a word of its own. That must be somewhere in the list's
//! report, which has the entries, clues, categories, titles, skipped lines and the doubt.

use hangman_core::SkipReason;
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::Value;

use super::support::read;
use crate::support::seeded;

/// `@` stands for the line's own word, and `%` for the same with a capital.
const ROWS: &[&str] = &[
    "@",
    "%",
    "% two",
    "**@**",
    "- @",
    "• %",
    "1. @",
    "2 %",
    "a) @",
    "B. %",
    "@ - one",
    "% - One two",
    "@: one",
    "@=one",
    "@ (one)",
    "@,one",
    "%;One",
    "@\tone",
    "one,@",
    ",@",
    "| @ | one |",
    "@ 12",
    "\"@\"",
    "- **%:** one",
    "% is on Friday!",
    "@, one, two",
    "#NAME?,@",
    "Hint: @",
];
/// These may go in silence: blank lines, rules, comments, headers, and marked headings.
const OTHERS: &[&str] = &[
    "",
    "",
    "",
    "=====",
    "---",
    "```",
    "~~~",
    "# note",
    "word",
    "word,clue",
    "Term\tMeaning",
    "clue,word",
    "word - clue",
    "| Word | Clue |",
    "Birds:",
    "## Birds",
    "Birds:,Fish:",
];

/// Whether a line is bold or underlined, or heads rows with labels. It may then be a heading, which
/// makes no category if it gets no entry.
fn may_be_a_heading(lines: &[&str], index: usize, is_skipped: impl Fn(usize) -> bool) -> bool {
    let is_underline = |line: &&str| line.starts_with(['=', '~']) || *line == "---";
    let next_row = (index + 1..lines.len()).find(|&next| ROWS.contains(&lines[next]));
    let is_after_a_gap = index == 0 || !ROWS.contains(&lines[index - 1]);
    let is_above_a_heading = next_row
        .and_then(|next| lines.get(next + 1))
        .is_some_and(is_underline);
    lines[index] == "**@**"
        || is_above_a_heading
        || lines.get(index + 1).is_some_and(is_underline)
        || (is_after_a_gap && next_row.is_some_and(is_skipped))
}

fn own_word(number: usize) -> String {
    let letter = |place| char::from(b'a' + u8::try_from(place % 26).unwrap());
    format!("zq{}{}x", letter(number / 26), letter(number))
}

/// Most lines are of one kind, as in a real list.
fn any_lines() -> impl Strategy<Value = Vec<&'static str>> {
    select(ROWS).prop_flat_map(|usual| {
        let line = prop_oneof![5 => Just(usual), 2 => select(ROWS), 3 => select(OTHERS)];
        vec(line, 1..12)
    })
}

/// Its strings and its keys `@` are yet to get their own words.
#[derive(Clone, Debug)]
enum Json {
    String,
    Array(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

fn any_json() -> impl Strategy<Value = Json> {
    Just(Json::String).prop_recursive(3, 20, 4, |inner| {
        let key = select(&["@", "@", "@", "word", "words", "clue", "title"]);
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(Json::Array),
            vec((key, inner), 0..4).prop_map(Json::Object),
        ]
    })
}

#[derive(Default)]
struct JsonWriter {
    words: usize,
    /// For each string that may not be ignored: its word, and that of its key if it has one.
    expected: Vec<Vec<String>>,
}

impl JsonWriter {
    fn word(&mut self) -> String {
        self.words += 1;
        own_word(self.words)
    }

    /// The docs say that other fields are ignored beside a word or a list that is named as such, and
    /// that so is a field such as `title`.
    fn write(&mut self, json: &Json, key: Option<&str>, is_ignored: bool) -> Value {
        match json {
            Json::String => {
                let word = self.word();
                if !is_ignored {
                    let own = [Some(&*word), key].into_iter().flatten();
                    self.expected.push(own.map(String::from).collect());
                }
                word.into()
            }
            Json::Array(items) => {
                let start = self.expected.len();
                let array = items
                    .iter()
                    .map(|item| self.write(item, None, is_ignored))
                    .collect();
                // An array of clues is reported as a whole, by its name.
                if key == Some("clue") {
                    for words in &mut self.expected[start..] {
                        words.push(r#"under "clue""#.into());
                    }
                }
                array
            }
            Json::Object(members) => {
                let is_an_entry = members.iter().any(|(key, _)| key.starts_with("word"));
                let mut object = serde_json::Map::new();
                for (key, value) in members {
                    let is_a_name = *key != "@";
                    let key = if is_a_name {
                        (*key).into()
                    } else {
                        self.word()
                    };
                    if object.contains_key(&key) {
                        continue;
                    }
                    let is_a_field =
                        matches!(value, Json::String) && (is_a_name || names_a_word(json));
                    let is_ignored = is_ignored || is_an_entry || is_a_field;
                    let value = self.write(value, Some(&key), is_ignored);
                    object.insert(key, value);
                }
                object.into()
            }
        }
    }
}

fn names_a_word(json: &Json) -> bool {
    match json {
        Json::String => false,
        Json::Array(items) => items.iter().any(names_a_word),
        Json::Object(members) => members
            .iter()
            .any(|(key, value)| key.starts_with("word") || names_a_word(value)),
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_line_is_used_or_reported(lines in any_lines()) {
        let written = lines.iter().enumerate().map(|(index, line)| {
            let word = own_word(index);
            line.replace('@', &word).replace('%', &word.replacen('z', "Z", 1))
        });
        let text = written.collect::<Vec<_>>().join("\n");
        // A refusal loses nothing in silence.
        if let Ok(list) = read(&text) {
            let report = list.to_string().to_lowercase();
            let is_skipped = |index: usize| list.skipped().entries().iter().any(|each| each.line == index + 1);
            for (index, line) in lines.iter().enumerate() {
                // A line's entry may also be one of its other words, which other lines have too.
                let is_its_entry = |word: &&str| line.to_lowercase().contains(word) && report.contains(&format!("\n  {word}"));
                let is_used = report.contains(&own_word(index)) || ["one", "hint"].iter().any(is_its_entry);
                let may_go = OTHERS.contains(line) || may_be_a_heading(&lines, index, is_skipped);
                prop_assert!(may_go || is_used || is_skipped(index), "line {} of\n{text}\n{report}", index + 1);
            }
        }
    }

    #[test]
    fn each_string_of_json_is_used_or_reported(json in any_json()) {
        let mut writer = JsonWriter::default();
        let text = writer.write(&json, None, false).to_string();
        if let Ok(list) = read(&text) {
            let report = list.to_string().to_lowercase();
            // An object is reported as a whole, by one of its strings.
            let skipped = list.skipped().entries();
            let skips_an_object = skipped.iter().any(|each| each.reason == SkipReason::NoWordKey);
            for words in writer.expected {
                let is_there = words.iter().any(|word| report.contains(word));
                prop_assert!(is_there || skips_an_object, "{words:?} of {text}\n{report}");
            }
        }
    }
}
