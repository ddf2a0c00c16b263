//! Word lists: what is skipped, what is refused, and the limits.

use hangman_core::{ListError, PhraseList, SkipReason, WordError, WordList, word};
use proptest::{collection::vec, prelude::*, sample::select};

use super::support::read_words;
use crate::support::{seeded, words};

fn skipped(text: impl AsRef<[u8]>) -> Vec<(usize, String, SkipReason)> {
    let entries = read_words(text).unwrap().skipped().entries().to_vec();
    entries
        .into_iter()
        .map(|entry| (entry.line, entry.text, entry.reason))
        .collect()
}

#[test]
fn a_skipped_entry_has_its_line_text_and_reason() {
    let digit = WordError::BadCharacter { index: 1 }.into();
    assert_eq!(
        skipped(b"# droids\r\n\r\notter, \"R2D2\"\rcaf\xe9\n"),
        [
            (3, "\"R2D2\"".into(), digit),
            (4, "caf\u{FFFD}".into(), SkipReason::NotUtf8)
        ]
    );
}

#[test]
fn a_rows_line_counts_blank_lines_and_line_ends_in_cells() {
    let table = "Title\n\nword,clue\n\notter,\"one\ntwo\"\n\n\nbadger,digs,deep\n,no word\nvole,caf\u{FFFD}";
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            skipped(table.replace('\n', end)),
            [
                (9, "badger".into(), SkipReason::ExtraColumn),
                (10, ",no word".into(), SkipReason::NoWordCell),
                (11, "vole".into(), SkipReason::ClueNotUtf8),
            ]
        );
    }
}

#[test]
fn what_was_skipped_prints_as_one_short_line_with_no_control_code() {
    let summary = |text: &str| read_words(text).unwrap().skipped().to_string();
    assert_eq!(summary("otter"), "");
    assert_eq!(
        summary("otter\n\x1b[2J"),
        r#"skipped 1 entry, on line 2, "\u{1b}[2J": character 1 is not a letter from A to Z"#
    );
    assert_eq!(
        summary(&format!("otter\n{}\n7", "é".repeat(41))),
        format!(
            "skipped 2 entries, the first on line 2, {:?}...: a word has at most 20 characters",
            "é".repeat(40)
        )
    );
}

#[test]
fn only_the_first_hundred_skipped_entries_are_kept() {
    let list = read_words("?\n".repeat(250) + "otter").unwrap();
    assert_eq!(
        (list.skipped().count(), list.skipped().entries().len()),
        (250, 100)
    );
}

#[test]
fn a_list_with_no_word_says_what_it_had() {
    assert_eq!(
        read_words("").unwrap_err().to_string(),
        "the list has no word"
    );
    let message = read_words("?").unwrap_err().to_string();
    assert!(message.starts_with("the list has no word: skipped 1 entry, on line 1"));
}

#[test]
fn a_clue_has_at_most_300_characters() {
    let table = format!(
        "word,clue\notter,{}\nbadger,{}",
        "e\u{301}".repeat(300),
        "x".repeat(301)
    );
    assert_eq!(skipped(table), [(3, "badger".into(), SkipReason::LongClue)]);
}

#[test]
fn a_clue_cannot_steer_a_terminal() {
    let list =
        read_words("word,clue\notter,\"\x07a\u{9b}b\u{202e}c\u{2067}d\u{2028}e\r\n f \"").unwrap();
    assert_eq!(list.clue(word!("otter")), Some("a b c d e f"));
}

#[test]
fn the_first_of_two_duplicates_keeps_its_clue_and_a_possessive_is_no_duplicate() {
    let list = read_words("word,clue\nit's,a\nit,b\nIT,c").unwrap();
    assert_eq!(list.words(), words("it's,it"));
    assert_eq!(list.clue(word!("it's")), Some("a"));
    assert_eq!(list.clue(word!("it")), Some("b"));
}

#[test]
fn an_open_quote_never_swallows_rows() {
    for rows in [
        "otter,\"Swims",
        "otter,\"Swims\rbadger,Digs",
        "otter,\"Swims\nbadger,\"Digs\"\nheron,Wades\n",
        "otter,\"Swims\nbadger,\"Digs\nheron,Wades\n",
        "\"otter\n\",\"otter\n",
    ] {
        let result = read_words(format!("word,clue\nvole,Hides\n{rows}"));
        assert!(
            matches!(result, Err(ListError::OpenQuote { line: 3 })),
            "{rows:?}: {result:?}"
        );
    }
}

#[test]
fn three_columns_need_a_header_when_most_lines_have_them() {
    for text in [
        "# x\nb;c;d\nd;e;f",
        "\nb\tc\td\ne\tf\tg",
        "\n1,b,c,d\n2,d,e,f",
        "\na,b,c\nd,e,f\ng",
    ] {
        let result = read_words(text);
        assert!(
            matches!(result, Err(ListError::NoHeader { line: 2, .. })),
            "{text:?}"
        );
    }
    let wrapped = read_words("a,b,c,\nd,e,f,\ng").unwrap();
    assert_eq!(wrapped.words(), words("a,b,c,d,e,f,g"));
}

#[test]
fn only_the_first_200_lines_show_the_layout() {
    let clue = |words: usize| {
        let text = "# note\n".repeat(300)
            + &"otter\n".repeat(words)
            + &(0..500)
                .map(|n| format!("heron - wades {n}\n"))
                .collect::<Vec<_>>()
                .concat();
        read_words(text).map(|list| list.clue(word!("heron")).is_some())
    };
    assert!(matches!(clue(99), Err(ListError::CategoryFirst { .. })));
    assert!(matches!(clue(100), Ok(false)));
}

#[test]
fn a_header_is_among_the_first_five_lines() {
    let titled = |lines| read_words("title\n".repeat(lines) + "word,clue\notter,swims");
    assert_eq!(titled(4).unwrap().words(), words("otter"));
    assert_eq!(titled(5).unwrap().skipped().entries()[0].text, "word,clue");
}

#[test]
fn a_header_is_at_most_one_kibibyte() {
    let headed =
        |len: usize| read_words(format!("word,clue,{}\notter", "x".repeat(len - 10))).unwrap();
    assert_eq!(headed(1024).words(), words("otter"));
    assert_eq!(headed(1025).words(), words("word,clue,otter"));
}

#[test]
fn a_picture_is_refused_although_letters_stand_in_it() {
    assert!(matches!(
        read_words(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n"),
        Err(ListError::NotText)
    ));
}

#[test]
fn rich_text_is_refused_although_its_last_line_is_a_word() {
    assert!(matches!(
        read_words("{\\rtf1\\ansi\notter\\\nbadger}"),
        Err(ListError::NotText)
    ));
}

#[test]
fn a_line_taken_for_a_header_with_nothing_under_it_is_named() {
    let result = read_words("\nword, definition\n\n");
    assert!(matches!(result, Err(ListError::OnlyHeader { line: 2 })));
}

#[test]
fn a_clue_typed_after_a_space_loses_its_quotes_and_a_saved_one_keeps_its_own() {
    let list = read_words("Words, Hints\na, \"b\"\nc,\"\"\"d\"\"\"").unwrap();
    assert_eq!(
        [word!("a"), word!("c")].map(|word| list.clue(word)),
        [Some("b"), Some("\"d\"")]
    );
}

#[test]
fn little_of_a_long_entry_is_kept() {
    let skipped = skipped(format!("word,clue\nvole\n{}", "x".repeat(2000)));
    assert_eq!(skipped[0].1.len(), 1000);
}

#[test]
fn a_row_may_have_any_number_of_cells() {
    let list = read_words(format!("word,clue\nvole,hides{}\notter", ",".repeat(5000))).unwrap();
    assert_eq!(list.words(), words("vole,otter"));
}

#[test]
fn a_long_line_of_words_is_read_wherever_the_layout_stops_looking() {
    for word in ["vole", "'vole'", "‘vole’", "\"vole\""] {
        for separator in [" ", ",", ", ", "\t", " | "] {
            for padding in 1..10 {
                let first = word.replace("vole", &"a".repeat(padding));
                let ending = word.replace("vole", "otter");
                let between = format!("{word}{separator}").repeat(500);
                let list = read_words(format!("{first}{separator}{between}{ending}")).unwrap();
                assert_eq!(
                    list.words()[1..],
                    words("vole,otter"),
                    "{first}{separator}{word}"
                );
            }
        }
    }
}

#[test]
fn a_file_is_at_most_64_mebibytes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let cause = |len| {
        file.as_file().set_len(len).unwrap();
        WordList::from_path(&file).unwrap_err().cause
    };
    assert!(matches!(cause(64 << 20), ListError::NotText));
    assert!(matches!(cause((64 << 20) + 1), ListError::TooLarge));
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_control_codes_escaped() {
    let error = WordList::from_path("no\x1bsuch").unwrap_err();
    assert!(matches!(error.cause, ListError::Io(_)));
    assert!(error.to_string().starts_with(r"no\u{1b}such: "));
}

#[test]
fn a_path_is_printed_as_it_was_typed() {
    for (path, shown) in [
        (r"C:\Users\Zoë\it's new.txt", r"C:\Users\Zoë\it's new.txt"),
        ("cafe\u{301} \"1\"", "cafe\u{301} \"1\""),
        (
            "a\r\n\u{9b}\u{202e}\u{2028}",
            r"a\r\n\u{9b}\u{202e}\u{2028}",
        ),
    ] {
        let message = WordList::from_path(path).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{shown}: ")), "{message}");
    }
}

/// Pieces that mean something to the reader, so that random files get past its first checks.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "word|clue|word,clue\n|otter|é|'s|1|.|-|#|,|;|\t| |\"|'|[|]|=|\n|\r|\x1b|\u{feff}|{|}|:|: | - |\"word\":|\"a\"|<|(|A:\n|## |word,level\n|\"topic\":|#separator:tab\n|#deck column:1\n|sep=|```\n|1,000|- |**";
    let piece = select(
        pieces
            .split('|')
            .chain(["|"])
            .map(Vec::from)
            .collect::<Vec<_>>(),
    );
    vec(prop_oneof![15 => piece, 1 => vec(any::<u8>(), 1..3)], 0..30)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_give_a_list_or_an_error_that_is_safe_to_print(
        bytes in prop_oneof![3 => any_file(), 1 => vec(any::<u8>(), 0..100)],
    ) {
        let mut shown = match read_words(&bytes) {
            Ok(list) => {
                prop_assert!(!list.words().is_empty());
                let clues: String = list.words().iter().filter_map(|&word| list.clue(word)).collect();
                clues + &list.skipped().to_string()
            }
            Err(error) => error.to_string(),
        };
        shown += &match PhraseList::from_bytes(&bytes) {
            Ok(list) => {
                prop_assert!(!list.phrases().is_empty());
                let entries = list.phrases().iter().flat_map(|p| [p.as_str(), list.clue(p).unwrap_or("")]);
                let names = list.categories().iter().map(hangman_core::Category::name);
                let doubt = list.doubt().map(ToString::to_string).unwrap_or_default();
                entries.chain(names).collect::<String>() + &list.skipped().to_string() + &doubt
            }
            Err(error) => error.to_string(),
        };
        prop_assert!(!shown.contains(char::is_control), "{shown:?}");
    }
}
