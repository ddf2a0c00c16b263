//! A hangman engine for a bot, a web page or a microcontroller.
//!
//! The engine needs no operating system and no allocator. It does no I/O, draws no randomness of its
//! own, and no input makes it panic.
//!
//! # A game
//!
//! A [`Game`] holds the secret and answers guesses. Its [`Board`] is what the player may see.
//!
//! ```
//! use hangman_core::{Game, Guess, Rules, Status, word};
//!
//! let mut game = Game::new(word!("picnic"), Rules::CLASSIC);
//! assert_eq!(game.guess('c'.try_into()?), Guess::Hit { count: 2 });
//! assert_eq!(game.guess('z'.try_into()?), Guess::Miss);
//! assert_eq!(game.board().to_string(), "_ _ C _ _ C");
//!
//! game.guess_word(word!("picnic"));
//! assert_eq!((game.status(), game.lives()), (Status::Won, 6));
//! # Ok::<(), hangman_core::LetterError>(())
//! ```
//!
//! # Rules, and what a player types
//!
//! [`Rules`] set the lives and the cost of a repeat. [`Move`] reads a line as a letter, a whole word
//! or neither.
//!
//! ```
//! use hangman_core::{Game, Move, Rules, word};
//!
//! let mut game = Game::new(word!("ice cream"), Rules::STRICT);
//! for line in ["e", "oops", "E"] {
//!     if let Some(guess) = Move::parse(line, game.board()) {
//!         game.play(guess);
//!     }
//! }
//! assert_eq!(game.lives(), 6); // "oops" is no guess and is free; the second E costs a life
//! ```
//!
//! # Rounds
//!
//! A [`Word`] has up to 20 characters: letters from A to Z, and *marks* (apostrophes, spaces and
//! hyphens), which are not guessed. When the secrets and guesses are whatever people type, play a
//! [`Round`] on a [`Phrase`]. It needs the feature `alloc`, which is on by default. It takes accents,
//! digits and punctuation, remembers wrong words, gives hints, and lets the player give up. Its
//! page says how it judges a whole guess differently from a `Game`. For a graphical front end,
//! `Round::cells` has each place of the board with its state.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use hangman_core::{Round, Rules, Status};
//!
//! let mut round = Round::new("Wie geht es dir?".parse()?, Rules::CLASSIC);
//! round.play("é");
//! round.reveal();
//! assert_eq!(round.pattern(), "W_E _E__ E_ ___?");
//!
//! round.give_up();
//! assert_eq!(round.status(), Status::Lost);
//! println!("{}", round.drawing());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A series
//!
//! A [`Series`] deals one round after another, with no repeat until its list is used up. It keeps the
//! tally, the streak and the secrets that were missed. `Series::begin` has an example of a daily game.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use hangman_core::{BUILT_IN_WORDS, Phrase, Rules, Series};
//!
//! let words: Vec<Phrase> = BUILT_IN_WORDS.iter().map(|&word| word.into()).collect();
//! let mut series = Series::new(&words, Some(42), Rules::CLASSIC).unwrap();
//! series.round_mut().give_up();
//! series.deal(&words);
//! assert_eq!((series.tally().lost, series.missed().len()), (1, 1));
//! # }
//! ```
//!
//! # Words
//!
//! A [`Deck`] deals the [built-in words](BUILT_IN_WORDS), or yours, in the order of a seed, and
//! [`deal`] does so from any slice. With the feature `wordlist`, a `WordList` or a [`PhraseList`] reads
//! them from a file: a plain list, a table, JSON and more.
//!
//! ```
//! # #[cfg(feature = "wordlist")] {
//! use hangman_core::{Deck, WordList};
//!
//! let list = WordList::from_bytes(b"1. otter\n2. sea lion\n")?;
//! let deck = Deck::shuffled(list.words(), 42).unwrap();
//! assert_ne!(deck.deal(0), deck.deal(1));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`PhraseList`] also has the file's clues and categories, and `PhraseList::built_in_categories` has
//! ten topics, and easy words with clues. Give a category's phrases to a [`Series`] to play it. With
//! the feature `console` too, a `console::WordBank` chooses a file or a category as the `hangman` command
//! does, with the same messages.
//!
//! # Hints
//!
//! | hint | the letter | always right? |
//! |---|---|---|
//! | `Round::reveal` | that of the first hidden place, which it shows for free | yes |
//! | `?` in a `console` dialogue | of the secret's hidden letters, the one in the most words that fit | yes, unless the host is evil |
//! | [`Hint::scan`] | the one in the most words that fit a board | no: it does not know the secret |
//!
//! # Solving
//!
//! With the feature `alloc`, a `Solver` finds the likeliest letter faster than a scan, and can look
//! ahead. It also plays titles and sayings, and can learn how words are spelt, to play those that it does
//! not know. An `EvilHost` plays the other side: it swaps the secret to dodge guesses, but never lies.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use hangman_core::{BUILT_IN_WORDS, Game, Rules, Solver, Status, word};
//!
//! let solver: Solver = BUILT_IN_WORDS.iter().collect();
//! let mut game = Game::new(word!("kangaroo"), Rules::SHORT);
//! while let Some(letter) = solver.best(game.board()) {
//!     game.guess(letter);
//! }
//! assert_eq!(game.status(), Status::Won);
//! # }
//! ```
//!
//! # Features
//!
//! | feature | adds | needs |
//! |---|---|---|
//! | none | the engine, the drawing, the built-in words, dealing, hints | |
//! | `alloc` | [`Phrase`], [`Round`], [`Series`], `Solver`, `EvilHost` | an allocator, and a processor of 32 bits or more |
//! | `std` (default) | `alloc`, and `console::run` if `console` is on | an operating system |
//! | `console` | the module `console`: the game as a dialogue in text | |
//! | `wordlist` | `std`, `WordList`, [`PhraseList`] and the built-in categories | an operating system |
//! | `serde` | saving a [`Game`], a [`Board`], a [`Round`], a [`Series`] and their parts, and sending a `RoundCell`; loading checks them | |
//!
// A type whose feature is off has no page, so its link leads to the table of features.
#![cfg_attr(not(feature = "alloc"), doc = "[`Phrase`]: #features")]
#![cfg_attr(not(feature = "alloc"), doc = "[`Round`]: #features")]
#![cfg_attr(not(feature = "alloc"), doc = "[`Series`]: #features")]
#![cfg_attr(not(feature = "wordlist"), doc = "[`PhraseList`]: #features")]
#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "console")]
pub mod console;
mod engine;
mod hint;
#[cfg(feature = "wordlist")]
mod list;
#[cfg(feature = "alloc")]
mod round;
#[cfg(feature = "alloc")]
mod solver;
mod words;

pub use engine::{
    Board, BoardError, Cell, Drawing, Game, Guess, Letter, LetterError, Letters, LettersIter, Move,
    ParseLetterError, Rules, Status, Word, WordError,
};
pub use hint::Hint;
#[cfg(feature = "wordlist")]
pub use list::{
    Category, Doubt, FileError, ListError, PhraseList, SkipReason, Skipped, SkippedEntry, WordList,
};
#[cfg(feature = "alloc")]
pub use round::{Round, RoundCell, Series, Tally};
#[cfg(feature = "alloc")]
pub use solver::{EvilHost, Solver};
pub use words::{BUILT_IN_WORDS, Deck, deal};
#[cfg(feature = "alloc")]
pub use words::{Phrase, PhraseError};

/// The README's code is tested too.
#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
