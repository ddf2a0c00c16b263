//! The side of a dialogue that knows the secrets.

mod dealer;
mod games;
#[cfg(feature = "alloc")]
mod rounds;

use core::fmt;

pub use dealer::Dealer;
use games::GameDealer;
#[cfg(feature = "alloc")]
use {crate::words::Phrase, rounds::RoundDealer};

#[cfg(feature = "wordlist")]
use crate::list::PhraseList;
use crate::{engine::Rules, words::Deck};

/// Deals one game after another, and answers the guesses in each.
#[derive(Clone)]
pub struct Host<'a>(pub(super) AnyDealer<'a>);

/// An enum, since a boxed [`Dealer`] would need an allocator.
#[derive(Clone)]
pub enum AnyDealer<'a> {
    Games(GameDealer<'a>),
    #[cfg(feature = "alloc")]
    Rounds(RoundDealer<'a>),
}

impl<'a> Host<'a> {
    /// A fair host of words, who plays each as a [`Game`](crate::Game) and needs no allocator.
    pub fn new(deck: Deck<'a>, rules: Rules) -> Self {
        Self(AnyDealer::Games(GameDealer::new(deck, rules)))
    }

    /// A fair host of phrases, who plays each as a [`Round`](crate::Round). `None` if there are none.
    ///
    /// With a seed they come in the order of [`deal`](crate::deal), and without one in their own order.
    ///
    /// ```
    /// use hangman_core::console::{Dialogue, Host, Style};
    ///
    /// let phrases = ["Año 2".parse()?];
    /// let host = Host::of_phrases(&phrases, None, Style::Plain.rules()).unwrap();
    ///
    /// let mut screen = String::new();
    /// Dialogue::start(Style::Plain, host, &mut screen)?.reply("ano", &mut screen)?;
    /// assert!(screen.ends_with("You solved the puzzle: AÑO 2\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn of_phrases(phrases: &'a [Phrase], seed: Option<u64>, rules: Rules) -> Option<Self> {
        RoundDealer::new(phrases.into(), seed, rules).map(|rounds| Self(AnyDealer::Rounds(rounds)))
    }

    /// This host, turned [evil](crate::Round::play_evil). It may swap the dealt secret for any that
    /// fits the board, so it gives no clues. No secret is the answer twice until all have been once,
    /// nor twice running if there is another.
    ///
    /// It plays each secret as a [`Round`](crate::Round), even if it was made by [`new`](Self::new), and
    /// so [judges a whole guess](crate::Round#how-it-differs-from-a-game) as a round does.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn evil(self) -> Self {
        let mut rounds = self.into_rounds();
        rounds.is_evil = true;
        Self(AnyDealer::Rounds(rounds))
    }

    /// Makes this a host who plays each secret as a [`Round`](crate::Round), and opens each turn with
    /// the list's clue for it.
    ///
    /// That changes the rules of a host made by [`new`](Self::new). It deals the same words in the same
    /// order, but [judges a whole guess differently](crate::Round#how-it-differs-from-a-game).
    #[cfg(feature = "wordlist")]
    #[must_use]
    pub fn with_phrase_clues(self, list: &'a PhraseList) -> Self {
        let mut rounds = self.into_rounds();
        rounds.clues = Some(list);
        Self(AnyDealer::Rounds(rounds))
    }

    #[cfg(feature = "alloc")]
    fn into_rounds(self) -> RoundDealer<'a> {
        match self.0 {
            AnyDealer::Games(GameDealer { deck, game, .. }) => {
                let phrases = deck.words().iter().copied().map(Phrase::from).collect();
                RoundDealer::new(phrases, deck.seed(), game.rules()).expect("a deck has a word")
            }
            AnyDealer::Rounds(rounds) => rounds,
        }
    }
}

/// The list and its seed would give the secret away, so only the game is shown.
impl fmt::Debug for Host<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game: &dyn fmt::Debug = match &self.0 {
            AnyDealer::Games(games) => &games.game,
            #[cfg(feature = "alloc")]
            AnyDealer::Rounds(rounds) => rounds.series.round(),
        };
        f.debug_struct("Host")
            .field("game", game)
            .finish_non_exhaustive()
    }
}
