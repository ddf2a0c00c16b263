//! All that is found while a file is read: its entries, its titles, and what its author is to be told.

use super::{
    layout::Role,
    limits::MAX_SKIPPED_CHARS,
    record::Record,
    report::{Guess, Guesses, SkipReason, Skipped},
    review::{Review, has_a_sign},
    scan::{Line, is_spreadsheet_error, line_of},
    store::{Secret, Store, Stored},
};
use crate::words::tidy::one_line;

pub struct Findings<S> {
    pub store: Store<S>,
    pub review: Review,
    pub skipped: Skipped,
    /// The lines that were left out in silence, each safe for a terminal.
    pub titles: Vec<String>,
    pub guesses: Guesses,
}

impl<S: Secret> Findings<S> {
    pub fn new(file: &str) -> Self {
        Self {
            store: Store::for_file(file),
            review: Review::default(),
            skipped: Skipped::default(),
            titles: Vec::new(),
            guesses: Guesses::default(),
        }
    }

    /// Stores a record and reviews it, or notes why it is skipped. A record that has no line is looked
    /// for in `json`.
    pub fn take(&mut self, record: &Record<'_>, json: &str) {
        let line = || record.line.unwrap_or_else(|| line_of(record.written, json));
        if is_spreadsheet_error(record.clue) {
            self.skipped
                .push(line, record.clue, SkipReason::SpreadsheetError);
        }
        let guess = match self.store.add(record) {
            Ok(Stored::Word) => self.review.note(record, false),
            Ok(Stored::Phrase) => self.review.note(record, has_a_sign(record.text)),
            Ok(Stored::Merged) => Some(Guess::Merged),
            Err(reason) => return self.skipped.push(line, record.written, reason),
        };
        if let Some(guess) = guess {
            self.guesses.name(guess, line, record.written, None);
        }
    }

    /// Notes a line that is a title, or is skipped.
    pub fn leave_out(&mut self, line: &Line<'_>, role: Role) {
        if let Role::Skipped(reason) = role {
            return self.skipped.push(|| line.number, &line.text, reason);
        }
        let start: String = line.text.chars().take(MAX_SKIPPED_CHARS).collect();
        let title = one_line(&start, usize::MAX).unwrap_or_default();
        self.titles.push(title.into());
    }

    /// Ends the review. The guesses about the whole list are shown by its first entry.
    pub fn conclude(&mut self, guesses: &[Guess], json: &str) {
        let first = self.review.example();
        let about_the_list = guesses.iter().filter_map(|&guess| Some((guess, first?)));
        for (guess, entry) in about_the_list.chain(self.review.finish()) {
            let line = || entry.line.unwrap_or_else(|| line_of(&entry.text, json));
            let beside = match guess {
                Guess::OneToAHeading => ("under", &*entry.heading),
                _ => ("with the clue", &*entry.clue),
            };
            self.guesses.name(guess, line, &entry.text, Some(beside));
        }
    }
}
