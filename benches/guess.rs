//! The guess check, beside the textbook loops, a floor and the nearest peer, on the same games.

#[path = "support/race.rs"]
mod race;
#[path = "../hangman-core/tests/suite/textbook.rs"]
#[expect(dead_code, reason = "whole-word guesses are for the tests")]
mod textbook;

use std::hint::black_box;

use ascii_hangman_backend::game::{Game as Peer, State};
use hangman_core::{BUILT_IN_WORDS, Game, Letter, Rules, Status, Word};
use race::{Lap, Race};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use textbook::Textbook;

const GAMES: usize = 4096;
const BY_FREQUENCY: &str = "ETAOINSHRDLCUMWFGYPBVKJXQZ";

trait Contender {
    fn start(secret: &Word) -> Self;
    fn guess(&mut self, letter: Letter) -> impl Sized;
    /// `None` if the contender does not keep score.
    fn status(&self) -> Option<Status>;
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
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let secret = BUILT_IN_WORDS[below(BUILT_IN_WORDS.len())];
        // Each letter slips back by up to five places.
        let mut order = Letter::ALL;
        order.sort_by_cached_key(|&letter| {
            BY_FREQUENCY.find(char::from(letter)).unwrap() + below(6)
        });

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

    #[inline]
    fn play(&self, game: &mut impl Contender) {
        for &letter in &self.order[..self.guesses.into()] {
            black_box(black_box(&mut *game).guess(letter));
        }
    }
}

/// The time for a guess, and for a whole game with its set-up.
fn enter<C: Contender>(race: &mut Race, scripts: &[Script], names: [&'static str; 2]) -> [Lap; 2] {
    let start_all = || -> Vec<_> {
        scripts
            .iter()
            .map(|script| C::start(&script.secret))
            .collect()
    };
    for (script, mut game) in scripts.iter().zip(start_all()) {
        script.play(&mut game);
        let agrees = game.status().is_none_or(|status| status == script.status);
        assert!(agrees, "{} ends {} otherwise", names[0], script.secret);
    }

    let guesses = scripts
        .iter()
        .map(|script| usize::from(script.guesses))
        .sum();
    let guess = race.time(names[0], guesses, start_all, |games| {
        for (script, game) in scripts.iter().zip(games) {
            script.play(game);
        }
    });
    let whole_games = |(): &mut ()| {
        for script in scripts {
            script.play(&mut C::start(black_box(&script.secret)));
        }
    };
    [guess, race.time(names[1], GAMES, || (), whole_games)]
}

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let scripts: Vec<_> = (0..GAMES).map(|_| Script::random(&mut rng)).collect();

    let mut race = Race::new(50);
    let textbook = enter::<Textbook>(&mut race, &scripts, ["guess/textbook", "game/textbook"]);
    let engine = enter::<Game>(&mut race, &scripts, ["guess/engine", "game/engine"]);
    let floor = enter::<Floor>(&mut race, &scripts, ["guess/floor", "game/floor"]);
    let peer = enter::<Peer>(&mut race, &scripts, ["guess/peer", "game/peer"]);
    for measure in 0..2 {
        race.compare(textbook[measure], engine[measure]);
        race.compare(peer[measure], engine[measure]);
        race.compare(engine[measure], floor[measure]);
    }
    race.finish();
}
