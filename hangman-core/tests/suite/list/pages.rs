//! Word lists: a page as a teacher types it, with its title, headings, labels and footer.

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
        ("Animals\n===\nA\nB", &["Animals"][..]),
        ("Our Words\nWeek 5\n===\na\nb", &["Our Words", "Week 5"]),
        ("Animals\n1. A\n2. B", &["Animals"]),
        ("📚 Our Words\n\n1. a\n2. b", &["📚 Our Words"]),
        ("Our Words,,\n,,\nword,x,y\na,,\nb,,", &["Our Words"]),
        ("Our \x1b[2JWords\nword,level\na,x\nb,x", &["Our [2JWords"]),
        ("Our Words\n\"\"\nword\na\n\"\"\nb", &["Our Words"]),
        ("No.,Spelling\n1,a\n2,b", &["No.,Spelling"]),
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
        ("Animals\n\na\nb", "A + B + skipped line 1"),
        ("River Animals\n\nA\nB", "A + B + skipped line 1"),
        ("Animals\n~~~\nA\nB", "A + B + skipped line 1"),
        ("**Animals**\nA\nB", "A + B + skipped line 1"),
        ("📚 Our Words\n\n- a\n- b", "A + B + skipped line 1"),
        ("Our Words\n\"\",\"\"\na\nb", "A + B + skipped line 1"),
        (
            "Our Words\nWeek 5\n\na\nb\nc",
            "A + B + C + skipped line 1 + skipped line 2",
        ),
        ("Class 4B,Monday\nword,clue\nc,d", "C (d) + skipped line 1"),
        ("a\nb\n\nGood luck!", "A + B + skipped line 4"),
        ("|word|clue|\n|a|b|\nThat is all", "A (b) + skipped line 3"),
    ]);
}

#[test]
fn no_doubt_says_that_a_skipped_line_is_played() {
    for text in [
        "1. a\n2. b\n3. c\nGood luck everyone!",
        "a\nb\nc\nGood luck 🍀 everyone!",
        "Звери\na\nb\nc",
    ] {
        let list = read(text).unwrap();
        assert_eq!(
            (list.skipped().count(), list.doubt()),
            (1, None),
            "{text:?}"
        );
        assert_eq!(list.phrases().len(), 3, "{text:?}");
    }
}

#[test]
fn lists_with_no_title_stay_whole_and_get_no_message() {
    for (text, expected) in [
        (
            "New York\nParis\nRome\nOslo",
            "NEW YORK + PARIS + ROME + OSLO",
        ),
        ("word\n12 Herons", "12 HERONS"),
        ("Sea Lion\nGrey Heron\n\nowl", "SEA LION + GREY HERON + OWL"),
        ("May\nday\nJune\nweek", "MAY + DAY + JUNE + WEEK"),
        ("a\n\nb\nc\n\nd", "A + B + C + D"),
        ("a\nb\nc\n\nMay\nJune", "A + B + C + MAY + JUNE"),
        ("A\n---\nB\n---\nC\n---\nD", "A + B + C + D"),
        ("a\n**b**\nc", "A + B + C"),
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
        "Our Words\n===\n**X**\na\nb\n\n**Y**\nc",
        "X\n===\nA\nB\n\nY\n===\nC",
        "**X**\n\n- a\n\n- b\n\n**Y**\n\n- c",
        "[X]\nA\nb\n\n[Y]\nC",
        "X\n1. a\n2. b\nY\n1. c",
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
fn a_long_list_has_a_title_and_a_footer_too() {
    for end in ["\n", "\r\n", "\r"] {
        let words = format!("otter{end}").repeat(20_000);
        assert_read(&[
            (
                &format!("Our Words{end}{end}{words}"),
                "OTTER + skipped line 1",
            ),
            (
                &format!("{words}{end}Good luck!"),
                "OTTER + skipped line 20002",
            ),
        ]);
    }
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
        ("I. Up\nII. Go\nX:\nI. On", "UP + GO + ON"),
        ("A. Up\nB. Go", "UP + GO"),
        ("I. Asimov\nA. Milne", "I. ASIMOV + A. MILNE"),
        ("x\n(a)\ny", "X + (A) + Y"),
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
        "@:%",
        "@ -%",
        "@ => %",
        "@ → %",
        "@\t\t%",
        "__@__ - _%_",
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
