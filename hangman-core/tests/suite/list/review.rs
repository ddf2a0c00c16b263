//! Word lists: what the review names, and how doubts and skipped lines print.

use super::support::{messages, read};

#[test]
fn a_clean_list_has_no_message() {
    for text in [
        "a: 5\nb: 7",
        "a\t5\nb\t7",
        "1 a",
        "11 a\n12 b\nMore:\n1 c",
        "7 - a\n3 - b",
        "7. a\n3. b",
        "x-ray\nit's\ncafé\nsea lion\nowl",
        "Up\nDr. Moss: Who Goes There?\nR2D2\nJaws\nOrbit (1975)",
        "word,clue\nox,big\nghost,\nowl,wise",
        "#separator:tab\n#deck column:3\na\tb\nc\nd\te",
        "Pneumonoultramicroscopic",
        r#"[["a", "b"], ["c", "d", "e"]]"#,
        r#"{"x": ["a"], "y": ["c"], "z": ["d"]}"#,
        r#"{"title": "X", "version": "2", "pets": ["a"]}"#,
    ] {
        assert_eq!(messages(text), "", "{text:?}");
    }
}

#[test]
fn a_harmless_line_hides_no_other() {
    let list = read("ox - big\nghost\nyak - old\nthumb: a finger\nowl - wise").unwrap();
    let doubt = list.doubt().unwrap();
    let lines = format!("{doubt:#}");
    let [first, second] = lines.lines().collect::<Vec<_>>()[..] else {
        panic!("{lines}");
    };
    assert!(
        first.starts_with(r#"line 4 is read as "thumb: a finger""#),
        "{first}"
    );
    assert!(
        second.starts_with(r#"line 2 is read as "ghost""#),
        "{second}"
    );
    assert_eq!(doubt.to_string(), format!("{first}. Also, {second}"));
    assert!(
        list.to_string()
            .ends_with(&format!("Doubt: {first}\nDoubt: {second}"))
    );
}

#[test]
fn a_doubt_names_five_lines_and_counts_the_others_even_far_down() {
    let text = "otter\n".repeat(300) + &"gray, grey\n".repeat(7) + "owl";
    let message = messages(&text);
    assert!(
        message.starts_with(r#"line 301 is read as "gray, grey", line 302 as"#),
        "{message}"
    );
    assert!(
        message.contains(r#"line 305 as "gray, grey", and 2 more alike"#),
        "{message}"
    );
}

#[test]
fn a_first_or_last_entry_is_named_only_if_it_is_unlike_all_the_rest() {
    for (text, line) in [
        ("Animals\ncat\ndog", 1),
        ("Words For Today\nCat\nDog", 1),
        ("Animals\n\nCat\nDog", 1),
        ("Year 3\nWeek 12\n\n1. cat\n2. dog", 4),
        ("Cat\nDog\nWell done!", 3),
        ("word\ncat\ndog\n\nTest on Friday!", 5),
    ] {
        let message = messages(text);
        assert!(
            message.contains(&format!("line {line} is read as")),
            "{text:?}: {message}"
        );
    }
    for text in [
        "May\ncat\nJune",
        "Sea Lion\nCat\nDog",
        "Go on!\nStop!\nWait!",
        "word\nAnimals\ncat\ndog",
    ] {
        assert_eq!(messages(text), "", "{text:?}");
    }
}

#[test]
fn a_title_and_a_footer_do_not_hide_one_another() {
    let message = messages("Words For Today\nCat\nDog\nLearn them at home");
    let both = r#"line 1 is read as "Words For Today", line 4 as "Learn them at home", though"#;
    assert!(message.starts_with(both), "{message}");
}

#[test]
fn the_doubt_about_ankis_media_names_the_note_that_has_some() {
    assert_eq!(
        messages("#separator:pipe\n#html:true\nox|big\nowl|<b>wise</b>"),
        "line 4 is read as \"owl|<b>wise</b>\", with HTML or a sound, which is not converted. Export \
         the notes again, with \"Include HTML and media references\" off"
    );
}

#[test]
fn a_doubt_is_one_short_line_that_cannot_steer_a_terminal() {
    let text = format!("A: \x1b[2J\u{202e}X{}\nB: C", "x".repeat(200));
    let doubt = read(&text).unwrap().doubt().unwrap().to_string();
    assert!(
        doubt.is_ascii() && !doubt.contains(char::is_control),
        "{doubt}"
    );
    assert!(
        doubt.contains(&format!("X{}\"...", "x".repeat(34))),
        "{doubt}"
    );
}

#[test]
fn skipped_lines_give_each_kind_of_reason_once() {
    let list = read("word\nox\nя\n12\nё\n13").unwrap();
    let [letter, number, ..] = list.skipped().entries() else {
        panic!("{list}");
    };
    assert_eq!(
        format!("{:#}", list.skipped()),
        format!(
            "Skipped: 4\n  {letter}\n  line 5, \"ё\": likewise\n  {number}\n  line 6, \"13\": likewise"
        )
    );
}
