//! Telling how the word list was read: in full for `--check`, and in short before a game.

use hangman_core::{PhraseList, console::WordBank};

/// The report for `--check`: on the whole file, or else on what the bank would deal.
pub fn report(bank: &WordBank) -> String {
    let mut lines = match bank.list() {
        Some(list) => vec![list.to_string()],
        None => entries(bank),
    };
    if let Some(category) = bank.category() {
        lines.push(format!(
            "Chosen: {} ({})",
            category.name(),
            category.count()
        ));
    }
    lines.join("\n")
}

/// The text of the first screen, if the list has a doubt or skipped entries.
pub fn remarks(list: &PhraseList) -> Option<String> {
    let details = doubt_and_skipped(list);
    if details.is_empty() {
        return None;
    }
    let clues = list.phrases().iter().filter_map(|phrase| list.clue(phrase));
    Some(format!(
        "Words: {} · Clues: {} · Categories: {}\n\n{}",
        list.phrases().len(),
        clues.count(),
        list.categories().len(),
        details.join("\n").trim_end()
    ))
}

fn entries(bank: &WordBank) -> Vec<String> {
    let mut lines = vec![format!("Entries: {}", bank.phrases().len())];
    for phrase in bank.phrases() {
        lines.push(match bank.clue(phrase) {
            Some(clue) => format!("  {phrase}    Clue: {clue}"),
            None => format!("  {phrase}"),
        });
    }
    lines
}

fn doubt_and_skipped(list: &PhraseList) -> Vec<String> {
    let (count, listed) = (list.skipped().count(), list.skipped().entries());
    let mut lines = Vec::new();
    if let Some(doubt) = list.doubt() {
        lines.push(format!("Doubt: {doubt}\n"));
    }
    if count > 0 {
        lines.push(format!("Skipped: {count}"));
    }
    lines.extend(listed.iter().map(ToString::to_string));
    if count > listed.len() {
        lines.push(format!("and {} more", count - listed.len()));
    }
    lines
}
