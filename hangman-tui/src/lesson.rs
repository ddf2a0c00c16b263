//! What the secrets are dealt from, how far the player has come in it, and what is said at its end.

use std::slice;

use hangman_core::{Phrase, Round, Series, Status, console::WordBank};

/// Where the secrets are dealt from.
#[derive(Clone, PartialEq)]
pub enum Source {
    All,
    Missed,
    Category(String),
}

impl Source {
    pub fn name(&self) -> &str {
        match self {
            Self::All => "all",
            Self::Missed => "the words that I missed",
            Self::Category(name) => name,
        }
    }
}

/// One pass through a source.
pub struct Lesson {
    pub source: Source,
    /// The source's phrases when it was chosen. So a missed word stays here once it is won.
    pub phrases: Vec<Phrase>,
    /// Which round of the pass was dealt last, from 1. It is counted once and then kept up, since to
    /// count a dictionary takes some milliseconds.
    pub number: usize,
}

impl Lesson {
    /// Deals the first round from this source, which must be the one that the bank has chosen.
    pub fn begin(source: Source, bank: &WordBank, series: &mut Series) -> Self {
        let phrases = match source {
            Source::All | Source::Category(_) => bank.phrases().to_vec(),
            Source::Missed => {
                let missed = series.missed();
                start_over(&missed, series);
                missed
            }
        };
        series.deal(&phrases);
        Self {
            source,
            number: series.count_played(&phrases) + 1,
            phrases,
        }
    }

    /// Deals the next round of a pass that is not done. An untouched round is dropped, and does not count.
    pub fn deal(&mut self, series: &mut Series) {
        if has_ended(series.round()) {
            self.number += 1;
        }
        series.deal(&self.phrases);
    }

    /// Whether the last round of the pass has ended.
    pub fn is_done(&self, series: &Series) -> bool {
        self.number == self.phrases.len() && has_ended(series.round())
    }

    /// The text of the screen that follows the last round.
    pub fn ending(&self, bank: &WordBank, series: &Series) -> String {
        let done = match &self.source {
            Source::All => "The list is done.".into(),
            Source::Missed => "The list of missed words is done.".into(),
            Source::Category(name) => format!("The category \"{name}\" is done."),
        };
        let outcome = match missed_words(bank, series) {
            Some(words) => words,
            None if series.tally().lost == 0 => "You have missed no word.".into(),
            None => "You have won back every word that you missed.".into(),
        };
        format!("{done}\n\n{outcome}")
    }
}

fn has_ended(round: &Round) -> bool {
    round.status() != Status::Playing
}

/// Makes all of these phrases unplayed in the present pass, so that none is passed over.
///
/// Words that were missed in different passes are partly played. A deal from only the played ones
/// starts those over, and the next deal drops its round.
fn start_over(phrases: &[Phrase], series: &mut Series) {
    let is_played = |phrase: &&Phrase| series.count_played(slice::from_ref(phrase)) == 1;
    let played: Vec<Phrase> = phrases.iter().filter(is_played).cloned().collect();
    series.deal(&played);
}

/// A heading, and a line for each missed word with its clue. `None` if there is no such word.
pub fn missed_words(bank: &WordBank, series: &Series) -> Option<String> {
    let line = |phrase: &Phrase| match bank.clue(phrase) {
        Some(clue) => format!("{phrase} - {clue}"),
        None => phrase.to_string(),
    };
    let lines: Vec<String> = series.missed().iter().map(line).collect();
    (!lines.is_empty()).then(|| format!("Words that you missed:\n{}", lines.join("\n")))
}
