//! A list in a Markdown fence, with prose around it, as a chat gives it.

use super::{Frame, rows::is_sentence};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::SkipReason,
    text::{Line, Lines, Listing, SEPARATORS, is_fence},
};

impl Frame {
    /// The lines in the text's one fence, if they are a list and the rest is prose: a few lines that
    /// each start with a capital and stand alone, such as `Have fun!`. Otherwise all the lines.
    pub fn take_off_prose<'a>(&mut self, lines: Lines<'a>) -> Lines<'a> {
        let Some((opening, closing)) = only_fence(&lines) else {
            return lines;
        };
        let mut inside = Lines::starting_at(opening);
        inside.next();
        inside.rest = &inside.rest[..inside.rest.len() - closing.onwards.len()];
        let is_list = inside.clone().nth(1).is_some() || inside.have_any(&SEPARATORS);
        let is_code = inside.rest.trim_start().starts_with(['[', '{']);

        let prose: Vec<_> = Listing::of(lines.clone())
            .rows()
            .filter(|row| !(opening.number..closing.number).contains(&row.number))
            .take(MAX_TITLE_LINES + 1)
            .collect();
        let is_prose = prose.len() <= MAX_TITLE_LINES
            && prose
                .iter()
                .all(|row| row.text.starts_with(char::is_uppercase))
            && prose.is_sorted_by(|row, next| row.number + 1 < next.number);
        // With no prose, `Birds:` above the fence still heads its lines.
        let has_a_frame = is_code || (is_list && !prose.is_empty());
        if !is_prose || !has_a_frame {
            return lines;
        }
        for row in prose {
            let may_go_on_with_the_list =
                row.number == closing.number + 1 && !is_sentence(row.text);
            if may_go_on_with_the_list {
                self.skip(row, SkipReason::OutsideFence);
            } else {
                self.add_title(row);
            }
        }
        inside
    }
}

/// The lines that open and close a fence, if the text has just one.
fn only_fence<'a>(lines: &Lines<'a>) -> Option<(Line<'a>, Line<'a>)> {
    if !lines.have_any(&['`', '~']) {
        return None;
    }
    let mut fences = lines.clone().filter(|line| is_fence(line.text));
    let (Some(opening), Some(closing), None) = (fences.next(), fences.next(), fences.next()) else {
        return None;
    };
    // `~~~` right under a line of text is an underline.
    let is_under_text = lines.clone().any(|line| line.number + 1 == opening.number);
    if is_under_text && opening.text.chars().all(|c| c == '~') {
        return None;
    }
    Some((opening, closing))
}
