//! The page's side of the engine: a run of games that can be stored and restored.

use std::collections::BTreeSet;
use std::{iter, mem};

use hangman_core::{BUILT_IN_WORDS, Deck, EvilHost, Game, Guess, Letter, Rules, Status, Word};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// How many sessions are kept for undoing. One more drops one: see `next_to_drop`.
const MOST_SET_ASIDE: usize = 5;

/// Players' browsers hold this in `postcard`, so a change to its fields needs a migration.
#[wasm_bindgen]
#[derive(Serialize, Deserialize)]
pub struct Session {
    #[wasm_bindgen(readonly)]
    pub seed: u64,
    #[wasm_bindgen(readonly)]
    pub won: u32,
    #[wasm_bindgen(readonly)]
    pub lost: u32,
    /// Whether the evil host answers. It can take over, or leave, in the middle of a game.
    pub evil: bool,
    hint: Option<Letter>,
    game: Game,
    /// The secrets of the earlier games in this pass through the words. None of them comes again.
    /// In the first game of a pass it holds the last secret of the pass before.
    played: BTreeSet<Word>,
    /// What `undo` brings back, in turn. They are stored after this one, as sessions of their own.
    #[serde(skip)]
    set_aside: Vec<Session>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            won: 0,
            lost: 0,
            evil: false,
            hint: None,
            game: Game::new(Deck::built_in(seed).deal(0), Rules::CLASSIC),
            played: BTreeSet::new(),
            set_aside: Vec::new(),
        }
    }

    /// Nothing if the bytes are damaged.
    pub fn load(bytes: &[u8]) -> Option<Session> {
        // The first release stored no `played`. A zero in its place reads as an empty set, and
        // after a whole session it is not read at all.
        let padded = [bytes, &[0]].concat();
        let (mut session, mut rest) = postcard::take_from_bytes::<Self>(&padded).ok()?;
        while let Ok((earlier, after)) = postcard::take_from_bytes(rest) {
            session.set_aside.push(earlier);
            rest = after;
        }
        (rest.len() <= 1).then_some(session)
    }

    /// # Panics
    ///
    /// Never: `postcard` refuses only sequences of unknown length.
    pub fn save(&self) -> Vec<u8> {
        iter::once(self)
            .chain(&self.set_aside)
            .try_fold(Vec::new(), |bytes, one| postcard::to_extend(one, bytes))
            .expect("every length is known")
    }

    /// Goes back to the seed's first word, with the same host, and sets aside what was played.
    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again(&mut self) {
        let mut fresh = Self::new(self.seed);
        fresh.evil = self.evil;
        let dropped = self.next_to_drop().map(|(place, _)| place);
        if let Some(earlier) = self.replace_with(fresh) {
            self.set_aside.insert(0, earlier);
        }
        if let Some(place) = dropped {
            self.set_aside.remove(place);
        }
    }

    /// What `start_again` would drop, in words, if that is a tally or the game in play.
    #[wasm_bindgen(getter, js_name = atRisk)]
    pub fn at_risk(&self) -> Option<String> {
        match self.next_to_drop()? {
            (0, _) => Some("the game just begun".into()),
            (_, session) => session.has_tally().then(|| session.summary()),
        }
    }

    /// Brings back the first session that is set aside. What was played since goes last in line.
    pub fn undo(&mut self) {
        if !self.set_aside.is_empty() {
            let earlier = self.set_aside.remove(0);
            let later = self.replace_with(earlier);
            self.set_aside.extend(later);
        }
    }

    /// What `undo` would bring back, in turn and in words.
    #[wasm_bindgen(getter, js_name = setAside)]
    pub fn set_aside(&self) -> Vec<String> {
        self.set_aside.iter().map(Self::summary).collect()
    }

    /// Deals the next word, once this game is over.
    pub fn next(&mut self) {
        if !self.is_over() {
            return;
        }
        let number = self.finished();
        let first_of_pass = number - number % BUILT_IN_WORDS.len() as u64;
        // In the first two games of a pass, only the secret just played is barred.
        if number - first_of_pass <= 1 {
            self.played.clear();
        }
        self.played.insert(self.game.secret());
        // If the evil host has used this word already, take the latest that it swapped away.
        let deck = Deck::built_in(self.seed);
        let mut dealt = (first_of_pass..=number).rev().map(|n| deck.deal(n));
        let unplayed = dealt.find(|word| !self.played.contains(word));
        // There is none if a pass would start with the secret just played. That then comes second.
        let secret = unplayed.unwrap_or_else(|| deck.deal(number + 1));
        self.game = Game::new(secret, Rules::CLASSIC);
        self.hint = None;
    }

    /// How many places a letter revealed, or nothing if it was not taken as a new guess.
    pub fn guess(&mut self, key: char) -> Option<u8> {
        let letter = key.try_into().ok()?;
        let guess = if self.evil {
            let unplayed = BUILT_IN_WORDS.iter().filter(|w| !self.played.contains(w));
            let mut host = EvilHost::new(self.game.clone(), unplayed);
            let guess = host.guess(letter);
            self.game.clone_from(host.game());
            guess
        } else {
            self.game.guess(letter)
        };
        let count = match guess {
            Guess::Hit { count } => count,
            Guess::Miss => 0,
            Guess::Repeat | Guess::GameOver => return None,
        };
        self.keep_score();
        Some(count)
    }

    /// Spends this game's one hint, which shows the letter of the first hidden place for free.
    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(&mut self) {
        if self.hint.is_some() || self.is_over() {
            return;
        }
        let mut letters = self.game.secret().letters();
        self.hint = letters.find(|&letter| !self.game.guessed().contains(letter));
        if let Some(letter) = self.hint {
            // Not through the evil host, who would dodge it.
            self.game.guess(letter);
            self.keep_score();
        }
    }

    /// Which of the seed's words is on the board, counted from 1.
    #[wasm_bindgen(getter, js_name = wordNumber)]
    pub fn word_number(&self) -> u64 {
        self.finished() + u64::from(!self.is_over())
    }

    #[wasm_bindgen(getter)]
    pub fn hint(&self) -> Option<char> {
        self.hint.map(char::from)
    }

    #[wasm_bindgen(getter)]
    pub fn pattern(&self) -> String {
        self.game.board().pattern().into()
    }

    #[wasm_bindgen(getter)]
    pub fn misses(&self) -> String {
        self.game.board().misses().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn lives(&self) -> u8 {
        self.game.lives()
    }

    /// Nothing until the game is over.
    #[wasm_bindgen(getter)]
    pub fn secret(&self) -> Option<String> {
        self.is_over().then(|| self.game.secret().to_string())
    }

    /// Whether any letter has been played since the first word was dealt.
    #[wasm_bindgen(getter, js_name = isBegun)]
    pub fn is_begun(&self) -> bool {
        self.has_tally() || !self.game.guessed().is_empty()
    }

    /// Keeps `set_aside`, and returns the session that was in play if it is worth keeping.
    fn replace_with(&mut self, mut other: Self) -> Option<Self> {
        other.set_aside = mem::take(&mut self.set_aside);
        Some(mem::replace(self, other)).filter(Self::is_begun)
    }

    /// The session that would go if this one were put first in line, and its place in that line.
    /// It is the last that has no tally, or else the last of all. Nothing goes while there is room.
    fn next_to_drop(&self) -> Option<(usize, &Self)> {
        if !self.is_begun() || self.set_aside.len() < MOST_SET_ASIDE {
            return None;
        }
        let line = iter::once(self).chain(&self.set_aside).enumerate();
        let without_tally = line.clone().filter(|(_, session)| !session.has_tally());
        without_tally.last().or(line.last())
    }

    fn summary(&self) -> String {
        let Self { won, lost, .. } = self;
        format!("word {}, won {won}, lost {lost}", self.word_number())
    }

    fn has_tally(&self) -> bool {
        self.finished() > 0
    }

    fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    fn finished(&self) -> u64 {
        u64::from(self.won) + u64::from(self.lost)
    }

    /// Counts the game, if the move just made has ended it.
    fn keep_score(&mut self) {
        self.won += u32::from(self.game.status() == Status::Won);
        self.lost += u32::from(self.game.status() == Status::Lost);
    }
}
