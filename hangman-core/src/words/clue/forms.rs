//! The other forms in which a clue may have its secret: with an ending, after `un`, or with no article.
//!
//! All text here is in capitals. The endings are those of English.

/// A shorter secret starts too many other words, as CAT starts "category".
const FEWEST_LETTERS_OF_A_STEM: usize = 4;
/// No rule of [`ending`] reads more of a word than so many letters.
pub const LONGEST_TAIL: usize = 6;
const LONGEST_ARTICLE: usize = "EINEN ".len();

/// What follows the article, if the secret starts with one.
#[inline]
pub fn without_article(secret: &[u8]) -> Option<&[u8]> {
    let mut start = secret.iter().take(LONGEST_ARTICLE);
    let last = start.position(|&byte| matches!(byte, b' ' | b'\''))?;
    let (first_word, rest) = secret.split_at(last + 1);
    is_an_article(first_word).then_some(rest)
}

/// The `to` of a verb, and the articles of English, Spanish, Portuguese, French and German, each with
/// what ends it. A search of a list of them would slow the reading of every table with clues.
#[rustfmt::skip]
const fn is_an_article(word: &[u8]) -> bool {
    matches!(
        word,
        b"TO " | b"A " | b"AN " | b"THE "
        | b"EL " | b"LA " | b"LO " | b"LOS " | b"LAS " | b"UN " | b"UNA " | b"UNOS " | b"UNAS "
        | b"O " | b"OS " | b"AS " | b"UM " | b"UMA " | b"UNS " | b"UMAS "
        | b"LE " | b"LES " | b"L'" | b"UNE " | b"DU " | b"DES "
        | b"DER " | b"DIE " | b"DAS " | b"DEN " | b"DEM "
        | b"EIN " | b"EINE " | b"EINEN " | b"EINEM " | b"EINER " | b"EINES "
    )
}

/// Whether a secret with these keys may have `un` before it.
pub const fn takes_un(secret: &str) -> bool {
    secret.len() >= FEWEST_LETTERS_OF_A_STEM
}

/// The ending that a word adds to a secret with these keys: empty for the secret itself, and `None` for
/// another word.
///
/// The word is known to agree with the secret up to that one's last letter, and `tail` is the rest of
/// it. So for SIT, "sitting" has the tail TTING, and the ending ING.
pub fn ending<'a>(secret: &str, tail: &'a str) -> Option<&'a str> {
    let listed = listed_ending(secret, tail);
    let any = tail.strip_prefix(&secret[secret.len() - 1..]);
    match secret.len() {
        1 => listed.filter(|ending| ending.is_empty()),
        2 => listed.filter(|&ending| matches!(ending, "" | "ES" | "ING")),
        3 => listed,
        // One or two other letters mostly make another word, as in "think" and "starts".
        FEWEST_LETTERS_OF_A_STEM => {
            listed.or(any.filter(|&ending| ending.len() >= 3 || matches!(ending, "E" | "N" | "Y")))
        }
        _ => listed.or(any),
    }
}

/// As [`ending`], by the rules of spelling alone. The first row that fits decides.
fn listed_ending<'a>(secret: &str, tail: &'a str) -> Option<&'a str> {
    const HISSES_AND_O: [&str; 6] = ["S", "X", "Z", "CH", "SH", "O"];
    const VOWELS_AND_Y: [char; 6] = ['A', 'E', 'I', 'O', 'U', 'Y'];
    const TENSES_AND_DEGREES: &[&str] = &["ED", "EN", "ER", "ERS", "EST", "ING"];

    let (body, last) = secret.split_at(secret.len() - 1);
    let takes_es = || HISSES_AND_O.iter().any(|end| secret.ends_with(end));
    // What stays must still be like the secret, or THE would be found in "thing".
    let may_lose_e = last == "E" && body.len() > 1 && body.contains(VOWELS_AND_Y);

    let after_whole = tail.strip_prefix(last);
    let after_doubled = after_whole.and_then(|rest| rest.strip_prefix(last));
    let in_place_of_e = may_lose_e.then_some(tail);
    let in_place_of_y = (last == "Y").then_some(tail);

    let one_of =
        |endings: &[&str], rest: Option<&'a str>| rest.filter(|rest| endings.contains(rest));
    one_of(&[""], after_whole)
        .or_else(|| one_of(&["S"], after_whole).filter(|_| last != "S"))
        .or_else(|| one_of(&["ES"], after_whole).filter(|_| takes_es()))
        .or_else(|| one_of(TENSES_AND_DEGREES, after_whole))
        .or_else(|| one_of(TENSES_AND_DEGREES, after_doubled))
        .or_else(|| one_of(TENSES_AND_DEGREES, in_place_of_e))
        .or_else(|| one_of(&["IES", "IED", "IER", "IEST", "ILY"], in_place_of_y))
        .or_else(|| one_of(&["LY"], after_whole))
        .or_else(|| one_of(&["Y"], after_doubled))
}
