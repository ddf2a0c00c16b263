//! The written lists that could as well mean another list. These, and no others, are left out of `read_back`,
//! which bounds their share.

use super::writer::{Entry, Form, Style, groups};

/// Words that are also names of columns.
pub const NAMES: [&str; 5] = ["front", "back", "question", "answer", "level"];

pub fn is_ambiguous(list: &[Entry], style: &Style) -> bool {
    let is_name = |text: &str| NAMES.contains(&&*text.to_lowercase());
    let is_names = |each: &Entry| is_name(&each.word) && is_name(&each.clue);
    let names_in = |group: &[Entry]| group.iter().filter(|each| is_name(&each.word)).count();
    let ends_in_a_colon = |each: &&Entry| each.clue.ends_with(':');
    let is_like_a_label = |each: &Entry| each.word.starts_with(['-', '1']);

    // One line shows no pattern: `Night - Day` may be a title. One JSON key around the whole list is no
    // category, and one column is no row of headings.
    if list.len() < 2 || (groups(list).count() == 1 && !list[0].category.is_empty()) {
        return true;
    }
    let with_letters = list
        .iter()
        .filter(|each| each.clue.contains(char::is_alphabetic));
    let has_mostly_no_letters = with_letters.count() * 2 <= list.len();
    let is_ambiguous_in_its_form = match style.form {
        Form::Pairs(_) if !style.has_header => {
            // Many lines like `Week 1 - Mammals:` are headings, and `front - back` in the first row
            // below any such is a header.
            list.iter().filter(ends_in_a_colon).count() * 2 >= list.len()
                || list
                    .iter()
                    .find(|each| !ends_in_a_colon(each))
                    .is_some_and(is_names)
        }
        // So is `front,back` with no other header, and in Anki's first note.
        Form::BareTable(_) if is_names(&list[0]) => true,
        Form::Anki => {
            let [word, clue] = [&list[0].word, &list[0].clue].map(|text| text.to_lowercase());
            matches!((&*word, &*clue), ("front" | "answer", "back" | "question"))
        }
        // A column of `2 + 2 = 4` is one of numbers.
        Form::BareTable(_) if has_mostly_no_letters => true,
        // `#1 swimmer` on a line of its own is a comment.
        Form::CluesBelow => list.iter().any(|each| each.clue.starts_with('#')),
        // Alone under its heading, `otter;swims, dives` is a row of three words.
        Form::BareTable(';') => {
            groups(list).all(|group| group.len() == 1)
                && list.iter().any(|each| each.clue.contains(','))
        }
        // `un- 水` has a dash between its word and its clue.
        Form::Script => {
            list.iter().filter(|each| each.word.ends_with('-')).count() * 2 > list.len()
        }
        Form::OneLine(gap) => {
            let with_a_gap = groups(list).filter(|group| group.len() > 1).count();
            let may_be_prose = gap == ", " || list.iter().any(|each| each.word == "12 Herons");
            // `front, back` is a header.
            groups(list).any(|group| names_in(group) > 1)
                // `Run, Rabbit` and `R2D2,12 Herons` are one title among lines with no comma.
                || (may_be_prose && with_a_gap * 2 < groups(list).count())
        }
        // `front,back` under `Front,Back` is the header again, as in a table of several pages.
        Form::Table(_) | Form::Markdown => list
            .iter()
            .any(|each| is_names(each) && each.word.eq_ignore_ascii_case(style.names[0])),
        // `Apollo 13,512` may have a number of five digits.
        Form::Counted => {
            list.iter()
                .filter(|each| each.word.ends_with(['2', '3']))
                .count()
                * 2
                >= list.len()
        }
        // `I. Otter` may have an initial.
        Form::CategoryColumns(_) => style.label == "R. ",
        // `{"front": "ahead", "back": "behind"}` is one flash card.
        Form::JsonMap => groups(list).any(|group| names_in(group) == group.len()),
        _ => false,
    };
    // Where every row is like `point = (x, y)` it is code, and where like `sum: 2 + 2 = 4` it has two dividers.
    let is_like_code = matches!(style.form, Form::Pairs(_) | Form::Script)
        && list
            .iter()
            .all(|each| each.clue.ends_with([')', ':']) || each.clue.contains('='));
    // Where each line, or each under the first, starts like `-ing` or `12 Herons`, those are labels.
    let mut starts = style.line_starts(list);
    starts.retain(|each| !ends_in_a_colon(each));
    let is_like_labels = !starts.is_empty()
        && starts[usize::from(starts.len() > 1)..]
            .iter()
            .all(|each| is_like_a_label(each));
    let has_lines = style.form.is_a_page();
    // Where Roman numbers are not seen to count up from the first, they may be initials: `I. Asimov`.
    let is_like_initials = has_lines
        && style.label == "R. "
        && (groups(list).all(|group| group.len() == 1)
            || list.iter().any(|each| ends_in_a_colon(&each)));
    // A bold heading is like a bold word.
    let is_all_bold = style.form == Form::Lines
        && style.is_bold
        && style.label.is_empty()
        && style.heading.is_some_and(|heading| heading.contains("**"));
    // In bold, a word among suffixes is like a heading among bullets.
    let suffixes = starts.iter().filter(|each| each.word.starts_with('-'));
    let is_like_labels = is_like_labels || (style.is_bold && suffixes.count() * 2 > starts.len());
    is_ambiguous_in_its_form || is_like_code || is_like_labels || is_like_initials || is_all_bold
}
