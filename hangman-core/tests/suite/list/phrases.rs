//! Word lists read as phrases: the rules of each form, and that no piece of a clue is played.

use hangman_core::{BUILT_IN_WORDS, ListError, PhraseList};
use proptest::{collection::btree_map, prelude::*, sample::select};
use serde_json::json;

use super::support::{any_save, assert_read, assert_refused, read, read_words, save, summary};
use crate::support::{phrase, seeded};

#[test]
fn proper_names_keep_their_commas_numbers_and_brackets() {
    for titles in [
        &["Run, Rabbit", "Łódź", "2001: A Space Odyssey"][..],
        &["20,000 Leagues", "Go; Stay", "Up", "Her"],
        &["(500) Days", "Birdman (or Not)", "\"Yes\" or \"No\""],
        &["Up", "12 Angry Men", "2001: A Space Odyssey"],
        &["Orbit 13", "Night Train 2"],
        &["Dr. Moss: Who?", "Night - Day", "Up"],
    ] {
        assert_eq!(
            summary(&titles.join("\n")),
            titles.join(" + ").to_uppercase()
        );
    }
}

#[test]
fn commas_separate_only_where_they_are_common() {
    assert_read(&[
        ("a, b\nc", "A + B + C"),
        ("a, b,\nc,\nd", "A + B + C + D"),
        ("a,b\nc;d\ne\nf, g\nh\ni", "A,B + C;D + E + F, G + H + I"),
        (
            "\"Run, Rabbit\"\n\"Say \"\"Hi\"\", Bo\"",
            "RUN, RABBIT + SAY \"HI\", BO",
        ),
        (
            "\"The Keeper of the Northern Light\"",
            "THE KEEPER OF THE NORTHERN LIGHT",
        ),
    ]);
}

#[test]
fn headings_are_dropped_in_silence() {
    assert_read(&[
        ("Week 3:,,\na\n[Birds]\nb\n-----", "A + B"),
        ("Title\n1 sea lion\n2 sea cow", "SEA LION + SEA COW"),
        ("```text\na\n```", "A"),
        ("Title\n- a", "TITLE + A"),
        ("word,clue\nBirds:,\na,b", "A (b)"),
    ]);
}

#[test]
fn a_clue_follows_any_divider() {
    for divider in ["\t", " - ", " – ", " — ", " = ", "|", " | ", ": "] {
        let text = format!(
            "Word{divider}Clue\nRun, Rabbit{divider}a (song, old)\nx-ray{divider}sees; all\nup\nvole{divider}"
        );
        let list = summary(&text.replace("vole: ", "vole"));
        assert_eq!(
            list, "RUN, RABBIT (a (song, old)) + X-RAY (sees; all) + UP + VOLE",
            "{text:?}"
        );
    }
    assert_read(&[
        ("1. a - b\n2. c – d - e", "A (b) + C (d - e)"),
        ("a: b - c\nd: e\nf: g - h", "A (b - c) + D (e) + F (g - h)"),
        ("a - b\nterm - meaning", "A (b) + TERM (meaning)"),
        ("R&B\ta\nb&nbsp;c\td", "R&B (a) + skipped line 2"),
        ("Title\n1. a\tb\n2. c\td", "A (b) + C (d)"),
        (
            "a\t\"b\nc\"\nd\te\n\tf\n<b>g</b>\th",
            "A (b c) + D (e) + skipped line 4 + skipped line 5",
        ),
        ("a = ['ɑ] b\nc = (n.) d", "A (['ɑ] b) + C ((n.) d)"),
    ]);
}

#[test]
fn pairs_that_start_with_a_category_or_a_key_are_refused() {
    let texts = [
        "Bird\theron\nBird\tegret",
        "word: a\nclue: b\nword: c\nclue: d",
    ];
    assert_refused(&texts, "put the word first");
    assert_read(&[("a - b\na - c\nd - e", "A (b) + D (e)")]);
}

#[test]
fn a_table_has_the_separator_of_its_rows() {
    assert_read(&[
        ("word,clue\na\tb, c\nd\te,f", "A (b, c) + D (e,f)"),
        ("word,clue\na;b, c\nd;e, f", "A (b, c) + D (e, f)"),
        ("word;clue\na,b\nc,d", "A (b) + C (d)"),
        ("word\tclue\na,b\tc\nd,e\tf", "A,B (c) + D,E (f)"),
        ("word,clue\na, b\tc\nd\te", "A, B (c) + D (e)"),
        ("word,clue\na,\tb\nc, \td", "A (b) + C (d)"),
        ("word, clue\na, b;c\nd, e;f", "A (b;c) + D (e;f)"),
        ("tags;word\nx,y;a\nx,z;b", "A + B"),
        (
            "word,clue\na,b\nc;d\ne\tf\ng,h\ni,j",
            "A (b) + C;D + E F + G (h) + I (j)",
        ),
        ("word,clue\na,b,\nc,d,check", "A (b) + skipped line 3"),
    ]);
}

#[test]
fn a_table_has_comments_and_may_have_markup() {
    assert_read(&[
        (
            "word,clue\n# x, y\n// z\nM*A*S*H,a\n\"#Alive\",b",
            "M*A*S*H (a) + #ALIVE (b)",
        ),
        (
            "word\nFace/Off\nRun, Rabbit\nUp\na,b",
            "FACE/OFF + RUN, RABBIT + UP + skipped line 5",
        ),
        ("rank,word\n#1,a\n# x, y\n#z\n2,b", "A + B"),
    ]);
}

#[test]
fn the_newer_word_names_need_a_clue_name_beside_them() {
    assert_read(&[
        ("Meaning,Phrase\nb,a", "A (b)"),
        ("answer,word,description,hint\nx,a,y,b", "A (b)"),
        ("word,clue\nterm,meaning\nword,clue", "TERM (meaning)"),
        ("term\nanswer", "TERM + ANSWER"),
    ]);
}

#[test]
fn json_gives_its_strings_and_named_words_or_else_its_keys() {
    assert_read(&[
        (
            r#"[{"also": ["x"], "Meaning": "y", "Hint": "b", "Term": "a"}, "c", ""]"#,
            "A (b) + C",
        ),
        (
            r#"{"title": "x", "n": [1, -1, 0.5, true, null], "words": ["M*A*S*H"]}"#,
            "M*A*S*H",
        ),
        (
            r#"{"z": "y", "more": [{"caf\u00e9": "b\nc"}]}"#,
            "Z (y) + CAFÉ (b c)",
        ),
        (
            "[\"a\",\r\n\"я\",\r\"\\u0444\"]",
            "A + skipped line 2 + skipped line 1",
        ),
    ]);
}

#[test]
fn the_names_of_fields_are_not_played() {
    let films = r#"[{"title": "Jaws", "hint": "a shark"}, {"title": "Alien", "hint": "space"}]"#;
    assert_refused(&[films], r#"the key "title" seems to name a field"#);
    assert_read(&[(r#"[{"topic": "x"}, {"topic": "y", "words": ["a"]}]"#, "A")]);
}

#[test]
fn a_large_object_maps_words_to_clues_even_if_one_of_them_is_a_word_name() {
    let count = |keys: usize| {
        let words = BUILT_IN_WORDS[101..100 + keys]
            .iter()
            .map(|word| format!(", \"{word}\": \"x\""));
        let text = format!(
            "[{{\"answer\": \"a reply\"{}}}]",
            words.collect::<Vec<_>>().concat()
        );
        read(&text).unwrap().phrases().len()
    };
    assert_eq!([count(50), count(51)], [1, 51]);
}

#[test]
fn keys_and_values_that_are_not_json_are_refused_with_the_mistake() {
    let objects = r#"[{"word": "a", "hint": "b, c, d", "also": ["e"]},]"#;
    assert_refused(&[objects], "trailing comma at line 1");
    let code = [
        "words = [{word: 'a', hint: 'b, c, d'}]",
        "words = {\n'a': 'b, c, d',\n}",
        "{\"a\": \"b\"}\n{\"c\": \"d\"}",
    ];
    assert_refused(&code, "has a key and a value");
}

#[test]
fn of_code_only_the_strings_are_played() {
    assert_read(&[
        (
            "import random\nfilms = ['Run, Rabbit', 'Up',]\nprint(films)",
            "RUN, RABBIT + UP + skipped line 1 + skipped line 3",
        ),
        ("easy = ['a', 'b']\nhard = [\"c\"]", "A + B + C"),
        ("{\n'river': ['a', 'b'],\nmarsh: ['c'],\n}", "A + B + C"),
        ("[a, it's]", "A + IT'S"),
    ]);
    assert_refused(
        &["words = 'otter badger heron'.split()"],
        "'=' looks like code",
    );
    let xml = [
        "<list>otter badger heron vole</list>",
        "<a b=\"c, d, e\">f</a>\n<a b=\"c: d\">g</a>",
    ];
    assert_refused(&xml, "XML and HTML are not read");
}

#[test]
fn deep_nesting_and_endless_quotes_get_an_error() {
    for piece in ["[", "{\"a\":", "[{\"a\":", "“a,", "<"] {
        let result = read(&format!("[{}", piece.repeat(5000)));
        assert!(matches!(
            result,
            Err(ListError::NoWord { .. } | ListError::NotJson { .. })
        ));
    }
}

#[test]
fn possessives_are_dropped_only_from_a_list_with_a_hundred() {
    let text = |count: usize| {
        let rows = BUILT_IN_WORDS[..count]
            .iter()
            .map(|word| format!("{word}'s,no\n{word},x{word}\n"));
        format!("word,clue\nvole's,\n{}", rows.collect::<Vec<_>>().concat())
    };
    for (possessives, entries) in [(99, 199), (100, 101)] {
        let text = text(possessives);
        assert_eq!(read(&text).unwrap().phrases().len(), entries);
        assert_eq!(read_words(&text).unwrap().words().len(), entries);
    }
    let list = read(&text(100)).unwrap();
    assert_eq!(
        (list.phrases().len(), list.clue(&phrase("vole's"))),
        (101, None)
    );
    for word in &BUILT_IN_WORDS[..100] {
        assert_eq!(list.clue(&(*word).into()), Some(&*format!("x{word}")));
        assert_eq!(list.clue(&phrase(&format!("{word}'s"))), None);
    }
}

#[test]
fn lists_are_equal_and_print_by_their_phrases_and_clues() {
    let [table, pairs, other] =
        ["word,clue\na,b\nc,d", "a: b\nc: d", "a: b\nc: e"].map(|text| read(text).unwrap());
    assert!(table == pairs && table != other);
    assert!(format!("{table:?}").contains(r#"{Phrase(A): Some("b"), Phrase(C): Some("d")}"#));
}

#[test]
fn a_clue_keeps_the_joiners_that_scripts_and_emoji_need() {
    let clue = "می\u{200c}رود 👩\u{200d}🔬 ❤\u{fe0f}";
    assert_eq!(
        summary(&format!("word,clue\na,{clue}")),
        format!("A ({clue})")
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The characters come from the Unicode tables of `regex-syntax`.
    #[test]
    fn a_clue_loses_every_other_invisible_character(
        unseen in r"[\p{Default_Ignorable_Code_Point}&&\p{Format}--\p{Join_Control}--\u{180e}]{10}",
    ) {
        let list = summary(&format!("word,clue\na,b {unseen}\u{200b}\u{200f}\u{61c}\u{feff}\u{206a}\u{e0041}c"));
        prop_assert_eq!(list, "A (b c)");
    }

    #[test]
    fn phrases_and_clues_read_back_from_every_form(
        rows in btree_map("[A-RÉŁ]{2,6}((,? |-|')[A-R2]{1,4}){0,2}[?!]?", "[x-zя]{1,4}([,;]? [x-z]{1,4}){0,3}", 2..6),
        divider in select(&["\t", " - ", " — ", " = ", "|", ": "]),
        how in any_save(),
    ) {
        let lines = |each: &dyn Fn(&str, &str) -> String| {
            rows.iter().map(|(phrase, clue)| each(phrase, clue)).collect::<Vec<_>>().join("\n")
        };
        let objects: Vec<_> = rows.iter().map(|(phrase, clue)| json!({"answer": phrase, "hint": clue})).collect();
        for form in [
            lines(&|phrase, clue| format!("{phrase}{divider}{clue}")),
            lines(&|phrase, clue| format!("* {phrase}{divider}{clue}")),
            format!("word,clue\n{}", lines(&|phrase, clue| format!("{phrase}\t{clue}"))),
            format!("Meaning;Term\n{}", lines(&|phrase, clue| format!("\"{clue}\";{phrase}"))),
            format!("{:#}", json!({"title": "Mine", "list": objects})),
            format!("{}", json!({"easy": rows})),
        ] {
            let list = PhraseList::from_bytes(&save(&form, how)).expect(&form);
            let entries = list.phrases().iter().map(|phrase| (phrase.as_str(), list.clue(phrase)));
            let expected = rows.iter().map(|(phrase, clue)| (&**phrase, Some(&**clue)));
            prop_assert!(entries.eq(expected) && list.skipped().is_empty(), "{form}\n{list:?}");
        }
    }
}
