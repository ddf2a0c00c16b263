//! A known list, with awkward words in it, is written in every form. It must come back whole, or the
//! reader must say that something is amiss.

use std::{cell::Cell, collections::BTreeMap};

use hangman_core::{PhraseList, WordList};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{TestRunner, contextualize_config},
};

use super::{
    support::{any_save, save},
    writer::{Entry, Form, Style, any_style, groups},
};
use crate::support::{phrase, seeded};

const NAMES: [&str; 5] = ["front", "back", "question", "answer", "level"];

fn one_of(texts: &'static str) -> impl Strategy<Value = &'static str> {
    select(texts.split('/').collect::<Vec<_>>())
}

fn any_word() -> impl Strategy<Value = &'static str> {
    prop_oneof![
        4 => one_of("otter/badger/heron/vole/egret/up/hot/big/sea lion/x-ray/ice cream/newt"),
        3 => select(&NAMES),
        1 => one_of("Apollo 13/12 Herons/R2D2/catch-22"),
        1 => one_of("-ing/-ed/un-/pre-"),
        1 => one_of("café/año/crème brûlée/Ångström"),
    ]
}

fn any_clue() -> impl Strategy<Value = &'static str> {
    prop_oneof![
        5 => one_of("swims/digs/down/cold/wades in rivers/It has a long neck./Small and furry"),
        2 => select(&NAMES),
        3 => one_of(
            r#"fought in 1066/Kent, 1815/swims, dives/(x, y)/a bird [large]/a wader ("Ardea")/"hola" in Spain/y = (a, b)/2 + 2 = 4/#1 swimmer/song #5/Finish the line:"#
        ),
    ]
}

/// A list of two to eight entries, with whatever its style can hold.
fn any_list() -> impl Strategy<Value = (Vec<Entry>, Style)> {
    let entries = vec((any_word(), any_clue(), 0..3usize), 2..9);
    (entries, any_style(), any::<[bool; 3]>()).prop_map(|(mut entries, style, choices)| {
        let ([clues, categories, capitals], form) = (choices, style.form);
        let has_clues = form.needs_clues() || (clues && form.has_clues());
        let has_categories = form.needs_categories() || (categories && form.has_categories());
        let spelt = |text: &str| match text.split_at_checked(1) {
            Some((first, rest)) if capitals => first.to_uppercase() + rest,
            _ => text.into(),
        };
        entries.sort_by_key(|&(_, _, category)| category);
        let mut list: Vec<Entry> = Vec::new();
        for (word, clue, category) in entries {
            // A clue that is its own word would be blanked.
            let clue = if clue == word { "down" } else { clue };
            if list.iter().all(|each| each.word != spelt(word)) {
                list.push(Entry {
                    word: spelt(word),
                    clue: spelt(if has_clues { clue } else { "" }),
                    category: if has_categories {
                        ["Mammals", "Week 2", "easy"][category]
                    } else {
                        ""
                    },
                });
            }
        }
        (list, style)
    })
}

/// The files that could as well mean another list. These, and no others, are left out.
fn is_ambiguous(list: &[Entry], style: &Style) -> bool {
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
        // Anki's first note may be a header too.
        Form::Anki => is_names(&list[0]),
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
    let is_like_code = matches!(style.form, Form::Pairs(_))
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
    let has_lines = matches!(style.form, Form::Lines | Form::Pairs(_));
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

/// Each secret with its clue and its category.
type Contents = BTreeMap<String, (String, String)>;

/// What the reader makes of a file, and whether it has a skipped line or a doubt. `None` for an error.
type Reader = fn(&[u8]) -> Option<(Contents, bool)>;

/// Tests a reader on the entries that it can hold, each with the secret and category that it gives.
fn check(read: Reader, held: fn(&Entry) -> Option<(String, &'static str)>) {
    let [made, tried, plain, whole, bare, quiet] = [(); 6].map(|()| Cell::new(0));
    let count = |counter: &Cell<u32>| counter.set(counter.get() + 1);
    let lists = any_list().prop_filter_map("ambiguous", |(mut list, style)| {
        count(&made);
        list.retain(|each| held(each).is_some());
        (!is_ambiguous(&list, &style)).then_some((list, style))
    });
    let mut runner = TestRunner::new(contextualize_config(seeded(2500)));
    let result = runner.run(&(lists, any_save()), |((list, style), how)| {
        let text = style.write(&list);
        let written: Contents = list
            .iter()
            .filter_map(|each| {
                let (secret, category) = held(each)?;
                Some((secret, (each.clue.clone(), category.into())))
            })
            .collect();
        let (found, has_message) = read(&save(&text, how)).unwrap_or((Contents::new(), true));
        if !has_message {
            prop_assert_eq!(&found, &written, "\n{}", text);
            prop_assert!(
                style.footer.is_none(),
                "the footer went in silence:\n{}",
                text
            );
        }
        count(&tried);
        // A title with no gap under it is played and named, and so is a footer under a header.
        let is_played =
            style.under_the_title == Some("\n") || (style.has_header && style.footer.is_some());
        if !is_played {
            count(&plain);
        }
        if !is_played && found == written {
            count(&whole);
        }
        // A footer always gets a message, and so may a title.
        if style.footer.is_none() && style.under_the_title.is_none() {
            count(&bare);
            if !has_message {
                count(&quiet);
            }
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    let [made, tried, plain, whole, bare, quiet] =
        [made, tried, plain, whole, bare, quiet].map(Cell::into_inner);
    println!("{tried} of {made} were tried, and {whole} of {plain} came back whole");
    println!("{quiet} of {bare} with nothing to tell came back with no message");
    // A reader that doubted everything would pass the test above.
    assert!(whole * 100 >= plain * 95);
    assert!(quiet * 100 >= bare * 90);
}

#[test]
fn a_phrase_list_comes_back_whole_or_says_so() {
    let read: Reader = |file| {
        let list = PhraseList::from_bytes(file).ok()?;
        let entries = list.phrases().iter().map(|each| {
            let own = list
                .categories()
                .iter()
                .filter(|all| all.phrases().contains(each));
            let names = own.map(hangman_core::Category::name).collect();
            (
                each.to_string(),
                (list.clue(each).unwrap_or("").into(), names),
            )
        });
        let has_message = !list.skipped().is_empty() || list.doubt().is_some();
        Some((entries.collect(), has_message))
    };
    check(read, |each| {
        Some((phrase(&each.word).into(), each.category))
    });
}

#[test]
fn a_word_list_comes_back_whole_or_says_so() {
    let read: Reader = |file| {
        let list = WordList::from_bytes(file).ok()?;
        let clue = |word| list.clue(word).unwrap_or("").into();
        let entries = list
            .words()
            .iter()
            .map(|&word| (word.to_string(), (clue(word), String::new())));
        let has_message = !list.skipped().is_empty() || list.doubt().is_some();
        Some((entries.collect(), has_message))
    };
    check(read, |each| {
        Some((phrase(&each.word).word()?.to_string(), ""))
    });
}
