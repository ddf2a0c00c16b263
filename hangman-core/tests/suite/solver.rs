use std::collections::{BTreeMap, HashMap};

use hangman_core::{BUILT_IN_WORDS, Board, Game, Hint, Letter, Rules, Solver, Status, Word};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::Index,
};

use crate::{
    exact::fewest_losses,
    support::{letter, lives, played, seeded, word_like, words},
};

/// The words by the places at which they hold a letter.
pub fn families(list: &[Word], letter: Letter) -> BTreeMap<Vec<usize>, Vec<Word>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for &word in list {
        let places = word.as_str().match_indices(char::from(letter));
        families
            .entry(places.map(|(place, _)| place).collect())
            .or_default()
            .push(word);
    }
    families
}

/// The fewest words that any way of playing loses, with no cut and no bound.
pub fn fewest_lost(list: &[Word], lives: u8, known: &mut HashMap<(Vec<Word>, u8), usize>) -> usize {
    if lives == 0 {
        return list.len();
    }
    if let Some(&lost) = known.get(&(list.to_vec(), lives)) {
        return lost;
    }
    let splits = Letter::ALL.map(|letter| families(list, letter));
    let losses = splits.iter().filter(|split| split.len() > 1).map(|split| {
        let each = split
            .iter()
            .map(|(places, family)| (family, lives - u8::from(places.is_empty())));
        each.map(|(family, lives)| fewest_lost(family, lives, known))
            .sum()
    });
    let fewest = losses.min().unwrap_or(0);
    known.insert((list.to_vec(), lives), fewest);
    fewest
}

/// How many words of the list a player loses.
pub fn losses(list: &[Word], rules: Rules, player: fn(&Solver, Board) -> Option<Letter>) -> usize {
    let solver: Solver = list.iter().collect();
    let mut known = HashMap::new();
    let mut loses = |&word: &Word| {
        let mut game = Game::new(word, rules);
        while let Some(letter) = *known
            .entry(game.board())
            .or_insert_with(|| player(&solver, game.board()))
        {
            assert!(!game.guessed().contains(letter));
            game.guess(letter);
        }
        assert_ne!(game.status(), Status::Playing);
        game.status() == Status::Lost
    };
    list.iter().filter(|word| loses(word)).count()
}

/// Short words over a few letters, among which a player cannot help missing.
pub fn crowded(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Word>> {
    let of = |pattern| btree_set(word_like(pattern), sizes.clone()).prop_map(Vec::from_iter);
    prop_oneof![of("[A-H]{2}"), of("[A-L]{3}"), of("[A-C][A-M][XY]")]
}

#[test]
fn a_solver_can_be_shared_between_threads_and_prints_its_size() {
    let solver: Solver = words("ox,yak,ox").into_iter().collect();
    let printed = std::thread::scope(|scope| scope.spawn(|| format!("{solver:?}")).join());
    assert_eq!(printed.unwrap(), "Solver { words: 2, .. }");
}

#[test]
fn with_no_word_that_fits_the_commonest_letter_left_is_suggested() {
    for solver in [Solver::default(), words("eel").into_iter().collect()] {
        let board = played("yak", Rules::CLASSIC, "ei").board();
        assert_eq!(solver.candidates(board).count(), 0);
        assert_eq!(
            [solver.likeliest(board), solver.best(board)],
            [Some(letter('s')); 2]
        );
    }
    // Only X, Q and J are rarer than Z.
    let (mut game, mut order) = (played("z", lives(26), ""), String::new());
    while let Some(letter) = Solver::default().best(game.board()) {
        game.guess(letter);
        order.push(letter.into());
    }
    assert_eq!(order, "ESIARNTOLCDUGPMHBYFVKWZ");
}

#[test]
fn the_index_holds_across_blocks_and_at_every_length() {
    let solver: Solver = BUILT_IN_WORDS.iter().rev().copied().collect();
    let longest = BUILT_IN_WORDS.iter().max_by_key(|word| word.len()).unwrap();
    for &secret in BUILT_IN_WORDS.iter().step_by(60).chain([longest]) {
        let mut game = Game::new(secret, Rules::SHORT);
        while let Some(hint) = Hint::scan(game.board(), BUILT_IN_WORDS) {
            assert_eq!(solver.candidates(game.board()).count(), hint.fitting);
            assert_eq!(solver.likeliest(game.board()), Some(hint.letter));
            game.guess(hint.letter);
        }
    }
}

/// On these lists the eight likeliest letters are not enough.
#[test]
fn best_is_exact_where_the_right_letter_is_an_unlikely_one() {
    for (list, count) in [
        (
            "cnlie,gmfkj,ilpbi,jehdi,jnjla,knoec,lhgdp,migoh,mjake,ndkla,nhcma,nlfjb",
            2,
        ),
        (
            "aimb,eaqd,ipqe,jgcq,jtgj,ltac,mnoo,mohg,ptni,qbjo,qerg,rkbm",
            3,
        ),
    ] {
        let list = words(list);
        let fewest = fewest_lost(&list, count, &mut HashMap::new());
        assert_eq!(losses(&list, lives(count), Solver::best), fewest);
    }
}

#[test]
fn best_wastes_no_guess_even_with_255_lives() {
    let pairs = Letter::ALL
        .iter()
        .flat_map(|a| Letter::ALL.map(|b| format!("{a}{b}")));
    // With no A or E in any word, neither the alphabet nor English is a guide.
    let list = pairs.filter(|pair| !pair.contains(['A', 'E']));
    let solver: Solver = list.map(|pair| pair.parse::<Word>().unwrap()).collect();
    let mut game = played("zz", lives(255), "");
    while let Some(letter) = solver.best(game.board()) {
        game.guess(letter);
    }
    assert_eq!(game.status(), Status::Won);
    assert!(!game.guessed().contains(letter('a')) && !game.guessed().contains(letter('e')));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn candidates_and_likeliest_agree_with_the_plain_scan(
        mut list in vec(word_like("[A-C]{1,2}[A-D' -]?[A-C]?"), 1..150),
        secret: Index,
        letters in "[A-E]{0,3}",
    ) {
        let board = played(secret.get(&list).as_str(), Rules::SHORT, &letters).board();
        let solver: Solver = list.iter().collect();
        list.sort();
        list.dedup();
        list.retain(|&word| board.fits(word));
        prop_assert_eq!(&solver.candidates(board).collect::<Vec<_>>(), &list);
        prop_assert_eq!(solver.likeliest(board), Hint::scan(board, list).map(|hint| hint.letter));
    }

    #[test]
    fn the_exact_search_agrees_with_brute_force(list in crowded(1..=24), count in 1..=4u8) {
        let texts: Vec<&str> = list.iter().map(Word::as_str).collect();
        prop_assert_eq!(fewest_losses(&texts, count), fewest_lost(&list, count, &mut HashMap::new()));
    }

    #[test]
    fn best_is_exact_with_a_dozen_words(list in crowded(1..=12), count in 1..=4u8) {
        let fewest = fewest_lost(&list, count, &mut HashMap::new());
        prop_assert_eq!(losses(&list, lives(count), Solver::best), fewest);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// With eight letters in all, the widest search tries every one.
    #[test]
    fn best_looks_ahead_with_more_words_too(list in btree_set(word_like("[A-H]{3}"), 20..40), count in 1..=4u8) {
        let list = Vec::from_iter(list);
        let fewest = fewest_lost(&list, count, &mut HashMap::new());
        prop_assert_eq!(losses(&list, lives(count), Solver::best), fewest);
    }
}
