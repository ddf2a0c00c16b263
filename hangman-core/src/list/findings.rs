//! All that is found while a file is read: its entries, its titles, and the doubts about it.

use super::{
    layout::Role,
    limits::MAX_SKIPPED_CHARS,
    record::Record,
    report::{Guess, Guesses},
    review::{Review, has_a_sign},
    scan::{Line, line_of},
    store::collect::{Collector, Secret, Stored},
};
use crate::words::tidy::one_line;

pub struct Findings<'a, S> {
    file: &'a str,
    pub store: Collector<'a, S>,
    pub review: Review,
    /// The lines that were left out in silence, each safe for a terminal.
    pub titles: Vec<String>,
    pub guesses: Guesses,
}

impl<'a, S: Secret> Findings<'a, S> {
    pub fn new(file: &'a str) -> Self {
        Self {
            file,
            store: Collector::new(file),
            review: Review::default(),
            titles: Vec::new(),
            guesses: Guesses::default(),
        }
    }

    /// Stores a record, and reviews it if it is played.
    pub fn take(&mut self, record: &Record<'_>) {
        let guess = match self.store.take(record) {
            Stored::Word => self.review.note(record, false),
            Stored::Phrase => self.review.note(record, has_a_sign(record.text)),
            Stored::Merged => Some(Guess::Merged),
            Stored::Skipped => None,
        };
        if let Some(guess) = guess {
            let line = || {
                record
                    .line
                    .unwrap_or_else(|| line_of(record.written, self.file))
            };
            self.guesses.name(guess, line, record.written, None);
        }
    }

    /// Notes a line that is a title, or is skipped.
    pub fn leave_out(&mut self, line: &Line<'_>, role: Role) {
        if let Role::Skipped(reason) = role {
            return self.take(&Record::new(&line.text, Some(line.number)).flawed(reason));
        }
        let start: String = line.text.chars().take(MAX_SKIPPED_CHARS).collect();
        self.titles
            .extend(one_line(&start, usize::MAX).map(String::from));
    }

    pub fn leave_out_each(&mut self, lines: &[(Line<'_>, Role)]) {
        for (line, role) in lines {
            self.leave_out(line, *role);
        }
    }

    /// Ends the review. The guesses about the whole list are shown by its first entry.
    pub fn conclude(&mut self, guesses: &[Guess]) {
        let first = self.review.example();
        let about_the_list = guesses.iter().filter_map(|&guess| Some((guess, first?)));
        for (guess, entry) in about_the_list.chain(self.review.finish()) {
            let line = || {
                entry
                    .line
                    .unwrap_or_else(|| line_of(&entry.text, self.file))
            };
            let beside = match guess {
                Guess::OneToAHeading => ("under", &*entry.heading),
                _ => ("with the clue", &*entry.clue),
            };
            self.guesses.name(guess, line, &entry.text, Some(beside));
        }
    }
}
