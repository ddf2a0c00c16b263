//! Reading a page in one pass, as its [`Layout`] says.

mod rows;

use rows::Rows;

use super::{
    findings::Collector,
    layout::{Layout, Role, Split},
    limits::MAX_FOOT_BYTES,
    record::{Record, Unused},
    report::{DoubtKind, ListError, UnusedKind},
    scan::{Line, Lines, heading_level, heading_name, names::category_of, without_bullet},
    store::Secret,
};

pub fn read<'a>(
    lines: Lines<'a>,
    layout: &Layout,
    collector: &mut Collector<'a, impl Secret>,
) -> Result<(), ListError> {
    let mut page = Page {
        layout,
        rows: Rows::new(layout, collector),
        category: layout.header.deck.clone(),
        empty_heading: None,
        foot_start: lines.text().len().saturating_sub(MAX_FOOT_BYTES),
    };
    let mut waiting: Option<Line<'a>> = None;
    for next in lines {
        match &waiting {
            _ if layout.is_a_comment(&next) => {}
            Some(line) if page.read_line(line, Some(&next))? => waiting = None,
            _ => waiting = Some(next),
        }
    }
    if let Some(last) = waiting {
        page.read_line(&last, None)?;
    }
    page.end_the_heading(None);
    for &kind in &layout.doubts {
        collector.doubt_the_list(kind);
    }
    Ok(())
}

struct Page<'p, 'a, S> {
    layout: &'p Layout,
    rows: Rows<'p, 'a, S>,
    /// The name of the last heading, or nothing.
    category: String,
    /// Among pairs, the last heading while it has no entry.
    empty_heading: Option<Line<'a>>,
    /// The offset from which a line may be a part of a footer.
    foot_start: usize,
}

impl<'a, S: Secret> Page<'_, 'a, S> {
    /// It returns whether the next line was read too, as this one's clue.
    fn read_line(&mut self, line: &Line<'a>, next: Option<&Line<'_>>) -> Result<bool, ListError> {
        let layout = self.layout;
        match layout.role(line, next) {
            Role::Entry(doubt) => {
                let below = next.filter(|next| layout.is_the_clue_of(line, next));
                let category = [&*self.category];
                let mut row = Record {
                    clue: below.map_or("", |line| without_bullet(&line.text)),
                    categories: if self.category.is_empty() {
                        &[]
                    } else {
                        &category
                    },
                    is_at_the_foot: line.offset >= self.foot_start
                        || (next.is_none() && line.written.len() <= MAX_FOOT_BYTES),
                    doubt,
                    ..Record::new(layout.form.labels.strip(&line.text), Some(line.number))
                };
                self.rows.read(line, &mut row)?;
                self.empty_heading = None;
                return Ok(below.is_some());
            }
            Role::Heading(doubt) => self.read_heading(line, doubt),
            // The headings of columns are read as those further down are.
            Role::Header if matches!(layout.form.split, Split::ByCategory(_)) => {
                self.rows.read(line, &mut Record::default())?;
            }
            Role::Header => {}
            Role::Title => self.rows.collector.note_title(line),
            Role::Skipped(reason) => self.rows.collector.skip(line, reason),
        }
        Ok(false)
    }

    fn read_heading(&mut self, line: &Line<'a>, doubt: Option<DoubtKind>) {
        self.end_the_heading(Some(line));
        let name = heading_name(&line.text).unwrap_or(&line.text);
        category_of(name)
            .unwrap_or_default()
            .clone_into(&mut self.category);
        if let Some(doubt) = doubt {
            self.rows.collector.doubt(line, doubt);
        } else if matches!(self.layout.form.split, Split::Pair(_)) {
            self.empty_heading = Some(line.clone());
        }
    }

    /// Reports the last heading if it got no entry. `## Animals` has those of a `### Birds` under it.
    fn end_the_heading(&mut self, next: Option<&Line<'_>>) {
        if let Some(heading) = self.empty_heading.take()
            && next.is_none_or(|next| heading_level(&next.text) <= heading_level(&heading.text))
        {
            let unused = Unused::new(UnusedKind::Heading, &heading.text, Some(heading.number));
            self.rows.collector.note_unused(&unused);
        }
    }
}
