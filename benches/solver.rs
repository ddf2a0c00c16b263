//! The solver beside a plain scan, and how well the solver and the evil host play.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "support/race.rs"]
mod race;

use std::{
    collections::{BTreeMap, HashMap},
    hint::black_box,
    time::{Duration, Instant},
};

use hangman_core::{Board, Deck, EvilHost, Game, Hint, Letter, Rules, Solver, Status, Word};
use race::Race;

/// A debug build only checks that the benchmark runs, and `best` is slow there.
const GAMES: u64 = if cfg!(debug_assertions) { 1 } else { 100 };

type ByLength = BTreeMap<usize, Vec<Word>>;

fn main() {
    let text = dictionary::text();
    let lines = text
        .lines()
        .filter(|line| line.bytes().all(|byte| byte.is_ascii_lowercase()));
    let words: Vec<Word> = lines.filter_map(|line| line.parse().ok()).collect();
    let solver: Solver = words.iter().collect();
    let mut by_length = ByLength::new();
    for &word in &words {
        by_length.entry(word.len()).or_default().push(word);
    }

    speed(&words, &by_length, &solver);
    // Criterion's flags filter benchmarks; these scores belong to a whole run.
    if std::env::args().skip(1).eq(["--bench"]) {
        losses("likeliest", &words, |board| solver.likeliest(board));
        losses("best", &words, |board| solver.best(board));
        hosts(&by_length, &solver);
    }
}

fn speed(words: &[Word], by_length: &ByLength, solver: &Solver) {
    let scan = |board: Board| {
        let words = by_length[&board.cells().count()].iter().copied();
        Hint::scan(board, words).map(|hint| hint.letter)
    };
    let deck = Deck::shuffled(words, 1).unwrap();
    let mut boards = Vec::new();
    for number in 0..GAMES {
        let mut game = Game::new(deck.deal(number), Rules::SHORT);
        while let Some(letter) = solver.likeliest(game.board()) {
            assert_eq!(scan(game.board()), Some(letter));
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
    let scan = time("solver/scan", &scan);
    let likeliest = time("solver/likeliest", &|board| solver.likeliest(board));
    let best = time("solver/best", &|board| solver.best(board));
    race.compare(scan, likeliest);
    race.compare(index, scan);
    race.compare(best, scan);
    race.finish();
}

/// Runs `work`, and keeps the longest time that any such run took.
fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *slowest = start.elapsed().max(*slowest);
    result
}

fn losses(name: &str, words: &[Word], suggest: impl Fn(Board) -> Option<Letter>) {
    let (mut answers, mut slowest, mut lost) = (HashMap::new(), Duration::ZERO, 0);
    let mut answer = |board| {
        *answers
            .entry(board)
            .or_insert_with(|| timed(&mut slowest, || suggest(board)))
    };
    for &word in words {
        let mut game = Game::new(word, Rules::SHORT);
        while let Some(letter) = answer(game.board()) {
            game.guess(letter);
        }
        lost += usize::from(game.status() == Status::Lost);
    }
    println!(
        "{name} loses {lost} of {} words; its slowest call took {slowest:.2?}",
        words.len()
    );
}

/// Both hosts against the likeliest letter, at every length and at 6 to 12 lives.
fn hosts(by_length: &ByLength, solver: &Solver) {
    let (mut games, mut ours, mut usual, mut slowest) = (0, 0, 0, Duration::ZERO);
    for words in by_length.values() {
        for lives in 6..=12 {
            let game = Game::new(words[0], Rules::SHORT.with_lives(lives.try_into().unwrap()));
            let usual_wins = largest_family_wins(game.board(), solver);
            let mut host = EvilHost::new(game, words.iter().copied());
            while let Some(letter) = solver.likeliest(host.game().board()) {
                timed(&mut slowest, || host.guess(letter));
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
