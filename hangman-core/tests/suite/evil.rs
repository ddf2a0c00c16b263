use std::collections::HashMap;

use hangman_core::{EvilHost, Game, Guess, Letter, Move, Rules, Solver, Status, Word, word};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use crate::{
    solver::{crowded, families, fewest_lost, fewest_lost_of_many, losses, scattered},
    support::{any_rules, letter, lives, played, seeded, word_like, words},
};

fn host(list: &[Word], rules: Rules) -> EvilHost {
    EvilHost::new(Game::new(list[0], rules), list)
}

/// Whether some host beats every player, whole-word guesses included, by trying everything.
fn can_force(list: &[Word], lives: u8, known: &mut HashMap<(Vec<Word>, u8), bool>) -> bool {
    if lives == 0 || list.len() == 1 {
        return lives == 0;
    }
    if let Some(&forced) = known.get(&(list.to_vec(), lives)) {
        return forced;
    }
    let splits = Letter::ALL.map(|letter| families(list, letter));
    let forced = splits.iter().filter(|split| split.len() > 1).all(|split| {
        split
            .iter()
            .any(|(places, family)| can_force(family, lives - u8::from(places.is_empty()), known))
    }) && (0..list.len())
        .all(|at| can_force(&[&list[..at], &list[at + 1..]].concat(), lives - 1, known));
    known.insert((list.to_vec(), lives), forced);
    forced
}

#[test]
fn a_miss_that_ends_the_game_is_taken_over_a_larger_family() {
    let mut host = host(&words("bat,cat,hat,mat,dog"), lives(1));
    assert_eq!(host.guess(letter('a')), Guess::Miss);
    assert_eq!(
        (host.game().status(), host.game().secret()),
        (Status::Lost, word!("dog"))
    );
}

#[test]
fn a_host_that_cannot_win_keeps_the_most_words_and_shows_the_least() {
    let answer = |list| host(&words(list), lives(9)).guess(letter('a'));
    assert_eq!(answer("dog,bat,cat"), Guess::Hit { count: 1 });
    assert_eq!(answer("baa,cat"), Guess::Hit { count: 1 });
    assert_eq!(answer("cat,dog"), Guess::Miss);
}

/// The proof takes over a thirtieth of the host's budget.
#[test]
fn a_small_family_in_which_a_loss_is_proved_is_taken_over_a_large_one() {
    let list = scattered(25, 100);
    let mut host = host(&list, lives(6));
    assert_eq!(host.guess(letter('a')), Guess::Hit { count: 1 });
    let board = host.game().board();
    let left: Vec<_> = list.into_iter().filter(|&word| board.fits(word)).collect();
    assert!(left.len() <= 12 && fewest_lost_of_many(&left, 6) > 0);
}

#[test]
fn a_word_is_refused_until_it_is_the_last() {
    let mut host = host(&words("cat,dog,cat"), Rules::CLASSIC);
    let answers = words("cat,cat,emu,dog")
        .into_iter()
        .map(|word| host.guess_word(word));
    assert!(answers.eq([
        Guess::Miss,
        Guess::Miss,
        Guess::Miss,
        Guess::Hit { count: 3 }
    ]));
}

#[test]
fn a_game_taken_over_keeps_its_board_and_its_own_secret() {
    let game = played("cat", Rules::STRICT, "azz");
    let mut host = EvilHost::new(game.clone(), words("zap,dog,cats"));
    assert_eq!(host.game(), &game);
    assert_eq!(host.guess(letter('c')), Guess::Hit { count: 1 });
    assert_eq!(
        format!("{host:?}"),
        format!("EvilHost {{ game: {:?}, .. }}", host.game())
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_last_secret_is_in_the_list_and_gives_every_answer(
        list in vec(word_like("[A-E][A-E -]?[A-E]"), 1..40),
        rules in any_rules(),
        moves in vec(prop_oneof![
            2 => select(&Letter::ALL[..7]).prop_map(Move::Letter),
            1 => word_like("[A-E]{2}").prop_map(Move::Word),
        ], 0..25),
    ) {
        let mut host = host(&list, rules);
        let mut answers = Vec::new();
        for &guess in &moves {
            let before = host.clone();
            answers.push((host.play(guess), host.game().board()));
            prop_assert!(before.game().status() == Status::Playing || host == before);
        }
        prop_assert!(list.contains(&host.game().secret()));
        let mut fair = Game::new(host.game().secret(), rules);
        prop_assert!(moves.iter().map(|&guess| (fair.play(guess), fair.board())).eq(answers));
    }

    #[test]
    fn with_a_dozen_words_a_sure_win_is_never_let_go(list in crowded(2..=12), count in 1..=4u8) {
        let known = &mut HashMap::new();
        for &letter in &Letter::ALL[..13] {
            let mut host = host(&list, lives(count));
            host.guess(letter);
            let board = host.game().board();
            let left: Vec<_> = list.iter().copied().filter(|&word| board.fits(word)).collect();
            let was_sure = families(&list, letter).iter()
                .any(|(places, family)| can_force(family, count - u8::from(places.is_empty()), known));
            prop_assert_eq!(can_force(&left, board.lives(), known), was_sure);
        }
    }

    /// With eight letters in all, the host's search tries every letter.
    #[test]
    fn with_more_words_the_host_looks_ahead_too(
        list in btree_set(word_like("[A-H]{3}"), 30..70),
        count in 3..=5u8,
    ) {
        let list = Vec::from_iter(list);
        let mut host = host(&list, lives(count));
        host.guess(letter('a'));
        let board = host.game().board();
        let left: Vec<_> = list.iter().copied().filter(|&word| board.fits(word)).collect();
        let known = &mut HashMap::new();
        let mut is_sure = |family: &[Word], count| fewest_lost(family, count, known) > 0;
        let was_sure = families(&list, letter('a')).iter()
            .any(|(places, family)| is_sure(family, count - u8::from(places.is_empty())));
        prop_assert_eq!(is_sure(&left, board.lives()), was_sure);
    }

    /// So it wins every game that any other host wins against that player.
    #[test]
    fn the_likeliest_letter_loses_if_it_loses_any_word(list in crowded(5..=40), count in 2..=8u8) {
        let solver: Solver = list.iter().collect();
        let mut host = host(&list, lives(count));
        while let Some(letter) = solver.likeliest(host.game().board()) {
            host.guess(letter);
        }
        let can_lose = losses(&list, lives(count), Solver::likeliest) > 0;
        prop_assert_eq!(host.game().status() == Status::Lost, can_lose);
    }
}
