//! The engine beside a plain scan, the textbook loops, the nearest peer and a floor, on the same games.

#[path = "support/guesses.rs"]
mod guesses;
#[path = "support/plain_scan.rs"]
mod plain_scan;
#[path = "support/race.rs"]
mod race;
#[path = "../hangman-core/tests/suite/textbook.rs"]
#[expect(dead_code, reason = "whole-word guesses are for the tests")]
mod textbook;

use std::hint::black_box;

use ascii_hangman_backend::game::{Game as Peer, State};
use hangman_core::{BUILT_IN_WORDS, Game, Letter, Rules, Status, Word};
use plain_scan::PlainScan;
use race::{Lap, Race};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use textbook::Textbook;

const GAMES: usize = 4096;

trait Contender {
    fn start(secret: &Word) -> Self;
    fn guess(&mut self, letter: Letter) -> impl Sized;
    /// `None` if the contender does not keep score.
    fn status(&self) -> Option<Status>;
}

/// A contender that can hand over a copy of what the player sees.
trait Showing: Contender {
    fn board(&self) -> impl Sized;
}

impl Contender for Game {
    fn start(secret: &Word) -> Self {
        Self::new(*secret, Rules::CLASSIC)
    }
    fn guess(&mut self, letter: Letter) -> impl Sized {
        self.guess(letter)
    }
    fn status(&self) -> Option<Status> {
        Some(self.status())
    }
}

impl Showing for Game {
    fn board(&self) -> impl Sized {
        self.board()
    }
}

impl Contender for PlainScan {
    fn start(secret: &Word) -> Self {
        Self::new(secret, Rules::CLASSIC)
    }
    fn guess(&mut self, letter: Letter) -> impl Sized {
        self.guess(letter)
    }
    fn status(&self) -> Option<Status> {
        Some(self.status())
    }
}

impl Showing for PlainScan {
    fn board(&self) -> impl Sized {
        self.board()
    }
}

impl Contender for Textbook {
    fn start(secret: &Word) -> Self {
        Self::new(*secret, Rules::CLASSIC)
    }
    fn guess(&mut self, letter: Letter) -> impl Sized {
        self.guess(char::from(letter) as u8)
    }
    fn status(&self) -> Option<Status> {
        Some(self.status)
    }
}

impl Contender for Peer {
    fn start(secret: &Word) -> Self {
        Self::new(secret.as_str(), Rules::CLASSIC.lives(), false)
    }
    fn guess(&mut self, letter: Letter) -> impl Sized {
        self.guess(letter.into());
    }
    fn status(&self) -> Option<Status> {
        Some(match self.state {
            State::Ongoing => Status::Playing,
            State::Victory | State::VictoryGameOver => Status::Won,
            State::Defeat | State::DefeatGameOver => Status::Lost,
        })
    }
}

/// The least that any engine does: test and set the mask.
struct Floor([bool; 26]);

impl Contender for Floor {
    fn start(_: &Word) -> Self {
        Self([false; 26])
    }
    fn guess(&mut self, letter: Letter) -> impl Sized {
        std::mem::replace(&mut self.0[letter.index()], true)
    }
    fn status(&self) -> Option<Status> {
        None
    }
}

/// A secret, an order of guesses, how many of them take the game to its end, and that end.
struct Script {
    secret: Word,
    order: [Letter; 26],
    guesses: u8,
    status: Status,
}

impl Script {
    fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let secret = BUILT_IN_WORDS[rng.next_u32() as usize % BUILT_IN_WORDS.len()];
        let order = guesses::order(rng);

        let mut game = Game::start(&secret);
        let mut guesses = 0;
        while game.status() == Status::Playing {
            game.guess(order[usize::from(guesses)]);
            guesses += 1;
        }
        let status = game.status();
        Self {
            secret,
            order,
            guesses,
            status,
        }
    }

    fn letters(&self) -> &[Letter] {
        &self.order[..self.guesses.into()]
    }

    /// Makes each guess, and then calls `show`.
    #[inline]
    fn play<C: Contender>(&self, game: &mut C, show: impl Fn(&C)) {
        for &letter in self.letters() {
            let game = black_box(&mut *game);
            black_box(game.guess(letter));
            show(game);
        }
    }

    /// The plain scan is a fair baseline only if it does all that the engine does.
    fn check_the_plain_scan(&self) {
        let (mut game, mut scan) = (Game::start(&self.secret), PlainScan::start(&self.secret));
        for &letter in self.letters() {
            assert_eq!(scan.guess(letter), game.guess(letter));
            let (board, plain) = (game.board(), scan.board());
            assert!(plain.pattern.starts_with(board.pattern().as_bytes()));
            assert_eq!(&plain.guessed, board.guessed().as_array());
            assert_eq!(plain.lives, board.lives());
        }
    }
}

struct Bench {
    race: Race,
    scripts: Vec<Script>,
}

impl Bench {
    /// The time for a guess, and for a whole game.
    fn unseen<C: Contender>(&mut self, names: [&'static str; 2]) -> [Lap; 2] {
        self.enter::<C>(names, |_| ())
    }

    /// The time for a turn, which is a guess and its board, and for a game shown each turn.
    fn shown<C: Showing>(&mut self, names: [&'static str; 2]) -> [Lap; 2] {
        // By reference, or `black_box` would add a copy of its own.
        self.enter::<C>(names, |game| _ = black_box(&game.board()))
    }

    /// The time for one step of a game that is set up beforehand, and for a game with its set-up.
    fn enter<C: Contender>(
        &mut self,
        [step_name, game_name]: [&'static str; 2],
        show: impl Fn(&C) + Copy,
    ) -> [Lap; 2] {
        let Self { race, scripts } = self;
        let start = |script: &Script| C::start(black_box(&script.secret));
        let start_all = || scripts.iter().map(start).collect::<Vec<_>>();
        for (script, mut game) in scripts.iter().zip(start_all()) {
            script.play(&mut game, show);
            let agrees = game.status().is_none_or(|status| status == script.status);
            assert!(agrees, "{step_name} ends {} otherwise", script.secret);
        }

        let steps = scripts.iter().map(|script| script.letters().len()).sum();
        let step = race.time(step_name, steps, start_all, |games| {
            for (script, game) in scripts.iter().zip(games) {
                script.play(game, show);
            }
        });
        let whole_games = |(): &mut ()| {
            for script in scripts.iter() {
                script.play(&mut start(script), show);
            }
        };
        [step, race.time(game_name, GAMES, || (), whole_games)]
    }
}

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let scripts: Vec<_> = (0..GAMES).map(|_| Script::random(&mut rng)).collect();
    scripts.iter().for_each(Script::check_the_plain_scan);

    let race = Race::new(50);
    let mut bench = Bench { race, scripts };
    let engine = bench.unseen::<Game>(["guess/engine", "game/engine"]);
    let scan = bench.unseen::<PlainScan>(["guess/plain scan", "game/plain scan"]);
    let engine_shown = bench.shown::<Game>(["turn/engine", "shown game/engine"]);
    let scan_shown = bench.shown::<PlainScan>(["turn/plain scan", "shown game/plain scan"]);
    let textbook = bench.unseen::<Textbook>(["guess/textbook", "game/textbook"]);
    let peer = bench.unseen::<Peer>(["guess/peer", "game/peer"]);
    let floor = bench.unseen::<Floor>(["guess/floor", "game/floor"]);

    let mut race = bench.race;
    for measure in 0..2 {
        race.compare(scan[measure], engine[measure]);
        race.compare(scan_shown[measure], engine_shown[measure]);
    }
    for measure in 0..2 {
        race.compare(textbook[measure], engine[measure]);
        race.compare(peer[measure], engine[measure]);
        race.compare(engine[measure], floor[measure]);
    }
    race.finish();
}
