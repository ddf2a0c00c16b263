//! Dividing one row of a page into records.

use std::rc::Rc;

use crate::list::{
    findings::Collector,
    layout::{Layout, Split},
    record::{Group, Markup, Record, Unused},
    report::{DoubtKind, ListError, SkipReason, UnusedKind},
    scan::{
        Divider, Label, Line, Separator, inside_quotes, names::category_of, opening_quote,
        split_count, split_note, tight_separator, unquoted, without_a_sure_label, without_bullet,
        without_markdown,
    },
    store::Secret,
};

pub struct Rows<'p, 'a, S> {
    layout: &'p Layout,
    pub collector: &'p mut Collector<'a, S>,
    /// The name of the last heading in each column, if each is a category.
    headings: Vec<Rc<str>>,
    /// How many groups of cells have been read.
    groups: u32,
}

impl<'p, 'a, S: Secret> Rows<'p, 'a, S> {
    pub const fn new(layout: &'p Layout, collector: &'p mut Collector<'a, S>) -> Self {
        Self {
            layout,
            collector,
            headings: Vec::new(),
            groups: 0,
        }
    }

    /// `row` has the line as one entry, without its label.
    #[inline]
    pub fn read<'r>(&mut self, line: &Line<'r>, row: &mut Record<'r>) -> Result<(), ListError> {
        let (layout, text) = (self.layout, row.text);
        let is_csv = matches!(
            layout.form.split,
            Split::Whole | Split::Table(Separator::Csv(_))
        );
        if layout.columns.word_name.is_some() && is_csv {
            row.markup = Markup::Played;
        }
        if line.spans_lines {
            self.note_rows_in_quotes(line);
        }
        let open_quote = || ListError::OpenQuote { line: line.number };
        match layout.form.split {
            // Under the header `word`, `Reed, Anna` is one entry, and `otter,swims` is not.
            Split::Whole if layout.header.is_known && tight_separator(text).is_some() => {
                self.skip(row, SkipReason::ExtraColumn);
            }
            // A dictionary's lines have no quotes and no notes to take off.
            Split::Whole if !layout.usual.has_notes && opening_quote(text).is_none() => {
                self.collector.take(row);
            }
            Split::Whole => self.give(text, row),
            Split::Counted => self.give(split_count(text).map_or(text, |(entry, _)| entry), row),
            Split::Cells => self.read_cells(row),
            Split::Spaces => text.split(' ').for_each(|word| self.give(word, row)),
            Split::Pair(divider) => self.read_columns(&divider.sides(text), row),
            // Prose may follow a table of Markdown.
            Split::Table(Separator::Markdown)
                if layout.header.text.starts_with('|') && !text.contains('|') =>
            {
                self.skip(row, SkipReason::NoWordCell);
            }
            Split::Table(separator) => {
                row.written = line.written;
                let cells = separator.table_cells(layout.form.labels.table_row(line));
                self.read_columns(&cells.ok_or_else(open_quote)?, row);
            }
            Split::ByCategory(separator) => {
                let cells = separator.table_cells(line.written).ok_or_else(open_quote)?;
                for (column, cell) in cells.iter().enumerate() {
                    self.read_under_a_heading(column, &without_markdown(cell), row);
                }
            }
        }
        Ok(())
    }

    /// A stray quote, such as a ditto mark, takes the rows up to the next one into its cell.
    fn note_rows_in_quotes(&mut self, line: &Line<'_>) {
        let split = self.layout.form.split;
        let written = line.written.replace("\r\n", "\n");
        for (text, number) in written.split(['\n', '\r']).zip(line.number..).skip(1) {
            let inside = text.split('"').next().unwrap_or(text);
            let is_like_a_row = match split {
                Split::Pair(_) | Split::Table(_) => split.surely_divides(inside),
                _ => inside.contains(char::is_alphabetic),
            };
            if is_like_a_row {
                self.collector
                    .note_unused(&Unused::new(UnusedKind::Row, text, Some(number)));
            }
        }
    }

    /// Each cell is an entry. Those that the line's first separator joins are a group, so `a⇥b;c⇥d` has
    /// two.
    fn read_cells(&mut self, row: &mut Record<'_>) {
        let mut first_sign = None;
        for (sign, cell) in Separator::Any.cells_with_signs(row.text) {
            first_sign = first_sign.or(sign);
            if sign.is_none() || sign != first_sign {
                self.groups += 1;
            }
            row.group = Some(Group::InALine(self.groups));
            self.give(cell.trim(), row);
        }
    }

    fn read_columns(&mut self, cells: &[impl AsRef<str>], row: &mut Record<'_>) {
        let (split, columns) = (self.layout.form.split, &self.layout.columns);
        let cell = |column: usize| cells.get(column).map_or("", AsRef::as_ref);
        // Programs quote the cells of a table, and of pairs with tabs.
        let has_quotes = matches!(split, Split::Table(_) | Split::Pair(Divider::Tab));
        let text_in = |column| match cell(column) {
            quoted if has_quotes && quoted.starts_with('"') => unquoted(quoted),
            text => text.into(),
        };
        if text_in(columns.word).is_empty() {
            return self.skip(row, SkipReason::NoWordCell);
        }
        if columns.has_stray_text(cells) {
            row.flaw = Some(match split {
                Split::Table(Separator::Markdown) => SkipReason::ExtraBar,
                _ => SkipReason::ExtraColumn,
            });
        }
        // A spreadsheet saves a category that spans several rows in the first of them alone.
        let is_merged = |&column: &usize| column < columns.word && text_in(column).is_empty();
        if columns.word_name.is_some() && columns.categories.iter().any(is_merged) {
            row.doubt = Some(DoubtKind::MergedCells);
        }

        if !self.layout.usual.has_clues_of_their_own {
            for (column, name) in &columns.unused {
                let text = text_in(*column);
                self.collector
                    .note_unused(&Unused::new(UnusedKind::Field, &text, row.line).under(name));
            }
        }

        let clue = columns.clue.map(text_in).filter(|clue| !clue.is_empty());
        let names: Vec<_> = columns.categories.iter().copied().map(text_in).collect();
        let names = row
            .categories
            .iter()
            .copied()
            .chain(names.iter().map(AsRef::as_ref));
        let row = Record {
            clue: clue.as_deref().unwrap_or(row.clue),
            categories: &names.collect::<Vec<_>>(),
            ..*row
        };
        self.give(without_bullet(&without_markdown(cell(columns.word))), &row);
    }

    /// A cell of a table in which each column is a category.
    fn read_under_a_heading(&mut self, column: usize, cell: &str, row: &Record<'_>) {
        let cell = unquoted(cell);
        if let Some(name) = cell.strip_suffix(':') {
            self.headings
                .resize(self.headings.len().max(column + 1), "".into());
            self.headings[column] = category_of(name).unwrap_or_default().into();
            return;
        }
        let heading = self.headings.get(column).cloned();
        let row = Record {
            categories: &[heading.as_deref().unwrap_or_default()],
            markup: Markup::Played,
            doubt: Label::of(&cell)
                .is_some_and(Label::is_a_doubtful_initial)
                .then_some(DoubtKind::OddCharacter),
            flaw: heading.is_none().then_some(SkipReason::ExtraColumn),
            ..*row
        };
        self.give(without_a_sure_label(&cell), &row);
    }

    fn skip(&mut self, row: &mut Record<'_>, reason: SkipReason) {
        row.flaw = Some(reason);
        self.collector.take(row);
    }

    /// Gives one entry, without its quotes or else without its note.
    #[inline]
    fn give(&mut self, written: &str, row: &Record<'_>) {
        let quoted = inside_quotes(written);
        let mut record = Record {
            text: quoted.as_deref().unwrap_or(written),
            written,
            is_quoted: quoted.is_some(),
            markup: if quoted.is_some() {
                Markup::Played
            } else {
                row.markup
            },
            may_lose_a_note: self.layout.usual.has_notes
                || self.layout.form.split == Split::Pair(Divider::Brackets),
            ..*row
        };
        if self.layout.usual.has_notes
            && let Some((entry, note)) = split_note(written)
        {
            record.text = entry;
            record.clue = if row.clue.is_empty() { note } else { row.clue };
        }
        if !record.text.is_empty() {
            self.collector.take(&record);
        }
    }
}
