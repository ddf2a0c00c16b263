//! Word lists: unused text, entries in twos and odd ends are named in every form, and little else is.

use super::support::messages;

#[track_caller]
fn assert_told(cases: &[(&str, &str)]) {
    for (text, part) in cases {
        let message = messages(text);
        assert!(message.contains(part), "{text:?}: {message}");
    }
}

#[track_caller]
fn assert_quiet(texts: &[&str]) {
    for text in texts {
        assert_eq!(messages(text), "", "{text:?}");
    }
}

#[test]
fn a_column_or_a_field_of_text_is_named_if_the_words_have_no_clue_but_their_category() {
    assert_told(&[
        (
            "word,Hint 1,Hint 2\nox,big,old\nemu,shy,tall",
            r#"line 2 has "big" under "Hint 1", line 2 has "old" under "Hint 2", and that"#,
        ),
        (
            "word,category,notes\nox,Farm,\nemu,Birds,shy",
            r#"line 3 has "shy" under "notes""#,
        ),
        ("word,clue,sentence\nox,,It pulls.", "It pulls."),
        (
            r#"[{"word": "ox", "clue": "", "sentence": "It pulls."}]"#,
            "It pulls.",
        ),
        ("word,\nox,big", r#"line 2 has "big", and that"#),
        ("| Word | Habit |\n|---|---|\n| ox | pulls |", "Habit"),
        (
            r#"[{"word": "ox", "genre": "Farm", "habit": "pulls"}]"#,
            "habit",
        ),
        (r#"[{"word": "ox", "hints": ["big"]}]"#, "hints"),
        (
            r#"[{"word": "ox", "senses": [{"text": "a bull"}]}]"#,
            "a bull",
        ),
        (
            &format!("word,notes\n{}emu,shy", "ox,\n".repeat(300)),
            "line 302",
        ),
    ]);
    assert_quiet(&[
        "word,count,id\nox,12,w1\nemu,3.5,w2",
        "word,Other\nox,big",
        "word,clue,notes\nox,big,old\nemu,,shy",
        "word,level\nox,easy",
        "# big\nox",
        r#"[{"word": "ox", "hint": "big", "habit": "pulls"}]"#,
        r#"[{"word": "ox", "id": "first", "length": 2, "level": ["easy"]}]"#,
    ]);
}

#[test]
fn an_array_of_clues_is_named_and_not_played_beside_another() {
    assert_told(&[
        (r#"{"hints": ["big"], "animals": ["ox"]}"#, "hints"),
        (
            r#"{"Week 1": {"words": ["ox"], "Definitions": ["big"]}}"#,
            "Definitions",
        ),
        (
            "let words = ['ox'];\nconst WORD_CLUES: [&str; 1] = [\n'big',\n];",
            "line 3 has \"big\" under \"WORD_CLUES\"",
        ),
    ]);
    assert_quiet(&[
        r#"{"questions": ["who", "why", "how"]}"#,
        "questions = ['who', 'why', 'how']",
        r#"{"questions": [{"answer": "ox", "hint": "big"}], "levels": []}"#,
    ]);
}

#[test]
fn a_heading_with_no_entry_is_named_among_pairs() {
    assert_told(&[
        ("ox - big\nowl:\nBirds:\nemu - shy", "line 2 has \"owl:\""),
        ("ox - big\nemu - shy\n## owl", "line 3"),
    ]);
    assert_quiet(&[
        "## Animals\n### Farm\nox - big\nyak - old",
        "ox\nemu\nMore:",
    ]);
}

#[test]
fn rows_inside_a_cell_are_named_and_the_lines_of_a_long_clue_are_not() {
    assert_told(&[
        (
            "word,clue\r\nox,\"\r\nyak,old\r\nemu,\"",
            "line 3 has \"yak,old\"",
        ),
        ("ox\t\"big\nyak\told\"\nemu\tshy", "line 2"),
        ("ox\n\"yak\nemu\"\nowl", "line 3"),
    ]);
    assert_quiet(&["word,clue,level\nox,\"big,\nold, and slow\",easy"]);
}

#[test]
fn a_second_clue_is_named_only_in_another_category() {
    let far_apart = format!(
        "A:\nbat - flies\n{}B:\nbat - hits",
        "ox - big\n".repeat(600)
    );
    assert_told(&[
        (
            "word,clue,topic\nbat,flies,A\nbat,hits,B",
            r#"line 3 has "hits" for "bat""#,
        ),
        ("word,clue,topic\nbat,,A\nbat,hits,B", "hits"),
        (&far_apart, r#"line 604 has "hits""#),
    ]);
    assert_quiet(&[
        "word,clue,topic\nbat,flies,A\nbat,hangs,A",
        "word,clue,topic\nbat,flies,A\nbat,flies,B",
        "word,clue,topic\nbat,flies,A\nbat,,B",
        "word,clue\nbat,flies\nbat,hits",
        "word,category\nbat,Mammals\nbat,Sports",
    ]);
}

#[test]
fn entries_that_all_come_in_twos_get_a_doubt() {
    let twos = r#"read as "ox" and "big", and all the entries come in twos"#;
    assert_told(&[
        ("ox,big;emu,shy", twos),
        ("A:\nox; big\nB:\nemu; shy", twos),
        (
            "pets = [\n  [\n    'ox',\n    'big',\n  ],\n  ['emu', 'shy'],\n]",
            twos,
        ),
        (r#"{"words": [["ox", "big"], ["emu", "shy"]]}"#, twos),
    ]);
    assert_quiet(&[
        "ox, emu",
        "['ox', 'emu']",
        "[\n'ox', 'emu',\n'yak', 'owl',\n]",
        "big = ['ox', 'yak']\nsmall = ['emu', 'owl']",
        r#"{"Big": ["ox", "yak"], "Small": ["emu", "owl"]}"#,
        "Big:,Small:\nox,emu\nyak,owl",
        "Big:\nox\nyak\nSmall:\nemu\nowl",
        "Big:\nox, yak\nSmall:\nemu, owl, hen",
    ]);
}

#[test]
fn odd_entries_at_the_ends_do_not_hide_one_another() {
    let long = format!("{}\nTest on Friday\nMrs Hill", "ox\nemu\n".repeat(200));
    assert_told(&[
        (
            "ox\nemu\nowl\nTest on Friday\nMrs Hill",
            r#"line 4 is read as "Test on Friday", line 5 as "Mrs Hill""#,
        ),
        (
            "Ox\nEmu\nOwl\nYak\n\nGood luck!\nMrs Hill",
            r#"line 7 is read as "Mrs Hill""#,
        ),
        ("ox\nemu\nowl\n\nTest on Friday", "Test on Friday"),
        ("Animals\nox\nemu\nowl\nMrs Hill", "Animals"),
        (
            "Spelling Words\nWeek 5\nemu\nowl\nox",
            r#"line 1 is read as "Spelling Words", line 2 as "Week 5""#,
        ),
        (
            "Ox\nEmu\nOwl\nYak\n\nTest on Friday\nMrs Hill",
            "Test on Friday",
        ),
        ("ox\nemu\nowl\nTest on Friday", "Test on Friday"),
        (
            "Week 1\nox\nyak\nWeek 2\nemu\nowl",
            r#"line 1 is read as "Week 1", line 4 as "Week 2""#,
        ),
        (&long, "Test on Friday"),
    ]);
    assert_quiet(&[
        "ox\nemu\nowl\nNorth Pole",
        "New Year\nNorth Pole\nelf\nholly\nstar",
        "Peru\nChile\nKenya\n\nSri Lanka\nNew Zealand",
    ]);
}

#[test]
fn a_sentence_with_every_word_gets_a_doubt() {
    assert_told(&[
        ("ox. It pulls.\nemu. It runs!", "word - clue"),
        ("ox The ox pulls.\nemu An emu runs.", "word - clue"),
        ("Week 5\n1. ox\nIt pulls.\n2. emu\nIt runs.", "word - clue"),
    ]);
    assert_quiet(&[
        "Mr. Fox\nDr. Moss\nSt. Ives",
        "Go on.\nStop it.\nSit down.\nGet up.",
    ]);
}
