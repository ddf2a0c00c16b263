//! Word lists: each name, bullet and divider, and the files that programs export.

use super::support::{assert_read, assert_refused, categories_of, read, summary};

const WORD_NAMES: &str = "word words term phrase answer front palabra palabras palavra palavras mot mots Wort Wörter Woerter Begriff";
const CLUE_NAMES: &str = "clue hint definition clues hints translation meaning description back question pista definición traducción significado dica definição tradução indice traduction Hinweis Tipp Bedeutung Übersetzung Uebersetzung";
const EXAMPLES: &str = "sentence example";
const CATEGORIES_THAT_ARE_CLUES: &str = "category genre categoría catégorie Kategorie";
const OTHER_CATEGORIES: &str = "topic theme level difficulty tema nível dificultad dificuldade niveau difficulté Thema Schwierigkeit";

#[test]
fn each_name_heads_its_column_and_an_earlier_name_is_preferred() {
    let names: Vec<_> = WORD_NAMES.split(' ').collect();
    for (name, next) in names.iter().zip(names[1..].iter().chain(&["x"])) {
        assert_eq!(
            summary(&format!("{next},{name},clue\nx,a,b")),
            "A (b)",
            "{name}"
        );
        assert_eq!(
            summary(&format!("{name}\na")) == "A",
            name.starts_with("word")
        );
        assert_eq!(summary(&format!(r#"[{{"{name}": "a"}}]"#)), "A");
    }
    let names: Vec<_> = CLUE_NAMES
        .split(' ')
        .chain(EXAMPLES.split(' '))
        .chain(CATEGORIES_THAT_ARE_CLUES.split(' '))
        .collect();
    for (name, next) in names.iter().zip(names[1..].iter().chain(&["x"])) {
        assert_eq!(
            summary(&format!("{next},{name},term\nx,b,a")),
            "A (b)",
            "{name}"
        );
    }
    for (names, reading) in [
        (CATEGORIES_THAT_ARE_CLUES, "A (X)"),
        (OTHER_CATEGORIES, "A"),
    ] {
        for text in names.split(' ').map(|name| format!("term;{name}\na;X")) {
            assert_eq!(
                (&*summary(&text), &*categories_of(&read(&text).unwrap())),
                (reading, "X: A")
            );
        }
    }
    for name in ["title", "name", "question", "example", "id", "hint"] {
        assert_refused(
            &[&format!(r#"[{{"{name}": "a"}}]"#)],
            &format!("the key \"{name}\""),
        );
    }
    assert_read(&[
        ("Word:,CLUE:\na,b", "A (b)"),
        ("WORTER\tUBERSETZUNG\na\tb", "A (b)"),
    ]);
}

#[test]
fn names_among_other_words_are_no_header() {
    assert_read(&[
        ("front, back, left,\nup", "FRONT + BACK + LEFT + UP"),
        ("word, work, world,\nworm", "WORD + WORK + WORLD + WORM"),
        ("word, level, up,\ngo", "WORD + LEVEL + UP + GO"),
        ("front,back,tags,\na,b,c,", "A (b)"),
        ("front, back, tags\na, b, c", "A (b)"),
        ("Week 1:\nword\nwork", "WORD + WORK"),
        ("word - a unit\nup - high", "WORD (a unit) + UP (high)"),
    ]);
    assert_refused(&["front,back", "word,clue,notes"], "no row follows");
}

#[test]
fn a_bullet_is_never_part_of_an_entry() {
    for bullet in "-*+•◦▪●·–—".chars() {
        for (text, reading) in [
            ("~a\n~ b", "A + B"),
            ("a\n~ b\nc", "A + B + C"),
            ("~ a\nnote, too\n~b", "A + B + skipped line 2"),
            (
                "word,clue\n~ a,x\nnote\n~ b,y",
                "A (x) + B (y) + skipped line 3",
            ),
        ] {
            assert_eq!(
                summary(&text.replace('~', &bullet.to_string())),
                reading,
                "{bullet}"
            );
        }
    }
    assert_read(&[
        (
            "1. a - x\n12 b\nnote\n2) c - y\n3. d - z",
            "A (x) + C (y) + D (z) + skipped line 2 + skipped line 3",
        ),
        ("(1) a\nnote\n(2) b", "A + B + skipped line 2"),
        ("1. a\nb", "1. A + B"),
        (
            "word\n-ing\n*NSYNC\n+a\n•b\nc\nd\ne\n\"- f\"",
            "-ING + *NSYNC + +A + B + C + D + E + - F",
        ),
        ("**a** - x\n**b** - y", "A (x) + B (y)"),
    ]);
}

#[test]
fn of_two_dividers_that_are_as_common_the_earlier_counts() {
    for (text, reading) in [
        ("a - b\tc\nd - e\tf", "A - B (c) + D - E (f)"),
        ("a - b = c\nd - e = f", "A (b = c) + D (e = f)"),
        ("a = b|c\nd = e|f", "A (b|c) + D (e|f)"),
        ("a: b|c\nd: e|f", "A: B (c) + D: E (f)"),
        ("word: clue\na: b - c\nd: e - f", "A (b - c) + D (e - f)"),
        ("word: clue\na - b\nd - e", "A (b) + D (e)"),
        ("word: clue\na: b\nd", "A (b) + D"),
    ] {
        assert_eq!(summary(text), reading);
    }
}

#[test]
fn an_entry_in_quotes_is_kept_whole() {
    assert_read(&[
        ("\"a - b\" - c\n“d - e” - f", "A - B (c) + D - E (f)"),
        ("\"a - b\"\n\"c - d\"", "A - B + C - D"),
        ("'tis - it's so\n'em - them", "'TIS (it's so) + 'EM (them)"),
    ]);
    let quoted = |len: usize| summary(&format!("\"a,{}b\"", " ".repeat(len - 4)));
    assert_eq!([quoted(1024), quoted(1025)], ["A, B", "\"A + B\""]);
}

#[test]
fn bars_separate_columns_under_a_header() {
    assert_read(&[
        (
            "| **Word** | Clue |\n| :-- | --- |\n| **a** | \"b\" c |",
            "A (\"b\" c)",
        ),
        ("word,clue\na|b\nc|d", "A (b) + C (d)"),
        ("word|clue\na|b|c\nd|e", "D (e) + skipped line 2"),
    ]);
}

#[test]
fn anki_and_excel_say_how_their_files_are_laid_out() {
    for (name, sign) in [
        ("Comma", ','),
        ("semicolon", ';'),
        ("tab", '\t'),
        ("Space", ' '),
        ("Pipe", '|'),
        ("Colon", ':'),
    ] {
        for said in [name, &sign.to_string()] {
            assert_eq!(
                summary(&format!("#separator:{said}\na{sign}b{sign}c")),
                "A (b)"
            );
        }
    }
    assert_read(&[
        (
            "#separator:tab\n#guid column:1\n#tags column:3\n\"#x\"\ta\ty\tb",
            "A (b)",
        ),
        ("#separator:;\n#columns:id;Back;Front\n1;b;a", "A (b)"),
        ("#separator:comma\nword,clue\na,b", "A (b)"),
        ("#separator:comma\nclue,word\nb,a", "CLUE (word) + B (a)"),
        (
            "#separator:tab\nword\tb\nfront\tback",
            "WORD (b) + FRONT (back)",
        ),
        (
            "#separator:tab\n#html:true\n<b>a</b>\tb\nc\td",
            "C (d) + skipped line 3",
        ),
        ("#separator:none\na b", "A B"),
        ("sep=,\na\nb", "A + B"),
    ]);
}

#[test]
fn a_quoted_clue_may_span_lines_in_pairs_with_tabs() {
    assert_read(&[
        (
            "a\t\"b\n- c\n- \"\"d\"\"\n- e\"\nf\tg",
            "A (b - c - \"d\" - e) + F (g)",
        ),
        ("a\t5\" long\nb\t\"c\nd\ne\"", "A (5\" long) + B (c d e)"),
    ]);
}

#[test]
fn a_fence_or_a_comment_around_json_changes_nothing() {
    assert_read(&[(
        "\n```json\n{\"a\": \"b\",\n\"я\": \"c\"}\n```\n",
        "A (b) + skipped line 4",
    )]);
    assert_refused(
        &["// mine\n```\n[{\"word\": \"a\"},]\n```"],
        "trailing comma at line 3",
    );
}

#[test]
fn json_objects_that_name_no_word_are_never_played() {
    assert_refused(
        &[
            r#"[{"film": "a", "year": 1999}]"#,
            r#"[{"film": "a"}, {"film": "b"}]"#,
            r#"{"words": [{"film": "a", "by": "b"}]}"#,
            r#"{"1": {"film": "a", "tags": ["x"]}, "2": {"tags": ["y"], "film": "b"}}"#,
            r#"{"genres": ["x"], "all": [{"film": "a", "by": "b"}]}"#,
        ],
        "the key \"film\"",
    );
    assert_read(&[
        (
            r#"[{"word": "a"}, {"film": "b", "tags": ["x"]}]"#,
            "A + skipped line 1",
        ),
        (r#"[{"name": "x", "all": [{"word": "a"}]}]"#, "A"),
        (r#"{"title": "x", "all": ["a"]}"#, "A"),
        (
            r#"[{"a": "b", "c": "d"}, {"e": "f"}]"#,
            "A (b) + C (d) + E (f)",
        ),
    ]);
}

#[test]
fn a_map_is_still_a_map_if_some_of_its_words_are_names() {
    assert_read(&[
        (r#"{"answer": "a", "b": "c"}"#, "ANSWER (a) + B (c)"),
        (r#"{"word": "a", "b": "c"}"#, "WORD (a) + B (c)"),
        (
            r#"{"front": "a", "back": "b", "up": "c", "in": "d"}"#,
            "FRONT (a) + BACK (b) + UP (c) + IN (d)",
        ),
        (
            r#"{"term": "a", "meaning": "b", "c": "d"}"#,
            "TERM (a) + MEANING (b) + C (d)",
        ),
        (r#"{"term": "a", "meaning": "b", "id": "d"}"#, "A (b)"),
        (r#"{"title": "a", "hint": "b"}"#, "TITLE (a) + HINT (b)"),
        (
            r#"{"x": {"word": "a", "hint": "b", "c": "d", "e": "f"}}"#,
            "A (b)",
        ),
        (r#"{"word": "a", "n": 1, "also": ["x"]}"#, "A"),
        (
            r#"{"1": {"answer": "a", "x": "y"}, "2": {"answer": "b", "x": "z"}}"#,
            "A + B",
        ),
    ]);
}

#[test]
fn json_is_at_most_127_levels_deep() {
    let nested = |depth| format!("{}\"M*A*S*H\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(summary(&nested(127)), "M*A*S*H");
    assert_refused(&[&nested(128)], "looks like code");
}

#[test]
fn yaml_is_refused_only_if_it_has_objects() {
    assert_refused(
        &["all:\n- word: a\n  tags:\n  - x"],
        "line 2 starts a block of several lines",
    );
    assert_read(&[
        ("- a: b\n  - c: d", "A (b) + C (d)"),
        ("- a: b\n- c: d\ne: f", "A (b) + C (d) + skipped line 3"),
        ("- a: b\n  note\n- c: d", "A (b) + C (d) + skipped line 2"),
        ("- a\n  b: c\n- d", "A + D + skipped line 2"),
        ("a: b\n  c: d", "A (b) + C (d)"),
    ]);
}

#[test]
fn the_comma_of_a_number_or_of_a_wrapped_list_makes_no_column() {
    assert_read(&[
        ("n,count,word\n1,512,a", "A"),
        ("word;clue\na;1;000\nb;c", "B (c) + skipped line 2"),
        (
            "word\n20,000 a\n1,000 b\nRun, Rabbit",
            "20,000 A + 1,000 B + RUN, RABBIT",
        ),
        ("a,\nb, c", "A + B + C"),
    ]);
}

#[test]
fn a_line_that_starts_with_a_hash_and_a_number_is_a_row_to_every_form() {
    assert_read(&[
        ("#1,a\n#2,b", "A + B"),
        ("code,word\n#ff0000,a\n// x,y\nred,b", "A + B"),
        ("#1 list\na", "A"),
    ]);
}

#[test]
fn the_semicolon_of_an_html_entity_divides_nothing() {
    for entity in ["&nbsp;", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"] {
        assert_eq!(
            summary(&format!("a {entity} b\nR&B;c")),
            "R&B + C + skipped line 1"
        );
    }
}

#[test]
fn quotes_come_off_an_entry_but_not_off_the_report_of_it() {
    assert_read(&[
        ("“a”\n'it's'", "A + IT'S"),
        ("x = ['a', 'b']\n\"y = ['c']\"", "A + B + skipped line 2"),
    ]);
    for text in ["a - b\n'я' - c", "['a', 'я']"] {
        assert_eq!(read(text).unwrap().skipped().entries()[0].text, "'я'");
    }
    assert!(!read("a\nя").unwrap().skipped().is_empty());
}

#[test]
fn each_rule_of_thumb_stops_at_its_edge() {
    assert_read(&[
        // As many keys as strings, and keys with no strings, are no objects.
        ("[x: 'a', 'b']", "B + skipped line 1"),
        ("[a: b, c: d]", "A: B + C: D"),
        // A list in which every line ends in a comma goes on, unless a spreadsheet could have saved it.
        ("a,b,\nc,d,", "A (b) + C (d)"),
        ("a, b,\nc, d,", "A + B + C + D"),
        ("a,b,\nc,", "A + B + C"),
        ("a,b,c,\nd,e,f,", "A + B + C + D + E + F"),
        // A quote after a tab spans lines only among pairs with tabs.
        ("a - x\t\"y\nb - z\nc - z", "A (x \"y) + B (z) + C (z)"),
        ("a\"\tx\nb\t\"y\"\nc\tz", "A\" (x) + B (y) + C (z)"),
        ("word,clue\n#a,b\nc,d", "C (d)"),
        ("word,clue\na,b\nc|d\ne,f", "A (b) + C|D + E (f)"),
        ("words:\na,b", "A + B"),
        (
            "import x\nimport y\nz = ['a']",
            "A + skipped line 1 + skipped line 2",
        ),
        // One of these commas is between columns, and nothing says which.
        ("word,clue\na 1,000,100\nb,c", "B (c) + skipped line 2"),
        (r#"{"a": 0.5, "b": "c"}"#, "B (c)"),
    ]);
    assert_refused(&["a|b|c\nd|e|f"], "header word|clue|other above");
    assert_refused(&["a,b,c\nd,e,f\ng"], "header word,clue,other above");
}
