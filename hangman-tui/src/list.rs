//! Telling how the word list was read: in full for `--check`, and in short before a game.

use std::{error::Error, io, path::Path};

use hangman_core::{BUILT_IN_WORDS, Category, Phrase, PhraseList, Word, console::WordBank};

/// The file to play: the given one, else any `words.txt`, as for the `hangman` command.
pub fn file_in_use(given: Option<&Path>) -> Option<&Path> {
    let own = Path::new("words.txt");
    let is_absent = (own.symlink_metadata()).is_err_and(|e| e.kind() == io::ErrorKind::NotFound);
    given.or((!is_absent).then_some(own))
}

/// The report on the whole list, with a last line for the category if one is chosen.
pub fn check(file: Option<&Path>, category: Option<&str>) -> Result<String, Box<dyn Error>> {
    let list = match (file, category) {
        (Some(file), _) => PhraseList::from_path(file)?,
        (None, Some(_)) => PhraseList::built_in_categories(),
        (None, None) => {
            let words: Vec<&str> = BUILT_IN_WORDS.iter().map(Word::as_str).collect();
            PhraseList::from_bytes(words.join("\n").as_bytes())?
        }
    };
    let Some(name) = category else {
        return Ok(list.to_string());
    };
    let chosen = list
        .category(name)
        .ok_or_else(|| no_category(&list, name))?;
    Ok(format!(
        "{list}\nChosen: {} ({})",
        chosen.name(),
        chosen.count()
    ))
}

fn no_category(list: &PhraseList, name: &str) -> String {
    let names: Vec<&str> = list.categories().iter().map(Category::name).collect();
    let help = if names.is_empty() {
        "The list has none: use --check alone to see how it is read".into()
    } else {
        format!("The categories are: {}", names.join(", "))
    };
    format!("There is no category {name:?}. {help}")
}

/// The text of the first screen, if the list has a doubt or skipped entries. The bank must have no
/// category chosen, so that the counts are those of the whole list.
pub fn remarks(bank: &WordBank, file: Option<&Path>) -> Option<String> {
    let warning = bank.warning()?;
    let has_a_clue = |phrase: &&Phrase| bank.clue(phrase).is_some();
    let counts = format!(
        "Words: {} · Clues: {} · Categories: {}",
        bank.phrases().len(),
        bank.phrases().iter().filter(has_a_clue).count(),
        bank.categories().len()
    );
    // The bank's warning names only the first skipped entry, so the file is read again for the rest.
    // A pipe cannot be read twice, so for one the warning has to do.
    let list =
        (file.filter(|file| file.is_file())).and_then(|file| PhraseList::from_path(file).ok());
    let details = list.as_ref().map_or(warning.into(), doubt_and_skipped);
    Some(format!("{counts}\n\n{details}"))
}

fn doubt_and_skipped(list: &PhraseList) -> String {
    let (count, listed) = (list.skipped().count(), list.skipped().entries());
    let mut lines = Vec::new();
    lines.extend(list.doubt().map(|doubt| format!("Doubt: {doubt}\n")));
    lines.extend((count > 0).then(|| format!("Skipped: {count}")));
    lines.extend(listed.iter().map(ToString::to_string));
    lines.extend((count > listed.len()).then(|| format!("and {} more", count - listed.len())));
    lines.join("\n").trim_end().into()
}
