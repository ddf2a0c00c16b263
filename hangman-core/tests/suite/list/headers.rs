//! Word lists: headers of languages, a lone `word`, and tables that have no header.

use super::support::{assert_read, messages, summary};

#[test]
fn the_first_language_is_the_word_and_the_next_the_clue_unless_a_column_is_named_so() {
    for text in [
        "Español;Inglés\nox;big",
        "Deutsch\tLatein\tItalienisch\nox\tbig\told",
        "Japanese - Korean\nox - big",
        "French,word\nbig,ox",
        "English,French,hint\nox,old,big",
        "English,Sentence,French\nox,old,big",
        "English,Sentence\nox,big",
        "#separator:tab\nEnglish\tFrench\nox\tbig",
    ] {
        assert_eq!(
            (&*summary(text), &*messages(text)),
            ("OX (big)", ""),
            "{text:?}"
        );
    }
}

#[test]
fn a_header_of_languages_gives_way_to_word_and_clue_but_not_to_one_of_its_rows() {
    assert_read(&[
        (
            "French,English\nchat,cat\nphrase,sentence",
            "CHAT (cat) + PHRASE (sentence)",
        ),
        (
            "English,French\nword,clue\nox,big",
            "OX (big) + skipped line 1",
        ),
    ]);
}

#[test]
fn languages_are_entries_where_they_cannot_be_a_header() {
    assert_read(&[
        ("English\nox", "ENGLISH + OX"),
        ("English,anglais\nox,big", "ENGLISH (anglais) + OX (big)"),
        (
            "English,French\nGerman,Spanish",
            "ENGLISH (French) + GERMAN (Spanish)",
        ),
        (
            "English, French, German\nKlingon",
            "ENGLISH + FRENCH + GERMAN + KLINGON",
        ),
        (
            "ox,big\nEnglish,French\nemu,shy",
            "OX (big) + ENGLISH (French) + EMU (shy)",
        ),
        (
            "Spanish - Vocabulary\nox - big\nemu - shy",
            "OX (big) + EMU (shy) + skipped line 1",
        ),
    ]);
}

#[test]
fn a_lone_word_is_a_header_only_at_the_top_or_under_lines_that_are_unlike_the_rows() {
    assert_read(&[
        ("Word\nWork\nWorld", "WORK + WORLD"),
        ("Our List\nWord\nWork\nWorld", "WORK + WORLD"),
        ("**Animals**\n\nWord\nOx\nEmu", "OX + EMU"),
        ("Work\nWord\nWorld", "WORK + WORD + WORLD"),
        ("Work,5\nWord,3\nWorld,2", "WORK + WORD + WORLD"),
        ("“Word”\nWork", "WORD + WORK"),
    ]);
}

#[test]
fn a_sheet_with_empty_cells_is_a_table_with_any_separator() {
    for separator in [",", ";", "\t"] {
        let sheet = "ox,\nemu,shy\nyak,\nowl,".replace(',', separator);
        assert_eq!(summary(&sheet), "OX + EMU (shy) + YAK + OWL");
        let one_column = "ox,,\nemu,,".replace(',', separator);
        assert_eq!(
            (&*summary(&one_column), &*messages(&one_column)),
            ("OX + EMU", "")
        );
    }
    assert_read(&[
        ("'a, b',\n'c',\n'd',", "A, B + C + D"),
        (
            "\"ox\",\"\"\n\"emu\",\"shy\"\n\"yak\",\"\"",
            "OX + EMU (shy) + YAK",
        ),
    ]);
    assert!(messages("ox,\nemu, shy\nyak,\nowl,").contains("word - clue"));
}

#[test]
fn rows_that_repeat_whole_are_no_category() {
    assert_read(&[("ox,big\nox,big\nox,big\nemu,shy", "OX (big) + EMU (shy)")]);
}

#[test]
fn bars_are_markdown_or_csv_for_the_whole_table() {
    assert_read(&[
        ("word|clue\na|\"b|c\"\nM*A*S*H|d", "A (b|c) + M*A*S*H (d)"),
        (
            "word | clue\na |\"b\nc | *d*\nM*A*S*H | e",
            "A (\"b) + C (d) + skipped line 4",
        ),
    ]);
}

#[test]
fn capital_letters_are_labels_only_if_most_count_up() {
    assert_read(&[
        ("A. ox\nB. emu", "OX + EMU"),
        ("B. ox\nC. emu\nE. yak\nF. owl", "OX + EMU + YAK + OWL"),
        ("word,clue\nA. ox,big\nB. emu,shy", "OX (big) + EMU (shy)"),
        (
            "word,clue\nE. coli,rod\nS. aureus,ball",
            "E. COLI (rod) + S. AUREUS (ball)",
        ),
        ("Germs:,Worms:\nE. coli,C. elegans", "E. COLI + C. ELEGANS"),
    ]);
}
