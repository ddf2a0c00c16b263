use hangman_core::{Game, Guess, Letter, Move, Phrase, Round, Rules, Status, Word};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{
    any_game, any_round, any_rules, any_text, letter, lives, phrase, round, seeded, word_like,
};

#[test]
fn a_key_reveals_every_letter_that_has_it_and_the_rest_shows_from_the_start() {
    let mut round = round("Amélie 2", Rules::CLASSIC, &["m"]);
    assert_eq!(round.play(" é\r\n"), Some(Guess::Hit { count: 2 }));
    assert_eq!(round.pattern(), "_MÉ__E 2");
    assert_eq!(format!("{round:>16}"), " _ M É _ _ E   2");
    assert_eq!(round.guess(letter('e')), Guess::Repeat);
}

#[test]
fn the_longest_secret_is_revealed_by_one_key() {
    let mut round = round(&"é".repeat(100), Rules::CLASSIC, &[]);
    assert_eq!(round.play("e"), Some(Guess::Hit { count: 100 }));
    assert_eq!(round.status(), Status::Won);
}

#[test]
fn a_whole_guess_is_counted_and_compared_by_its_keys() {
    let mut round = round("Schindler's List", Rules::CLASSIC, &["s"]);
    for line in [
        "",
        "7",
        "e!",
        "schindler list",
        "schindlers lists",
        "schindlers lisя",
    ] {
        assert_eq!(round.play(line), None, "{line:?}");
    }
    assert_eq!(
        round.play("schïndlers list"),
        Some(Guess::Hit { count: 11 })
    );
    assert_eq!((round.status(), round.lives()), (Status::Won, 7));
    assert_eq!(round.guessed().to_string(), "CDEHILNRST");
}

#[test]
fn a_whole_guess_ignores_accents_and_digits() {
    let round = round("Amélie 2", Rules::CLASSIC, &["amelie 3"]);
    assert_eq!(round.status(), Status::Won);
}

#[test]
fn a_wrong_phrase_again_costs_what_a_repeated_letter_does() {
    for (rules, left) in [(Rules::CLASSIC, 5), (Rules::STRICT, 4)] {
        let mut round = round("otter", rules, &["tiger", "zebra"]);
        assert_eq!(round.play("tí-ger!"), Some(Guess::Repeat));
        assert_eq!(round.wrong_phrases(), ["tiger", "zebra"].map(phrase));
        assert_eq!((round.lives(), round.lives_lost()), (left, 7 - left));
    }
}

#[test]
fn a_round_differs_from_a_game_as_its_docs_say() {
    let won = Some(Guess::Hit { count: 8 });
    for (lines, in_a_game, in_a_round) in [
        (&["icecream"][..], None, won),
        (&["ice-cream"], Some(Guess::Miss), won),
        (&["ice dream"; 2], Some(Guess::Miss), Some(Guess::Repeat)),
        (&["é"], None, Some(Guess::Hit { count: 2 })),
        (&["icecream2"], None, won),
    ] {
        let mut game = Game::new("ice cream".parse().unwrap(), Rules::CLASSIC);
        let mut round = Round::from(game.clone());
        let mut answers = (None, None);
        for line in lines {
            let guess = Move::parse(line, game.board());
            answers = (guess.map(|guess| game.play(guess)), round.play(line));
        }
        assert_eq!(answers, (in_a_game, in_a_round), "{lines:?}");
    }
}

#[test]
fn on_a_secret_of_one_letter_every_guess_is_a_letters() {
    let mut round = round("U2", Rules::CLASSIC, &["b 52"]);
    assert_eq!(
        (round.misses().to_string(), round.wrong_phrases()),
        ("B".into(), &[][..])
    );
    assert_eq!(round.play("u2"), Some(Guess::Hit { count: 1 }));
}

#[test]
fn nothing_changes_after_the_end() {
    for lines in [["ox"], ["ax"]] {
        let ended = round("ox", lives(1), &lines);
        let mut round = ended.clone();
        for line in ["o", "z", "ox", "ax", "it"] {
            assert_eq!(round.play(line), Some(Guess::GameOver));
            assert_eq!(round.play_evil(line, [phrase("id")]), Some(Guess::GameOver));
            assert!(!round.is_plausible(line));
        }
        assert_eq!((round.play("well played"), round.reveal()), (None, None));
        round.give_up();
        assert_eq!(round, ended);
    }
}

#[test]
fn giving_up_takes_all_the_lives() {
    let mut round = round("ox", Rules::CLASSIC, &["o"]);
    round.give_up();
    assert_eq!(
        (round.status(), round.lives(), round.lives_lost()),
        (Status::Lost, 0, 7)
    );
    assert_eq!(
        (&*round.pattern(), round.drawing().parts_shown(7)),
        ("O_", 7)
    );
}

#[test]
fn a_hint_shows_the_first_hidden_place_for_free_and_can_win() {
    let mut round = round("été 2 suite", lives(1), &["s", "u", "i"]);
    assert_eq!(round.reveal(), Some(letter('e')));
    assert_eq!(round.pattern(), "É_É 2 SUI_E");
    assert_eq!(round.reveal(), Some(letter('t')));
    assert_eq!((round.status(), round.lives()), (Status::Won, 1));
    assert_eq!(round.revealed().to_string(), "ET");
}

#[test]
fn a_plausible_line_agrees_with_the_board_and_has_the_secrets_spaces_or_none() {
    let round = round("Toy Story 3", Rules::CLASSIC, &["o", "z", "boy scout"]);
    for line in [
        "e",
        "z",
        "ñ",
        "toy story 3",
        "joy storm 4",
        "toy story",
        "toystory",
        "toy-story",
    ] {
        assert!(round.is_plausible(line), "{line}");
    }
    let off_the_board = ["tay story", "too story", "zoy story", "toy", "e!"];
    let spaced_otherwise = ["to ystory", "toy sto ry", "3 toy story", "toystory :)"];
    for line in [
        &off_the_board[..],
        &spaced_otherwise,
        &["boy scout", "boyscout"],
    ]
    .concat()
    {
        assert!(!round.is_plausible(line), "{line}");
    }
}

#[test]
fn a_line_that_starts_with_a_sign_is_plausible_only_if_the_secret_does_too() {
    for (secret, line, expected) in [
        ("otter", "!rules", false),
        ("otter", " :smile:", false),
        ("otter", "¿tiger?", false),
        ("x", "!x", false),
        ("¿qué?", "!que", false),
        ("¿qué?", "¿que?", true),
        ("¿qué?", "que", true),
        ("otter", "Ötter!", true),
        ("otter", "4otter", true),
    ] {
        let round = round(secret, Rules::CLASSIC, &[]);
        assert_eq!(round.is_plausible(line), expected, "{line} on {secret}");
    }
}

#[test]
fn a_hyphen_and_a_space_divide_a_plausible_line_alike() {
    for (secret, line, expected) in [
        ("pond-lily", "pond lily", true),
        ("pond-lily", "pondlily", true),
        ("pond lily", "pond - lily", true),
        ("night—day", "night day", true),
        ("x-ray eyes", "x ray-eyes", true),
        ("x-ray eyes", "xray eyes", true),
        ("pond-lily", "pon dlily", false),
        ("pond lily", "pon-dlily", false),
        ("otter", "ot-ter", false),
    ] {
        let round = round(secret, Rules::CLASSIC, &[]);
        assert_eq!(round.is_plausible(line), expected, "{line} on {secret}");
    }
}

#[test]
fn a_phrase_fits_if_it_shows_the_same_pattern_and_was_not_refused() {
    let round = round("café 1", Rules::CLASSIC, &["e", "z", "paté"]);
    let all = [
        "café 1", "ñamé 1", "cafe 1", "café 2", "café", "zafé 1", "bébé 1", "pâté 1",
    ];
    let fitting: Vec<_> = all
        .into_iter()
        .filter(|text| round.fits(&phrase(text)))
        .collect();
    assert_eq!(fitting, ["café 1", "ñamé 1"]);
}

#[test]
fn there_is_a_board_only_if_the_secret_has_a_word() {
    let board = round("año", Rules::CLASSIC, &["n", "z", "oso"])
        .board()
        .unwrap();
    assert_eq!(
        (board.pattern(), board.lives(), board.lives_lost()),
        ("_N_", 5, 2)
    );
    assert_eq!(round("año 2", Rules::CLASSIC, &[]).board(), None);
}

#[test]
fn debug_does_not_tell_one_secret_from_another() {
    let [cat, dog] =
        ["cat", "dôg"].map(|secret| format!("{:?}", round(secret, Rules::SHORT, &["emu"])));
    assert_eq!(cat, dog);
    assert!(cat.contains("___") && cat.contains("EMU"), "{cat}");
}

#[test]
fn the_longest_phrase_of_the_widest_letters_is_shown_whole() {
    let round = round(&"ệ".repeat(100), Rules::CLASSIC, &["e"]);
    assert_eq!(round.pattern(), "Ệ".repeat(100));
    assert_eq!(round.to_string(), ["Ệ"; 100].join(" "));
}

#[test]
fn a_round_can_be_shared_between_threads() {
    let round = round("ox", Rules::CLASSIC, &["o"]);
    let pattern = std::thread::scope(|scope| scope.spawn(|| round.pattern()).join());
    assert_eq!(pattern.unwrap(), "O_");
}

/// A word without marks, and moves that are letters, or words of its length that are each new.
fn comparable_play() -> impl Strategy<Value = (Word, Vec<Move>)> {
    prop_oneof![2..4usize, 2..=20usize].prop_flat_map(|len| {
        let word = || word_like(&format!("[A-F]{{{len}}}"));
        let any_move = prop_oneof![
            3 => select(&Letter::ALL[..9]).prop_map(Move::Letter),
            1 => word().prop_map(Move::Word),
        ];
        (word(), vec(any_move, 0..30)).prop_map(|(secret, mut moves)| {
            let mut seen = std::collections::HashSet::new();
            moves.retain(|&guess| matches!(guess, Move::Letter(_)) || seen.insert(guess));
            (secret, moves)
        })
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_round_agrees_with_a_game_move_for_move((secret, moves) in comparable_play(), rules in any_rules()) {
        let (mut round, mut game) = (Round::new(secret.into(), rules), Game::new(secret, rules));
        for guess in moves {
            let line = match guess {
                Move::Letter(letter) => letter.to_string(),
                Move::Word(word) => word.to_string(),
            };
            prop_assert_eq!(round.play(&line), Some(game.play(guess)));
            prop_assert_eq!((round.board(), round.status()), (Some(game.board()), game.status()));
        }
    }

    #[test]
    fn a_game_becomes_a_round_that_shows_the_same(game in any_game()) {
        let (round, board) = (Round::from(game.clone()), game.board());
        prop_assert_eq!((round.secret().word(), round.rules()), (Some(game.secret()), game.rules()));
        prop_assert_eq!((&*round.pattern(), round.to_string()), (board.pattern(), board.to_string()));
        prop_assert_eq!((round.guessed(), round.misses()), (board.guessed(), board.misses()));
        prop_assert_eq!((round.status(), round.drawing()), (board.status(), board.drawing()));
    }

    #[test]
    fn a_round_shows_and_counts_what_a_plain_scan_does(
        secret in prop_oneof!["[a-e]{1,24}", "[a-ez][a-e@-C\\[{2 ']{0,99}", "[a-eé][a-eéñệ€2 ]{0,99}"],
        keys in "[a-enz]{0,7}",
    ) {
        let mut round = round(&secret, lives(8), &[]);
        for key in keys.chars().map(letter) {
            let places = round.secret().keys().filter(|&each| each == key).count();
            if let Guess::Hit { count } = round.guess(key) {
                prop_assert_eq!(usize::from(count), places);
            }
        }
        let is_hidden = |c| Phrase::key(c).is_some_and(|key| !round.guessed().contains(key));
        let pattern = round.secret().as_str().replace(is_hidden, "_");
        let spaced = pattern.chars().map(String::from).collect::<Vec<_>>().join(" ");
        prop_assert_eq!(round.status() == Status::Won, !pattern.contains('_'));
        prop_assert_eq!(round.pattern(), pattern);
        prop_assert_eq!(format!("{round}|{round:*^30.20}"), format!("{spaced}|{spaced:*^30.20}"));
    }

    #[test]
    fn any_line_is_a_guess_or_changes_nothing(before in any_round(), line in any_text()) {
        let mut round = before.clone();
        let lost = match round.play(&line) {
            None | Some(Guess::GameOver) => {
                prop_assert!(round == before && !before.is_plausible(&line));
                0
            }
            Some(Guess::Hit { count }) => {
                let hidden = |round: &Round| round.pattern().matches('_').count();
                prop_assert_eq!(hidden(&before) - hidden(&round), usize::from(count));
                0
            }
            Some(Guess::Miss) => 1,
            Some(Guess::Repeat) => round.rules().repeat_costs_life().into(),
        };
        prop_assert_eq!(round.lives(), before.lives() - lost);
    }

    #[test]
    fn a_phrase_fits_if_the_same_guesses_show_the_same(
        secrets in ["[a-cé]([a-c' ]?[a-c])?"; 2],
        keys in "[a-e]{0,3}",
    ) {
        let [one, other] = secrets.map(|secret| {
            let mut round = round(&secret, Rules::CLASSIC, &[]);
            keys.chars().for_each(|key| _ = round.guess(letter(key)));
            round
        });
        prop_assert_eq!(one.fits(other.secret()), one.pattern() == other.pattern());
    }

    #[test]
    fn the_secret_always_fits_and_is_plausible_until_the_end(round in any_round()) {
        prop_assert!(round.fits(round.secret()));
        prop_assert_eq!(round.is_plausible(round.secret().as_str()), round.status() == Status::Playing);
    }
}
