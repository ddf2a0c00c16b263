//! How many games the solver wins, on words that it knows, on others and on phrases, and what its letter model
//! costs.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "support/phrase_wins.rs"]
mod phrase_wins;
#[path = "support/plain_words.rs"]
mod plain_words;

use std::{
    collections::HashMap,
    fmt,
    hint::black_box,
    time::{Duration, Instant},
};

use hangman_core::{Board, Deck, Game, Letter, Rules, Solver, Status, Word, WordList};
use peak_alloc::PeakAlloc;
use plain_words::plain_words;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const HUGE: &str = "/usr/share/dict/american-english-huge";
/// A debug build only checks that the benchmark runs, on each 200th word.
const THINNING: usize = if cfg!(debug_assertions) { 200 } else { 1 };

type Player = fn(&Solver, Board) -> Option<Letter>;

fn main() {
    // A filter names some of criterion's benchmarks, and there are none here.
    if std::env::args().skip(1).any(|arg| arg != "--bench") {
        return;
    }
    let words = each_nth(&plain_words(&dictionary::text()), THINNING);
    let phrases = phrases(&words, 4000 / THINNING);
    costs(&words, &phrases[..phrases.len() / 10]);
    titles_and_sayings(&words);

    println!(
        "\nWith six lives, by `likeliest`. The dictionary has {} words.",
        words.len()
    );
    let tenths = each_nth(&words, 10);
    let title = "knows the dictionary but each tenth word; plays those";
    compare(title, &without(&words, &tenths), &tenths);

    let title = "knows the dictionary; plays each twentieth of the other words of wamerican-huge";
    match std::fs::read_to_string(HUGE) {
        Ok(text) => {
            let others = without(&plain_words(&text), &words);
            compare(title, &words, &each_nth(&others, 20 * THINNING));
        }
        Err(error) => println!("{title}\n  left out, as {HUGE} cannot be read: {error}"),
    }
    compare(
        "knows the dictionary; plays phrases of two of its words",
        &words,
        &phrases,
    );
    compare("knows the dictionary; plays all of it", &words, &words);

    let solver = Solver::from_iter(&words).with_letter_model();
    println!("  by `best`      {}", play(&solver, Solver::best, &words));
}

/// The `n`th word, and every `n`th after it.
fn each_nth(words: &[Word], n: usize) -> Vec<Word> {
    words.iter().copied().skip(n - 1).step_by(n).collect()
}

fn without(words: &[Word], sorted: &[Word]) -> Vec<Word> {
    let is_kept = |word: &Word| sorted.binary_search(word).is_err();
    words.iter().copied().filter(is_kept).collect()
}

/// Random pairs of the words. Pairs of more than 20 characters are passed over.
fn phrases(words: &[Word], count: usize) -> Vec<Word> {
    let deck = Deck::shuffled(words, 1).unwrap();
    let pair = |number: u64| format!("{} {}", deck.deal(2 * number), deck.deal(2 * number + 1));
    let pairs = (0..1_000_000).filter_map(|number| pair(number).parse().ok());
    pairs.take(count).collect()
}

fn compare(title: &str, known: &[Word], secrets: &[Word]) {
    println!("{title}");
    let solver = Solver::from_iter(known);
    println!(
        "  with no model  {}",
        play(&solver, Solver::likeliest, secrets)
    );
    let solver = solver.with_letter_model();
    println!(
        "  with the model {}",
        play(&solver, Solver::likeliest, secrets)
    );
}

/// With all of the dictionary, as the full-screen game reads it; without its names, which have
/// capitals; and with ten times the words, for the time.
fn titles_and_sayings(plain: &[Word]) {
    let list = WordList::from_bytes(dictionary::text().as_bytes()).unwrap();
    let all = each_nth(list.words(), THINNING);
    let sets = phrase_wins::sets(THINNING);
    for (known, words) in [
        ("all of the dictionary", &all[..]),
        ("its words from a to z", plain),
        ("those in ten alphabets", &tenfold(plain)),
    ] {
        println!("\nWith six lives, knowing {known}: {} words.", words.len());
        let solver = Solver::from_iter(words).with_letter_model();
        for (name, phrases) in &sets {
            let score = |player| {
                let (won, times) = phrase_wins::play(&solver, player, phrases);
                Score {
                    games: phrases.len(),
                    won,
                    mean: times.iter().sum::<Duration>() / u32::try_from(times.len()).unwrap(),
                    slowest: times.into_iter().max().unwrap(),
                }
            };
            println!(
                "  {name:8} one board at a time {}",
                score(phrase_wins::one_board)
            );
            println!(
                "  {name:8} by `likeliest_in`   {}",
                score(phrase_wins::whole_phrase)
            );
        }
    }
}

/// Ten alphabets share few n-grams, so this asks more than ten times the words would.
fn tenfold(words: &[Word]) -> Vec<Word> {
    let shifted = |by| words.iter().map(move |&word| shift(word, by));
    (0..10).flat_map(shifted).collect()
}

/// What the model costs, from a tenth of the words to ten times as many.
fn costs(words: &[Word], phrases: &[Word]) {
    println!("  words  learning   kept  at the peak  a call on a phrase  the slowest");
    for words in [&each_nth(words, 10), words, &tenfold(words)] {
        let plain = Solver::from_iter(words);
        let (mut learning, mut kept, mut peak) = (Duration::MAX, 0, 0);
        let mut solver = Solver::default();
        for _ in 0..3 {
            solver = plain.clone();
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            let start = Instant::now();
            solver = solver.with_letter_model();
            learning = learning.min(start.elapsed());
            (kept, peak) = (HEAP.current_usage() - before, HEAP.peak_usage() - before);
        }
        let Score { mean, slowest, .. } = play(&solver, Solver::likeliest, phrases);
        let [kept, peak] = [kept, peak].map(|bytes| bytes.div_ceil(1_000_000));
        let words = words.len();
        println!("{words:7}{learning:>10.0?}{kept:4} MB{peak:10} MB{mean:>20.0?}{slowest:>13.1?}");
    }
}

/// The word with each letter moved on in the alphabet.
fn shift(word: Word, by: usize) -> Word {
    let shift = |letter: Letter| char::from(Letter::ALL[(letter.index() + by) % 26]);
    word.letters()
        .map(shift)
        .collect::<String>()
        .parse()
        .unwrap()
}

/// How some games went, and how long a call took.
struct Score {
    games: usize,
    won: usize,
    mean: Duration,
    slowest: Duration,
}

/// Plays each secret once. A board that comes again is not worked out, or timed, again.
fn play(solver: &Solver, player: Player, secrets: &[Word]) -> Score {
    let timed = |board| {
        let start = Instant::now();
        (black_box(player(solver, black_box(board))), start.elapsed())
    };
    let (mut answers, mut won) = (HashMap::new(), 0);
    for &secret in secrets {
        let mut game = Game::new(secret, Rules::SHORT);
        let mut answer = |board| answers.entry(board).or_insert_with(|| timed(board)).0;
        while let Some(letter) = answer(game.board()) {
            game.guess(letter);
        }
        won += usize::from(game.status() == Status::Won);
    }

    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    for (&board, &(_, time)) in &answers {
        total += time;
        if time > slowest {
            // Another program may have had the processor, so a record must be set three times.
            slowest = slowest.max(time.min(timed(board).1).min(timed(board).1));
        }
    }
    Score {
        games: secrets.len(),
        won,
        mean: total / u32::try_from(answers.len().max(1)).unwrap(),
        slowest,
    }
}

impl fmt::Display for Score {
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            games,
            won,
            mean,
            slowest,
        } = *self;
        let (percent, lost) = (100.0 * won as f64 / games as f64, games - won);
        write!(f, "{percent:5.1}% won, {lost:5} of {games:5} lost; ")?;
        write!(f, "a call takes {mean:.1?}, the slowest {slowest:.1?}")
    }
}
