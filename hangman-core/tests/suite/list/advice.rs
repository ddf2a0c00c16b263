//! Word lists: each doubt and each refusal says what to write, and writing that works.

use hangman_core::{ListError, PhraseList, WordList};

use super::support::{read, read_words, summary};

/// Asserts that the doubt or the refusal has each piece of advice, and that the file which follows it
/// gives its reading, with no doubt left.
#[track_caller]
fn assert_advice(text: &str, opening: &str, ways: &[(&str, &str, &str)]) {
    let message = match read(text) {
        Ok(list) => list.doubt().expect(text).to_string(),
        Err(error) => error.to_string(),
    };
    assert!(message.contains(opening), "{text:?}: {message}");
    for (advice, file, reading) in ways {
        let file = file.replace("{}", text);
        assert!(message.contains(advice), "{text:?}: {message}");
        assert_eq!(summary(&file), *reading, "{file:?}");
        assert_eq!(read(&file).unwrap().doubt(), None, "{file:?}");
    }
}

#[test]
fn a_colon_may_divide_a_pair_or_a_title() {
    for text in [
        "Up: Two\nGo: On",
        "- Up: Two\n- Go: On",
        "# mine\n1. Up: Two\n2. Go: On",
    ] {
        assert_advice(
            text,
            r#"is read as "Up", with the clue "Two""#,
            &[
                (
                    r#"the line "word: clue" at the top"#,
                    "word: clue\n{}",
                    "UP (Two) + GO (On)",
                ),
                (r#"the line "word" there"#, "word\n{}", "UP: TWO + GO: ON"),
            ],
        );
    }
    assert_advice(
        "Up: A, B\nGo: C, D",
        "line 1",
        &[(
            "quotes around",
            "word\n\"Up: A, B\"\n\"Go: C, D\"",
            "UP: A, B + GO: C, D",
        )],
    );
}

#[test]
fn a_line_with_no_clue_may_be_a_heading() {
    for (divider, header) in [
        (" - ", "\"word - clue\""),
        (" = ", "\"word = clue\""),
        ("|", "word|clue"),
        ("\t", "word<Tab>clue"),
    ] {
        let with = |text: &str| text.replace('~', divider);
        assert_advice(
            &with("a~b\nBirds\nc~d"),
            r#"line 2 is read as "Birds", with no clue"#,
            &[
                (
                    "end it with a colon",
                    &with("a~b\nBirds:\nc~d"),
                    "A (b) + C (d)",
                ),
                (
                    "put # and a space",
                    &with("a~b\n# Birds\nc~d"),
                    "A (b) + C (d)",
                ),
                (header, &with("word~clue\n{}"), "A (b) + BIRDS + C (d)"),
            ],
        );
    }
}

#[test]
fn a_number_at_the_end_may_be_a_count() {
    let (keep, drop) = ("put the header word at", "put a comma before each");
    assert_advice(
        "Up 2\nGo 13",
        r#"line 1 is read as "Up". If the numbers at the end"#,
        &[
            (keep, "word\n{}", "UP 2 + GO 13"),
            (drop, "Up ,2\nGo,13", "UP + GO"),
        ],
    );
    assert_advice(
        "- sea cow 2\n- a b 13\nThe end",
        r#"as "sea cow 2""#,
        &[
            (keep, "word\n{}", "SEA COW 2 + A B 13 + skipped line 4"),
            (
                drop,
                "- sea cow,2\n- a b,13\nThe end",
                "SEA COW + A B + skipped line 3",
            ),
        ],
    );
}

#[test]
fn a_number_at_the_start_may_be_a_label() {
    let (keep, drop) = ("put the header word at", "put a point after each");
    assert_advice(
        "7 Otters\n12 Herons",
        r#"line 1 is read as "Otters". If the numbers at the start"#,
        &[
            (keep, "word\n{}", "7 OTTERS + 12 HERONS"),
            (drop, "7. Otters\n12. Herons", "OTTERS + HERONS"),
        ],
    );
    assert_advice(
        "12 Red Hens\n2001: A Trip",
        r#"as "12 Red Hens""#,
        &[(keep, "word\n{}", "12 RED HENS + 2001: A TRIP")],
    );
    assert_advice("12 Hens", r#"as "Hens""#, &[(keep, "word\n{}", "12 HENS")]);
    assert_advice(
        "Up\n12 Hens\n7 Cows",
        "line 2",
        &[(keep, "word\n{}", "UP + 12 HENS + 7 COWS")],
    );
    assert_advice(
        "12 Hens - a\n7 Cows - b",
        r#"as "12 Hens""#,
        &[(
            r#"header "word - clue""#,
            "word - clue\n{}",
            "12 HENS (a) + 7 COWS (b)",
        )],
    );
}

#[test]
fn one_long_line_may_be_one_entry() {
    assert_advice(
        "Keeper of Northern Lights",
        r#"line 1 is read as "Keeper" and more"#,
        &[
            (
                "put quotes around it",
                "\"{}\"",
                "KEEPER OF NORTHERN LIGHTS",
            ),
            (
                "put commas between",
                "Keeper, of, Northern, Lights",
                "KEEPER + OF + NORTHERN + LIGHTS",
            ),
        ],
    );
}

#[test]
fn a_sign_in_most_entries_may_come_before_a_clue() {
    for sign in [',', ';', ':'] {
        assert_advice(
            &format!("up\n\"a{sign}b\"\n\"c{sign}d\""),
            &format!("line 2 is read as \"a{sign}b\". If what follows each '{sign}'"),
            &[
                (
                    "as entry - clue",
                    "up -\na - b\nc - d",
                    "UP + A (b) + C (d)",
                ),
                (
                    "the header word at",
                    "word\n{}",
                    &format!("UP + A{sign}B + C{sign}D"),
                ),
            ],
        );
    }
}

#[test]
fn two_strings_in_json_may_be_a_word_and_its_clue() {
    for text in [
        "[\n[\"a\", \"b\"]]",
        "{\"words\":\n[[\"a\", \"b\"], [\"c\", \"d\"]]}",
    ] {
        assert_advice(
            text,
            r#"line 2 is read as "a""#,
            &[
                (
                    r#"{"word": ..., "clue": ...}"#,
                    r#"[{"word": "a", "clue": "b"}]"#,
                    "A (b)",
                ),
                ("in one array", r#"["a", "b"]"#, "A + B"),
            ],
        );
    }
}

#[test]
fn a_clean_list_has_no_doubt() {
    for text in [
        "a\nb 2",
        "a: 5\nb: 7",
        "a\t5\nb, 7",
        "1 a",
        "11 a\n12 b\nMore:\n1 c",
        "7 - a\n3 - b",
        "7. a\n3. b",
        "a - 5\nb - 7",
        "a:b\nc",
        "Birds:\na - b\nc -",
        "#separator:tab\n#deck column:3\na\tb\nc\nd\te",
        "Pneumonoultramicroscopic",
        r#"[["a", "b"], ["c", "d", "e"]]"#,
        r#"[["a", "b"], "c"]"#,
        r#"{"x": ["a", "b"], "y": ["c", "d"]}"#,
    ] {
        assert_eq!(read(text).unwrap().doubt(), None, "{text:?}");
    }
}

#[test]
fn a_doubt_is_one_short_line_that_cannot_steer_a_terminal() {
    let text = format!("A: \x1b[2J\u{202e}{}\nB: C", "x".repeat(200));
    let doubt = read(&text).unwrap().doubt().unwrap().to_string();
    assert!(
        doubt.is_ascii() && !doubt.contains(char::is_control),
        "{doubt}"
    );
    assert!(
        doubt.contains(&format!("}}{}\"...", "x".repeat(35))),
        "{doubt}"
    );
}

#[test]
fn columns_with_no_header_get_each_way_to_name_them() {
    assert_advice(
        "Mammals,Birds\notter,heron",
        r#"has the word "Mammals" and the clue "Birds""#,
        &[
            (
                "header word,clue above",
                "word,clue\n{}",
                "MAMMALS (Birds) + OTTER (heron)",
            ),
            (
                "with a colon",
                "Mammals:,Birds:\notter,heron",
                "OTTER + HERON",
            ),
            (
                "one entry on each line",
                "otter\n\"Run, Rabbit\"",
                "OTTER + RUN, RABBIT",
            ),
        ],
    );
    assert_advice(
        "Birds,heron\nBirds,egret",
        r#"has the category "Birds" and the word "heron""#,
        &[(
            "header category,word above",
            "category,word\n{}",
            "HERON (Birds) + EGRET (Birds)",
        )],
    );
    assert_advice(
        "1;Birds;heron;a;x\n2;Birds;egret;b;y",
        r#"the category "Birds" and the word "heron" and the clue "a"."#,
        &[(
            " number;category;word;clue;other ",
            "number;category;word;clue;other\n{}",
            "HERON (a) + EGRET (b)",
        )],
    );
}

#[test]
fn a_header_in_a_message_has_at_most_twenty_names() {
    let message = read(&format!("a{0}\nb{0}", ",x".repeat(20)))
        .unwrap_err()
        .to_string();
    assert_eq!(message.matches(",other").count(), 18);
}

#[test]
fn both_kinds_of_list_advise_the_header_that_fits_the_columns() {
    let text = "1;heron;wades\n2;trout;swims";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    for error in [
        PhraseList::from_path(&file).unwrap_err().cause,
        WordList::from_path(&file).unwrap_err().cause,
        read(text).unwrap_err(),
        read_words(text).unwrap_err(),
    ] {
        let message = error.to_string();
        assert!(message.contains("put the header number;word;clue above"));
        assert!(message.contains(r#"has the word "heron" and the clue "wades""#));
        assert!(
            matches!(error, ListError::NoHeader { line: 1, header, .. } if header == "number;word;clue")
        );
    }
}

#[test]
fn the_advice_of_every_other_refusal_works() {
    let json = r#"[{"word": "a", "clue": "b"}]"#;
    for (text, advice, file, reading) in [
        (
            "Bird: a\nBird: c",
            "put the word first",
            "a - Bird\nc - Bird",
            "A (Bird) + C (Bird)",
        ),
        (
            r#"[{"title": "a", "clue": "b"}]"#,
            r#"each word under "word""#,
            json,
            "A (b)",
        ),
        ("- word: a\n  clue: b", "only from JSON", json, "A (b)"),
        ("[{word: 'a', clue: 'b'}]", "only from JSON", json, "A (b)"),
        ("word,clue\na,\"b", "never closed", "{}\"", "A (b)"),
        ("word,clue", "no row follows", "{}\na,b", "A (b)"),
        ("word\na, b", "needs quotes", "word\n\"a, b\"", "A, B"),
        ("M*A*S*H", "under a CSV header", "word\n{}", "M*A*S*H"),
        ("<a>b</a>", "plain text", "b", "B"),
        ("{\\rtf1 b}", "plain text", "b", "B"),
    ] {
        assert_advice(text, "", &[(advice, file, reading)]);
    }
}
