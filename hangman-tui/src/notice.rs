//! A text to read before the game, which scrolls if it is long.

use std::borrow::Cow;

use ratatui::layout::Size;

use crate::columns;

pub struct Notice {
    text: String,
    /// How many rows have been scrolled out of sight.
    scrolled: usize,
}

impl Notice {
    pub fn new(text: String) -> Self {
        Self { text, scrolled: 0 }
    }

    /// Scrolls up or down, as far as there are rows on a page of this size.
    pub fn scroll(&mut self, rows: isize, page: Size) {
        let max_scroll = self
            .rows(page.width)
            .len()
            .saturating_sub(page.height.into());
        self.scrolled = self
            .scrolled
            .min(max_scroll)
            .saturating_add_signed(rows)
            .min(max_scroll);
    }

    /// The rows in sight on a page of this size, and how many more there are below them.
    pub fn in_sight(&self, page: Size) -> (Vec<Cow<'_, str>>, usize) {
        let mut rows = self.rows(page.width);
        let max_scroll = rows.len().saturating_sub(page.height.into());
        let first = self.scrolled.min(max_scroll);
        (
            rows.drain(first..).take(page.height.into()).collect(),
            max_scroll - first,
        )
    }

    fn rows(&self, width: u16) -> Vec<Cow<'_, str>> {
        let options = textwrap::Options::new(width.into());
        let options = options.subsequent_indent("    ");
        let lines = self.text.lines();
        lines
            .flat_map(|line| columns::rows(line, options.clone()))
            .collect()
    }
}
