use hangman_core::{
    Board, BoardError, Cell, Game, Hint, Letters, Move, Rules, Status, WordError, word,
};
use proptest::prelude::*;

use crate::support::{any_game, letter, lives, played, seeded, word_like, words};

#[test]
fn marks_show_from_the_start() {
    let board = played("a b-c'd", Rules::CLASSIC, "").board();
    assert_eq!(board.to_string(), "_   _ - _ ' _");
    assert_eq!(format!("{board:>14}"), " _   _ - _ ' _");
    let longest = played(&"a".repeat(20), Rules::CLASSIC, "").board();
    assert_eq!(longest.to_string(), ["_"; 20].join(" "));
    assert_eq!(
        played("a b-c'd", Rules::CLASSIC, "abcd").status(),
        Status::Won
    );
}

#[test]
fn a_board_has_enough_to_draw_a_game() {
    let board = played("x-ray", Rules::STRICT, "zxzeya").board();
    let [x, a, y] = ['x', 'a', 'y'].map(|c| Cell::Shown(letter(c)));
    assert!(board.cells().eq([x, Cell::Mark('-'), Cell::Hidden, a, y]));
    assert!(
        board
            .cells()
            .map(|cell| cell.to_string())
            .eq(["X", "-", "_", "A", "Y"])
    );
    assert_eq!(board.hits().to_string(), "AXY");
    assert_eq!(board.misses().to_string(), "EZ");
    assert_eq!((board.lives(), board.lives_lost()), (4, 3));
}

#[test]
fn a_lost_board_keeps_the_secret() {
    assert_eq!(
        played("cat", lives(1), "az").board(),
        played("ham", lives(1), "az").board()
    );
}

#[test]
fn a_word_fits_only_with_the_shown_letters_at_the_shown_places() {
    let board = played("picnic", Rules::CLASSIC, "ce").board();
    let mut all = words("picnic,tactic,cyclic,hectic,public,picnics,picni,pic-ic");
    all.retain(|&word| board.fits(word));
    assert_eq!(all, words("picnic,tactic"));
}

#[test]
fn a_line_is_a_letter_a_word_of_the_boards_length_or_neither() {
    let board = played("ice cream", Rules::CLASSIC, "").board();
    assert_eq!(
        Move::parse("\t q\r\n", board),
        Some(Move::Letter(letter('q')))
    );
    assert_eq!(
        Move::parse("Alligator ", board),
        Some(Move::Word(word!("alligator")))
    );
    for line in [
        "",
        " ",
        "7",
        "é",
        "?",
        "'",
        "a'",
        "icecream",
        "ice creams",
        "ice cre4m",
    ] {
        assert_eq!(Move::parse(line, board), None, "{line:?}");
    }
    let board = played("a", Rules::CLASSIC, "").board();
    assert_eq!(Move::parse("i", board), Some(Move::Letter(letter('i'))));
}

#[test]
fn a_hint_counts_words_not_places_and_ties_go_to_the_earlier_letter() {
    let hint = |letters| {
        let board = played("ozzz", Rules::CLASSIC, letters).board();
        let hint = Hint::scan(board, words("ozzz,oxen,oven,even,ox")).unwrap();
        (char::from(hint.letter), hint.holding, hint.fitting)
    };
    assert_eq!(hint(""), ('E', 3, 4));
    assert_eq!(hint("o"), ('E', 2, 3));
    assert_eq!(hint("oe"), ('Z', 1, 1));
}

#[test]
fn there_is_no_hint_when_no_word_fits_or_the_game_is_over() {
    assert_eq!(
        Hint::scan(played("ox", lives(1), "").board(), words("yak")),
        None
    );
    assert_eq!(
        Hint::scan(played("ox", lives(1), "z").board(), words("ox")),
        None
    );
}

#[test]
fn a_board_that_contradicts_itself_says_why() {
    let too_long = "_".repeat(21);
    for (pattern, misses, lives, error) in [
        ("", "", 6, WordError::NoLetter.into()),
        ("_?_", "", 6, WordError::BadCharacter { index: 1 }.into()),
        ("_\0", "", 6, WordError::BadCharacter { index: 1 }.into()),
        (&too_long, "", 6, WordError::TooLong.into()),
        (&too_long.repeat(2), "", 6, WordError::TooLong.into()),
        ("__c", "ac", 6, BoardError::ShownAndMissed(letter('c'))),
        (
            "a_",
            "bcdefghijklmnopqrstuvwxyz",
            6,
            BoardError::NoLetterLeft,
        ),
        ("ox", "a", 0, BoardError::WonWithNoLife),
        ("o_", "", 0, BoardError::LivesOutOfRange),
        ("o_", "a", 255, BoardError::LivesOutOfRange),
    ] {
        assert_eq!(
            Board::from_pattern(pattern, misses.parse().unwrap(), lives),
            Err(error)
        );
    }
    let won = Board::from_pattern("a", "bcdefghijklmnopqrstuvwxyz".parse().unwrap(), 1);
    assert_eq!(won.unwrap().status(), Status::Won);
}

#[test]
fn a_text_that_no_board_prints_says_why() {
    let too_long = ["_"; 22].join(" ");
    for (text, error) in [
        ("__C", BoardError::NotSpaced),
        ("_ __", BoardError::NotSpaced),
        ("_ É", WordError::BadCharacter { index: 1 }.into()),
        ("_ Ł", WordError::BadCharacter { index: 1 }.into()),
        ("_ \0 _", WordError::BadCharacter { index: 1 }.into()),
        ("", WordError::NoLetter.into()),
        (&too_long, WordError::TooLong.into()),
    ] {
        assert_eq!(Board::from_printed(text, Letters::EMPTY, 1), Err(error));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_word_fits_if_it_would_give_the_same_board(
        secret in word_like("[A-C][A-C' -]?[A-C]"),
        other in word_like("[A-C][A-C' -]?[A-C]"),
        letters in "[A-D]{0,2}",
    ) {
        let board = |word: hangman_core::Word| played(word.as_str(), Rules::CLASSIC, &letters).board();
        prop_assert_eq!(board(secret).fits(other), board(secret) == board(other));
    }

    #[test]
    fn a_board_is_remade_from_its_pattern_or_what_it_prints(game in any_game()) {
        let mut letters_only = Game::new(game.secret(), game.rules());
        game.guessed().iter().for_each(|letter| _ = letters_only.guess(letter));
        let board = letters_only.board();
        let pattern = board.pattern().to_lowercase();
        prop_assert_eq!(Board::from_pattern(&pattern, board.misses(), board.lives()), Ok(board));
        prop_assert_eq!(Board::from_printed(&board.to_string(), board.misses(), board.lives()), Ok(board));
    }
}
