use std::collections::{BTreeMap, BTreeSet};

use hangman_core::{BUILT_IN_WORDS, Deck, Word, deal};
use proptest::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{seeded, words};

fn pass(deck: Deck<'_>, number: u64) -> Vec<Word> {
    let len = deck.words().len() as u64;
    (0..len)
        .map(|turn| deck.deal(number * len + turn))
        .collect()
}

/// A pass through `0..len` as it is shuffled, with no regard to the pass before.
fn plain_shuffle(len: u64, seed: u64, pass: u64) -> Vec<u64> {
    let scramble = |value| Xoshiro256PlusPlus::seed_from_u64(value).next_u64();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(scramble(seed) ^ pass);
    let mut order: Vec<u64> = (0..len).collect();
    for _ in 0..64 {
        let (pivot, salt) = (rng.next_u64() % len, rng.next_u64());
        for place in &mut order {
            let partner = (pivot + len - *place) % len;
            if scramble(salt ^ partner.max(*place)) % 2 == 1 {
                *place = partner;
            }
        }
    }
    order
}

#[test]
fn the_built_in_words_are_a_thousand_different_words_of_six_letters_or_more() {
    assert!(BUILT_IN_WORDS.len() >= 1000);
    assert!(BUILT_IN_WORDS.is_sorted_by(|a, b| a < b));
    assert!(
        BUILT_IN_WORDS
            .iter()
            .all(|word| word.letters().count() >= 6)
    );
    let file = include_str!("../../src/words/built_in.txt").to_uppercase();
    assert!(file.lines().eq(BUILT_IN_WORDS.iter().map(Word::as_str)));
    for word in words(
        "butterfly,indonesia,alligator,programming,rotisserie,picnic,\
         gentleman,keyboard,kangaroo,geography,indication,kitchener",
    ) {
        assert!(BUILT_IN_WORDS.contains(&word), "{word}");
    }
    assert_eq!(Some(Deck::built_in(7)), Deck::shuffled(BUILT_IN_WORDS, 7));
}

#[test]
fn an_empty_list_makes_no_deck() {
    assert_eq!((Deck::shuffled(&[], 1), Deck::in_order(&[])), (None, None));
    assert_eq!(deal::<Word>(&[], 1, 0), None);
}

#[test]
fn a_deck_in_order_starts_over_in_order() {
    let list = words("c,a,b");
    let deck = Deck::in_order(&list).unwrap();
    assert_eq!([pass(deck, 0), pass(deck, 1)], [list.clone(), list]);
}

/// Programs rely on these: they may never change.
#[test]
fn a_seed_deals_the_same_order_in_every_release() {
    let list = words("a,b,c,d,e,f,g,h,i,j");
    let order = |seed, number| -> String {
        let deck = Deck::shuffled(&list, seed).unwrap();
        pass(deck, number).iter().map(Word::as_str).collect()
    };
    assert_eq!(
        [
            order(0, 0),
            order(0, 1),
            order(42, 0),
            order(u64::MAX, 1 << 40)
        ],
        ["FGEDIJABCH", "DAIHCBJFGE", "JADHBIEGCF", "AGEFDJIHCB"]
    );
    assert_eq!(
        Deck::shuffled(&list, 42).unwrap().deal(u64::MAX).as_str(),
        "I"
    );
}

/// A 16-bit target deals with the second, so a seed deals alike there.
#[test]
fn the_two_generators_give_the_same_numbers() {
    for seed in [0, 1, 42, 1 << 32, u64::MAX] {
        let mut usual = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut small = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..128 {
            assert_eq!(usual.next_u64(), small.next_u64());
        }
    }
}

#[test]
fn debug_shows_neither_the_words_nor_the_seed() {
    let list = words("a,b");
    let decks = [Deck::shuffled(&list, 42), Deck::in_order(&list)].map(Option::unwrap);
    assert_eq!(
        format!("{decks:?}"),
        "[Deck { words: 2, shuffled: true, .. }, Deck { words: 2, shuffled: false, .. }]"
    );
}

#[test]
fn every_order_is_equally_likely_over_seeds_and_over_passes() {
    let list = words("a,b,c,d");
    let deck = |seed| Deck::shuffled(&list, seed).unwrap();
    let by_seed: Vec<_> = (0..2400).map(|seed| pass(deck(seed), 0)).collect();
    let by_pass: Vec<_> = (0..2400).map(|number| pass(deck(0), number)).collect();
    for orders in [by_seed, by_pass] {
        let mut seen = BTreeMap::new();
        for order in orders {
            *seen.entry(order).or_insert(0.0) += 1.0;
        }
        let chi_square: f64 = seen
            .values()
            .map(|n| (n - 100.0) * (n - 100.0) / 100.0)
            .sum();
        assert_eq!(seen.len(), 24);
        // With 23 degrees of freedom, a fair shuffle passes 999 times in 1,000.
        assert!(chi_square < 49.7, "{chi_square}");
    }
}

#[test]
fn the_steps_from_deal_to_deal_follow_no_stride() {
    let index = |word| BUILT_IN_WORDS.binary_search(&word).unwrap();
    let order: Vec<_> = pass(Deck::built_in(1), 0).into_iter().map(index).collect();
    let len = order.len();
    let steps: BTreeSet<_> = order
        .windows(2)
        .map(|two| (len + two[1] - two[0]) % len)
        .collect();
    // A random order takes about 63% of the possible steps.
    assert!(steps.len() > len / 2, "{}", steps.len());
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn any_slice_is_dealt_as_a_deck_of_as_many_words(len in 1..70usize, seed: u64, number: u64) {
        let places: Vec<_> = (0..len).collect();
        let word = Deck::shuffled(&BUILT_IN_WORDS[..len], seed).unwrap().deal(number);
        prop_assert_eq!(BUILT_IN_WORDS[*deal(&places, seed, number).unwrap()], word);
    }

    #[test]
    fn a_pass_keeps_its_shuffle_unless_that_starts_with_a_repeat(seed: u64) {
        for len in [1, 2, 3, 4, 5, 12] {
            let places: Vec<u64> = (0..len).collect();
            let mut expected = Vec::new();
            for pass in 0..8 {
                let mut order = plain_shuffle(len, seed, pass);
                if len > 1 && order.first() == expected.last() {
                    order.swap(0, 1);
                }
                expected.extend(order);
            }
            let dealt = (0..8 * len).map(|number| *deal(&places, seed, number).unwrap());
            prop_assert_eq!(dealt.collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn no_word_comes_twice_running(len in 2..6usize, seed: u64, start in 0..u64::MAX - 30) {
        let deck = Deck::shuffled(&BUILT_IN_WORDS[..len], seed).unwrap();
        for number in start..start + 30 {
            prop_assert_ne!(deck.deal(number), deck.deal(number + 1));
        }
    }

    #[test]
    fn no_word_is_repeated_while_others_wait(len in 1..70usize, seed: u64, number in 0..1000u64) {
        let list = &BUILT_IN_WORDS[..len];
        let mut dealt = pass(Deck::shuffled(list, seed).unwrap(), number);
        dealt.sort();
        prop_assert_eq!(dealt, list);
    }
}
