//! The solver on patterns of several words.

use hangman_core::{BUILT_IN_WORDS, Letter, Letters, Phrase, Rules, Solver, Word};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{any_word, played, seeded, word_like, words};

fn solver(list: &str) -> Solver {
    Solver::from_iter(words(list))
}

fn answer(solver: &Solver, pattern: &str, misses: &str) -> Option<char> {
    solver
        .likeliest_in(pattern, misses.parse().unwrap())
        .map(char::from)
}

#[test]
fn a_letter_that_shows_in_one_word_is_in_no_blank_of_another() {
    let solver = solver("cat,cot,cut,oak");
    assert_eq!(answer(&solver, "C_T, ÓA_ 2", "K"), Some('U'));
    assert_eq!(answer(&solver, "c_t: oak", ""), Some('U'));
}

#[test]
fn a_letter_that_is_sure_in_one_word_beats_one_that_is_likely_in_two() {
    assert_eq!(
        answer(&solver("qz,xab,xac,xde"), "Q_ X__ X__", ""),
        Some('Z')
    );
}

#[test]
fn a_common_english_word_counts_for_more_the_commoner_it_is() {
    assert_eq!(answer(&solver("the,tie,toe,and"), "T_E 2", ""), Some('H'));
    assert_eq!(answer(&solver("the,of,on,or,ox"), "O_ 2", ""), Some('F'));
    assert_eq!(answer(&solver("the,on,or,ox"), "O_ 2", ""), Some('N'));
}

#[test]
fn an_apostrophe_has_its_usual_endings_or_else_any_word() {
    let solver = solver("the,a,i,clock");
    assert_eq!(answer(&solver, "DON'_", ""), Some('S'));
    assert_eq!(answer(&solver, "DON'_", "S"), Some('T'));
    assert_eq!(answer(&solver, "O'CLOC_", ""), Some('K'));
}

#[test]
fn english_words_count_for_no_more_in_another_language() {
    // SIX, NO and COME are common in English, and French THÉ is THE. It takes THE, and over a third.
    for (list, expected) in [
        ("six,sol,sot,no,come", 'O'),
        ("six,sol,sot,the,eau,vin", 'O'),
        ("six,sol,sot,the,eau", 'I'),
    ] {
        assert_eq!(
            answer(&solver(list), "S__ 2", "N"),
            Some(expected),
            "{list}"
        );
    }
}

#[test]
fn the_letter_model_plays_a_name_beside_known_words() {
    let solver = solver("quiz,quit,quip,ox");
    assert_eq!(answer(&solver, "Q_INN OX", ""), Some('E'));
    let solver = solver.with_letter_model();
    assert_eq!(answer(&solver, "Q_INN OX", ""), Some('U'));
    assert_eq!(
        answer(&solver, &format!("{}Q_", "N".repeat(98)), ""),
        Some('U')
    );
}

#[test]
fn a_known_word_counts_for_more_than_the_letter_model() {
    let solver = solver("quiz,quit,quip,qat").with_letter_model();
    assert_eq!(answer(&solver, "Q_T 2", ""), Some('A'));
}

#[test]
fn there_is_no_answer_with_no_blank_no_letter_or_too_long_a_pattern() {
    let solver = Solver::from_iter(BUILT_IN_WORDS).with_letter_model();
    assert_eq!(
        [answer(&solver, "", ""), answer(&solver, "UP 2", "")],
        [None; 2]
    );
    assert_eq!(answer(&solver, "_É A", "BCDFGHIJKLMNOPQRSTUVWXYZ"), None);
    for piece in ["_", "_ ", "_'", "_é"] {
        let pattern = |len| piece.chars().cycle().take(len).collect::<String>();
        assert!(answer(&solver, &pattern(Phrase::MAX_LEN), "").is_some());
        assert_eq!(answer(&solver, &pattern(Phrase::MAX_LEN + 1), ""), None);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn where_a_known_word_fits_the_answer_is_that_of_likeliest(
        list in vec(word_like("[A-D]{1,2}[ '-]?[A-D]"), 1..40),
        secret: Index,
        letters in "[A-E]{0,3}",
    ) {
        let board = played(secret.get(&list).as_str(), Rules::SHORT, &letters).board();
        let solver = Solver::from_iter(list).with_letter_model();
        prop_assert_eq!(solver.likeliest_in(board.pattern(), board.misses()), solver.likeliest(board));
    }

    /// The twin tries every pair of words.
    #[test]
    fn the_letter_is_in_as_many_of_the_phrases_that_fit_as_any(
        list in vec(word_like("[A-F]{2,3}"), 1..20),
        pair: [Index; 2],
        letters in "[A-F]{0,2}",
    ) {
        let join = |one: &Word, other: &Word| format!("{one} {other}");
        let board = played(&join(pair[0].get(&list), pair[1].get(&list)), Rules::SHORT, &letters).board();
        let all = list.iter().flat_map(|one| list.iter().map(move |other| join(one, other).parse().unwrap()));
        let twin: Solver = all.collect::<Vec<Word>>().into_iter().collect();
        let holding = |letter: Letter| twin.candidates(board).filter(|word| word.contains(letter)).count();

        let answer = Solver::from_iter(&list).likeliest_in(board.pattern(), board.misses());
        prop_assert_eq!(answer.map(holding), twin.likeliest(board).map(holding));
    }

    #[test]
    fn any_text_with_a_blank_gets_an_unguessed_letter(
        list in vec(any_word(), 0..5),
        pattern in "(?s:.){0,20}|[_a-cé' 2-]{0,100}",
        misses in "[A-H]{0,5}",
    ) {
        let misses: Letters = misses.parse().unwrap();
        let answer = Solver::from_iter(list).with_letter_model().likeliest_in(&pattern, misses);
        let guessed = misses | pattern.chars().filter_map(Phrase::key).collect();
        prop_assert_eq!(answer.is_some(), pattern.contains('_'));
        prop_assert!(answer.is_none_or(|letter| !guessed.contains(letter)));
    }
}
