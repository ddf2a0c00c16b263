//! Word lists: following the advice in a message about a page gives the list that it promised.

use hangman_core::PhraseList;

use super::support::{assert_read, categories_of, messages, read, summary};

/// Each way is a piece of the message, the file that follows it, and what that file gives.
#[track_caller]
fn assert_advice(text: &str, cause: &str, ways: &[(&str, &str, &str)]) {
    let message = messages(text);
    assert!(message.contains(cause), "{text:?}: {message}");
    for (advice, mended, reading) in ways {
        let mended = mended.replace("{}", text);
        assert!(message.contains(advice), "{text:?}: {message}");
        assert_eq!(
            (&*summary(&mended), &*messages(&mended)),
            (*reading, ""),
            "{mended:?}"
        );
    }
}

#[test]
fn the_advice_on_a_line_that_stands_out_works() {
    let (heading, note, entry) = (
        "end it with a colon",
        "put # and a space",
        "put quotes around",
    );
    for (line, cause) in [
        ("Sea Lion", "it is laid out as a title"),
        ("Seal", "not laid out as the others"),
    ] {
        let with_it = format!("{} + A + B + C", line.to_uppercase());
        assert_advice(
            &format!("{line}\na\nb\nc"),
            cause,
            &[
                (heading, &format!("{line}:\na\nb\nc"), "A + B + C"),
                (note, "# {}", "A + B + C"),
                (entry, &format!("\"{line}\"\na\nb\nc"), &with_it),
            ],
        );
    }
    assert_advice(
        "a\nb\n\nGood luck!",
        "line 4",
        &[
            (note, "a\nb\n\n# Good luck!", "A + B"),
            (entry, "a\nb\n\n\"Good luck!\"", "A + B + GOOD LUCK!"),
        ],
    );
    assert_advice(
        "English\tFrench\na\tb\nc\td\ne\tf",
        "English",
        &[(note, "# {}", "A (b) + C (d) + E (f)")],
    );
    assert_advice(
        "X:\n```\nA\nB\n```\nC",
        "outside the fence",
        &[("move it inside", "X:\n```\nA\nB\nC\n```", "A + B + C")],
    );
}

#[test]
fn the_advice_on_clues_and_columns_works() {
    assert_advice(
        "X: a, b\nY: c, d",
        "If each line is a category",
        &[
            (
                "start a new line after each colon",
                "X:\na, b\nY:\nc, d",
                "A + B + C + D",
            ),
            (
                "\"word: clue\" at the top",
                "word: clue\n{}",
                "X (a, b) + Y (c, d)",
            ),
        ],
    );
    assert_eq!(
        categories_of(&read("X:\na, b\nY:\nc, d").unwrap()),
        "X: A B + Y: C D"
    );
    assert_advice(
        "Up (Part One)\nGo (Part Two)",
        "with the clue \"Part One\"",
        &[
            (
                "\"word (clue)\" at the top",
                "word (clue)\n{}",
                "UP (Part One) + GO (Part Two)",
            ),
            (
                "the line \"word\" there",
                "word\n{}",
                "UP (PART ONE) + GO (PART TWO)",
            ),
        ],
    );
    assert_advice(
        "a\nbass (a fish)\nc",
        "line 2",
        &[
            (
                "\"word (clue)\" at the top",
                "word (clue)\n{}",
                "A + BASS (a fish) + C",
            ),
            ("the header word there", "word\n{}", "A + BASS (A FISH) + C"),
        ],
    );
    assert_advice(
        "a    b\nc    d",
        "in columns",
        &[
            ("one entry on each line", "a\nb\nc\nd", "A + B + C + D"),
            ("as entry - clue", "a - b\nc - d", "A (b) + C (d)"),
            ("the header word at", "word\n{}", "A B + C D"),
        ],
    );
    assert_advice(
        "1. a\t3. c\n2. b\t4. d",
        "in two columns",
        &[(
            "header word<Tab>clue",
            "word\tclue\n{}",
            "A (3. c) + B (4. d)",
        )],
    );
    assert_advice(
        "a)\tb\tc\nb)\td\te",
        "has the word \"b\"",
        &[(
            "number<Tab>word<Tab>clue",
            "number\tword\tclue\n{}",
            "B (c) + D (e)",
        )],
    );
}

#[test]
fn the_advice_on_tables_works() {
    assert_advice(
        "Head|Sense|Kind\na|b|x\nc|d|x",
        "in place of any other",
        &[(
            "header word|clue|other",
            "word|clue|other\na|b|x\nc|d|x",
            "A (b) + C (d)",
        )],
    );
    assert_advice(
        "| Head | Sense |\n|---|---|\n| a | b |",
        "in place of any other",
        &[(
            "header |word|clue|",
            "|word|clue|\n|---|---|\n| a | b |",
            "A (b)",
        )],
    );
    assert_advice(
        "topic,word\nX,a\n,b",
        "line 3",
        &[
            ("the category in each row", "topic,word\nX,a\nX,b", "A + B"),
            ("to the last column", "word,topic\na,X\nb,", "A + B"),
        ],
    );
    assert_advice(
        "Word\nMeaning\na\nb",
        "a second column",
        &[
            ("as word - clue", "Word - Meaning\na - b", "A (b)"),
            (
                "put quotes around it",
                "Word\n\"Meaning\"\na\nb",
                "MEANING + A + B",
            ),
        ],
    );
    assert_advice(
        "word,clue\n#NAME?,b\nc,d",
        "took this cell for a formula",
        &[(
            "type the entry again",
            "word,clue\n-ing,b\nc,d",
            "-ING (b) + C (d)",
        )],
    );
    assert_advice(
        "#separator:tab\na\tb [sound:a.mp3]",
        "a sound",
        &[("media references\" off", "#separator:tab\na\tb", "A (b)")],
    );
    assert!(messages("|word|clue|\n|a|b|\nand so on").contains("\"and so on\""));
}

#[test]
fn a_damaged_clue_is_not_blamed_on_its_word() {
    let list = PhraseList::from_bytes(b"word,clue\na,caf\xe9\nb,c").unwrap();
    let message = list.skipped().to_string();
    assert!(
        message.contains("in its clue") && message.contains("\"CSV UTF-8\""),
        "{message}"
    );
    assert_read(&[("word,clue\na,café\nb,c", "A (café) + B (c)")]);
}

#[test]
fn the_advice_on_json_works() {
    let objects = r#"[{"word": "a", "clue": "It is."}]"#;
    assert_advice(
        r#"{"a": "It is.", "tags": ["b"]}"#,
        "beside an array",
        &[
            ("under \"word\"", objects, "A (It is.)"),
            ("array \"words\"", r#"{"a": "It is.", "words": ["b"]}"#, "B"),
        ],
    );
    assert_advice(
        r#"{"a": ["It is."], "b": ["It was."]}"#,
        "in the category \"a\"",
        &[
            (r#"{"word": ..., "clue": ...}"#, objects, "A (It is.)"),
            (
                r#""words": [...]"#,
                r#"[{"category": "a", "words": ["It is."]}]"#,
                "IT IS.",
            ),
        ],
    );
    assert_eq!(
        messages(r#"{"title": "X", "version": "2", "pets": ["a"]}"#),
        ""
    );
}
