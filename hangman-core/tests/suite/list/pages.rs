//! Word lists: a page as a teacher types it, with its title, headings, labels and footer.

use hangman_core::PhraseList;

use super::support::{assert_read, categories_of, messages, read, summary};

/// The lines that went in silence, as the report shows them.
fn titles(text: &str) -> Vec<String> {
    let report = read(text).unwrap().to_string();
    let titles = report
        .lines()
        .filter_map(|line| line.strip_prefix("Title, not played: "));
    titles.map(String::from).collect()
}

#[test]
fn a_title_that_its_layout_sets_apart_goes_in_silence_and_is_in_the_report() {
    for (text, expected) in [
        ("Animals\n\na\nb", &["Animals"][..]),
        ("River Animals\n\nA\nB", &["River Animals"]),
        ("River Animals\n\n\nA\n\nB", &["River Animals"]),
        ("Animals\n~~~\nA\nB", &["Animals"]),
        ("**Animals**\nA\nB", &["Animals"]),
        ("Animals\n1. A\n2. B", &["Animals"]),
        ("📚 Our Words\n\n- a\n- b", &["📚 Our Words"]),
        ("Our Words\nWeek 5\n\na\nb", &["Our Words", "Week 5"]),
        ("Our Words,,\n,,\nword,x,y\na,,\nb,,", &["Our Words"]),
        ("Our \x1b[2JWords\nword,level\na,x\nb,x", &["Our [2JWords"]),
        ("No.,Spelling\n1,a\n2,b", &["No.,Spelling"]),
        ("Week 1:\nNo.,Word\n1,a\n2,b", &["No.,Word"]),
        ("Here\n```\na\nb\n```\nHave fun!", &["Here", "Have fun!"]),
    ] {
        assert_eq!(summary(text), "A + B", "{text:?}");
        assert_eq!(messages(text), "", "{text:?}");
        assert_eq!(titles(text), expected, "{text:?}");
    }
}

#[test]
fn the_page_in_the_manual_is_read_as_it_says() {
    let page = "Spelling Words - Week 5\n=======================\n\n\
        **Mammals**\na) Otter (swims on its back)\nb) Badger (digs at night)\n\n\
        **Birds**\na) Heron (wades in rivers)\nb) Egret (is all white)\n\nTest on Friday!";
    assert_eq!(
        summary(page),
        "OTTER (swims on its back) + BADGER (digs at night) + HERON (wades in rivers) \
         + EGRET (is all white) + skipped line 12"
    );
    assert_eq!(
        categories_of(&read(page).unwrap()),
        "Mammals: OTTER BADGER + Birds: HERON EGRET"
    );
    assert_eq!(titles(page), ["Spelling Words - Week 5"]);
}

#[test]
fn a_line_that_may_be_an_entry_is_left_out_only_with_a_message() {
    assert_read(&[
        ("Days\n\nA\nB\nC", "A + B + C + skipped line 1"),
        ("Our Words\na\nb", "A + B + skipped line 1"),
        (
            "a\nb\nc\nd\n\nTest on Friday\nMrs Hill",
            "A + B + C + D + skipped line 6 + skipped line 7",
        ),
        ("A\nB\n---\n**Good luck**", "A + B + skipped line 4"),
        (
            "X\na\nb\n\nY\nc\nя\n\nGood luck!",
            "A + B + C + skipped line 1 + skipped line 5 + skipped line 7 + skipped line 9",
        ),
        (
            "|word|clue|\n|a|b|\n|c|d|\nThat is all",
            "A (b) + C (d) + skipped line 4",
        ),
    ]);
}

#[test]
fn lists_with_no_frame_stay_whole_and_get_no_message() {
    for (text, expected) in [
        (
            "New York\nParis\nRome\nOslo",
            "NEW YORK + PARIS + ROME + OSLO",
        ),
        ("May\nday\nJune\nweek", "MAY + DAY + JUNE + WEEK"),
        ("a\n\nb\nc\n\nd", "A + B + C + D"),
        ("a\nb\nc\n\nMay\nJune", "A + B + C + MAY + JUNE"),
        ("A\n---\nB\n---\nC\n---\nD", "A + B + C + D"),
        ("a\n**b**\nc", "A + B + C"),
        (
            "A - x\n\nB - y\nC - z\nD - w",
            "A (x) + B (y) + C (z) + D (w)",
        ),
        (
            "Dune (Part One)\nDune (Part Two)",
            "DUNE (PART ONE) + DUNE (PART TWO)",
        ),
        (
            "word\nUp (Part One)\nGo (Part Two)",
            "UP (PART ONE) + GO (PART TWO)",
        ),
        (
            "word,clue\na,b\nc,\"d\n\nIt is long.\"",
            "A (b) + C (d It is long.)",
        ),
        ("Vole\nUp\n-ed\n-ing", "VOLE + UP + -ED + -ING"),
    ] {
        assert_eq!(
            (&*summary(text), &*messages(text)),
            (expected, ""),
            "{text:?}"
        );
    }
}

#[test]
fn emphasis_or_a_missing_label_makes_a_heading() {
    for text in [
        "X\n1. a\n2. b\n\nY\n1. c",
        "Our Words\n\n**X**\na\nb\n\n**Y**\nc",
        "X\n===\nA\nB\n\nY\n===\nC",
        "word,clue\n**X**\na,x\nb,y\n**Y**\nc,z",
    ] {
        assert_eq!(
            categories_of(&read(text).unwrap()),
            "X: A B + Y: C",
            "{text:?}"
        );
        assert_eq!(messages(text), "", "{text:?}");
    }
}

#[test]
fn a_long_list_has_a_frame_too() {
    let words = "otter\n".repeat(20_000);
    assert_read(&[
        (&format!("Our Words\n{words}"), "OTTER + skipped line 1"),
        (
            &format!("{words}\nGood luck!"),
            "OTTER + skipped line 20002",
        ),
    ]);
}

#[test]
fn letters_are_labels_if_they_count_up() {
    assert_read(&[
        ("(a) x\n(b) y", "X + Y"),
        ("X:\na) p\nY:\na) q", "P + Q"),
        ("i. x\nii. y\niii. z\niv. w", "X + Y + Z + W"),
        ("X:\nA. p\nB. q\nY:\nA. r", "P + Q + R"),
        ("X:,Y:\na) p,a) q\n,b) r", "P + Q + R"),
        (
            "(a) x (one, two)\n(b) y (three)",
            "X (one, two) + Y (three)",
        ),
        ("C. Lewis\nD. Adams", "C. LEWIS + D. ADAMS"),
    ]);
}

#[test]
fn a_clue_may_follow_in_each_way_that_people_type_it() {
    for form in [
        "@ (%)",
        "@ (Clue: %)",
        "@=%",
        "@—%",
        "@- %",
        "@ -- %",
        "@ \\- %",
        "**@:** %",
        "*@* - %",
        "@ (n.): %",
    ] {
        let line = |word, clue| form.replace('@', word).replace('%', clue);
        let text = format!(
            "{}\n{}",
            line("x-ray", "a picture"),
            line("owl", "it hoots")
        );
        assert_read(&[(&text, "X-RAY (a picture) + OWL (it hoots)")]);
    }
    assert_read(&[("un- (not)\npre- (before)", "UN- (not) + PRE- (before)")]);
}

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
