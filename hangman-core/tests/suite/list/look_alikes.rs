//! Word lists: ordinary lines that look like a header, a bullet, a heading or code.

use hangman_core::word;

use super::support::{assert_read, categories_of, read, read_words};

#[test]
fn names_of_columns_among_rows_like_them_are_a_row() {
    assert_read(&[
        (
            "hot\tcold\nquestion\tanswer\nbig\tsmall",
            "HOT (cold) + QUESTION (answer) + BIG (small)",
        ),
        ("hot\tcold\nfront\tback", "HOT (cold) + FRONT (back)"),
        (
            "Hot - Cold\nQuestion - Answer\nBig - Small",
            "HOT (Cold) + QUESTION (Answer) + BIG (Small)",
        ),
    ]);
}

#[test]
fn a_row_above_the_header_is_reported_and_a_title_is_not() {
    assert_read(&[
        ("a,b\nword,clue\nc,d", "C (d) + skipped line 1"),
        ("Class 4B, Monday\nword,clue\nc,d", "C (d)"),
        ("Spelling Words,Grade Level\n\nword,clue\nc,d", "C (d)"),
    ]);
}

#[test]
fn a_header_may_have_a_plural_or_a_longer_name() {
    for header in [
        "Words,Definitions,Topics",
        "Spelling Word,Short Definition,Reading Level",
        "Vocabulary,Meaning,Categories",
    ] {
        let text = format!("{header}\notter,swims,easy");
        assert_read(&[(&text, "OTTER (swims)")]);
        assert_eq!(categories_of(&read(&text).unwrap()), "easy: OTTER");
    }
}

#[test]
fn any_sign_with_a_space_after_it_is_a_bullet() {
    for bullet in ["☐", "§", "->", "\u{f0b7}", "- [x]", "[ ]"] {
        for gap in [" ", "\t"] {
            assert_read(&[(&format!("{bullet}{gap}a\n{bullet}{gap}b"), "A + B")]);
        }
    }
    assert_read(&[("¿ a\n¿ b", "¿ A + ¿ B")]);
}

#[test]
fn suffixes_keep_their_hyphens_under_a_header() {
    assert_read(&[
        ("-ing\n-ed\nun-", "ING + ED + skipped line 3"),
        ("word,clue\n-ing,a\nun-,b", "-ING (a) + UN- (b)"),
        ("-otter\n-heron", "OTTER + HERON"),
    ]);
}

#[test]
fn the_blanks_of_a_worksheet_head_no_columns() {
    let worksheet = read("Name:\tDate:\n1. a\n2. b").unwrap();
    assert_eq!(worksheet, read("a\nb").unwrap());
    let columns = read("Week 1\nMammals:,Birds:\n1. a,1. b\n2. c,2. d").unwrap();
    assert_eq!(categories_of(&columns), "Mammals: A C + Birds: B D");
}

#[test]
fn one_clue_in_brackets_makes_no_code() {
    assert_read(&[
        (
            "point = (x, y)\na = b\nc = d",
            "POINT ((x, y)) + A (b) + C (d)",
        ),
        ("a: y = (b, c)\nd: e", "A (y = (b, c)) + D (e)"),
    ]);
}

#[test]
fn prose_around_a_fence_is_dropped_and_entries_around_it_are_not() {
    assert_read(&[
        ("Here you go:\n```\na\nb\n```\n\nHave fun!", "A + B"),
        ("a\nb\n```\nc\nd\n```", "A + B + C + D"),
    ]);
}

#[test]
fn a_bar_in_quotes_divides_nothing_in_an_export_from_anki() {
    assert_read(&[("#separator:Pipe\na|\"b|c\"\nd|e", "A (b|c) + D (e)")]);
}

#[test]
fn a_tab_at_either_end_of_a_row_marks_an_empty_cell() {
    assert_read(&[
        ("word\tclue\na\t\nb\tc", "A + B (c)"),
        ("clue\tword\n\ta\nc\tb", "A + B (c)"),
    ]);
}

#[test]
fn a_count_after_a_comma_leaves_the_digits_of_its_entry() {
    assert_read(&[
        ("Apollo 13,512\notter,7\nup,1", "APOLLO 13 + OTTER + UP"),
        ("20,000 Leagues\nJaws\nUp", "20,000 LEAGUES + JAWS + UP"),
    ]);
}

#[test]
fn a_number_that_ends_a_clue_is_no_count() {
    let list = read_words("a - fought in 1066\nb - fought in 1815").unwrap();
    assert_eq!(list.clue(word!("a")), Some("fought in 1066"));
}
