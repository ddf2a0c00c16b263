//! Word lists: one list, however it is written, reads the same.

use hangman_core::{BUILT_IN_WORDS, Word, WordList};
use proptest::{
    collection::{btree_map, btree_set},
    prelude::*,
    sample::select,
};

use super::support::{any_save, save};
use crate::support::{seeded, word_like, words};

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let list = WordList::from_bytes(text.as_bytes()).expect(text);
    assert_eq!(list.words(), words(expected), "{text:?}");
    assert!(list.skipped().is_empty(), "{text:?}: {}", list.skipped());
}

#[test]
fn numbers_and_bullets_are_dropped() {
    for text in [
        "1.otter\n22.sea lion",
        "(1) otter\n(2) sea lion",
        "1 - otter\n2: sea lion",
        "  # mine\n  1. otter\n\t2. sea lion",
        "1,otter\n2,sea lion",
        "1\totter\t512\n2\tsea lion\t88",
        "• otter\n* sea lion",
        "otter,0.5\nsea lion,12",
        "otter: 1,024\nsea lion: 7",
    ] {
        assert_reads(text, "otter,sea lion");
    }
}

#[test]
fn a_number_that_may_be_part_of_a_name_is_not_dropped() {
    for (text, skipped) in [
        ("7 dwarfs", 1),
        ("Apollo 13", 1),
        ("1. a\n2nd", 2),
        ("a 5\nU2", 2),
    ] {
        let list = WordList::from_bytes(format!("{text}\notter").as_bytes()).unwrap();
        assert_eq!(
            (list.words(), list.skipped().count()),
            (&*words("otter"), skipped)
        );
    }
    for text in ["2nd\n3D", "U2\nR2D2"] {
        assert!(WordList::from_bytes(text.as_bytes()).is_err(), "{text:?}");
    }
}

#[test]
fn an_array_is_read_in_any_language() {
    for text in [
        "const WORDS: [&str; 2] = [\"otter\", \"sea lion\"];",
        "let words = vec![\n    \"otter\",\n    \"sea lion\",\n];",
        "String[] words = new String[] {\"otter\", \"sea lion\"};",
        "// mine, all mine\n['otter', 'sea lion']",
        "words = [\n'otter', # swims, plays\n'sea lion' // barks, dives # too\n]",
        "words = ('otter', 'sea lion')",
        "{\n  \"words\": [\"otter\", \"sea lion\"]\n}",
        "[“otter”, ‘sea lion’]",
        "# mine\n[`otter`, `otter`\n `sea lion`, `otter`]",
    ] {
        assert_reads(text, "otter,sea lion");
    }
}

#[test]
fn a_list_may_hold_the_words_word_and_clue() {
    assert_reads("word", "word");
    assert_reads(r#"["a","word","clue","b"]"#, "a,word,clue,b");
    assert_reads("list = [\na,word,clue,\nb]", "a,word,clue,b");
    assert_reads("otter\nword\nclue", "otter,word,clue");
    assert_reads("[\"a\",\"word\",\"clue\",\n\"b\"]", "a,word,clue,b");

    let line = BUILT_IN_WORDS
        .iter()
        .map(Word::as_str)
        .collect::<Vec<_>>()
        .join(",")
        + ",word,clue";
    assert_reads(&line, &line);
}

#[test]
fn spaces_separate_only_in_one_line_that_is_too_long_for_a_phrase() {
    assert_reads("the quick brówn foxy", "the quick brown foxy");
    assert_reads("the quick brown foxes", "the,quick,brown,foxes");
    for text in [
        "выдра барсук цапля otter",
        "the quick brown foxes\notter",
        "the quick brown foxes, otter",
    ] {
        assert_eq!(
            WordList::from_bytes(text.as_bytes()).unwrap().words(),
            words("otter")
        );
    }
}

#[test]
fn text_is_read_as_it_looks() {
    assert_reads(
        "ice\u{a0}cream\n\u{feff}ot\u{ad}ter\u{200b}\nT\u{2011}shirt\nﬁsh\nGROẞ\nÅngström\n‘tis",
        "ice cream,otter,t-shirt,fish,gross,angstrom,'tis",
    );
}

#[test]
fn a_table_is_found_under_any_header_that_names_its_words() {
    for text in [
        "# my list\nWords\notter\nsea lion",
        "sep=,\nWord\notter\nsea lion",
        "#mine\n// id, word, clue\nWord\notter\nsea lion",
        "[Draft],\n(Unit 3) Animals,\n(\"A\") list,\nword,clue\notter,a\nsea lion,b",
        "length;word\n5;otter\n8;sea lion",
        "sep=;\n\"word\"; \"hint\"\notter;a\n \"sea lion\"",
        "word,clue,\notter,a,a note\nword,clue,\nsea lion,\"b\nc\" ,, ",
    ] {
        assert_reads(text, "otter,sea lion");
    }
}

#[test]
fn the_clue_column_is_chosen_by_its_name_and_not_its_place() {
    let list = WordList::from_bytes(b"genre,Hint,word,category\na,b,otter,c\nd,e,word,f").unwrap();
    assert!(
        list.words()
            .iter()
            .map(|&word| list.clue(word))
            .eq([Some("b"), Some("e")])
    );
}

/// With no W, S or O, no entry is a header, a possessive or a bullet.
fn any_entry() -> impl Strategy<Value = Word> {
    word_like("[A-N]{1,8}([ '-][A-N]{1,8})?")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_plain_list_reads_back_from_every_form(list in btree_set(any_entry(), 2..8), how in any_save()) {
        let list: Vec<Word> = list.into_iter().rev().collect();
        let join = |gap, each: fn(usize, String) -> String| {
            let entries = list.iter().enumerate().map(|(n, word)| each(n, word.as_str().to_lowercase()));
            entries.collect::<Vec<_>>().join(gap)
        };
        let mut forms = ["\n", "\n\n", ", ", ",\n", ";", "\t"].map(|gap| join(gap, |_, word| word)).to_vec();
        forms.extend([
            join("\n", |n, word| format!("{n}. {word}")),
            join("\n", |_, word| format!("- {word}")),
            join("\n", |n, word| format!("{word}\t{n}")),
            format!("Word\n{}", join("\n", |_, word| word)),
            format!("[\n{}\n]", join(",\n", |_, word| format!("  {word:?}"))),
            format!("list = [{}]", join(", ", |_, word| format!("{word:?}"))),
        ]);
        for form in forms {
            let read = WordList::from_bytes(&save(&form, how)).expect(&form);
            prop_assert_eq!((read.words(), read.skipped().count()), (&*list, 0), "{}", form);
        }
    }

    #[test]
    fn a_table_reads_back_with_its_clues(
        rows in btree_map(any_entry(), "[x-zü,;\"#]{1,4}([ \n\t][x-z,;\"]{1,4}){0,2}", 1..6),
        separator in select(&[",", ";", "\t"]),
        title in select(&["", "My words\n\n"]),
        quote_all: bool,
        how in any_save(),
    ) {
        let cell = |text: &str| {
            let quoted = quote_all || text.contains(['"', '\n']) || text.contains(separator);
            if quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
        };
        let mut lines = vec![["No.", "Clue", "Word"].map(cell).join(separator)];
        lines.extend(rows.iter().map(|(word, clue)| ["1", clue, word.as_str()].map(cell).join(separator)));

        let list = WordList::from_bytes(&save(&format!("{title}{}", lines.join("\n")), how)).unwrap();
        prop_assert!(list.words().iter().eq(rows.keys()) && list.skipped().is_empty());
        for (word, clue) in rows {
            let one_line = clue.replace(['\n', '\t'], " ");
            prop_assert_eq!(list.clue(word), Some(&*one_line));
        }
    }
}
