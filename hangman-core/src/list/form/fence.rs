//! A list in a Markdown fence, with prose around it, as a chat gives it.

use crate::list::{
    limits::MAX_TITLE_LINES,
    text::{Lines, Listing, SEPARATORS, is_fence},
};

/// The lines in the text's one fence, if they are a list and the rest is prose: a few lines that each
/// start with a capital and stand alone, such as `Have fun!`.
pub fn list_in_prose<'a>(lines: &Lines<'a>) -> Option<Lines<'a>> {
    if !lines.have_any(&['`', '~']) {
        return None;
    }
    let mut fences = lines.clone().filter(|line| is_fence(line.text));
    let (Some(opening), Some(closing), None) = (fences.next(), fences.next(), fences.next()) else {
        return None;
    };
    let mut inside = Lines::starting_at(opening);
    inside.next();
    inside.rest = &inside.rest[..inside.rest.len() - closing.onwards.len()];
    let is_list = inside.clone().nth(1).is_some() || inside.have_any(&SEPARATORS);

    let rows = Listing::of(lines.clone()).rows();
    let outside = rows.filter(|row| !(opening.number..closing.number).contains(&row.number));
    let prose: Vec<_> = outside.take(MAX_TITLE_LINES + 1).collect();
    let is_prose = prose.len() <= MAX_TITLE_LINES
        && prose
            .iter()
            .all(|row| row.text.starts_with(char::is_uppercase))
        && prose.is_sorted_by(|row, next| row.number + 1 < next.number);
    // With no prose, `Birds:` above the fence still heads its lines.
    let is_code = inside.rest.trim_start().starts_with(['[', '{']);
    (is_prose && (is_code || (is_list && !prose.is_empty()))).then_some(inside)
}
