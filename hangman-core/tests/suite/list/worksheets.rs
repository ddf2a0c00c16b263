//! Word lists: following a message works on a worksheet too, with its title and its numbers.

use super::support::{messages, read, summary};

/// The rows, plain and in each way of numbering them, with and without a title. `{}` marks where a
/// header goes that belongs right above them.
fn worksheets(rows: &[&str]) -> Vec<String> {
    let numbered = |label: &str| {
        let rows = rows.iter().zip(1..);
        let rows = rows.map(|(row, number)| label.replace('1', &format!("{number}")) + row);
        rows.collect::<Vec<_>>().join("\n")
    };
    let mut all = vec![format!("{{}}{}", numbered(""))];
    for label in ["1. ", "1.\t", "1) "] {
        all.push(format!("{{}}{}", numbered(label)));
        all.push(format!("Animals\n{{}}{}", numbered(label)));
    }
    all
}

#[test]
fn a_header_at_the_top_settles_a_doubt() {
    for (rows, header, reading) in [
        (
            &["Up: Two", "Go: On"][..],
            "word: clue",
            "UP (Two) + GO (On)",
        ),
        (&["Up: Two", "Go: On"], "word", "UP: TWO + GO: ON"),
        (&["Up 2", "Go 13"], "word", "UP 2 + GO 13"),
        (&["a:b", "c:d"], "word", "A:B + C:D"),
        (
            &["a - b", "Birds", "c - d"],
            "word - clue",
            "A (b) + BIRDS + C (d)",
        ),
    ] {
        for text in worksheets(rows) {
            let text = text.replace("{}", "");
            let doubt = read(&text).unwrap().doubt().expect(&text).to_string();
            assert!(doubt.contains(header), "{text:?}: {doubt}");

            // Under the header, the title is a line with no number.
            let title = if text.starts_with("Animals") {
                " + skipped line 2"
            } else {
                ""
            };
            let mended = format!("{header}\n{text}");
            assert_eq!(summary(&mended), format!("{reading}{title}"), "{mended:?}");
            assert_eq!(read(&mended).unwrap().doubt(), None, "{mended:?}");
        }
    }
}

#[test]
fn the_header_in_a_refusal_plays_the_words() {
    for text in worksheets(&["a,b", "c,d"]) {
        assert!(
            messages(&text.replace("{}", "")).contains("header word,clue above"),
            "{text:?}"
        );
        assert_eq!(
            summary(&text.replace("{}", "word,clue\n")),
            "A (b) + C (d)",
            "{text:?}"
        );
    }
    for (text, header) in [
        ("Animals\n{}1.\ta\tb\n2.\tc\td", "number\tword\tclue"),
        ("Animals\n{}\"1\",a,b\n\"2\",c,d", "number,word,clue"),
        ("{},a,b\n,c,d", "number,word,clue"),
    ] {
        let advice = format!("header {}", header.replace('\t', "<Tab>"));
        assert!(
            messages(&text.replace("{}", "")).contains(&advice),
            "{text:?}"
        );
        assert_eq!(
            summary(&text.replace("{}", &format!("{header}\n"))),
            "A (b) + C (d)"
        );
    }
}

#[test]
fn a_column_of_numbers_is_known_by_most_of_its_cells() {
    for (text, header) in [
        (
            "Animals\nNo.,English,French\n1.,cat,chat\n2.,dog,chien",
            "number,word,clue",
        ),
        ("1984,a book\notter,swims\nheron,wades", "word,clue"),
    ] {
        let message = messages(text);
        assert!(
            message.contains(&format!("header {header} above")),
            "{message}"
        );
    }
}

#[test]
fn a_pair_that_ends_in_a_colon_can_be_made_an_entry_or_a_heading() {
    for text in worksheets(&["a - b", "c - Finish it:", "d - e"]) {
        let text = text.replace("{}", "");
        let message = messages(&text);
        assert!(
            message.contains("take the colon off") && message.contains("put ##"),
            "{text:?}"
        );

        let line = text.lines().find(|line| line.ends_with(':')).unwrap();
        for (mended, reading) in [
            (text.replace(':', ""), "A (b) + C (Finish it) + D (e)"),
            (text.replace(line, &format!("## {line}")), "A (b) + D (e)"),
        ] {
            assert_eq!(summary(&mended), reading, "{mended:?}");
            assert_eq!(read(&mended).unwrap().doubt(), None, "{mended:?}");
        }
    }
}

#[test]
fn each_other_message_leads_to_a_list_with_none() {
    for (text, advice, mended, reading) in [
        (
            "word,clue\n-ing,a\n-ed,b",
            "quotes around each",
            "word,clue\n\"-ing\",a\n\"-ed\",b",
            "-ING (a) + -ED (b)",
        ),
        (
            "Week 1\nword,clue\n-a,b\n-c,d",
            "a space after each hyphen",
            "Week 1\nword,clue\n- a,b\n- c,d",
            "A (b) + C (d)",
        ),
        (
            "No.,word,use\n1.,a,It swims well",
            "name it clue",
            "No.,word,clue\n1.,a,It swims well",
            "A (It swims well)",
        ),
        (
            "No.,word,use\n1.,a,It swims well",
            "name it other",
            "No.,word,other\n1.,a,It swims well",
            "A",
        ),
        (
            "#separator:tab\n#html:true\na\t<b>c</b>",
            "Export the notes again",
            "#separator:tab\n#html:false\na\tc",
            "A (c)",
        ),
        (
            "a,b\nword,clue\nc,d",
            "put a header at the top",
            "word,clue\na,b\nword,clue\nc,d",
            "A (b) + C (d)",
        ),
        (
            "word|clue\na|\"b|c\"\nd|e",
            "write \\| for a bar",
            "word|clue\na|b\\|c\nd|e",
            "A (b|c) + D (e)",
        ),
        (
            "sep=|\nword|clue\na|b|c\nd|e",
            "needs quotes",
            "sep=|\nword|clue\na|\"b|c\"\nd|e",
            "A (b|c) + D (e)",
        ),
        (
            "Week 1\n1. a\nHint: b\n2. c\nHint: d",
            "as in: otter - It swims",
            "Week 1\n1. a - b\n2. c - d",
            "A (b) + C (d)",
        ),
        (
            "caf\u{fffd}\na",
            "type that character again",
            "café\na",
            "CAFÉ + A",
        ),
    ] {
        let message = messages(text);
        assert!(message.contains(advice), "{text:?}: {message}");
        assert_eq!(summary(mended), reading, "{mended:?}");
        assert_eq!(read(mended).unwrap().doubt(), None, "{mended:?}");
    }
}
