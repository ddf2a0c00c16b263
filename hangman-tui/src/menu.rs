//! The menu of what to deal from.

use hangman_core::{Series, console::WordBank};

use crate::lesson::Source;

pub struct Menu {
    /// Each source, with its number of entries.
    pub rows: Vec<(Source, usize)>,
    pub selected: usize,
}

impl Menu {
    /// `entry_count` is the size of the whole list, since the bank may be narrowed to one category.
    pub fn new(bank: &WordBank, entry_count: usize, series: &Series, chosen: &Source) -> Self {
        let mut rows = vec![
            (Source::All, entry_count),
            (Source::Missed, series.missed().len()),
        ];
        rows.extend(
            bank.categories()
                .iter()
                .map(|category| (Source::Category(category.name().into()), category.count())),
        );
        let selected = rows
            .iter()
            .position(|(source, _)| source == chosen)
            .unwrap_or(0);
        Self { rows, selected }
    }

    /// Moves the selection up or down, as far as there are rows.
    pub fn step(&mut self, rows: isize) {
        self.selected = self
            .selected
            .saturating_add_signed(rows)
            .min(self.rows.len() - 1);
    }
}
