//! Whole games on a `Round` beside the nearest peer, a late answer of the evil host, a late deal, and
//! blanking a clue.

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
use hangman_core::{Deck, Letter, Phrase, PhraseList, Round, Rules, Series, Status};
use race::Race;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: u64 = 4096;

/// How many keys a game took, and whether it is a win.
type Ending = (usize, bool);

/// A secret as text, and the order in which the keys are pressed.
struct Script {
    secret: String,
    /// The same for the peer, which shows a space only between two `_`.
    marked_up: String,
    keys: [char; 26],
}

impl Script {
    /// Plays from the text to the end. If `SHOWN`, it makes the text of the board after each key.
    fn on_a_round<const SHOWN: bool>(&self) -> Ending {
        let mut round = Round::new(black_box(&self.secret).parse().unwrap(), Rules::CLASSIC);
        self.press(|key| {
            black_box(black_box(&mut round).play(key.encode_utf8(&mut [0; 4])));
            if SHOWN {
                black_box(round.to_string());
            }
            round.status()
        })
    }

    fn on_the_peer<const SHOWN: bool>(&self) -> Ending {
        let mut peer = Peer::new(black_box(&self.marked_up), Rules::CLASSIC.lives(), false);
        self.press(|key| {
            black_box(&mut peer).guess(key);
            if SHOWN {
                black_box(peer.secret.to_string());
            }
            match peer.state {
                State::Ongoing => Status::Playing,
                State::Victory | State::VictoryGameOver => Status::Won,
                State::Defeat | State::DefeatGameOver => Status::Lost,
            }
        })
    }

    fn press(&self, mut status_after: impl FnMut(char) -> Status) -> Ending {
        let mut statuses = self.keys.iter().map(|&key| status_after(key)).enumerate();
        let last = statuses.find(|&(_, status)| status != Status::Playing);
        let (presses, end) = last.unwrap();
        (presses, end == Status::Won)
    }
}

fn main() {
    let text = dictionary::text();
    let words = plain_words::plain_words(&text);
    let deck = Deck::shuffled(&words, 1).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut race = Race::new(50);

    let [word, phrase] = [1, 4].map(|count| scripts(deck, count, &mut rng));
    games::<true>(&mut race, &word, ["word shown/round", "word shown/peer"]);
    games::<true>(
        &mut race,
        &phrase,
        ["phrase shown/round", "phrase shown/peer"],
    );
    games::<false>(&mut race, &word, ["word unseen/round", "word unseen/peer"]);
    games::<false>(
        &mut race,
        &phrase,
        ["phrase unseen/round", "phrase unseen/peer"],
    );

    let list = PhraseList::from_bytes(text.as_bytes()).unwrap();
    late_evil_answer(&mut race, list.phrases(), deck);
    late_deal(&mut race, list.phrases());
    hard_clues(&mut race);
    race.finish();
}

/// Games on secrets of `count` words each.
fn scripts(deck: Deck<'_>, count: u64, rng: &mut Xoshiro256PlusPlus) -> Vec<Script> {
    let script = |game| {
        let parts = (0..count).map(|part| deck.deal(game * count + part).to_string());
        let parts: Vec<String> = parts.collect();
        Script {
            secret: parts.join(" "),
            marked_up: parts.join("_ _"),
            keys: guesses::order(rng).map(char::from),
        }
    };
    (0..GAMES).map(script).collect()
}

fn games<const SHOWN: bool>(
    race: &mut Race,
    scripts: &[Script],
    [ours, theirs]: [&'static str; 2],
) {
    for script in scripts {
        assert_eq!(script.on_a_round::<SHOWN>(), script.on_the_peer::<SHOWN>());
    }
    let mut time = |name, play: fn(&Script) -> Ending| {
        let all = |(): &mut ()| scripts.iter().for_each(|each| _ = black_box(play(each)));
        race.time(name, scripts.len(), || (), all)
    };
    let round = time(ours, Script::on_a_round::<SHOWN>);
    let peer = time(theirs, Script::on_the_peer::<SHOWN>);
    race.compare(peer, round);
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

/// Once a series has played all of a list, each deal searches the list. The baseline is a deal before that.
fn late_deal(race: &mut Race, phrases: &[Phrase]) {
    const DEALS: usize = 20;
    let phrases = &phrases[..phrases.len().min(10_000)];
    let win = |series: &mut Series| while series.round_mut().reveal().is_some() {};
    let mut time = |name, played: usize| {
        let mut series = Series::new(phrases, Some(1), Rules::CLASSIC).unwrap();
        for secret in &phrases[..played] {
            series.begin(secret.clone());
            win(&mut series);
        }
        series.deal(phrases);
        let deal = |series: &mut Series| {
            for _ in 0..DEALS {
                win(series);
                black_box(series.deal(phrases));
            }
        };
        race.time(name, DEALS, || series.clone(), deal)
    };
    let first = time("deal/first pass", 0);
    let second = time("deal/second pass", phrases.len());
    race.compare(second, first);
}

/// Each word of these clues starts a match that fails only at the secret's last letter. The time is for
/// a byte, so it must not grow with the clue.
fn hard_clues(race: &mut Race) {
    let mut time = |name, words_of_secret: usize, words_of_clue: usize| {
        let secret = "a ".repeat(words_of_secret - 1) + "b";
        let secret: Phrase = secret.parse().unwrap();
        let clue = "a ".repeat(words_of_clue);
        let blank = |(): &mut ()| _ = black_box(secret.blanked_in(black_box(&clue)));
        race.time(name, clue.len(), || (), blank)
    };
    let short = time("clue/both short", 5, 150);
    let long_secret = time("clue/long secret", 50, 1_500);
    let both_long = time("clue/both long", 50, 150_000);
    race.compare(long_secret, short);
    race.compare(both_long, long_secret);
}
