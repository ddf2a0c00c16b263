use std::collections::{BTreeMap, HashMap};

use hangman_core::{BUILT_IN_WORDS, Board, Deck, Game, Hint, Letter, Rules, Solver, Status, Word};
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

/// So many different words of three letters from A to N, chosen by a seed.
pub fn scattered(seed: u64, count: u64) -> Vec<Word> {
    let spell =
        |n: usize| [n % 14, n / 14 % 14, n / 196].map(|index| char::from(Letter::ALL[index]));
    let all: Vec<Word> = (0..14 * 196)
        .map(|n| String::from_iter(spell(n)).parse().unwrap())
        .collect();
    let deck = Deck::shuffled(&all, seed).unwrap();
    (0..count).map(|number| deck.deal(number)).collect()
}

/// As [`fewest_lost`], but fast enough for some hundreds of words.
pub fn fewest_lost_of_many(list: &[Word], lives: u8) -> usize {
    fewest_losses(&list.iter().map(Word::as_str).collect::<Vec<_>>(), lives)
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
    // The built-in words, cut short or drawn out to each length.
    for len in 1..=Word::MAX_LEN {
        let fit = |word: &Word| {
            word.letters()
                .cycle()
                .take(len)
                .map(char::from)
                .collect::<String>()
        };
        let mut list: Vec<Word> = BUILT_IN_WORDS
            .iter()
            .step_by(7)
            .map(|word| fit(word).parse().unwrap())
            .collect();
        let solver: Solver = list.iter().rev().collect();
        list.sort();
        list.dedup();
        assert!(len < 3 || list.len() > 128, "three blocks at {len}");
        for secret in [list[0], list[list.len() / 2], list[list.len() - 1]] {
            let mut game = Game::new(secret, Rules::SHORT);
            while let Some(hint) = Hint::scan(game.board(), &list) {
                assert_eq!(solver.candidates(game.board()).count(), hint.fitting);
                assert_eq!(solver.likeliest(game.board()), Some(hint.letter));
                game.guess(hint.letter);
            }
        }
    }
}

/// The first list needs all eight widths of the search, and the second over a hundredth of its budget.
#[test]
fn best_finds_the_right_first_letter_where_that_takes_a_wide_or_a_long_search() {
    for (list, count) in [(scattered(880, 18), 3), (scattered(31, 150), 6)] {
        let board = Game::new(list[0], lives(count)).board();
        let letter = Solver::from_iter(&list).best(board).unwrap();
        let each = families(&list, letter).into_iter();
        let lost = each.map(|(places, family)| {
            fewest_lost_of_many(&family, count - u8::from(places.is_empty()))
        });
        assert_eq!(lost.sum::<usize>(), fewest_lost_of_many(&list, count));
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
        prop_assert_eq!(fewest_lost_of_many(&list, count), fewest_lost(&list, count, &mut HashMap::new()));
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
