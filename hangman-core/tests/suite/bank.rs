use hangman_core::{
    BUILT_IN_WORDS, Category, PhraseList,
    console::{Style, WordBank},
};

use crate::support::{phrase, phrases};

#[test]
fn with_no_file_a_bank_has_the_built_in_words_and_categories() {
    let bank = WordBank::open(Style::Plain, None, None).unwrap();
    assert_eq!(bank.phrases().len(), BUILT_IN_WORDS.len());
    assert_eq!(
        bank.categories(),
        PhraseList::built_in_categories().categories()
    );
    assert_eq!((bank.category(), bank.warning()), (None, None));
    assert_eq!(bank.list(), None);
}

#[test]
fn a_bank_changes_its_category_only_if_the_new_one_can_be_played() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "word,clue,level\nox,Pulls,1\nyak,,2\nemu,,3\nя,,3").unwrap();
    let mut bank = WordBank::open(Style::Plain, Some(file.path()), Some(3)).unwrap();
    assert!(bank.warning().unwrap().contains("skipped 1 entry"));
    assert_eq!(bank.clue(&phrase("ox")), Some("Pulls"));

    bank.choose(Some("2")).unwrap();
    assert!(bank.choose(Some("1")).is_err() && bank.choose(Some("4")).is_err());
    assert_eq!(bank.category().map(Category::name), Some("2"));
    assert_eq!(bank.phrases(), phrases("yak"));
    assert!(bank.warning().is_some());
    assert_eq!(bank.list(), Some(&PhraseList::from_path(&file).unwrap()));

    bank.choose(None).unwrap();
    assert_eq!(bank.phrases(), phrases("yak,emu"));
}

#[test]
fn a_word_of_easy_has_its_clue_unless_a_topic_is_chosen() {
    let mut bank = WordBank::open(Style::Plain, None, Some(1)).unwrap();
    for (category, has_clue) in [(Some("Easy"), true), (Some("animals"), false), (None, true)] {
        bank.choose(category).unwrap();
        assert_eq!(bank.clue(&phrase("lion")).is_some(), has_clue);
    }
}

#[test]
fn stages_misses_its_file_only_while_no_category_is_chosen() {
    let mut bank = WordBank::open(Style::Stages, None, None).unwrap();
    bank.choose(Some("easy")).unwrap();
    assert_eq!(bank.warning(), None);
    bank.choose(None).unwrap();
    assert!(bank.warning().unwrap().contains("wordBank.txt"));
}
