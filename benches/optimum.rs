//! That no player loses fewer of the dictionary's words than `best` does, with six lives.
//!
//! `cargo bench --bench optimum` checks every length, and `cargo bench --bench optimum -- 3 9` two.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "../hangman-core/tests/suite/exact.rs"]
mod exact;
#[path = "support/plain_words.rs"]
mod plain_words;

use std::{collections::HashMap, env, time::Instant};

use hangman_core::{Game, Rules, Solver, Status, Word};

fn main() {
    // `cargo test` runs benchmarks too, in a debug build that is far too slow for this one.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let chosen = env::args().skip(1).filter(|arg| arg != "--bench");
    let mut lengths: Vec<usize> = chosen
        .map(|arg| arg.parse().expect("each argument is a length"))
        .collect();
    if lengths.is_empty() {
        lengths.extend(1..=Word::MAX_LEN);
    }

    let all = plain_words::plain_words(&dictionary::text());
    let mut totals = [0; 3];
    println!("length   words  fewest losses  `best` loses  the search takes");
    for length in lengths {
        let words: Vec<Word> = all
            .iter()
            .copied()
            .filter(|word| word.len() == length)
            .collect();
        let texts: Vec<&str> = words.iter().map(Word::as_str).collect();
        let start = Instant::now();
        let fewest = exact::fewest_losses(&texts, Rules::SHORT.lives());
        let (time, count, lost) = (start.elapsed(), words.len(), lost_by_best(&words));
        println!("{length:6}{count:8}{fewest:15}{lost:14}{time:>18.1?}");
        assert_eq!(lost, fewest, "`best` is not the best at length {length}");
        totals = [totals[0] + count, totals[1] + fewest, totals[2] + lost];
    }
    println!("   all{:8}{:15}{:14}", totals[0], totals[1], totals[2]);
}

fn lost_by_best(words: &[Word]) -> usize {
    let (solver, mut answers) = (Solver::from_iter(words), HashMap::new());
    let mut is_lost = |secret| {
        let mut game = Game::new(secret, Rules::SHORT);
        while let Some(letter) = *answers
            .entry(game.board())
            .or_insert_with(|| solver.best(game.board()))
        {
            game.guess(letter);
        }
        game.status() == Status::Lost
    };
    words.iter().filter(|&&secret| is_lost(secret)).count()
}
