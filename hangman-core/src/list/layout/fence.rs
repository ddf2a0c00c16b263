//! A list in a Markdown fence, with prose around it, as a chat gives it.
//!
//! The prose is up to four lines, which each stand alone and could be a [title]. They are
//! titles. But one right under the fence is skipped, unless it ends as a sentence does. If anything else
//! stands outside the fence, the whole file is the list.

use super::{Labels, title};
use crate::list::{
    limits::MAX_TITLE_LINES,
    report::SkipReason,
    scan::{Below, Line, Lines, Mark, SEPARATORS, has_a_stop, is_fence},
};

pub struct Fence<'a> {
    pub inside: Lines<'a>,
    /// Each line, with the reason to skip it if it is no title.
    pub prose: Vec<(Line<'a>, Option<SkipReason>)>,
}

impl<'a> Fence<'a> {
    /// The one fence of a text that starts with these lines.
    pub fn find(first_lines: &[Line<'a>], text: &'a str) -> Option<Self> {
        let opening = first_lines.iter().position(|line| is_fence(&line.text))?;
        let (above, rest) = first_lines.split_at(opening);
        // `~~~` right under a line of text is an underline.
        if above
            .last()
            .is_some_and(|line| line.below == Below::Underline)
        {
            return None;
        }
        let first = rest.get(1)?;
        let mut lines = Lines::starting_at(first, text);
        let closing = lines.find(|line| is_fence(&line.text))?;
        let inside = Lines::starting_at(first, &text[..closing.offset]);

        let is_row = |line: &Line<'_>| !matches!(line.mark, Mark::Comment | Mark::Heading);
        let outside = above.iter().cloned().chain(lines);
        let prose: Vec<Line<'a>> = outside.filter(is_row).take(MAX_TITLE_LINES + 1).collect();
        let is_prose = prose.len() <= MAX_TITLE_LINES
            && prose
                .iter()
                .all(|line| title::may_be_a_part(line, Labels::Marks))
            && prose.is_sorted_by(|line, next| line.number + 1 < next.number);
        let is_a_list = inside.clone().nth(1).is_some() || first.text.contains(SEPARATORS);
        let is_code = first.text.starts_with(['[', '{']);
        // With no prose, `Birds:` above the fence still heads its lines.
        if !is_prose || !(is_code || (is_a_list && !prose.is_empty())) {
            return None;
        }

        let with_its_flaw = |line: Line<'a>| {
            let may_be_an_entry = line.number == closing.number + 1 && !has_a_stop(&line.text);
            (line, may_be_an_entry.then_some(SkipReason::OutsideFence))
        };
        let prose = prose.into_iter().map(with_its_flaw).collect();
        Some(Self { inside, prose })
    }
}
