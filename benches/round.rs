//! Whole games on a `Round` beside the nearest peer, and a late answer of the evil host.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "support/guesses.rs"]
mod guesses;
#[path = "support/plain_words.rs"]
mod plain_words;
#[path = "support/race.rs"]
mod race;

use std::hint::black_box;

use ascii_hangman_backend::game::{Game as Peer, State};
use hangman_core::{Deck, Letter, Phrase, PhraseList, Round, Rules, Status};
use race::Race;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: u64 = 4096;

/// A secret as text, and the order in which the keys are pressed.
struct Script {
    secret: String,
    /// The same for the peer, which shows a space only between two `_`.
    marked_up: String,
    keys: [char; 26],
}

impl Script {
    /// Plays from the text to the end. It returns how many keys that took, and whether it is a win.
    fn on_a_round(&self) -> (usize, bool) {
        let mut round = Round::new(black_box(&self.secret).parse().unwrap(), Rules::CLASSIC);
        self.press(|key| {
            black_box(black_box(&mut round).play(key.encode_utf8(&mut [0; 4])));
            round.status()
        })
    }

    fn on_the_peer(&self) -> (usize, bool) {
        let mut peer = Peer::new(black_box(&self.marked_up), Rules::CLASSIC.lives(), false);
        self.press(|key| {
            black_box(&mut peer).guess(key);
            match peer.state {
                State::Ongoing => Status::Playing,
                State::Victory | State::VictoryGameOver => Status::Won,
                State::Defeat | State::DefeatGameOver => Status::Lost,
            }
        })
    }

    fn press(&self, mut status_after: impl FnMut(char) -> Status) -> (usize, bool) {
        let mut statuses = self.keys.iter().map(|&key| status_after(key)).enumerate();
        let (presses, end) = (statuses.find(|&(_, status)| status != Status::Playing)).unwrap();
        (presses, end == Status::Won)
    }
}

fn main() {
    let text = dictionary::text();
    let words = plain_words::plain_words(&text);
    let deck = Deck::shuffled(&words, 1).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut race = Race::new(50);

    for (count, [ours, theirs]) in [
        (1, ["one word/round", "one word/peer"]),
        (4, ["four words/round", "four words/peer"]),
    ] {
        let script = |game| {
            let parts = (0..count).map(|part| deck.deal(game * count + part).to_string());
            let parts: Vec<String> = parts.collect();
            Script {
                secret: parts.join(" "),
                marked_up: parts.join("_ _"),
                keys: guesses::order(&mut rng).map(char::from),
            }
        };
        let scripts: Vec<Script> = (0..GAMES).map(script).collect();
        for script in &scripts {
            assert_eq!(script.on_a_round(), script.on_the_peer());
        }
        let mut time = |name, play: fn(&Script) -> (usize, bool)| {
            let all = |(): &mut ()| scripts.iter().for_each(|each| _ = black_box(play(each)));
            race.time(name, scripts.len(), || (), all)
        };
        let round = time(ours, Script::on_a_round);
        let peer = time(theirs, Script::on_the_peer);
        race.compare(peer, round);
    }

    let list = PhraseList::from_bytes(text.as_bytes()).unwrap();
    late_evil_answer(&mut race, list.phrases(), deck);
    race.finish();
}

/// With few words left, an answer is mostly the search for those that fit. The baseline only reads
/// the text of each phrase.
fn late_evil_answer(race: &mut Race, phrases: &[Phrase], deck: Deck<'_>) {
    let late_round = |number| {
        let mut round = Round::new(deck.deal(number).into(), Rules::CLASSIC);
        for vowel in "AEIOUS".chars().filter_map(Letter::new) {
            round.guess(vowel);
        }
        round
    };
    let rounds = || (0..20).map(late_round).collect::<Vec<_>>();
    let answer = race.time("evil/late answer", 20, rounds, |rounds| {
        for round in rounds {
            black_box(round.play_evil("t", phrases));
        }
    });
    let read = |(): &mut ()| phrases.iter().for_each(|each| _ = black_box(each.as_str()));
    let read = race.time("evil/read the list", 1, || (), read);
    race.compare(answer, read);
}
