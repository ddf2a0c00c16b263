//! How a list is to be read. Every rule of thumb is here, as a function with its reason.
//!
//! [`form_of`] is the whole order of questions. "Most" always means more than half.

use alloc::string::ToString;
use std::collections::HashSet;

use super::{
    ListError, advice,
    form::{
        Form,
        array::{self, Array},
        json::Json,
        pairs::{Divider, Pairs},
        plain::Plain,
        table::Table,
    },
    limits::MAX_SHOWN_CHARS,
    text::{
        cells::{
            OPENING, SEPARATORS, Split, bare, inside_quotes, is_filler, is_tagged, quoted_len,
        },
        header::Header,
        lines::{Line, Lines, is_comment},
        listing::{Listing, split_count, without_label},
    },
    word_list::folded,
};
use crate::engine::Word;

/// A header is among this many lines; those above it are a title.
const HEADER_LINES: usize = 5;
/// With fewer lines, one comma says too little about whether the entries are titles.
const FEWEST_TITLES: usize = 3;
/// An object with more strings than this maps words to clues, whatever its keys are.
pub const MAX_STRINGS_OF_AN_ENTRY: usize = 50;

/// What the entries are to become. A word has no digit and no comma, so those are never part of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Words,
    Phrases,
}

/// The first form that fits, from the most to the least plainly marked. It is an error if the text
/// fits one in which the secrets cannot be told from the clues.
pub fn form_of(text: &str, target: Target) -> Result<Form<'_>, ListError> {
    let json_error = match Json::parse(text) {
        Ok(json) => return refuse_unnamed_fields(&json).map(|()| Form::Json(json)),
        Err(error) => error,
    };
    let lines = Lines::new(text);
    if let Some(header) = header_of(&lines) {
        return table_under(&header, target).map(Form::Table);
    }
    if is_array(&lines) {
        let array = Array { lines };
        refuse_keys_in_code(&array, &json_error)?;
        return Ok(Form::Array(array));
    }
    let listing = listing_of(lines);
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
        Form::Json(_) => true,
        Form::Table(table) => table.word_name.is_some(),
        _ => false,
    }
}

// JSON and code

/// Keys that mostly repeat, as in `{"title": "Jaws"}`, are names of fields and not secrets.
fn refuse_unnamed_fields(json: &Json) -> Result<(), ListError> {
    let repeat = if_mostly_repeats(json.keys().map(|key| (key, key)));
    let key = repeat.map(|key| key.chars().take(MAX_SHOWN_CHARS).collect());
    key.map_or(Ok(()), |key| Err(ListError::UnnamedKeys { key }))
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

/// A line that names a word and a clue is a header, even under a title. "word" alone may be an entry,
/// so it is a header only in the first line, and above something.
fn header_of<'a>(lines: &Lines<'a>) -> Option<Header<'a>> {
    let lines = lines.clone().filter(|line| !is_remark(line.text));
    let mut top = (lines.clone().take(HEADER_LINES)).take_while(|line| !array::opens(line.text));
    let headers = |line| (SEPARATORS.into_iter()).filter_map(move |sign| Header::read(line, sign));

    let with_clues = (top.clone().flat_map(headers)).find(|header| header.clue.is_some());
    with_clues.or_else(|| {
        let has_row_below = lines.clone().nth(1).is_some();
        headers(top.next().filter(|_| has_row_below)?).next()
    })
}

/// A comment, or Excel's hint at the separator. A `#` alone in its cell heads a column of numbers.
fn is_remark(line: &str) -> bool {
    let heads_numbers = line
        .strip_prefix('#')
        .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(SEPARATORS));
    line.starts_with("sep=") || (is_comment(line) && !heads_numbers)
}

fn table_under<'a>(header: &Header<'a>, target: Target) -> Result<Table<'a>, ListError> {
    let mut lines = Lines::starting_at(header.line);
    lines.next();
    if lines.clone().next().is_none() {
        let line = header.line.number;
        return Err(ListError::OnlyHeader { line });
    }
    let body = labelled(lines);
    let columns = header.columns.max(padded_width(&body).unwrap_or(0));
    // One column of titles, such as `Run, Rabbit`, is not to be split at its commas.
    let has_titles = target == Target::Phrases && columns == 1 && is_one_entry_per_line(&body);
    Ok(Table {
        separator: if has_titles {
            '\t'
        } else {
            separator_of(header, &body.source)
        },
        columns,
        word: header.word,
        word_name: header.word_name,
        clue: header.clue,
        body,
    })
}

/// A header may have been typed above rows that were saved with another separator. If most rows have
/// one, theirs counts.
fn separator_of(header: &Header<'_>, rows: &Lines<'_>) -> char {
    let own = header.separator;
    // From the least to the most likely to stand in prose.
    let others = ['\t', ';', ','].into_iter();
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
/// not all end in an empty one. Lines that all end in a comma are a list that goes on.
fn padded_width(listing: &Listing<'_>) -> Option<usize> {
    let mut widths = (listing.lines()).map(|line| Split::AtSeparators.cells(line.text).count());
    let width = widths.next()?;
    if !widths.all(|other| other == width) {
        return None;
    }
    let padded = Share::of(listing.lines(), |line| line.text.ends_with([',', ';']));
    (0 < padded.passed && padded.passed < padded.all).then_some(width)
}

// Titles, labels and counts

/// A title is the one line without a label, above two or more that have one.
fn listing_of(lines: Lines<'_>) -> Listing<'_> {
    let mut listing = labelled(lines);
    let second = listing.lines().nth(1);
    if let Some(below) = second.map(|line| labelled(Lines::starting_at(line)))
        && !listing.is_labelled
        && below.is_labelled
        && below.lines().nth(1).is_some()
    {
        listing = below;
    }
    listing.is_counted = is_counted(&listing);
    listing
}

/// Numbers and bullets are labels only if every line has one. Otherwise they may be part of a title.
fn labelled(lines: Lines<'_>) -> Listing<'_> {
    let mut listing = Listing::of(lines);
    let texts = listing.lines().map(|line| line.text);
    listing.is_labelled =
        texts.clone().all(|text| without_label(text).is_some()) && !are_names_with_numbers(texts);
    listing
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
/// stand after a single word. So `Night Train 2` keeps its number.
fn is_counted(listing: &Listing<'_>) -> bool {
    let splits = listing.lines().map(|line| split_count(line.text));
    let is_set_off = |(_, gap): (&str, &str)| gap.contains(SEPARATORS) || gap.contains(':');
    let is_one_word = |(entry, _): (&str, &str)| !entry.contains(is_filler);
    splits.clone().all(|split| split.is_some())
        && (splits.clone().flatten().all(is_set_off)
            || Share::of(splits.flatten(), is_one_word).is_most())
}

// Pairs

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
fn pairs(listing: Listing<'_>, divider: Divider) -> Form<'_> {
    if divider != Divider::Tab {
        return Form::Pairs(Pairs { listing, divider });
    }
    Form::Table(Table {
        body: listing,
        separator: '\t',
        columns: 2,
        word: 0,
        word_name: None,
        clue: Some(1),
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
    let (line, header) = (first.number, advice::header_for(listing, first));
    Err(if header == "word,clue" {
        ListError::NoHeader { line }
    } else {
        ListError::UnnamedColumns { line, header }
    })
}

/// A line that ends in one comma is a list that goes on. More commas are a spreadsheet's padding.
fn is_row(Line { text, .. }: Line<'_>) -> bool {
    let goes_on = text.ends_with(',') && !text.ends_with(",,");
    let mut entries = (Split::AtSeparators.cells(text)).filter(|cell| !bare(cell).is_empty());
    !goes_on && entries.nth(1).is_some()
}

fn split_of(listing: &Listing<'_>, target: Target) -> Split {
    if is_one_line_of_words(listing) {
        Split::AtSpaces
    } else if !listing.source.have_any(&SEPARATORS) {
        Split::Never
    } else if target == Target::Phrases && is_one_entry_per_line(listing) {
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
/// comma of `Run, Rabbit` is then part of a title.
fn is_one_entry_per_line(listing: &Listing<'_>) -> bool {
    let separated = Share::of(listing.lines(), |line| line.text.contains(SEPARATORS));
    let goes_on = |line: Line<'_>| line.text.ends_with(',');
    separated.all >= FEWEST_TITLES && !separated.is_most() && !listing.lines().any(goes_on)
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
