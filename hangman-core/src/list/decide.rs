//! How a list is to be read. Every rule of thumb is here, as a function with its reason.
//!
//! [`form_of`] is the whole order of questions, and [`doubt_about`] names the answers that were only
//! guesses. "Most" always means more than half.

use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::collections::{HashMap, HashSet};

use serde::de::Error;

use super::{
    Doubt, ListError,
    advice::{self, Question},
    form::{
        Form,
        array::{self, Array},
        columns::CategoryColumns,
        json::Json,
        pairs::{Divider, Pairs},
        plain::Plain,
        table::Table,
    },
    limits::{MAX_HEADER_BYTES, MAX_SHOWN_CHARS},
    text::{
        cells::{
            OPENING, SEPARATORS, Split, bare, inside_quotes, is_digit, is_filler, is_in_a_number,
            is_tagged, quoted_len,
        },
        directives::{Anki, excel_separator},
        header::{Columns, Header},
        lines::{Line, Lines, line_of},
        listing::{BULLETS, Labels, Listing, split_count, without_label, without_sure_label},
        names::{
            CATEGORY_NAMES, OTHER_NAMES, SURE_WORD_NAMES, WORD_NAMES, goes_with_a_word, is_among,
            preferred,
        },
        tree::{Kind, Tree, Value},
    },
    word_list::folded,
};
use crate::engine::Word;

/// What may stand between columns that have names, in order of preference.
const COLUMN_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// A header is among this many lines; those above it are a title.
const HEADER_LINES: usize = 5;
/// With fewer lines, one comma says too little about whether the entries are titles.
const FEWEST_TITLES: usize = 3;
/// An object with more strings than this maps words to clues, whatever its keys are.
const MAX_STRINGS_OF_AN_ENTRY: usize = 50;

/// What the entries are to become. A word has no digit and no comma, so those are never part of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Words,
    Phrases,
}

/// The first form that fits, from the most to the least plainly marked. It is an error if the text
/// fits one in which the secrets cannot be told from the clues.
pub fn form_of(text: &str, target: Target) -> Result<Form<'_>, ListError> {
    let lines = Lines::new(text);
    let json_error = match tree_of(&lines) {
        Ok(tree) => return json_of(tree).map(Form::Json),
        Err(error) => error,
    };
    let whole = Listing::of(lines.clone());
    if let Some(table) = exported_by_anki(&lines) {
        return Ok(Form::Table(table));
    }
    if let Some(header) = header_of(&lines) {
        return table_under(header, &whole, target).map(Form::Table);
    }
    if let Some(columns) = row_of_headings(&lines) {
        return Ok(Form::CategoryColumns(columns));
    }
    refuse_yaml(&whole, &json_error)?;
    if is_array(&lines) {
        let array = Array { lines };
        refuse_keys_in_code(&array, &json_error)?;
        return Ok(Form::Array(array));
    }
    if let Some(pairs) = pairs_under_a_header(&whole, target) {
        return Ok(Form::Pairs(pairs));
    }
    let listing = listing_of(whole, target);
    if let Some(divider) = divider_of(&listing) {
        refuse_categories_first(&listing, divider)?;
        return Ok(pairs(listing, divider));
    }
    refuse_unnamed_columns(&listing)?;
    let split = split_of(&listing, target);
    Ok(Form::Plain(Plain { listing, split }))
}

/// Where a header or JSON says that an entry is a secret, `M*A*S*H` is played. Elsewhere such signs
/// are more likely markup, as in `<b>vole</b>`.
pub fn allows_markup(form: &Form<'_>) -> bool {
    match form {
        Form::Json(_) | Form::CategoryColumns(_) => true,
        Form::Table(table) => table.columns.word_name.is_some(),
        _ => false,
    }
}

// Doubts

/// The first guess that was made about this form. A file that names its columns leaves none.
pub fn doubt_about(form: &Form<'_>, text: &str) -> Option<Doubt> {
    match form {
        Form::Json(json) => {
            let first = first_of_json_pairs(json)?;
            Some(Doubt::new(
                &Question::JsonPairs,
                line_of(first, text),
                first,
                "",
            ))
        }
        Form::Pairs(pairs) if pairs.columns.word_name.is_none() => {
            doubt_about_pairs(&pairs.listing, pairs.divider)
        }
        Form::Table(table) if table.columns == Columns::of_pairs() => {
            doubt_about_pairs(&table.body, Divider::Tab)
        }
        Form::Plain(plain) => doubt_about_plain(plain),
        _ => None,
    }
}

/// `[["otter", "swims"], ["badger", "digs"]]` may be entries with their clues.
fn first_of_json_pairs(json: &Json) -> Option<&str> {
    let is_pair = |item: Value<'_>| {
        item.kind() == Kind::Array && item.items().map(Value::kind).eq([Kind::String; 2])
    };
    // The first entry would come just after its pair, and that just after the array of pairs.
    let outer = json.tree.value(json.first.checked_sub(2)?);
    (outer.kind() == Kind::Array && outer.items().all(is_pair))
        .then(|| json.tree.value(json.first).text())
}

fn doubt_about_pairs(listing: &Listing<'_>, divider: Divider) -> Option<Doubt> {
    let header = format!("word{}clue", divider.as_str());
    let doubt = |question, line: Line<'_>| {
        let entry = divider
            .split(line.text)
            .map_or(line.text, |(entry, _)| entry);
        Doubt::new(&question, line.number, entry, &header)
    };
    if divider == Divider::Colon {
        let (line, (_, clue)) =
            (listing.lines()).find_map(|line| Some((line, divider.split(line.text)?)))?;
        return Some(doubt(Question::ClueAfterColon(clue), line));
    }
    if has_unsure_numbers(listing) {
        return Some(doubt(Question::NumberAtTheStart, listing.lines().next()?));
    }
    let alone = (listing.lines()).find(|line| divider.split(line.text).is_none())?;
    Some(doubt(Question::NoClue, alone))
}

fn doubt_about_plain(Plain { listing, split }: &Plain<'_>) -> Option<Doubt> {
    let cells = (listing.lines())
        .flat_map(|line| split.cells(line.text).map(move |cell| (line.number, cell)));
    let entries = cells.filter(|(_, cell)| !cell.trim().is_empty());
    let is_in_most = |&sign: &char| {
        listing.source.have_any(&[sign])
            && Share::of(entries.clone(), |(_, entry)| entry.contains(sign)).is_most()
    };
    let ends_in_a_number = |row: Line<'_>| {
        split_count(row.text).is_some_and(|(_, gap)| gap.trim_matches(' ').is_empty())
    };

    let mut first = entries.clone().next()?;
    let question = if *split == Split::AtSpaces && entries.clone().nth(1).is_some() {
        Question::OneLine
    } else if has_unsure_numbers(listing) {
        Question::NumberAtTheStart
    } else if listing
        .rows()
        .filter(|row| listing.content(row.text).is_some())
        .all(ends_in_a_number)
    {
        Question::NumberAtTheEnd
    } else {
        let sign = [',', ';', ':'].into_iter().find(is_in_most)?;
        first = entries.clone().find(|(_, entry)| entry.contains(sign))?;
        Question::SameSign(sign)
    };
    Some(Doubt::new(&question, first.0, first.1, "word"))
}

// JSON and code

/// JSON may have comments above it, and a Markdown fence around it.
fn tree_of(lines: &Lines<'_>) -> serde_json::Result<Tree> {
    let first = lines.clone().without_comments().next();
    let first = first.filter(|line| line.text.starts_with(['[', '{']));
    let first = first.ok_or_else(|| Error::custom("it does not start with [ or {"))?;
    let json = first.onwards.trim_end().trim_end_matches('`');
    // Empty lines take the place of those above, so that a mistake is reported on its own line.
    Tree::parse(&match first.number - 1 {
        0 => Cow::Borrowed(json),
        above => Cow::Owned("\n".repeat(above) + json),
    })
}

/// Keys are played only where there is no other kind of entry. The names of fields are never played:
/// those of unnamed objects, and keys that mostly repeat.
fn json_of(tree: Tree) -> Result<Json, ListError> {
    let mut json = Json {
        tree,
        is_map: false,
        wrappers: HashSet::new(),
        first: 0,
    };
    let mut found = survey(&json);
    let is_refused = found.first.is_none() || !json.tree.value(0).names_a_word();
    let mut field = found.unnamed.take().filter(|_| is_refused);
    if field.is_none() && found.first.is_none() {
        json.is_map = true;
        found = survey(&json);
        let mut keys = Vec::new();
        json.walk(&mut |value, _| keys.push(value), &mut |_, _| {});
        field = if_mostly_repeats(keys.into_iter().map(|value| (value.key(), value.key())))
            .map(String::from);
    }
    if let Some(field) = field {
        let key = field.chars().take(MAX_SHOWN_CHARS).collect();
        return Err(ListError::UnnamedKeys { key });
    }
    Ok(Json {
        wrappers: found.wrappers,
        first: found.first.unwrap_or(0),
        ..json
    })
}

#[derive(Default)]
struct Survey {
    /// Where the first entry is in the tree.
    first: Option<usize>,
    /// The first key of the first unnamed object.
    unnamed: Option<String>,
    /// The keys that hold every entry.
    wrappers: HashSet<String>,
}

fn survey(json: &Json) -> Survey {
    let (mut found, mut entries, mut held) = (Survey::default(), 0, HashMap::new());
    json.walk(
        &mut |value, record| {
            if record.flaw.is_none() {
                entries += 1;
                found.first.get_or_insert(value.span().start);
            } else if found.unnamed.is_none() {
                found.unnamed = value.strings().next().map(|(key, _)| key.into());
            }
        },
        &mut |key, count| *held.entry(key).or_insert(0) += count,
    );
    let wrappers = held
        .into_iter()
        .filter(|&(_, count)| count >= entries.max(1));
    Survey {
        wrappers: wrappers.map(|(key, _)| key.into()).collect(),
        ..found
    }
}

/// What a JSON array or object is to the list.
pub(crate) enum Role<'a> {
    /// One entry, with this string as its word.
    Entry(Value<'a>),
    /// Fields that name no word, such as `{"title": "Jaws", "tags": ["sea"]}`, and the first one's text.
    Unnamed(&'a str),
    /// It holds entries, or maps words to their clues.
    Group,
}

/// An object that is one of a number of rows has fields. Any other object may be a map in which one
/// word happens to be "answer", so it takes more names to show that it has fields.
pub(crate) fn role_of(object: Value<'_>, is_row: bool) -> Role<'_> {
    let is_name = |key| goes_with_a_word(key) || is_among(OTHER_NAMES, key);
    let strings = object.strings().take(MAX_STRINGS_OF_AN_ENTRY + 1).count();
    if strings > MAX_STRINGS_OF_AN_ENTRY {
        return Role::Group;
    }
    let members = object.members().count();
    let names = || object.strings().filter(|(key, _)| is_name(key)).count();
    if let Some(word) = preferred(WORD_NAMES, object.strings()) {
        let is_sure = || is_among(SURE_WORD_NAMES, word.key()) && (strings == 1 || names() > 0);
        let has_fields = is_row || is_sure() || (1 + names()) * 2 > members;
        return if has_fields {
            Role::Entry(word)
        } else {
            Role::Group
        };
    }
    let has_fields = !object.names_a_word() && ((is_row && members > 1) || names() == members);
    let mut texts =
        (object.strings()).filter(|(key, _)| has_fields && !is_among(CATEGORY_NAMES, key));
    texts
        .next()
        .map_or(Role::Group, |(_, first)| Role::Unnamed(first.text()))
}

/// The objects in a group are rows if the first two share a key. In an array they are also rows if
/// there is only one, or some name a word.
pub(crate) fn holds_rows(group: Value<'_>) -> bool {
    let mut objects = group.items().filter(|item| item.kind() == Kind::Object);
    let (first, second) = (objects.next(), objects.next());
    let key = first.and_then(|first| first.members().next());
    let are_alike = key
        .zip(second)
        .is_some_and(|((key, _), second)| second.members().any(|(other, _)| other == key));
    are_alike || (group.kind() == Kind::Array && (second.is_none() || group.names_a_word()))
}

/// `- word: otter` with `clue: swims` indented below it is an object in YAML.
fn refuse_yaml(listing: &Listing<'_>, json_error: &serde_json::Error) -> Result<(), ListError> {
    let has_key = |line: Line<'_>| Divider::Colon.split(line.text).is_some();
    let indent = |line: Line<'_>| line.written.len() - line.written.trim_start().len();
    let is_object = |&(first, next): &(Line<'_>, Line<'_>)| {
        first.text.starts_with("- ")
            && has_key(first)
            && indent(next) > indent(first)
            && !next.text.starts_with(BULLETS)
            && (has_key(next) || next.text.ends_with(':'))
    };
    let lines = (listing.source.have_any(&[':'])).then(|| listing.source.clone());
    let object = lines.and_then(|lines| lines.clone().zip(lines.skip(1)).find(is_object));
    object.map_or(Ok(()), |(first, _)| {
        Err(ListError::NotJson {
            line: first.number,
            cause: json_error.to_string(),
        })
    })
}

/// The text is code if it starts with an array, or any line gives one a name.
fn is_array(lines: &Lines<'_>) -> bool {
    let mut texts = lines.clone().without_comments().map(|line| line.text);
    lines.have_any(&OPENING)
        && (texts.next().is_some_and(array::opens)
            || texts.any(|text| array::without_name(text).is_some()))
}

/// More keys than strings are objects in code, or JSON with a mistake in it.
fn refuse_keys_in_code(array: &Array<'_>, json_error: &serde_json::Error) -> Result<(), ListError> {
    let is_string = |item| inside_quotes(item).is_some() && quoted_len(item).is_some();
    let strings = array.items().filter(|(_, item)| is_string(item)).count();
    let mut keys = (array.items()).filter(|(_, item)| item.contains(':') && !is_string(item));
    match keys.next() {
        Some((line, _)) if 1 + keys.count() > strings && array.has_strings() => {
            let cause = json_error.to_string();
            Err(ListError::NotJson { line, cause })
        }
        _ => Ok(()),
    }
}

// Tables

/// Anki says how its file is laid out. A first row of names is still a header.
fn exported_by_anki<'a>(lines: &Lines<'a>) -> Option<Table<'a>> {
    let anki = Anki::find(lines)?;
    let first = lines.clone().without_comments().next()?;
    let mut body = Listing {
        heading: anki.deck(),
        ..Listing::of(Lines::starting_at(first))
    };
    let columns = match Header::read(first, anki.separator)
        .filter(|header| header.columns.others().count() > 0)
    {
        Some(header) => {
            body = body.below(first);
            header.columns
        }
        None => anki.columns()?,
    };
    Some(Table {
        body,
        separator: anki.separator,
        columns,
    })
}

/// The lines that may be a header. Those inside an array are not.
fn top_lines<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
    let top = lines.clone().without_comments().take(HEADER_LINES);
    top.take_while(|line| !array::opens(line.text))
}

/// A line that names a word and a clue or a category is a header, even under a title. "word" with no
/// other name may be an entry, so it is a header only in the first line, and above something.
fn header_of<'a>(lines: &Lines<'a>) -> Option<Header<'a>> {
    let separators = excel_separator(lines).into_iter().chain(COLUMN_SEPARATORS);
    let headers = |line| (separators.clone()).filter_map(move |sign| Header::read(line, sign));
    let has_another_name = |header: &Header<'_>| header.columns.others().count() > 0;

    let mut with_names = top_lines(lines).flat_map(headers).filter(has_another_name);
    with_names
        .find(|header| !is_a_list_of_words(header))
        .or_else(|| {
            let mut first = headers(top_lines(lines).next()?);
            first.find(|header| !has_another_name(header) && has_line_below(header.line))
        })
}

/// `front, back, left, right` has names among other words. It is no header if it is the last line, or
/// ends in a comma as a wrapped list does. Only `word` with a clue is a header even then.
fn is_a_list_of_words(Header { line, columns, .. }: &Header<'_>) -> bool {
    let is_sure = columns.word_name < Some(SURE_WORD_NAMES.len()) && columns.clue.is_some();
    let goes_on = line.text.ends_with(',') && line.text.contains(", ");
    !is_sure && columns.count > 1 + columns.others().count() && (goes_on || !has_line_below(*line))
}

fn has_line_below(line: Line<'_>) -> bool {
    Lines::starting_at(line).nth(1).is_some()
}

/// Two or more cells that each end in a colon, as in `Mammals:,Birds:`, head a category each.
fn row_of_headings<'a>(lines: &Lines<'a>) -> Option<CategoryColumns<'a>> {
    let mut top = top_lines(lines).filter(|line| line.written.len() <= MAX_HEADER_BYTES);
    top.find_map(|first| {
        let heads_columns = |&separator: &char| {
            let cells = first.text.split(separator).map(bare);
            let headings = Share::of(cells.filter(|cell| !cell.is_empty()), |cell| {
                cell.ends_with(':')
            });
            headings.all >= 2 && headings.passed == headings.all
        };
        let separator = COLUMN_SEPARATORS.into_iter().find(heads_columns)?;
        Some(CategoryColumns { first, separator })
    })
}

fn table_under<'a>(
    header: Header<'a>,
    whole: &Listing<'a>,
    target: Target,
) -> Result<Table<'a>, ListError> {
    let Header {
        line,
        mut separator,
        mut columns,
    } = header;
    if !has_line_below(line) {
        return Err(ListError::OnlyHeader { line: line.number });
    }
    let body = under_a_header(whole.below(line), target);
    columns.count = columns.count.max(padded_width(&body).unwrap_or(0));
    if target == Target::Phrases && columns.count == 1 && is_one_entry_per_line(&body, true) {
        // One column of titles, such as `Run, Rabbit`, is not to be split at its commas.
        separator = '\t';
    } else if excel_separator(&whole.source) != Some(separator) {
        separator = separator_of(&body.source, separator);
    }
    Ok(Table {
        body,
        separator,
        columns,
    })
}

/// A header may have been typed above rows that were saved with another separator than its `own`. If
/// most rows have one, theirs counts.
fn separator_of(rows: &Lines<'_>, own: char) -> char {
    // From the least to the most likely to stand in prose.
    let others = ['\t', '|', ';', ','].into_iter();
    let mut others = others.filter(|&other| other != own && rows.have_any(&[other]));
    let is_theirs = |&other: &char| {
        let rows = rows.clone().without_comments();
        Share::of(rows, |row| is_divided_by(other, own, row.text)).is_most()
    };
    others.find(is_theirs).unwrap_or(own)
}

/// Whether `other`, and not the header's `own` separator, divides this row.
fn is_divided_by(other: char, own: char, row: &str) -> bool {
    let Some(own_at) = row.find(own) else {
        return row.contains(other);
    };
    // The header's separator may be part of the text: `otter;swims, dives` or `Run, Rabbit⇥a song`.
    let first = Split::OutsideProse.find(row);
    first.is_some_and(|at| match other {
        _ if !row[at..].starts_with(other) => false,
        '\t' => !row[..at].trim_end().ends_with(own),
        _ => at < own_at && own != '\t' && row[own_at + 1..].starts_with(' '),
    })
}

/// How many cells each line has, if a spreadsheet padded them: they all have as many, and some but
/// not all end in an empty one. Lines that all end in a comma are a list that goes on, and so are
/// lines with a space after each comma, which no spreadsheet writes.
fn padded_width(listing: &Listing<'_>) -> Option<usize> {
    let mut widths = (listing.lines()).map(|line| Split::AtSeparators.cells(line.text).count());
    let width = widths.next()?;
    if !widths.all(|other| other == width) {
        return None;
    }
    let padded = Share::of(listing.lines(), |line| line.text.ends_with([',', ';']));
    let is_tight = |line: Line<'_>| entries_in(line.text, Split::OutsideProse) > 1;
    (0 < padded.passed && padded.passed < padded.all && listing.lines().any(is_tight))
        .then_some(width)
}

// Titles, labels and counts

/// A list with no header, without its title: the one line that has no label, above two or more that
/// have one.
fn listing_of(mut listing: Listing<'_>, target: Target) -> Listing<'_> {
    listing.has_long_cells = has_long_cells(&listing);
    listing.labels = labels_of(&listing, target);
    if let Some(first) = listing
        .rows()
        .next()
        .filter(|row| without_label(row.text).is_none() && !row.text.contains("\t\""))
    {
        let mut below = listing.below(first);
        below.labels = labels_of(&below, Target::Phrases);
        if below.labels != Labels::Few && below.rows().nth(1).is_some() {
            listing = below;
        }
    }
    listing.is_counted = is_counted(&listing, target);
    listing
}

/// Under a header nothing is guessed: a phrase keeps a number that may be its own.
fn under_a_header(mut body: Listing<'_>, target: Target) -> Listing<'_> {
    if target == Target::Words || !has_unsure_numbers(&body) {
        body.labels = labels_of(&body, target);
    }
    body
}

/// Any number is a label if every row has one. Otherwise it may be part of a title, unless most rows
/// have a bullet, or a number with a point or a bracket.
fn labels_of(listing: &Listing<'_>, target: Target) -> Labels {
    let texts = listing.rows().map(|row| row.text);
    if texts.clone().all(|text| without_label(text).is_some()) {
        let are_titles = target == Target::Phrases && are_names_with_numbers(texts);
        return if are_titles { Labels::Few } else { Labels::All };
    }
    let may_have_some = listing.source.have_any(&BULLETS) || listing.source.have_any(&['.', ')']);
    if may_have_some && Share::of(texts, |text| without_sure_label(text).is_some()).is_most() {
        Labels::Most
    } else {
        Labels::Few
    }
}

/// Whether every row starts with a number, some have only a space after it, and the numbers do not
/// count up. They may be labels, or part of titles such as `12 Herons`.
fn has_unsure_numbers(listing: &Listing<'_>) -> bool {
    let numbers =
        (listing.rows()).map(|row| row.text.split_once([' ', ':', '-'])?.0.parse::<u64>().ok());
    let has_only_a_space = |row: Line<'_>| {
        (row.text.trim_start_matches(is_digit).strip_prefix(' '))
            .is_some_and(|rest| !rest.starts_with(['-', ':']))
    };
    let counts_up = || {
        let mut steps = numbers
            .clone()
            .flatten()
            .zip(numbers.clone().flatten().skip(1))
            .peekable();
        let is_one_row = steps.peek().is_none();
        // The numbers may start again under each heading.
        steps.all(|(last, next)| next == 1 || Some(next) == last.checked_add(1))
            && (!is_one_row || numbers.clone().eq([Some(1)]))
    };
    numbers.clone().all(|number| number.is_some())
        && listing.rows().any(has_only_a_space)
        && !counts_up()
}

/// Whether all lines are like `12 Angry Men` and `2001: A Space Odyssey`: several words after a number
/// that has no point or bracket, and does not count up.
fn are_names_with_numbers<'a>(mut texts: impl Iterator<Item = &'a str>) -> bool {
    let mut last = None;
    let mut is_name = |text: &str| {
        let (number, name) = text.split_once([' ', ':', '-'])?;
        let number: u64 = number.parse().ok()?;
        let counts_up = last.replace(number) == Some(number.wrapping_sub(1));
        let mut words = (name.split(' ')).filter(|word| word.contains(char::is_alphabetic));
        Some(number > 1 && !counts_up && words.nth(1).is_some())
    };
    texts.all(|text| is_name(text) == Some(true))
}

/// A number at the end of every line is a count if each is set off by more than a space, or most
/// stand after a single word. So the phrase `Night Train 2` keeps its number.
fn is_counted(listing: &Listing<'_>, target: Target) -> bool {
    let splits = listing.lines().map(|line| split_count(line.text));
    let is_set_off = |(_, gap): (&str, &str)| gap.contains(SEPARATORS) || gap.contains(':');
    let is_one_word = |(entry, _): (&str, &str)| !entry.contains(is_filler);
    splits.clone().all(|split| split.is_some())
        && (target == Target::Words
            || splits.clone().flatten().all(is_set_off)
            || Share::of(splits.flatten(), is_one_word).is_most())
}

// Pairs

/// A first row such as `word - clue` names the two sides of the pairs. Their divider is the one that
/// most rows have, or else the header's own.
fn pairs_under_a_header<'a>(whole: &Listing<'a>, target: Target) -> Option<Pairs<'a>> {
    let first = whole.lines().next()?;
    let (own, columns) = Divider::ALL.into_iter().find_map(|divider| {
        let columns = Columns::named(&<[&str; 2]>::from(divider.split(first.text)?))?;
        (columns.others().count() > 0).then_some((divider, columns))
    })?;
    let listing = under_a_header(whole.below(first), target);
    let has_own = Share::of(listing.lines(), |line| is_pair(line, own)).is_most();
    let divider = if has_own {
        own
    } else {
        divider_of(&listing).unwrap_or(own)
    };
    Some(Pairs {
        listing,
        divider,
        columns,
    })
}

/// A quoted clue may span lines, if the list is then pairs with tabs.
fn has_long_cells(listing: &Listing<'_>) -> bool {
    let joined = Listing {
        has_long_cells: true,
        ..listing.clone()
    };
    listing.source.rest.contains("\t\"") && divider_of(&joined) == Some(Divider::Tab)
}

/// The lines are pairs if several, and most, have one kind of divider. Of two such kinds the commoner
/// counts, and then the earlier in [`Divider::ALL`].
fn divider_of(listing: &Listing<'_>) -> Option<Divider> {
    let present = (Divider::ALL.into_iter()).filter(|kind| listing.source.have_any(kind.signs()));
    let share = |kind| (kind, Share::of(listing.lines(), |line| is_pair(line, kind)));
    let (divider, share) =
        (present.map(share)).min_by_key(|(_, share)| share.all - share.passed)?;
    share.is_several_and_most().then_some(divider)
}

/// A line with a divider is no pair if it has more columns, as `a|b|c` and `a,b: c` have.
fn is_pair(line: Line<'_>, divider: Divider) -> bool {
    let is_only_one = || line.written.trim().matches(divider.signs()).count() == 1;
    let pair = divider.split(line.text).filter(|_| !is_tagged(line.text));
    pair.is_some_and(|(entry, _)| match divider {
        Divider::Tab => is_only_one(),
        Divider::Bar => is_only_one() && Split::OutsideProse.find(entry).is_none(),
        _ => Split::OutsideProse.find(entry).is_none(),
    })
}

/// In `Bird: heron` and `Bird: egret`, what comes first mostly repeats, and so is not the secret.
fn refuse_categories_first<'a>(listing: &Listing<'a>, divider: Divider) -> Result<(), ListError> {
    let entry = |line: Line<'a>| Some((line.number, divider.split(line.text)?.0.trim()));
    let repeat = if_mostly_repeats(listing.lines().filter_map(entry));
    repeat.map_or(Ok(()), |line| Err(ListError::CategoryFirst { line }))
}

/// Programs export pairs with tabs, and quote their cells as in any table.
fn pairs(mut listing: Listing<'_>, divider: Divider) -> Form<'_> {
    let columns = Columns::of_pairs();
    if divider != Divider::Tab {
        return Form::Pairs(Pairs {
            listing,
            divider,
            columns,
        });
    }
    // A table takes labels off its first cell, where there is no count.
    listing.is_counted = false;
    Form::Table(Table {
        body: listing,
        separator: '\t',
        columns,
    })
}

// Plain lists

/// If several lines, and most, have several entries, or a spreadsheet padded them, they may be columns.
/// Playing them all would play the clues.
fn refuse_unnamed_columns(listing: &Listing<'_>) -> Result<(), ListError> {
    let has_columns = listing.source.have_any(&SEPARATORS)
        && (Share::of(listing.lines(), is_row).is_several_and_most()
            || padded_width(listing).is_some());
    let has_several_cells = |line: &Line<'_>| Split::AtSeparators.cells(line.text).nth(1).is_some();
    let first = has_columns.then(|| listing.lines().find(has_several_cells));
    let Some(first) = first.flatten() else {
        return Ok(());
    };
    let first_cells =
        (listing.lines()).filter_map(|line| Split::AtSeparators.cells(line.text).next());
    let starts_with_category = if_mostly_repeats(first_cells.map(|cell| ((), cell))).is_some();
    Err(advice::unnamed_columns(
        listing,
        first,
        starts_with_category,
    ))
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    !goes_on && entries_in(text, Split::AtSeparators) > 1
}

fn entries_in(line: &str, split: Split) -> usize {
    split
        .cells(line)
        .filter(|cell| !bare(cell).is_empty())
        .count()
}

fn split_of(listing: &Listing<'_>, target: Target) -> Split {
    if is_one_line_of_words(listing) {
        Split::AtSpaces
    } else if !listing.source.have_any(&SEPARATORS) {
        Split::Never
    } else if target == Target::Phrases && is_one_entry_per_line(listing, false) {
        Split::OutsideProse
    } else {
        Split::AtSeparators
    }
}

/// One line that has no separator, is too long for a word, and is not code, is words between spaces.
fn is_one_line_of_words(listing: &Listing<'_>) -> bool {
    let mut lines = listing.lines();
    let (Some(Line { text, .. }), None) = (lines.next(), lines.next()) else {
        return false;
    };
    let is_too_long = folded(&bare(text)).chars().count() > Word::MAX_LEN;
    is_too_long && !text.contains(SEPARATORS) && !text.contains(" = ")
}

/// Separators do not divide the entries unless most lines have one, or a line ends in a comma. The
/// comma of `Run, Rabbit` is then part of a title. A header of one column speaks for titles: there
/// need not be many, and the comma of `20,000` does not count against them.
fn is_one_entry_per_line(listing: &Listing<'_>, has_header: bool) -> bool {
    let separated = Share::of(listing.lines(), |Line { text, .. }| {
        (text.match_indices(SEPARATORS)).any(|(at, _)| !(has_header && is_in_a_number(text, at)))
    });
    let goes_on = |line: Line<'_>| line.text.ends_with(',');
    (has_header || separated.all >= FEWEST_TITLES)
        && !separated.is_most()
        && !listing.lines().any(goes_on)
}

// Counting

/// How many items there are, and how many of them pass a test.
struct Share {
    passed: usize,
    all: usize,
}

impl Share {
    fn of<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> Self {
        let (passed, all) = items.fold((0, 0), |(passed, all), item| {
            (passed + usize::from(test(item)), all + 1)
        });
        Self { passed, all }
    }

    const fn is_most(&self) -> bool {
        self.passed * 2 > self.all
    }

    /// One line is too few to show a pattern.
    const fn is_several_and_most(&self) -> bool {
        self.passed >= 2 && self.is_most()
    }
}

/// Secrets mostly differ, and categories and keys mostly repeat. If at least half of the texts are
/// repeats, this gives the item of the first.
fn if_mostly_repeats<'a, Item>(items: impl Iterator<Item = (Item, &'a str)>) -> Option<Item> {
    let (mut all, mut different, mut first_repeat) = (0, HashSet::new(), None);
    for (item, text) in items {
        all += 1;
        if !different.insert(text) {
            first_repeat.get_or_insert(item);
        }
    }
    first_repeat.filter(|_| different.len() * 2 <= all)
}
