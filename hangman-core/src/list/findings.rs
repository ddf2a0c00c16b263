//! All that is found while a file is read: its entries, its titles, and what its author is to be told.

use std::mem;

use super::{
    limits::MAX_SKIPPED_CHARS,
    record::{Record, Unused},
    report::{DoubtKind, Doubts, ListError, SkipReason, Skipped, UnusedKind},
    review::{Example, Expected, Review, has_a_sign},
    scan::{Line, is_spreadsheet_error, line_of},
    store::{Secret, Store, Stored},
};
use crate::words::tidy::one_line;

pub struct Findings<S> {
    pub store: Store<S>,
    pub skipped: Skipped,
    /// The lines that were left out in silence, each safe for a terminal.
    pub titles: Vec<String>,
    pub doubts: Doubts,
}

/// Gathers the findings of one file.
pub struct Collector<'a, S> {
    file: &'a str,
    review: Review,
    findings: Findings<S>,
}

impl<'a, S: Secret> Collector<'a, S> {
    pub fn new(file: &'a str, expected: Expected, doubts: Doubts) -> Self {
        let findings = Findings {
            store: Store::for_file(file),
            skipped: Skipped::default(),
            titles: Vec::new(),
            doubts,
        };
        Self {
            file,
            review: Review::new(expected),
            findings,
        }
    }

    /// Stores a record and reviews it, or notes why it is skipped.
    pub fn take(&mut self, record: &Record<'_>) {
        let Findings {
            store,
            skipped,
            doubts,
            ..
        } = &mut self.findings;
        let line = || line_in(record.line, record.written, self.file);
        if is_spreadsheet_error(record.clue) {
            skipped.push(line, record.clue, SkipReason::SpreadsheetError);
        }
        let doubt = match store.add(record) {
            Ok(Stored::Word) => self.review.note(record, false),
            Ok(Stored::Phrase) => self.review.note(record, has_a_sign(record.text)),
            Err(reason) => return skipped.push(line, record.written, reason),
        };
        if let Some(kind) = doubt {
            doubts.name(kind, line, record.written, "");
        }
        if !store.repeats.lost_clues.is_empty() {
            self.note_lost_clues();
        }
    }

    pub fn note_unused(&mut self, unused: &Unused<'_>) {
        if !self.review.note_unused(unused) {
            return;
        }
        let line = || line_in(unused.line, unused.text, self.file);
        let kind = DoubtKind::Unused(unused.kind);
        self.findings
            .doubts
            .name(kind, line, unused.text, unused.name);
    }

    /// The store finds these only when it adds a batch of entries.
    fn note_lost_clues(&mut self) {
        for lost in mem::take(&mut self.findings.store.repeats.lost_clues) {
            let (line, secret) = (lost.line, &*lost.secret);
            if lost.lost_a_note {
                let line = || line_in(line, secret, self.file);
                self.findings
                    .doubts
                    .name(DoubtKind::Merged, line, secret, "");
            } else {
                self.note_unused(&Unused::new(UnusedKind::Clue, &lost.clue, line).under(secret));
            }
        }
    }

    pub fn skip(&mut self, line: &Line<'_>, reason: SkipReason) {
        self.findings
            .skipped
            .push(|| line.number, &line.text, reason);
    }

    pub fn note_title(&mut self, line: &Line<'_>) {
        let start: String = line.text.chars().take(MAX_SKIPPED_CHARS).collect();
        let title = one_line(&start, usize::MAX).unwrap_or_default();
        self.findings.titles.push(title.into());
    }

    pub fn doubt(&mut self, line: &Line<'_>, kind: DoubtKind) {
        self.findings
            .doubts
            .name(kind, || line.number, &line.text, "");
    }

    /// Adds a doubt about the whole list, once that is read. It is shown by the first entry.
    pub fn doubt_the_list(&mut self, kind: DoubtKind) {
        if let Some(example) = self.review.example(kind) {
            name(&mut self.findings.doubts, &example, self.file);
        }
    }

    /// Ends the review. It is an error if there is nothing to play.
    pub fn finish(mut self) -> Result<Findings<S>, ListError> {
        self.findings.store.finish();
        self.note_lost_clues();
        let Self {
            file,
            review,
            mut findings,
        } = self;
        for example in review.finish() {
            name(&mut findings.doubts, &example, file);
        }
        if findings.store.entries.secrets().is_empty() {
            let skipped = findings.skipped;
            return Err(ListError::NoWord { skipped });
        }
        Ok(findings)
    }
}

fn name(doubts: &mut Doubts, example: &Example<'_>, file: &str) {
    let line = || line_in(example.line, example.text, file);
    doubts.name(example.kind, line, example.text, example.beside);
}

/// A record of JSON has no line, so its text is looked for in the file.
fn line_in(line: Option<usize>, text: &str, file: &str) -> usize {
    line.unwrap_or_else(|| line_of(text, file))
}
