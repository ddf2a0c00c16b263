//! What may stand before an entry: a bullet, a number or a letter.

use super::cells::{is_digit, is_in_a_number};

pub const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '●', '·', '–', '—'];
/// These open or divide text, and so are no bullets.
const NO_BULLETS: &str = "\"'`“‘„«([{<|,;&#¿¡";
const CHECK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelKind {
    /// `- otter`, `•otter` or `[x] otter`, which can be nothing else.
    Bullet,
    /// `-otter`, which may as well be a suffix or `*NSYNC`.
    TightBullet,
    /// Any other signs before white space, as in `☐ otter`, and Word's `o⇥otter`.
    Symbol,
    /// `3. otter` or `(3) otter`
    Number,
    /// `3,otter`, `3⇥otter` or `3 - otter`, whose number may be a column or a clue.
    LooseNumber,
    /// `3 otter` or `3: otter`, whose number may belong to the entry, as in `12 Herons`.
    BareNumber,
    /// `c) otter` or `iv. otter`
    Letter,
    /// `C. Otter` or `E. coli`, whose letter may as well be an initial.
    Initial,
}

#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub kind: LabelKind,
    /// Where it comes in its run: 3 for `3.` and for `c)`. It is 0 for a bullet, and for `ii.` and above.
    pub place: u64,
    /// The line without the label.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let unbracketed = line.strip_prefix(['(', '#']).unwrap_or(line);
        let (kind, place, rest) = number(unbracketed)
            .or_else(|| letter(unbracketed))
            .or_else(|| bullet(line).map(|(kind, rest)| (kind, 0, rest)))?;
        // An item may have kept the bullet of the level above it, or have a check box.
        let rest = without_bullet(rest.trim_start());
        Some(Self { kind, place, rest })
    }

    /// Whether it is an initial that no name follows, as in `E. coli` and `B. otter`.
    pub fn is_a_doubtful_initial(self) -> bool {
        self.kind == LabelKind::Initial && !self.rest.starts_with(char::is_uppercase)
    }
}

/// A cell without a label that cannot well be a part of its entry.
pub fn without_a_sure_label(cell: &str) -> &str {
    use LabelKind::{Bullet, Letter, Number, Symbol};
    match Label::of(cell) {
        Some(label) if matches!(label.kind, Bullet | Symbol | Number | Letter) => label.rest,
        _ => cell,
    }
}

/// The line without a bullet that can be nothing else.
#[inline]
pub fn without_bullet(line: &str) -> &str {
    // Most lines start with a letter, and are let through at once.
    let may_be_a_bullet = |c: char| !c.is_ascii_alphabetic() && (c == '[' || BULLETS.contains(&c));
    if !line.starts_with(may_be_a_bullet) {
        return line;
    }
    match bullet(line) {
        Some((LabelKind::Bullet, rest)) => rest.trim_start(),
        _ => line,
    }
}

fn bullet(line: &str) -> Option<(LabelKind, &str)> {
    if line.starts_with(char::is_alphanumeric) {
        return Some((LabelKind::Symbol, line.strip_prefix("o\t")?));
    }
    if let Some(rest) = CHECK_BOXES.iter().find_map(|sign| line.strip_prefix(sign))
        && rest.starts_with(char::is_whitespace)
    {
        return Some((LabelKind::Bullet, rest));
    }
    let is_sign = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !NO_BULLETS.contains(c);
    let after_signs = line.strip_prefix(is_sign)?.trim_start_matches(is_sign);
    Some(match line.strip_prefix(BULLETS) {
        Some(rest) if rest.starts_with(char::is_whitespace) => (LabelKind::Bullet, rest),
        _ if after_signs.starts_with(char::is_whitespace) => (LabelKind::Symbol, after_signs),
        Some(rest) if line.starts_with(['-', '*', '+']) => (LabelKind::TightBullet, rest),
        rest => (LabelKind::Bullet, rest?),
    })
}

fn number(line: &str) -> Option<(LabelKind, u64, &str)> {
    let after = line.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let len = line.len() - after.len();
    let place = line[..len].parse().ok()?;
    let spaced = after.trim_start_matches(' ');
    let (kind, rest) =
        if let Some(rest) = after.strip_prefix(".)").or(after.strip_prefix(['.', ')'])) {
            (LabelKind::Number, rest.trim_start_matches([',', ';']))
        } else if let Some(rest) = spaced
            .strip_prefix([',', ';', '\t'])
            .or(spaced.strip_prefix("- "))
        {
            (LabelKind::LooseNumber, rest)
        } else {
            (LabelKind::BareNumber, after.strip_prefix([' ', ':', '-'])?)
        };
    // `3.14` and `20,000` have no label.
    let is_in_a_decimal = kind == LabelKind::Number && rest.starts_with(is_digit);
    (!is_in_a_decimal && !is_in_a_number(line, len)).then_some((kind, place, rest))
}

fn letter(line: &str) -> Option<(LabelKind, u64, &str)> {
    let after = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let has_a_point = after.starts_with(". ") || after.starts_with(".\t");
    let rest = after
        .strip_prefix(')')
        .or(after.strip_prefix('.').filter(|_| has_a_point))?;
    let name = &line.as_bytes()[..line.len() - after.len()];
    let is_roman = |letter: &u8| b"ivx".contains(&letter.to_ascii_lowercase());
    let place = match name {
        [b'i' | b'I'] => 1,
        [letter] => letter.to_ascii_lowercase() - b'a' + 1,
        [_, _, ..] if name.iter().all(is_roman) => 0,
        _ => return None,
    };
    let kind = if name.len() == 1 && has_a_point && name[0].is_ascii_uppercase() {
        LabelKind::Initial
    } else {
        LabelKind::Letter
    };
    (!rest.is_empty()).then_some((kind, place.into(), rest))
}
