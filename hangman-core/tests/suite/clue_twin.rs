//! Blanking, against a slow twin that writes out each form of the secret and tries it everywhere.

use hangman_core::Phrase;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{phrase, seeded};

const TENSES_AND_DEGREES: [&str; 6] = ["ed", "en", "er", "ers", "est", "ing"];
const IN_PLACE_OF_Y: [&str; 5] = ["ies", "ied", "ier", "iest", "ily"];
/// The only ones that the secrets of this test can start with.
const ARTICLES: [&str; 7] = ["to ", "the ", "l'", "a ", "as ", "o ", "os "];
/// A secret has some of these signs between its letters. A clue has all, and [`FOREIGN`] too.
const SIGNS: [&str; 7] = [" ", " ", "-", "'", "2", ", ", ". "];
const FOREIGN: [&str; 2] = ["_", "я"];

/// The text in small letters with no accents. Each character stays one character.
fn plain(text: &str) -> Vec<char> {
    let small = |c| Phrase::key(c).map_or(c, |key| char::from(key).to_ascii_lowercase());
    text.chars().map(small).collect()
}

fn is_letter(text: &[char], at: usize) -> bool {
    let is_a_to_z = |at: usize| text.get(at).is_some_and(char::is_ascii_lowercase);
    is_a_to_z(at) || (at > 0 && is_a_to_z(at - 1) && is_a_to_z(at + 1) && text[at] == '\'')
}

/// Where each letter is.
fn places(text: &[char]) -> Vec<usize> {
    (0..text.len()).filter(|&at| is_letter(text, at)).collect()
}

fn letters(text: &[char]) -> String {
    places(text).into_iter().map(|at| text[at]).collect()
}

/// Each stem with its ending, in the order of the rules. `unlisted` is the ending to try as "anything".
fn forms(secret: &str, unlisted: &str) -> Vec<(String, String)> {
    let (body, last) = secret.split_at(secret.len() - 1);
    let doubled = format!("{secret}{last}");
    let mut forms = Vec::new();
    let mut add = |fits: bool, stem: &str, endings: &[&str]| {
        let endings = endings.iter().filter(|_| fits);
        forms.extend(endings.map(|&ending| (stem.to_owned(), ending.to_owned())));
    };
    let takes_es = ["s", "x", "z", "ch", "sh", "o"].map(|end| secret.ends_with(end));
    let keeps_a_vowel = body.len() > 1 && body.contains(|c| "aeiouy".contains(c));
    add(true, secret, &[""]);
    add(last != "s", secret, &["s"]);
    add(takes_es.contains(&true), secret, &["es"]);
    add(true, secret, &TENSES_AND_DEGREES);
    add(true, &doubled, &TENSES_AND_DEGREES);
    add(last == "e" && keeps_a_vowel, body, &TENSES_AND_DEGREES);
    add(last == "y", body, &IN_PLACE_OF_Y);
    add(true, secret, &["ly"]);
    add(true, &doubled, &["y"]);
    add(secret.len() == 4, secret, &["e", "n", "y"]);
    add(
        secret.len() == 4 && unlisted.len() >= 3,
        secret,
        &[unlisted],
    );
    add(secret.len() >= 5, secret, &[unlisted]);
    forms.retain(|(_, ending)| match secret.len() {
        1 => ending.is_empty(),
        2 => ["", "es", "ing"].contains(&&**ending),
        _ => true,
    });
    forms
}

fn may_stand(in_clue: &[char], in_secret: &[char]) -> bool {
    in_clue.iter().all(|c| match c {
        '-' => true,
        '.' => in_secret.contains(&'.'),
        '_' | 'я' => false,
        _ => !in_secret.is_empty(),
    })
}

/// The length of the blank, if the clue starts with this secret. `bare` is its letters after any article.
fn blank_at_the_start(clue: &[char], secret: &[char], bare: &str) -> Option<usize> {
    let (found, wanted) = (places(clue), places(secret));
    if found.first() != Some(&0) || found.len() < wanted.len() {
        return None;
    }
    let gaps_fit = found
        .windows(2)
        .zip(wanted.windows(2))
        .all(|(found, wanted)| {
            may_stand(
                &clue[found[0] + 1..found[1]],
                &secret[wanted[0] + 1..wanted[1]],
            )
        });
    let goes_on = |at| is_letter(clue, at) && (clue[at] != '\'' || clue[at + 1] == 't');
    let end = (found[wanted.len() - 1] + 1..=clue.len()).find(|&at| !goes_on(at))?;
    let word: String = found
        .iter()
        .filter(|&&at| at < end)
        .map(|&at| clue[at])
        .collect();

    let all = letters(secret);
    let article = all.strip_suffix(bare)?;
    let mut forms = forms(bare, &word[all.len()..]).into_iter();
    let (stem, _) = forms.find(|(stem, ending)| word == format!("{article}{stem}{ending}"))?;
    gaps_fit.then(|| found[article.len() + stem.len() - 1] + 1)
}

/// Blanks the first word that is the secret, and starts again on what follows.
fn slowly_blanked(secret: &str, written: &str) -> String {
    let (whole, clue) = (plain(secret), plain(written));
    let lower = secret.to_lowercase();
    let article = ARTICLES
        .into_iter()
        .find(|article| lower.starts_with(article));
    let bare = &whole[article.map_or(0, str::len)..];
    let bare_letters = letters(bare);

    for start in (0..clue.len()).filter(|&at| at == 0 || !clue[at - 1].is_ascii_lowercase()) {
        let has_un = bare_letters.len() >= 4 && clue[start..].starts_with(&['u', 'n']);
        let tries = [(start, &*whole), (start, bare), (start + 2, bare)];
        for &(from, secret) in &tries[..if has_un { 3 } else { 2 }] {
            if clue[..start].ends_with(&['2']) && secret[0] != '2' {
                continue;
            }
            if let Some(len) = blank_at_the_start(&clue[from..], secret, &bare_letters) {
                let before: String = written.chars().take(from).collect();
                let after: String = written.chars().skip(from + len).collect();
                return format!("{before}____{}", slowly_blanked(&lower, &after));
            }
        }
    }
    written.into()
}

/// An article, and the rest of a secret. Its few letters are those that the rules name.
fn any_secret() -> impl Strategy<Value = (&'static str, String)> {
    let letters = || "[aeéyostxh]{1,3}(ch|e|y)?";
    let article = prop_oneof![4 => Just(""), 1 => select(&ARTICLES)];
    let first = ("(2 ?){0,1}", 0..8, letters()).prop_map(|(digit, one_in_eight, letters)| {
        if one_in_eight == 0 {
            digit + &letters
        } else {
            letters
        }
    });
    let more = vec((select(&SIGNS), letters()), 0..2);
    (article, first, more).prop_map(|(article, first, more)| {
        let more = more
            .into_iter()
            .flat_map(|(sign, letters)| [sign.to_owned(), letters]);
        (article, first + &more.collect::<String>())
    })
}

/// A word that is like the secret: right or wrong in its start, its last letter, its signs and its ending.
fn any_word_like(article: &'static str, rest: &str) -> impl Strategy<Value = String> + use<> {
    let (body, last) = rest.split_at(rest.char_indices().last().unwrap().0);
    let stems = vec![
        rest.into(),
        rest.into(),
        body.into(),
        format!("{rest}{last}"),
    ];
    let others = [
        "", "", "", "s", "es", "ly", "y", "e", "n", "k", "ts", "ings", "'s", "'t", "n't",
    ];
    let endings = [&TENSES_AND_DEGREES[..], &IN_PLACE_OF_Y, &others].concat();
    let starts = vec!["", "", "", "", article, article, "un", "n"];
    let slip =
        proptest::option::weighted(0.3, (any::<prop::sample::Index>(), 0..2_usize, any_sign()));
    let parts = (
        select(starts),
        select(stems),
        select(endings),
        slip,
        any::<bool>(),
    );
    parts.prop_map(
        |(start, stem, ending, slip, is_loud): (_, String, _, _, _)| {
            let mut word: Vec<char> = format!("{start}{stem}{ending}.").chars().collect();
            if let Some((at, replaced, sign)) = slip {
                let at = at.index(word.len());
                word.splice(at..at + replaced, sign.chars());
            }
            word.pop();
            let word = String::from_iter(word);
            if is_loud {
                word.replace('é', "e").to_ascii_uppercase()
            } else {
                word
            }
        },
    )
}

fn any_sign() -> impl Strategy<Value = &'static str> {
    select([&SIGNS[..], &FOREIGN, &[""]].concat())
}

fn any_secret_and_clue() -> impl Strategy<Value = (String, String)> {
    any_secret().prop_flat_map(|(article, rest)| {
        let words = vec((any_word_like(article, &rest), any_sign()), 1..5);
        let clue =
            words.prop_map(|words| words.into_iter().map(|(word, sign)| word + sign).collect());
        (Just(format!("{article}{rest}")), clue)
    })
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn blanking_agrees_with_its_slow_twin((secret, words) in any_secret_and_clue()) {
        // No secret has a W, so this word is left, and the clue is never dropped.
        let clue = format!("W: {words}");
        let expected = slowly_blanked(&secret, &clue);
        prop_assert_eq!(phrase(&secret).blanked_in(&clue), Some(expected.into()));
    }
}
