//! Telling how the word list was read: in full for `--check`, and in short before a game.

use hangman_core::{PhraseList, console::WordBank};

/// The report for `--check`: on the whole file, or else on what the bank would deal.
pub fn report(bank: &WordBank) -> String {
    if let (Some(list), None) = (bank.list(), bank.category()) {
        return list.to_string();
    }
    let mut lines = entries(bank);
    // A skipped entry or a doubt may be why an entry is missing from the category.
    if let Some(list) = bank.list() {
        lines.extend(skipped(list));
        lines.extend(doubt(list));
    }
    if let Some(category) = bank.category() {
        let (name, count) = (category.name(), category.count());
        lines.push(format!("Chosen: {name} ({count})"));
    }
    lines.join("\n")
}

/// The text of the first screen, if the list has a doubt or skipped entries.
pub fn remarks(list: &PhraseList) -> Option<String> {
    let details: Vec<String> = [doubt(list), skipped(list)].into_iter().flatten().collect();
    if details.is_empty() {
        return None;
    }
    let clues = list.phrases().iter().filter_map(|phrase| list.clue(phrase));
    Some(format!(
        "Words: {} · Clues: {} · Categories: {}\n\n{}",
        list.phrases().len(),
        clues.count(),
        list.categories().len(),
        details.join("\n\n")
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

fn doubt(list: &PhraseList) -> Option<String> {
    list.doubt().map(|doubt| format!("Doubt: {doubt}"))
}

fn skipped(list: &PhraseList) -> Option<String> {
    let (count, listed) = (list.skipped().count(), list.skipped().entries());
    if count == 0 {
        return None;
    }
    let mut lines = vec![format!("Skipped: {count}")];
    lines.extend(listed.iter().map(|entry| format!("  {entry}")));
    if count > listed.len() {
        lines.push(format!("  and {} more", count - listed.len()));
    }
    Some(lines.join("\n"))
}
