//! What the bot remembers, and what it answers. This is the part to copy for a chat of your own.

use std::collections::BTreeMap;

use hangman_core::{Deck, Game, Guess, Phrase, PhraseError, Round, Rules, Status};
use serde::{Deserialize, Serialize};

pub const HELP: &str =
    "Send !new or !new SECRET, then a letter, the whole secret, !board, !hint or !giveup.";

#[derive(Default, Serialize, Deserialize)]
pub struct Bot {
    /// With `dealt`, all that it takes to go on dealing the built-in words with no repeats.
    seed: u64,
    dealt: u64,
    #[serde(default)]
    rounds: BTreeMap<String, Round>,
    /// The first form of the file has these in place of rounds.
    #[serde(default, skip_serializing)]
    games: BTreeMap<String, Game>,
}

impl Bot {
    pub fn new() -> Self {
        let seed = rand::random();
        Self {
            seed,
            ..Self::default()
        }
    }

    /// This bot, with any games that it was loaded with turned into rounds.
    pub fn upgraded(mut self) -> Self {
        while let Some((name, game)) = self.games.pop_first() {
            self.rounds.insert(name, game.into());
        }
        self
    }

    /// The answer to a message in a channel or from a player, or `None` for chatter.
    pub fn answer(&mut self, name: &str, message: &str) -> Option<String> {
        let (command, rest) = message.split_once(' ').unwrap_or((message, ""));
        let news = match (&*command.to_lowercase(), self.rounds.get_mut(name)) {
            ("!help", _) | ("!board" | "!hint" | "!giveup", None) => return Some(HELP.into()),
            ("!new", Some(_)) => "Finish this round first, or send !giveup.",
            ("!new", None) => match self.choose_secret(rest) {
                Ok(secret) => {
                    self.rounds
                        .insert(name.into(), Round::new(secret, Rules::CLASSIC));
                    "A new round!"
                }
                Err(error) => return Some(format!("That cannot be the secret: {error}.")),
            },
            ("!board", Some(_)) => "Here it is.",
            ("!hint", Some(round)) if round.revealed().is_empty() => {
                round.reveal();
                "Here is a letter."
            }
            ("!hint", Some(_)) => "One hint a round.",
            ("!giveup", Some(round)) => {
                round.give_up();
                "Too hard?"
            }
            // It may be for another bot, and is no guess even if the secret starts with that sign.
            (unknown, _) if unknown.starts_with('!') => return None,
            (_, Some(round)) if round.is_plausible(message) => match round.play(message)? {
                Guess::Hit { .. } => "Yes!",
                Guess::Miss => "No.",
                Guess::Repeat | Guess::GameOver => "You had that one.",
            },
            _ => return None,
        };
        let round = &self.rounds[name];
        let answer = format!("{news}\n```\n{}\n```", without_backticks(&show(round)));
        if round.status() != Status::Playing {
            self.rounds.remove(name);
        }
        Some(answer)
    }

    /// The secret that was typed, or else the next built-in word.
    fn choose_secret(&mut self, typed: &str) -> Result<Phrase, PhraseError> {
        if !typed.is_empty() {
            return typed.parse();
        }
        let word = Deck::built_in(self.seed).deal(self.dealt);
        self.dealt += 1;
        Ok(word.into())
    }
}

/// A round is shown in a code fence, or Markdown would make italics and rules of it. With no backtick
/// in it, no text can open or close a fence.
pub fn without_backticks(text: &str) -> String {
    text.replace('`', "'")
}

fn show(round: &Round) -> String {
    let state = match round.status() {
        Status::Playing => format!("{round} (lives: {})", round.lives()),
        Status::Won => format!("You win! It was {}", round.secret()),
        Status::Lost => format!("You lose. It was {}", round.secret()),
    };
    let letters = round.misses().iter().map(|letter| letter.to_string());
    let phrases = round.wrong_phrases().iter().map(Phrase::to_string);
    let wrong: Vec<String> = letters.chain(phrases).collect();
    let label = if wrong.is_empty() { "" } else { "\nWrong: " };
    format!("{state}\n{}{label}{}", round.drawing(), wrong.join(", "))
}
