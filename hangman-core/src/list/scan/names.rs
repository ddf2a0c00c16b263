//! The names under which a table or JSON has its secrets, clues and categories.

use std::borrow::Cow;

use super::{
    label::{Label, without_bullet},
    quotes::unquoted,
};
use crate::words::tidy::folded;

/// What a name stands for. Of two names for the word, or for the clue, the earlier is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameKind {
    /// The word. Its other names are common as entries, so they head a column only beside another.
    Word,
    Term,
    /// The word, by a name that a list of opposites may well hold, as in `question⇥answer`.
    Answer,
    ForeignWord,
    /// The word, by a name such as `Spelling Word`. See [`Name::in_header`].
    LooseWord,
    Clue,
    /// One of the [`LANGUAGES`], whose column is the word or the clue where no other is named so.
    Language,
    /// A sentence that uses the word, which is the clue where there is no other.
    Example,
    /// A category, which is the clue where there is not even a sentence.
    Genre,
    Category,
    /// A common key of JSON objects that the reader has no use for.
    Other,
}

/// English, then Spanish, Portuguese, French and German, all without their accents.
#[rustfmt::skip]
const NAMES: &[(NameKind, &[&str])] = &[
    (NameKind::Word, &["word", "words"]),
    (NameKind::Term, &["term", "phrase"]),
    (NameKind::Answer, &["answer", "front"]),
    (NameKind::ForeignWord, &["palabra", "palabras", "palavra", "palavras", "mot", "mots", "wort", "worter", "woerter", "begriff"]),
    (NameKind::Clue, &[
        "clue", "hint", "definition", "clues", "hints", "translation", "meaning", "description", "back", "question",
        "pista", "definicion", "traduccion", "significado", "dica", "definicao", "traducao",
        "indice", "traduction", "hinweis", "tipp", "bedeutung", "ubersetzung", "uebersetzung",
    ]),
    (NameKind::Example, &["sentence", "example"]),
    (NameKind::Genre, &["category", "genre", "categoria", "categorie", "kategorie"]),
    (NameKind::Category, &[
        "topic", "theme", "level", "difficulty", "unit", "week", "lesson",
        "tema", "nivel", "dificultad", "dificuldade", "niveau", "difficulte", "thema", "schwierigkeit",
    ]),
    (NameKind::Other, &["title", "name", "id"]),
];

/// The languages that are most taught, each by its names in the same five.
#[rustfmt::skip]
const LANGUAGES: &[&[&str]] = &[
    &["english", "ingles", "anglais", "englisch"],
    &["spanish", "espanol", "espanhol", "espagnol", "spanisch"],
    &["portuguese", "portugues", "portugais", "portugiesisch"],
    &["french", "frances", "francais", "franzosisch", "franzoesisch"],
    &["german", "aleman", "alemao", "allemand", "deutsch"],
    &["italian", "italiano", "italien", "italienisch"],
    &["dutch", "neerlandes", "holandes", "neerlandais", "niederlandisch", "niederlaendisch"],
    &["latin", "latim", "latein"],
    &["russian", "ruso", "russo", "russe", "russisch"],
    &["arabic", "arabe", "arabisch"],
    &["chinese", "mandarin", "chino", "chines", "mandarim", "chinois", "chinesisch"],
    &["japanese", "japones", "japonais", "japanisch"],
    &["korean", "coreano", "coreen", "koreanisch"],
];

/// One of the [`NAMES`] or [`LANGUAGES`]. They are ordered by preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub kind: NameKind,
    /// Its place among the names of that kind, or among the languages.
    rank: u8,
}

impl Name {
    /// The name that a cell or a key is, in any case, and with or without accents.
    pub fn of(cell: &str) -> Option<Self> {
        Self::among(cell, |_| true)
    }

    fn among(cell: &str, is_wanted: impl Fn(NameKind) -> bool) -> Option<Self> {
        let mut cell = unquoted(cell);
        if !cell.is_ascii() {
            cell = Cow::Owned(folded(&cell));
        }
        for &(kind, names) in NAMES.iter().filter(|&&(kind, _)| is_wanted(kind)) {
            for (name, rank) in names.iter().zip(0..) {
                if cell.eq_ignore_ascii_case(name) {
                    return Some(Self { kind, rank });
                }
            }
        }
        None
    }

    /// As [`of`](Self::of), but a header may also have a language, a loose name, and a colon after it.
    pub fn in_header(cell: &str) -> Option<Self> {
        let cell = unquoted(cell);
        let cell = cell.trim_end_matches(':');
        Self::of(cell)
            .or_else(|| Self::of_a_language(cell))
            .or_else(|| Self::loosely(cell))
    }

    fn of_a_language(cell: &str) -> Option<Self> {
        let cell = folded(&unquoted(cell)).to_lowercase();
        let (_, rank) = LANGUAGES
            .iter()
            .zip(0..)
            .find(|(names, _)| names.contains(&&*cell))?;
        Some(Self {
            kind: NameKind::Language,
            rank,
        })
    }

    /// A loose name is `Vocabulary`, a name's plural, or a name with one word before it, as in
    /// `Reading Level`. That word is no article: `the back` is a clue.
    fn loosely(cell: &str) -> Option<Self> {
        const ENDINGS: [(&str, &str); 4] = [("", ""), ("S", ""), ("ES", ""), ("IES", "Y")];
        const LONGEST_ARTICLE: usize = 3;

        let cell = folded(cell).replace("VOCABULARY", "WORD");
        let noun = match cell.split_once([' ', '_']) {
            Some((first, noun)) if first.len() > LONGEST_ARTICLE => noun,
            _ => &cell,
        };
        let name = ENDINGS.into_iter().find_map(|(plural, singular)| {
            let stem = noun.strip_suffix(plural)?;
            Self::of(&format!("{stem}{singular}"))
        })?;
        let kind = if name.is_word() {
            NameKind::LooseWord
        } else {
            name.kind
        };
        Some(Self {
            kind,
            rank: u8::MAX,
        })
    }

    pub fn is_word(self) -> bool {
        self.kind <= NameKind::LooseWord
    }

    pub fn is_language(self) -> bool {
        self.kind == NameKind::Language
    }

    pub fn is_category(self) -> bool {
        matches!(self.kind, NameKind::Genre | NameKind::Category)
    }
}

/// Of columns or fields with these names, the one that holds the word. Failing a name for that, it is the
/// first language.
pub fn word_among<T>(mut named: impl Iterator<Item = (Name, T)> + Clone) -> Option<(Name, T)> {
    let words = named.clone().filter(|(name, _)| name.is_word());
    let word = words.min_by_key(|&(name, _)| name);
    word.or_else(|| named.find(|(name, _)| name.is_language()))
}

/// Of columns or fields with these names, the one that holds the clue of a word with this name.
pub fn clue_among<T>(named: impl Iterator<Item = (Name, T)>, word: Name) -> Option<(Name, T)> {
    let kinds = NameKind::Clue..=NameKind::Genre;
    let clues = named.filter(|&(name, _)| kinds.contains(&name.kind) && name != word);
    // No language is preferred to another, so the first is taken.
    clues.min_by_key(|(name, _)| (name.kind, if name.is_language() { 0 } else { name.rank }))
}

pub fn is_a_language(cell: &str) -> bool {
    Name::of_a_language(cell.trim_end_matches(':')).is_some()
}

/// Whether an array with this name holds clues, as `hints`, `definitions` and `word_clues` do.
pub fn names_clues(array: &str) -> bool {
    let noun = array.rsplit('_').next().unwrap_or(array);
    let noun = noun.strip_suffix(['s', 'S']).unwrap_or(noun);
    Name::among(noun, |kind| {
        matches!(kind, NameKind::Clue | NameKind::Example)
    })
    .is_some()
}

/// The category that a heading or a key names. `words` names none, nor does a worksheet's `Name:⇥Date:`.
pub fn category_of(heading: &str) -> Option<&str> {
    const BLANKS: [&str; 4] = [":\t", ":,", ":;", ":  "];
    let name = without_bullet(heading.trim());
    let has_blanks = name.contains(':') && BLANKS.iter().any(|blank| name.contains(blank));
    if name.is_empty() || has_blanks || Name::of(name).is_some_and(Name::is_word) {
        return None;
    }
    Some(name)
}

/// `Hint`, from a line such as `- Hint: It swims`.
pub fn clue_name_in(line: &str) -> Option<Name> {
    let (name, _) = Label::of(line)
        .map_or(line, |label| label.rest)
        .split_once(':')?;
    Name::of(name).filter(|name| name.kind == NameKind::Clue)
}
