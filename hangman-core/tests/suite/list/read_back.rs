//! A known list, with awkward words in it, is written in every form. It must come back whole, or the
//! reader must say that something is amiss. A reader that refused or doubted everything would pass that, so
//! each form also has its least shares.

use std::{cell::RefCell, collections::BTreeMap, env};

use hangman_core::{PhraseList, WordList};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{TestRunner, contextualize_config},
};

use super::{
    ambiguous::{NAMES, is_ambiguous},
    support::{any_save, save},
    writer::{Entry, FOOTER, Form, Style, TITLE, any_style},
};
use crate::support::{phrase, seeded};

const LISTS_OF_EACH_FORM: u32 = 200;

/// For a form that always gets a doubt.
const NEVER: u32 = 0;

/// Each form, with the least percentages of its lists that are tried, that come back whole, and that get no
/// message when they have no title or footer. Each is a few points under the lower of the two readers'.
#[rustfmt::skip]
const FORMS: &[(Form, [u32; 3])] = &[
    (Form::Lines, [82, 97, 87]),

    // Two words may be a header or a name, so many are left out. Lines that each have two get a doubt.
    (Form::OneLine(", "), [41, 97, 79]),
    (Form::OneLine(","), [55, 87, 69]),
    (Form::OneLine(";"), [55, 87, 69]),

    // A first word that has the only capital is named, and so is one with a digit or a sign.
    (Form::Wrapped, [83, 97, 74]),
    (Form::Counted, [83, 96, 80]),
    (Form::Code, [88, 100, 96]),

    // One list in ten has a clue that ends in a colon. Its line is a heading with a doubt, unless a header
    // makes the page a table.
    (Form::Pairs("\t"), [79, 92, 90]),
    (Form::Pairs(" - "), [79, 86, 82]),
    (Form::Pairs(" – "), [79, 86, 82]),
    (Form::Pairs(" -> "), [79, 86, 82]),
    (Form::Pairs(" → "), [79, 86, 82]),
    (Form::Pairs(" = "), [79, 86, 82]),
    (Form::Pairs("="), [79, 86, 82]),
    (Form::Pairs("|"), [79, 92, 90]),
    (Form::Pairs(": "), [79, 86, 75]),
    (Form::Pairs(" ("), [79, 96, 86]),
    (Form::Pairs(" (Clue: "), [79, 96, 93]),
    (Form::Pairs(" (noun) - "), [79, 86, 84]),
    (Form::Script, [83, 86, 78]),

    // The manual promises a doubt for these.
    (Form::CluesBelow, [78, 97, NEVER]),

    (Form::Table(','), [82, 97, 89]),
    (Form::Table(';'), [82, 97, 89]),
    (Form::Table('\t'), [82, 97, 89]),

    // And for these. With one row under each heading, they are words that come in twos.
    (Form::BareTable(','), [77, 82, NEVER]),
    (Form::BareTable(';'), [74, 86, NEVER]),

    (Form::CategoryColumns(','), [74, 100, 97]),
    (Form::CategoryColumns(';'), [74, 100, 97]),
    (Form::CategoryColumns('\t'), [74, 100, 97]),
    (Form::Markdown, [82, 100, 97]),
    (Form::Anki, [83, 100, 97]),
    (Form::JsonArrays, [83, 100, 95]),
    (Form::JsonGroups, [78, 100, 96]),
    (Form::JsonObjects, [83, 100, 97]),

    // An object whose words are all names, such as "front" and "back", is left out.
    (Form::JsonMap, [62, 100, 96]),
];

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
fn any_list(form: Form) -> impl Strategy<Value = (Vec<Entry>, Style)> {
    let entries = vec((any_word(), any_clue(), 0..3usize), 2..9);
    (entries, any_style(form), any::<[bool; 3]>()).prop_map(move |(mut entries, style, choices)| {
        let [clues, categories, capitals] = choices;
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
                    clue: match form {
                        Form::Script => format!("水 {clue}"),
                        _ => spelt(if has_clues { clue } else { "" }),
                    },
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

/// Each secret with its clue and its category.
type Contents = BTreeMap<String, (String, String)>;

/// What the reader makes of a file, and whether it has a skipped line or a doubt. `None` for an error.
type Reader = fn(&[u8]) -> Option<(Contents, bool)>;

/// The secret and the category that a reader gives for an entry, if it can hold that.
type Held = fn(&Entry) -> Option<(String, &'static str)>;

/// How many lists passed a test, of how many.
#[derive(Clone, Copy, Default)]
struct Share(u32, u32);

impl Share {
    fn count(&mut self, has_passed: bool) {
        *self = Self(self.0 + u32::from(has_passed), self.1 + 1);
    }

    fn percent(self) -> u32 {
        self.0 * 100 / self.1
    }
}

/// The shares of one form's lists that are tried, that come back whole, and that get no message.
fn shares_of(form: Form, read: Reader, held: Held) -> [u32; 3] {
    let [tried, whole, quiet] = &[(); 3].map(|()| RefCell::new(Share::default()));
    let lists = any_list(form).prop_filter_map("ambiguous", |(mut list, style)| {
        list.retain(|each| held(each).is_some());
        let is_tried = !is_ambiguous(&list, &style);
        tried.borrow_mut().count(is_tried);
        is_tried.then_some((list, style))
    });
    let mut runner = TestRunner::new(contextualize_config(seeded(LISTS_OF_EACH_FORM)));
    let result = runner.run(&(lists, any_save()), |((list, style), how)| {
        let text = style.write(&list);
        let written: Contents = list
            .iter()
            .filter_map(|each| {
                let (secret, category) = held(each)?;
                Some((secret, (each.clue.clone(), category.into())))
            })
            .collect();
        let (mut found, has_message) = read(&save(&text, how)).unwrap_or((Contents::new(), true));
        if !has_message {
            prop_assert_eq!(&found, &written, "\n{}", text);
            prop_assert!(
                !text.contains(FOOTER),
                "the footer went in silence:\n{}",
                text
            );
        }
        // A title with no gap under it may be played and named, and so may a footer under a header.
        let under_the_title = text.split_once(TITLE).map(|(_, rest)| &rest[1..]);
        if under_the_title.is_some_and(|rest| !rest.starts_with(['\n', '='])) {
            found.remove(&TITLE.to_uppercase());
        }
        if style.has_header {
            found.remove(&FOOTER.to_uppercase());
        }
        whole.borrow_mut().count(found == written);
        // A footer always gets a message, and so may a title.
        if !text.contains(TITLE) && !text.contains(FOOTER) {
            quiet.borrow_mut().count(!has_message);
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    [tried, whole, quiet].map(|share| share.borrow().percent())
}

fn check(read: Reader, held: Held) {
    // Other seeds look for silent faults. Their shares move too far by chance to be held to these.
    let has_the_usual_seed = env::var_os("PROPTEST_RNG_SEED").is_none();
    for &(form, least) in FORMS {
        let shares = shares_of(form, read, held);
        println!("{form:?}: {shares:?}");
        let is_met = |(share, least)| {
            if least == NEVER {
                share == NEVER
            } else {
                share >= least
            }
        };
        let are_met = shares.into_iter().zip(least).all(is_met);
        assert!(
            are_met || !has_the_usual_seed,
            "{form:?} has {shares:?}, and needs {least:?}"
        );
    }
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
