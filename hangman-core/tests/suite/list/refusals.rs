//! Word lists: a refusal or a skipped line says what to write, and writing that leaves no message. So do
//! the doubts about files that can have no title.

use hangman_core::{ListError, PhraseList, WordList};

use super::support::{messages, read, read_words, summary};

/// Each case is a file, a piece of its message, the file that follows that, and what it gives. `{}`
/// stands for the first file.
#[track_caller]
fn assert_advice(cases: &[(&str, &str, &str, &str)]) {
    for (text, advice, mended, reading) in cases {
        let (message, mended) = (messages(text), mended.replace("{}", text));
        assert!(message.contains(advice), "{text:?}: {message}");
        assert_eq!(
            (&*summary(&mended), &*messages(&mended)),
            (*reading, ""),
            "{mended:?}"
        );
    }
}

#[test]
fn three_columns_get_each_way_to_name_them() {
    let pairs = "A (b) + C (d)";
    assert_advice(&[
        (
            "a,b,x\nc,d,y",
            "has the word \"a\" and the clue \"b\"",
            "word,clue,other\n{}",
            pairs,
        ),
        (
            "a,b,x\nc,d,y",
            "with a colon",
            "X:,Y:,Z:\n{}",
            "A + B + X + C + D + Y",
        ),
        (
            "1. a;b;x\n2. c;d;y",
            "header word;clue;other above",
            "word;clue;other\n{}",
            pairs,
        ),
        (
            "1.\ta\tb\tx\n2.\tc\td\ty",
            "number<Tab>word<Tab>clue<Tab>other",
            "number\tword\tclue\tother\n{}",
            pairs,
        ),
        (
            "| a | b | x |\n| c | d | y |",
            "header word|clue|other above",
            "word|clue|other\n{}",
            pairs,
        ),
        (
            "X,a\nX,c",
            "has the category \"X\" and the word \"a\"",
            "category,word\n{}",
            "A (X) + C (X)",
        ),
        (
            "1;X;a;b;x\n2;X;c;d;y",
            " number;category;word;clue;other ",
            "number;category;word;clue;other\n{}",
            pairs,
        ),
    ]);
}

#[test]
fn a_header_in_a_message_has_at_most_twenty_names() {
    let message = messages(&format!("a{0}\nb{0}", ",x".repeat(20)));
    assert_eq!(message.matches(",other").count(), 18);
}

#[test]
fn both_kinds_of_list_advise_the_header_that_fits_the_columns() {
    let text = "1;heron;wades;bird\n2;trout;swims;fish";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    for error in [
        PhraseList::from_path(&file).unwrap_err().cause,
        WordList::from_path(&file).unwrap_err().cause,
        read(text).unwrap_err(),
        read_words(text).unwrap_err(),
    ] {
        assert!(
            error
                .to_string()
                .contains(r#"has the word "heron" and the clue "wades""#)
        );
        assert!(
            matches!(error, ListError::NoHeader { line: 1, header, .. } if header == "number;word;clue;other")
        );
    }
}

#[test]
fn the_advice_of_every_other_refusal_works() {
    let json = r#"[{"word": "a", "clue": "b"}]"#;
    assert_advice(&[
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
        (
            "- a: b\n  Example: c\n- d: e",
            "on one line, as word - clue",
            "- a - b\n- d - e",
            "A (b) + D (e)",
        ),
        ("[{word: 'a', clue: 'b'}]", "only from JSON", json, "A (b)"),
        ("word,clue\na,\"b", "never closed", "{}\"", "A (b)"),
        ("word,clue", "no row follows", "{}\na,b", "A (b)"),
        ("<a>b</a>", "plain text", "b", "B"),
        ("{\\rtf1 b}", "plain text", "b", "B"),
    ]);
}

#[test]
fn the_advice_on_a_skipped_line_works() {
    assert_advice(&[
        ("Sea Lion\n\na\nb", "put # before it", "# {}", "A + B"),
        (
            "Sea Lion\n\na\nb",
            "quotes around it",
            "\"Sea Lion\"\n\na\nb",
            "SEA LION + A + B",
        ),
        (
            "Seal\n- a\n- b",
            "quotes around it",
            "\"Seal\"\n- a\n- b",
            "SEAL + A + B",
        ),
        (
            "a\nb\n\nGood luck!",
            "quotes around it",
            "a\nb\n\n\"Good luck!\"",
            "A + B + GOOD LUCK!",
        ),
        (
            "Up\tGo\na\tb\nc\td",
            "quotes around it",
            "\"Up\"\tGo\na\tb\nc\td",
            "UP (Go) + A (b) + C (d)",
        ),
        (
            "- a\nseal\n- b",
            "give it one",
            "- a\n- seal\n- b",
            "A + SEAL + B",
        ),
        (
            "X:\n```\nA\nB\n```\nC",
            "move it inside",
            "X:\n```\nA\nB\nC\n```",
            "A + B + C",
        ),
        (
            "a,b\nword,clue\nc,d",
            "move the header above it",
            "word,clue\na,b\nc,d",
            "A (b) + C (d)",
        ),
        ("word\na,b", "needs quotes", "word\n\"a,b\"", "A,B"),
        (
            "word|clue\na|b|c\nd|e",
            "needs quotes",
            "word|clue\na|\"b|c\"\nd|e",
            "A (b|c) + D (e)",
        ),
        (
            "word | clue\na | b|c\nd | e",
            "write \\| for a bar",
            "word | clue\na | b\\|c\nd | e",
            "A (b|c) + D (e)",
        ),
        (
            "a = b\nalto@a = c",
            "quotes around the entry",
            "a = b\n\"alto@a\" = c",
            "A (b) + ALTO@A (c)",
        ),
        (
            "1. a\nHint: b\n2. c\nHint: d",
            "as in: otter - It swims",
            "1. a - b\n2. c - d",
            "A (b) + C (d)",
        ),
        (
            "word,clue\n#NAME?,b\nc,d",
            "type it again",
            "word,clue\n-ing,b\nc,d",
            "-ING (b) + C (d)",
        ),
        (
            "caf\u{fffd}\na",
            "type that character again",
            "café\na",
            "CAFÉ + A",
        ),
        (
            r#"{"a": "b", "tags": ["c"]}"#,
            "array \"words\"",
            r#"{"a": "b", "words": ["c"]}"#,
            "C",
        ),
    ]);
}

#[test]
fn the_advice_on_one_line_on_json_and_on_anki_works() {
    let (line, objects) = (
        "Keeper of Northern Lights",
        r#"[{"word": "a", "clue": "b"}]"#,
    );
    let (pair, alone) = (
        r#"as {"word": ..., "clue": ...}"#,
        r#"each as {"word": ...}"#,
    );
    assert_advice(&[
        (
            line,
            "put quotes around it",
            "\"{}\"",
            "KEEPER OF NORTHERN LIGHTS",
        ),
        (
            line,
            "put commas between",
            "Keeper, Northern, Lights",
            "KEEPER + NORTHERN + LIGHTS",
        ),
        (r#"[["a", "b"]]"#, pair, objects, "A (b)"),
        (
            r#"["a-b", "c-d"]"#,
            alone,
            r#"[{"word": "a-b"}, {"word": "c-d"}]"#,
            "A-B + C-D",
        ),
        (
            r#"{"a": ["It is."], "b": ["It was."]}"#,
            "under \"a\"",
            objects,
            "A (b)",
        ),
        (
            "#separator:tab\na\tb [sound:a.mp3]",
            "media references\" off",
            "#separator:tab\na\tb",
            "A (b)",
        ),
    ]);
}

#[test]
fn advice_about_json_is_only_for_code() {
    for text in [
        "a\n<b>c</b>",
        "- a: b\n  Example: c",
        "(a, b)\n(c, d)",
        "word,habit\na,swims",
    ] {
        let message = messages(text);
        assert!(
            !message.is_empty() && !message.contains(['{']) && !message.contains("JSON"),
            "{message}"
        );
    }
    assert_advice(&[(
        "['a', 'M*A*S*H']",
        "write the array as JSON",
        r#"["a", "M*A*S*H"]"#,
        "A + M*A*S*H",
    )]);
}

#[test]
fn the_advice_on_unused_text_and_on_twos_works() {
    let (pairs, four) = ("OX (big) + EMU (shy)", "OX + BIG + EMU + SHY");
    let objects = r#"[{"word": "ox", "clue": "big"}, {"word": "emu", "clue": "shy"}]"#;
    let table = "word,Size\nox,big\nemu,shy";
    let (fields, arrays) = (
        r#"[{"word": "ox", "size": "big"}]"#,
        "words = ['ox', 'emu']\nhints = ['big', 'shy']",
    );
    let (brackets, tuples) = ("(ox, big)\n(emu, shy)", "[('ox', 'big'), ('emu', 'shy')]");
    assert_advice(&[
        (
            table,
            "in a column \"clue\"",
            "word,clue\nox,big\nemu,shy",
            pairs,
        ),
        (
            table,
            "name it \"other\"",
            "word,other\nox,big\nemu,shy",
            "OX + EMU",
        ),
        (
            table,
            "\"word\" and \"clue\" above it",
            "word,clue\n{}",
            "WORD (Size) + OX (big) + EMU (shy)",
        ),
        (fields, "under the key \"clue\"", objects, pairs),
        (
            fields,
            "name it \"other\"",
            r#"[{"word": "ox", "other": "big"}]"#,
            "OX",
        ),
        (arrays, "with its word in JSON", objects, pairs),
        (
            arrays,
            "another name",
            "words = ['ox', 'emu']\nmore = ['big', 'shy']",
            "OX + EMU + BIG + SHY",
        ),
        (
            "A:\nox - big\nemu - shy\nB:\nox - old",
            "one clue that fits both",
            "A:\nox - big\nemu - shy\nB:\nox - big",
            pairs,
        ),
        (
            "ox - big\nemu - shy\nowl:",
            "with its clue",
            "ox - big\nemu - shy\nowl - wise",
            "OX (big) + EMU (shy) + OWL (wise)",
        ),
        (
            "word,clue\nox,\"big\nemu,shy\"",
            "take out that quote",
            "word,clue\nox,big\nemu,shy",
            pairs,
        ),
        (brackets, "as word - clue", "ox - big\nemu - shy", pairs),
        (
            brackets,
            "one entry on each line",
            "ox\nbig\nemu\nshy",
            four,
        ),
        (tuples, "write them in JSON", objects, pairs),
        (
            tuples,
            "all in one array",
            "['ox', 'big', 'emu', 'shy']",
            four,
        ),
    ]);
}

#[test]
fn a_damaged_clue_is_not_blamed_on_its_word() {
    let list = PhraseList::from_bytes(b"word,clue\na,caf\xe9\nb,c").unwrap();
    let message = list.skipped().to_string();
    assert!(
        message.contains("in its clue") && message.contains("\"CSV UTF-8\""),
        "{message}"
    );
}
