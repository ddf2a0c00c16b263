//! The solver beside two scans, and how well the evil host plays.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "support/plain_words.rs"]
mod plain_words;
#[path = "support/race.rs"]
mod race;
#[path = "support/tight_scan.rs"]
mod tight_scan;

use std::{
    collections::BTreeMap,
    hint::black_box,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use hangman_core::{
    BUILT_IN_WORDS, Board, Deck, EvilHost, Game, Hint, Letter, Rules, Solver, Status, Word,
};
use plain_words::plain_words;
use race::Race;
use tight_scan::TightScan;

/// A debug build only checks that the benchmark runs, and `best` is slow there.
const GAMES: u64 = if cfg!(debug_assertions) { 1 } else { 100 };

fn main() {
    let words = plain_words(&dictionary::text());
    speed(&words);
    if cfg!(debug_assertions) {
        // Few words keep the check short, and few lives let the hosts win.
        let usual_wins = hosts(BUILT_IN_WORDS, 1..=4);
        assert!(usual_wins > 0, "the evil host was held to nothing");
    } else if std::env::args().skip(1).eq(["--bench"]) {
        // Criterion's flags filter benchmarks; this score belongs to a whole run.
        hosts(&words, 6..=12);
    }
}

fn by_length(words: &[Word]) -> BTreeMap<usize, Vec<Word>> {
    let mut by_length = BTreeMap::<_, Vec<_>>::new();
    for &word in words {
        by_length.entry(word.len()).or_default().push(word);
    }
    by_length
}

fn speed(words: &[Word]) {
    let (solver, tight, by_length) = (
        Solver::from_iter(words),
        TightScan::new(words),
        by_length(words),
    );
    let hint = |board: Board| {
        let words = by_length[&board.cells().count()].iter().copied();
        Hint::scan(board, words).map(|hint| hint.letter)
    };
    let deck = Deck::shuffled(words, 1).unwrap();
    let mut boards = Vec::new();
    for number in 0..GAMES {
        let mut game = Game::new(deck.deal(number), Rules::SHORT);
        while let Some(letter) = solver.likeliest(game.board()) {
            assert_eq!(hint(game.board()), Some(letter));
            assert_eq!(tight.likeliest(game.board()), Some(letter));
            boards.push(game.board());
            game.guess(letter);
        }
    }

    let mut race = Race::new(10);
    let index = |(): &mut ()| _ = black_box(words.iter().copied().collect::<Solver>());
    let index = race.time("solver/index", 1, || (), index);
    let mut time = |name, suggest: &dyn Fn(Board) -> Option<Letter>| {
        let all = |(): &mut ()| {
            for &board in &boards {
                black_box(suggest(board));
            }
        };
        race.time(name, boards.len(), || (), all)
    };
    let hint = time("solver/hint", &hint);
    let scan = time("solver/tight scan", &|board| tight.likeliest(board));
    let likeliest = time("solver/likeliest", &|board| solver.likeliest(board));
    let best = time("solver/best", &|board| solver.best(board));
    let families = small_families();
    let host = || EvilHost::new(Game::new(families[0], Rules::CLASSIC), &families);
    let answer = |host: &mut EvilHost| _ = black_box(host.guess(Letter::ALL[0]));
    let answer = race.time("evil/1,000 families", 1, host, answer);
    race.compare(scan, likeliest);
    race.compare(hint, scan);
    race.compare(index, scan);
    race.compare(best, scan);
    race.compare(answer, index);
    race.finish();
}

/// Words that a guess of A splits into 1,000 families of a dozen. No other letter is in two words of
/// a family, which is the most work that a dozen can be.
fn small_families() -> Vec<Word> {
    let starts = (1..=1000).map(|n| format!("{n:010b}").replace('0', "B").replace('1', "A"));
    let family = |start: String| {
        let ends = Letter::ALL[2..].chunks(2);
        ends.map(move |end| format!("{start}{}{}", end[0], end[1]).parse().unwrap())
    };
    starts.flat_map(family).collect()
}

/// Sets both hosts against the likeliest letter, at every length and with each number of lives.
/// Ours must win every game that the usual one wins. Returns how many those are.
fn hosts(words: &[Word], lives: RangeInclusive<u8>) -> u32 {
    let solver = Solver::from_iter(words);
    let (mut games, mut ours, mut usual, mut slowest) = (0, 0, 0, Duration::ZERO);
    for words in by_length(words).values() {
        for lives in lives.clone() {
            let game = Game::new(words[0], Rules::SHORT.with_lives(lives.try_into().unwrap()));
            let usual_wins = largest_family_wins(game.board(), &solver);
            let mut host = EvilHost::new(game, words.iter().copied());
            while let Some(letter) = solver.likeliest(host.game().board()) {
                let start = Instant::now();
                host.guess(letter);
                slowest = slowest.max(start.elapsed());
            }
            let ours_wins = host.game().status() == Status::Lost;
            assert!(ours_wins || !usual_wins, "{:?}", host.game());
            games += 1;
            ours += u32::from(ours_wins);
            usual += u32::from(usual_wins);
        }
    }
    println!("the evil host wins {ours} of {games} games; its slowest answer took {slowest:.2?}");
    println!("a host that keeps the largest family wins {usual}");
    usual
}

/// The usual evil host. Of families that are as large, it keeps the one that shows the least.
fn largest_family_wins(start: Board, solver: &Solver) -> bool {
    let rules = Rules::SHORT.with_lives(start.lives().try_into().unwrap());
    let mut games: Vec<_> = solver
        .candidates(start)
        .map(|word| Game::new(word, rules))
        .collect();
    while let Some(letter) = solver.likeliest(games[0].board()) {
        let mut families = BTreeMap::<String, Vec<Game>>::new();
        for mut game in games {
            game.guess(letter);
            families
                .entry(game.board().pattern().into())
                .or_default()
                .push(game);
        }
        let rank =
            |(pattern, family): &(String, Vec<Game>)| (family.len(), pattern.matches('_').count());
        games = families.into_iter().max_by_key(rank).unwrap().1;
    }
    games[0].status() == Status::Lost
}
