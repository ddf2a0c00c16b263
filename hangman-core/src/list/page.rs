//! Reading a page in one pass, as its [`Layout`] says.

use std::rc::Rc;

use super::{
    findings::Collector,
    layout::{Layout, Role, Split},
    record::Record,
    report::{DoubtKind, ListError, SkipReason},
    scan::names::category_of,
    scan::{
        Divider, Line, Lines, Separator, heading_name, inside_quotes, opening_quote, split_count,
        split_note, tight_separator, unquoted, without_a_sure_label, without_bullet,
        without_markdown,
    },
    store::Secret,
};

pub fn read(
    lines: Lines<'_>,
    layout: &Layout,
    collector: &mut Collector<'_, impl Secret>,
) -> Result<(), ListError> {
    let mut page = Page {
        layout,
        collector,
        headings: Vec::new(),
    };
    let mut category = layout.header.deck.clone();
    let mut waiting: Option<Line<'_>> = None;
    for next in lines {
        match &waiting {
            _ if layout.is_a_comment(&next) => {}
            Some(line) if page.read_line(line, Some(&next), &mut category)? => waiting = None,
            _ => waiting = Some(next),
        }
    }
    if let Some(last) = waiting {
        page.read_line(&last, None, &mut category)?;
    }
    for &kind in &layout.doubts {
        collector.doubt_the_list(kind);
    }
    Ok(())
}

struct Page<'p, 'a, S> {
    layout: &'p Layout,
    collector: &'p mut Collector<'a, S>,
    /// The name of the last heading in each column, if each is a category.
    headings: Vec<Rc<str>>,
}

impl<S: Secret> Page<'_, '_, S> {
    /// `category` is the name of the last heading, or nothing. It returns whether the next line was read
    /// too, as this one's clue.
    fn read_line(
        &mut self,
        line: &Line<'_>,
        next: Option<&Line<'_>>,
        category: &mut String,
    ) -> Result<bool, ListError> {
        let layout = self.layout;
        match layout.role(line, next) {
            Role::Entry(doubt) => {
                let below = next.filter(|next| layout.is_the_clue_of(line, next));
                let mut row = Record {
                    clue: below.map_or("", |line| without_bullet(&line.text)),
                    categories: if category.is_empty() {
                        &[]
                    } else {
                        &[category]
                    },
                    is_at_the_foot: next.is_none(),
                    doubt,
                    ..Record::new(layout.form.labels.strip(&line.text), Some(line.number))
                };
                self.read_row(line, &mut row)?;
                return Ok(below.is_some());
            }
            Role::Heading(doubt) => {
                let name = heading_name(&line.text).unwrap_or(&line.text);
                category_of(name).unwrap_or_default().clone_into(category);
                if let Some(doubt) = doubt {
                    self.collector.doubt(line, doubt);
                }
            }
            // The headings of columns are read as those further down are.
            Role::Header if matches!(layout.form.split, Split::ByCategory(_)) => {
                self.read_row(line, &mut Record::default())?;
            }
            Role::Header => {}
            Role::Title => self.collector.note_title(line),
            Role::Skipped(reason) => self.collector.skip(line, reason),
        }
        Ok(false)
    }

    /// `row` has the line as one entry, without its label.
    fn read_row<'r>(&mut self, line: &Line<'r>, row: &mut Record<'r>) -> Result<(), ListError> {
        let (layout, text) = (self.layout, row.text);
        let is_csv = matches!(
            layout.form.split,
            Split::Whole | Split::Table(Separator::Csv(_))
        );
        row.allows_markup = layout.columns.word_name.is_some() && is_csv;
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
            Split::Cells => Separator::Any
                .cells(text)
                .for_each(|cell| self.give(cell.trim(), row)),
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
            allows_markup: true,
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
            allows_markup: row.allows_markup || quoted.is_some(),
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
