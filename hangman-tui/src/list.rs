//! What a player is told about the word list before a game.

use hangman_core::{PhraseList, SkipReason};

/// So much of a title is enough to know it by.
const SHOWN_CHARS: usize = 40;

pub enum Remarks {
    /// Only a title or a footer was left out. This line goes under the first board.
    Line(String),
    /// The text of a screen that comes before the game.
    Screen(String),
}

/// `None` if the list has no doubt and no skipped entry.
pub fn remarks(list: &PhraseList) -> Option<Remarks> {
    let (skipped, doubt) = (list.skipped(), list.doubt());
    let mut reasons = skipped.entries().iter().map(|entry| entry.reason);
    if doubt.is_none() && reasons.all(|reason| reason == SkipReason::SetApart) {
        let first = skipped.entries().first()?;
        let text: String = first.text.chars().take(SHOWN_CHARS).collect();
        let ellipsis = if text == first.text { "" } else { "…" };
        let others = match skipped.count() - 1 {
            0 => String::new(),
            more => format!(", and {more} more"),
        };
        let line = format!("Not played, as a title or a note: {text:?}{ellipsis}{others}.");
        return Some(Remarks::Line(line));
    }

    let clues = list.phrases().iter().filter_map(|phrase| list.clue(phrase));
    let mut parts = vec![format!(
        "Words: {} · Clues: {} · Categories: {}",
        list.phrases().len(),
        clues.count(),
        list.categories().len(),
    )];
    if let Some(doubt) = doubt {
        let doubts = format!("{doubt:#}");
        parts.extend(doubts.lines().map(|doubt| format!("Doubt: {doubt}")));
    }
    if !skipped.is_empty() {
        parts.push(format!("{skipped:#}"));
    }
    Some(Remarks::Screen(parts.join("\n\n")))
}
