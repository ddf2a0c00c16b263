use hangman_core::{EvilHost, Game, Guess, Letter, Phrase, Round, Rules, Status};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    solver::crowded,
    support::{lives, phrase, phrases, round, seeded},
};

#[test]
fn families_are_split_by_their_accents_too() {
    for (list, pattern) in [
        ("bé,de,fe,ge", "_E"),
        ("be,dé,fé,gé", "_É"),
        ("dé,de,fe", "_E"),
    ] {
        let list = phrases(list);
        let mut round = Round::new(list[0].clone(), Rules::CLASSIC);
        assert_eq!(round.play_evil("e", &list), Some(Guess::Hit { count: 1 }));
        assert_eq!(round.pattern(), pattern);
    }
}

#[test]
fn a_phrase_is_refused_until_its_keys_are_the_last() {
    let list = phrases("año,oso,ano");
    let mut round = round("año", Rules::CLASSIC, &[]);
    let answers = ["ano", "año", "emu", "oso"].map(|line| round.play_evil(line, &list).unwrap());
    assert_eq!(
        answers,
        [
            Guess::Miss,
            Guess::Repeat,
            Guess::Miss,
            Guess::Hit { count: 3 }
        ]
    );
}

#[test]
fn the_secret_is_swapped_only_if_it_has_to_be() {
    let mut round = round("dog", Rules::CLASSIC, &[]);
    for line in ["z", "emu"] {
        round.play_evil(line, phrases("cat,dog"));
        assert_eq!(round.secret(), &phrase("dog"));
    }
}

#[test]
fn a_secret_with_no_word_is_played_fair() {
    for line in ["c", "cat"] {
        let mut round = round("cat 2", Rules::CLASSIC, &[]);
        round.play_evil(line, phrases("dog 2,emu 2"));
        assert_eq!((round.secret(), round.lives()), (&phrase("cat 2"), 7));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_plain_words_a_round_chooses_as_the_evil_host_does(
        list in crowded(2..=40),
        count in 1..=6u8,
        letters in vec(select(&Letter::ALL[..13]), 1..10),
    ) {
        let mut host = EvilHost::new(Game::new(list[0], lives(count)), &list);
        let mut round = Round::new(list[0].into(), lives(count));
        for letter in letters {
            let others = list.iter().rev().map(|&word| Phrase::from(word));
            prop_assert_eq!(round.play_evil(&letter.to_string(), others), Some(host.guess(letter)));
            prop_assert_eq!(&round, &Round::from(host.game().clone()));
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_round_stored_between_any_two_lines_is_a_fair_one_on_its_last_secret(
        list in vec("[a-eé][a-eé -]?[a-eé]".prop_map(|text| phrase(&text)), 1..40),
        rules in crate::support::any_rules(),
        lines in vec("[a-gé]|[a-eé]{2,3}|[?]", 0..25),
    ) {
        let play = |round: &mut Round, line: &str, others: &[Phrase]| {
            let answer = (round.play_evil(line, others), (line == "?").then(|| round.reveal()));
            (answer, round.pattern(), round.lives())
        };
        let mut kept = Round::new(list[0].clone(), rules);
        let (mut stored, mut answers) = (kept.clone(), Vec::new());
        for line in &lines {
            stored = serde_json::from_str(&serde_json::to_string(&stored).unwrap()).unwrap();
            answers.push(play(&mut stored, line, &list));
            play(&mut kept, line, &list);
        }
        prop_assert!(stored == kept && list.contains(stored.secret()));

        let mut fair = Round::new(stored.secret().clone(), rules);
        prop_assert!(lines.iter().map(|line| play(&mut fair, line, &[])).eq(answers));
        prop_assert_eq!(fair, stored);
    }

    #[test]
    fn a_miss_that_ends_the_round_is_always_taken(list in crowded(2..=20), key in select(&Letter::ALL[..8])) {
        let mut round = Round::new(list[0].into(), lives(1));
        round.play_evil(&key.to_string(), list.iter().map(|&word| Phrase::from(word)));
        prop_assert_eq!(round.status() == Status::Lost, list.iter().any(|word| !word.contains(key)));
    }
}
