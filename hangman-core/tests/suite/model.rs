use std::sync::LazyLock;

use hangman_core::{BUILT_IN_WORDS, Board, Game, Rules, Solver, Status, Word};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{any_game, any_word, letter, played, seeded, words};

/// A solver of the built-in words, without the model and with it.
static SOLVERS: LazyLock<[Solver; 2]> = LazyLock::new(|| {
    let plain = Solver::from_iter(BUILT_IN_WORDS);
    [plain.clone(), plain.with_letter_model()]
});

fn taught(list: &str) -> Solver {
    Solver::from_iter(words(list)).with_letter_model()
}

fn board(pattern: &str, misses: &str) -> Board {
    Board::from_pattern(pattern, misses.parse().unwrap(), 6).unwrap()
}

#[test]
fn a_blank_is_filled_from_the_letters_on_both_sides() {
    let solver = taught("quiz,quit,quip,ring,king,wing");
    for (pattern, expected) in [("Q_ITS", 'u'), ("SWIN_", 'g'), ("S_UIT", 'q')] {
        let board = board(pattern, "");
        assert_eq!(solver.candidates(board).count(), 0);
        let answers = [solver.likeliest(board), solver.best(board)];
        assert_eq!(answers, [Some(letter(expected)); 2], "{pattern}");
    }
}

#[test]
fn a_letter_that_missed_gives_way_to_the_next_likeliest() {
    let solver = taught("cab,dab,jab,lax");
    assert_eq!(solver.likeliest(board("TRA_", "")), Some(letter('b')));
    assert_eq!(solver.likeliest(board("TRA_", "B")), Some(letter('x')));
}

#[test]
fn a_mark_ends_one_word_and_starts_the_next() {
    // After an O comes X at the end of a word, and else W.
    for list in ["ox,owl,owe", "ox owl-owe"] {
        for pattern in ["O_ A", "O_-A", "O_'A", "A O_"] {
            let answer = taught(list).likeliest(board(pattern, ""));
            assert_eq!(answer, Some(letter('x')), "{pattern} from {list}");
        }
    }
}

#[test]
fn with_no_word_to_learn_from_english_is_the_guide() {
    let solver = Solver::default().with_letter_model();
    assert_eq!(solver.likeliest(board("___", "E")), Some(letter('s')));
}

#[test]
fn letters_that_the_model_cannot_tell_apart_come_in_the_order_of_english() {
    let solver = taught("zzz");
    assert_eq!(solver.likeliest(board("_", "Z")), Some(letter('e')));
    assert_eq!(solver.likeliest(board("_", "ZES")), Some(letter('i')));
}

#[test]
fn one_word_is_enough_to_learn_from() {
    assert_eq!(
        taught("zzz").likeliest(board("_____", "")),
        Some(letter('z'))
    );
}

#[test]
fn the_model_wins_many_more_of_the_words_that_were_held_back() {
    let (held_back, known): (Vec<_>, Vec<_>) = BUILT_IN_WORDS
        .iter()
        .enumerate()
        .partition(|(index, _)| index % 15 == 0);
    let wins = |solver: &Solver| {
        let is_won = |&&(_, &word): &&(usize, &Word)| {
            let mut game = Game::new(word, Rules::SHORT);
            while let Some(letter) = solver.likeliest(game.board()) {
                game.guess(letter);
            }
            game.status() == Status::Won
        };
        held_back.iter().filter(is_won).count()
    };
    let plain: Solver = known.into_iter().map(|(_, word)| word).collect();
    let (without, with) = (wins(&plain), wins(&plain.with_letter_model()));
    assert!(with > 2 * without, "{with} against {without}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn where_a_word_fits_the_model_changes_nothing(
        secret in select(BUILT_IN_WORDS),
        letters in "[A-Z]{4,7}",
    ) {
        let board = played(secret.as_str(), Rules::CLASSIC, &letters).board();
        let [plain, taught] = &*SOLVERS;
        prop_assert_eq!(taught.likeliest(board), plain.likeliest(board));
        prop_assert_eq!(taught.best(board), plain.best(board));
    }

    #[test]
    fn any_list_answers_any_board_with_a_new_letter_until_the_end(
        list in vec(any_word(), 0..5),
        game in any_game(),
    ) {
        let answer = Solver::from_iter(list).with_letter_model().likeliest(game.board());
        prop_assert_eq!(answer.is_some(), game.status() == Status::Playing);
        prop_assert!(answer.is_none_or(|letter| !game.guessed().contains(letter)));
    }
}
