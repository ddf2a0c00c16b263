//! What comes along when text is typed or pasted: stray white space, and invisible characters.

use core::iter;

/// Drops white space at both ends, and makes each run of it within one space.
pub fn single_spaced(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let mut chars = chars.skip_while(|c| c.is_whitespace()).peekable();
    iter::from_fn(move || match chars.next()? {
        c if c.is_whitespace() => {
            while chars.next_if(|c| c.is_whitespace()).is_some() {}
            chars.peek().map(|_| ' ')
        }
        c => Some(c),
    })
}

/// The ASCII apostrophe or hyphen that this character stands for, if it does.
pub fn straightened(c: char) -> char {
    match c {
        // Single quotes, the letters that stand for a glottal stop, and what is typed in their place.
        '‘'..='‛' | 'ʻ'..='ʿ' | 'Ꞌ' | 'ꞌ' | '´' | 'ʹ' | '′' | '＇' => '\'',
        '\u{2010}' | '\u{2011}' => '-',
        _ => c,
    }
}

/// Whether Unicode says to draw nothing for this character (`Default_Ignorable_Code_Point`), or it
/// is one of the three unseen signs that frame an annotation, U+FFF9 to U+FFFB.
pub fn is_invisible(c: char) -> bool {
    shapes_its_neighbours(c)
        || matches!(
            c,
            '\u{AD}'
                | '\u{61C}'
                | '\u{115F}'..='\u{1160}'
                | '\u{17B4}'..='\u{17B5}'
                | '\u{200B}'..='\u{200F}'
                | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{206F}'
                | '\u{3164}'
                | '\u{FEFF}'
                | '\u{FFA0}'
                | '\u{FFF0}'..='\u{FFFB}'
                | '\u{1BCA0}'..='\u{1BCA3}'
                | '\u{1D173}'..='\u{1D17A}'
                | '\u{E0000}'..='\u{E0FFF}'
        )
}

/// The joiners and variation selectors, which emoji and scripts such as Persian and Mongolian need.
fn shapes_its_neighbours(c: char) -> bool {
    matches!(
        c,
        '\u{34F}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200C}'..='\u{200D}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{E0100}'..='\u{E01EF}'
    )
}

/// A clue or a name on one line, with its accents composed, and nothing in it that would steer a
/// terminal. `None` if it then has more than `max_chars`.
#[cfg(feature = "wordlist")]
pub fn one_line(text: &str, max_chars: usize) -> Option<alloc::borrow::Cow<'_, str>> {
    use unicode_normalization::UnicodeNormalization;

    // Most clues are ASCII words between single spaces, and need no tidying.
    let is_printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let has_two_spaces = text.as_bytes().windows(2).any(|two| two == b"  ");
    if is_printable && !has_two_spaces && text.trim_ascii().len() == text.len() {
        return (text.len() <= max_chars).then(|| text.into());
    }
    let printable = text.chars().filter_map(|c| match c {
        // These begin or end a run of text in another direction, so they stand between words.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => Some(' '),
        _ if c.is_control() => Some(' '),
        _ if is_invisible(c) && !shapes_its_neighbours(c) => None,
        _ => Some(c),
    });
    let mut chars = single_spaced(printable).stream_safe().nfc();
    let tidy = chars.by_ref().take(max_chars).collect();
    chars.next().is_none().then_some(tidy)
}

/// An entry spelt as a word is, as far as that can be done. It stops once the text is surely too long
/// for a word.
#[cfg(feature = "wordlist")]
pub fn folded(entry: &str) -> alloc::string::String {
    use unicode_normalization::char::{decompose_canonical, is_combining_mark};

    let mut folded = alloc::string::String::new();
    for c in single_spaced(entry.chars().filter(|&c| !is_invisible(c))) {
        if folded.len() > 4 * crate::Word::MAX_LEN {
            break;
        }
        decompose_canonical(c, |part| match part {
            'ẞ' => folded.push_str("SS"),
            _ if is_combining_mark(part) => {}
            // Capitals turn ß into SS, and the ligature ﬁ into FI.
            _ => folded.extend(straightened(part).to_uppercase()),
        });
    }
    folded
}
