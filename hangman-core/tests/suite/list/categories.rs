//! Word lists: the ways to give categories, and their limits.

use std::collections::BTreeMap;

use hangman_core::{BUILT_IN_WORDS, PhraseList};
use proptest::{
    collection::{btree_map, btree_set},
    prelude::*,
};
use serde_json::json;

use super::support::{any_save, categories_of, read, save, summary};
use crate::support::seeded;

#[track_caller]
fn assert_categories(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(
            categories_of(&read(text).expect(text)),
            *expected,
            "{text:?}"
        );
    }
}

#[test]
fn a_heading_holds_until_the_next_one() {
    assert_categories(&[
        (
            "a\nX:\nb\nc,\n---\n# note:\n## ---\nd\n### Y: ###\ne\nWords:\nf",
            "X: B C D + Y: E",
        ),
        (
            "- X:\n  - a\n**Y:**\n  - b\n## **Z**\n  - c",
            "X: A + Y: B + Z: C",
        ),
        ("X:\nY\n1. a\n2. b", "Y: A B"),
        ("Title\nX:\n1. a\n2. b", "X: A B"),
        ("X:\na\tb\n[Y]\nc\td", "X: A + Y: C"),
        ("X:\nword - clue\na - b", "X: A"),
        ("word,clue\nX:,\na,b\n## Y, Z\nc,d:", "X: A + Y, Z: C"),
        (
            "## X\n|word|clue|\n|:-|-:|\n|a|b|\n## Y\n|word|clue|\n|-|-|\n|c|d|",
            "X: A + Y: C",
        ),
    ]);
}

#[test]
fn a_category_with_no_entry_does_not_exist() {
    let possessives = BUILT_IN_WORDS[..100]
        .iter()
        .map(|word| format!("X:\n{word}'s\nwords:\n{word}\n"));
    let dictionary = possessives.collect::<Vec<_>>().concat() + "Y:\na";
    let unused = format!("{}:\nY:\na", "x".repeat(101));
    assert_categories(&[
        ("X:\nZ:\n1984\nY:\na", "Y: A"),
        (&dictionary, "Y: A"),
        (&unused, "Y: A"),
    ]);
}

#[test]
fn each_column_that_names_a_category_counts() {
    assert_categories(&[
        (
            "word,topic,level\na,X,1\nb,,2\nc, \"X\",x\na,Y,1",
            "X: A C + 1: A + 2: B + Y: A",
        ),
        ("topic: word\nX: a\nY: b", "X: A + Y: B"),
        (
            "Title\n\"X:\";Y:;\n# note\na;b;c\nZ:;d\ne",
            "X: A + Y: B D + Z: E",
        ),
        ("| X: | Y: |\n|---|---|\n| a | b |", "X: A + Y: B"),
        (
            "#separator:Comma\n#deck:X\n#deck column:1\nY,a,b",
            "X: A + Y: A",
        ),
    ]);
    assert_eq!(
        summary("X:,Y:\nM*A*S*H,b,c"),
        "M*A*S*H + B + skipped line 2"
    );
    assert_eq!(summary("word,genre,meaning\na,X,b"), "A (b)");
    assert_eq!(summary("word,level,genre\na,1,X"), "A (X)");
}

#[test]
fn json_gives_categories_by_its_keys_and_fields() {
    assert_categories(&[
        (
            r#"{"all": {"X": {"words": ["a"]}, "Y": ["b"]}, "none": []}"#,
            "X: A + Y: B",
        ),
        (r#"{"X": ["a", "b"]}"#, ""),
        (r#"{"X": {"X": ["a"]}, "Y": ["b"]}"#, "X: A + Y: B"),
        (
            r#"{"X": {"q": {"word": "a"}}, "Y": {"r": {"word": "b"}}}"#,
            "X: A + Y: B",
        ),
        (
            r#"[{"word": "a", "level": 1, "topic": ["X", "Y"]}, {"word": "b", "level": null}]"#,
            "1: A + X: A + Y: A",
        ),
        (
            r#"{"words": [{"word": "a", "theme": "Y"}], "level": "X"}"#,
            "X: A + Y: A",
        ),
        (
            r#"[{"topic": "X", "items": ["a"]}, {"topic": "Y", "items": ["b"]}]"#,
            "X: A + Y: B",
        ),
        (r#"{"topic": "X", "words": {"a": "b"}}"#, "X: A"),
        (r#"{"topic": ["a"], "X": ["b"]}"#, "topic: A + X: B"),
        (r#"{"topic": "X", "a": "b"}"#, ""),
    ]);
}

#[test]
fn a_name_is_tidied_and_is_the_same_in_any_case() {
    let list =
        read("[ Stra\u{200b}ße \x1b\u{202e}e\u{301} ]\na\nSTRASSE É:\nb\n\u{200b}:\nc").unwrap();
    assert_eq!(categories_of(&list), "Straße é: A B");
    assert_eq!(
        list.category(" strasse  e\u{301}"),
        list.categories().first()
    );
    assert_eq!(list.category("strasse"), None);
}

#[test]
fn lists_and_categories_are_equal_and_print_by_what_they_hold() {
    let [list, same, renamed, moved] = [
        "X:\na\nY:\nb",
        "word,topic\na,X\nb,Y",
        "Z:\na\nY:\nb",
        "X:\na\nb\nY:\nb",
    ]
    .map(|text| read(text).unwrap());
    assert!(list == same && list != renamed && list != moved);
    assert_eq!(
        format!("{:?}", list.categories()[0]),
        r#"Category("X", [Phrase(A)])"#
    );
}

#[test]
fn past_a_limit_the_list_has_no_categories_and_a_doubt_that_says_why() {
    fn headings(count: usize) -> String {
        (0..count)
            .map(|n| format!("N{n}:\n{}\notter\n", BUILT_IN_WORDS[n]))
            .collect::<Vec<_>>()
            .concat()
    }
    type Making = fn(usize) -> String;
    let cases: [(Making, usize, &str); 4] = [
        (headings, 1000, "it has more than 1000"),
        (
            |count| {
                format!(
                    "word{}\na{}",
                    ",level".repeat(count),
                    &",1,2,3,4,5,6,7,8,9"[..2 * count]
                )
            },
            8,
            "puts an entry in more than 8",
        ),
        (
            |count| format!("{}:\na", "é".repeat(count)),
            100,
            "more than 100 characters",
        ),
        (
            |count| format!("x{}y:\na", " ".repeat(count - 2)),
            1024,
            "more than 100 characters",
        ),
    ];
    for (make, limit, cause) in cases {
        let [within, past] = [limit, limit + 1].map(|count| read(&make(count)).unwrap());
        assert!(
            !within.categories().is_empty() && within.doubt().is_none(),
            "{cause}"
        );
        assert!(past.categories().is_empty() && past.phrases().starts_with(within.phrases()));
        assert!(past.doubt().unwrap().to_string().ends_with(cause));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn categories_read_back_from_every_form(
        topics in btree_map("[x-zé]{1,4}( [x-z2]{1,2})?", btree_set("[A-D]{1,2}", 1..5), 2..5),
        how in any_save(),
    ) {
        let under = |heading: fn(&str) -> String, row: fn(&str, &str) -> String| -> String {
            let each = topics.iter().flat_map(|(name, words)| {
                std::iter::once(heading(name)).chain(words.iter().map(move |word| row(name, word)))
            });
            each.collect::<Vec<_>>().join("\n")
        };
        let fields: Vec<_> = topics.iter().map(|(name, words)| json!({"words": words, "topic": name})).collect();
        for form in [
            under(|name| format!("{name}:"), |_, word| word.into()),
            under(|name| format!("## {name}"), |_, word| format!("- {word}")),
            format!("word = clue\n{}", under(|name| format!("[{name}]"), |_, word| format!("{word} = x"))),
            format!("Level;Word\n{}", under(|_| String::new(), |name, word| format!("{name};{word}"))),
            format!("#separator:Pipe\n#deck column:2\n{}", under(|_| String::new(), |name, word| format!("{word}|{name}|x"))),
            format!("{:#}", json!({"all": topics})),
            format!("```json\n{}\n```", json!(fields)),
        ] {
            let list = PhraseList::from_bytes(&save(&form, how)).expect(&form);
            let found: BTreeMap<_, _> = list.categories().iter()
                .map(|each| (each.name().to_owned(), each.phrases().iter().map(ToString::to_string).collect()))
                .collect();
            prop_assert_eq!(&found, &topics, "{}", form);
            for category in list.categories() {
                let in_order = list.phrases().iter().filter(|each| category.phrases().contains(each));
                prop_assert!(in_order.eq(category.phrases()) && list.skipped().is_empty());
            }
        }
    }
}
