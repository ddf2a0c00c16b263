//! One reader for each form of list. Each hands over a record for every entry that it finds.

pub mod array;
pub mod columns;
pub mod json;
pub mod pairs;
pub mod plain;
pub mod table;

use array::Array;
use columns::CategoryColumns;
use json::Json;
use pairs::Pairs;
use plain::Plain;
use table::Table;

use super::{
    ListError, SkipReason,
    collect::Record,
    text::{
        cells::unbold,
        lines::{Kind, kind_of},
        listing::{Listing, without_plain_bullet},
        names::{WORD_NAMES, is_among},
    },
};

pub enum Form<'a> {
    /// `[{"word": "otter", "hint": "swims"}]`
    Json(Json),
    /// Rows under `word,clue`, or two columns with a tab between them.
    Table(Table<'a>),
    /// Rows under `Mammals:,Birds:`
    CategoryColumns(CategoryColumns<'a>),
    /// `words = ['otter', 'badger']`
    Array(Array<'a>),
    /// `otter - swims`
    Pairs(Pairs<'a>),
    /// `otter`, `1. otter` or `otter, badger`
    Plain(Plain<'a>),
}

impl Form<'_> {
    pub fn read(self, take: &mut impl FnMut(Record<'_>)) -> Result<(), ListError> {
        match self {
            Self::Json(json) => json.read(take),
            Self::Table(table) => table.read(take)?,
            Self::CategoryColumns(columns) => columns.read(take)?,
            Self::Array(array) => array.read(take),
            Self::Pairs(pairs) => pairs.read(take),
            Self::Plain(plain) => plain.read(take),
        }
        Ok(())
    }
}

/// Gives each row of a listing as one record under its heading, for a form to take apart. A note
/// among rows with bullets has a flaw.
fn for_each_row(listing: &Listing<'_>, mut visit: impl FnMut(Record<'_>)) {
    let mut category = category_of(listing.heading);
    for line in listing.source.clone() {
        match kind_of(line.text) {
            Kind::Heading(name) => category = category_of(name),
            Kind::Comment => {}
            Kind::Row => {
                let content = listing.content(line.text);
                visit(Record {
                    categories: category.as_slice(),
                    flaw: content.is_none().then_some(SkipReason::NoBullet),
                    ..Record::new(content.unwrap_or(line.text), Some(line.number))
                });
            }
        }
    }
}

/// The category that a heading or a key names. One such as `words` names none.
fn category_of(heading: &str) -> Option<&str> {
    let name = unbold(without_plain_bullet(heading.trim()));
    (!name.is_empty() && !is_among(WORD_NAMES, name)).then_some(name)
}
