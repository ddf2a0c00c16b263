use hangman_core::{Game, Guess, Move, Rules, Status, word};
use proptest::prelude::*;

use crate::{
    support::{any_play, any_rules, letter, lives, played, seeded},
    textbook::Textbook,
};

#[test]
fn a_letter_is_revealed_and_counted_at_every_place() {
    let mut game = played("mississippi", Rules::CLASSIC, "");
    assert_eq!(game.guess(letter('s')), Guess::Hit { count: 4 });
    assert_eq!(game.board().pattern(), "__SS_SS____");

    let mut game = played(&"z".repeat(20), Rules::CLASSIC, "");
    assert_eq!(game.guess(letter('z')), Guess::Hit { count: 20 });
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn no_guess_is_taken_after_the_end() {
    for ended in [
        played("ox", Rules::STRICT, "ox"),
        played("ox", lives(1), "z"),
    ] {
        let mut game = ended.clone();
        for c in ['o', 'z', 'q'] {
            assert_eq!(game.guess(letter(c)), Guess::GameOver);
        }
        for word in [word!("ox"), word!("ax")] {
            assert_eq!(game.guess_word(word), Guess::GameOver);
        }
        assert_eq!(game, ended);
    }
}

#[test]
fn a_game_is_lost_at_exactly_as_many_mistakes_as_lives() {
    let named = [(Rules::default(), 7), (Rules::SHORT, 6), (Rules::STRICT, 7)];
    for (rules, count) in named
        .into_iter()
        .chain((1..=255).map(|count| (lives(count), count)))
    {
        let mut game = Game::new(word!("ox"), rules);
        for left in (1..=count).rev() {
            assert_eq!((game.status(), game.lives()), (Status::Playing, left));
            assert_eq!(game.guess_word(word!("ax")), Guess::Miss);
        }
        assert_eq!((game.status(), game.lives()), (Status::Lost, 0));
    }
}

#[test]
fn a_win_on_the_last_life_is_a_win() {
    let game = played("ox", Rules::CLASSIC, "abcdefox");
    assert_eq!((game.status(), game.lives()), (Status::Won, 1));
}

#[test]
fn upper_and_lower_case_are_one_letter() {
    let mut game = played("Ox", Rules::CLASSIC, "o");
    assert_eq!(game.board().pattern(), "O_");
    assert_eq!(game.guess(letter('O')), Guess::Repeat);
}

#[test]
fn a_repeat_costs_a_life_under_strict_alone() {
    for (rules, left) in [(Rules::CLASSIC, 6), (Rules::SHORT, 5), (Rules::STRICT, 4)] {
        assert_eq!(played("ox", rules, "oozz").lives(), left);
    }
    assert_eq!(Rules::STRICT.with_repeat_costs_life(false), Rules::CLASSIC);
}

#[test]
fn the_right_word_reveals_what_was_hidden() {
    let mut game = played("ice cream", Rules::CLASSIC, "ez");
    assert_eq!(game.guess_word(word!("ice cream")), Guess::Hit { count: 6 });
    assert_eq!(game.guessed().to_string(), "ACEIMRZ");
}

#[test]
fn debug_does_not_tell_one_secret_from_another() {
    let [cat, dog] =
        ["cat", "dog"].map(|secret| format!("{:?}", played(secret, Rules::SHORT, "z")));
    assert_eq!(cat, dog);
    assert!(
        cat.contains(r#"pattern: "___", guessed: Letters(Z), lives: 5"#),
        "{cat}"
    );
}

#[test]
fn a_game_is_at_most_168_bytes_and_owns_no_memory() {
    assert!(size_of::<Game>() <= 168);
    assert!(!std::mem::needs_drop::<Game>());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_game_goes_as_the_textbook_says((secret, moves) in any_play(), rules in any_rules()) {
        let (mut game, mut model) = (Game::new(secret, rules), Textbook::new(secret, rules));
        for guess in moves {
            let expected = match guess {
                Move::Letter(letter) => model.guess(char::from(letter) as u8),
                Move::Word(word) => model.guess_word(word),
            };
            prop_assert_eq!(game.play(guess), expected);
            prop_assert_eq!((game.status(), game.lives()), (model.status, model.lives));
            prop_assert_eq!(game.guessed().as_array(), &model.guessed);

            let board = game.board();
            prop_assert_eq!(board.pattern().as_bytes(), &model.board[..secret.len()]);
            prop_assert_eq!((board.status(), board.lives()), (model.status, model.lives));
            prop_assert_eq!(board.lives_lost(), rules.lives() - model.lives);
            prop_assert_eq!(board.guessed(), game.guessed());
        }
        prop_assert_eq!((game.secret(), game.rules()), (secret, rules));
    }
}
