//! Deciding what form a file has. Each form has a reader of its own, in a module below.

// One for each form.
mod array;
mod json;
mod pairs;
mod plain;
mod table;

// What they share.
mod cells;
mod columns;
mod header;
mod lines;
mod listing;
mod names;
mod repeats;
mod rows;

use array::Array;
use header::Header;
use json::Json;
use listing::Listing;
use pairs::{Divider, Pairs};
use table::Table;

use super::{Collector, ListError, Secret};

pub enum Form<'a> {
    /// `[{"word": "otter", "hint": "swims"}]`
    Json(Json<'a>),
    /// Rows under `word,clue`, or two columns with a tab between them.
    Table(Table<'a>),
    /// `words = ['otter', 'badger']`
    Array(Array<'a>),
    /// `otter - swims`
    Pairs(Pairs<'a>),
    /// `otter`, `1. otter` or `otter, badger`
    Plain(Listing<'a>),
}

impl<'a> Form<'a> {
    /// The first form that fits, from the most to the least plainly marked. It is an error if the
    /// text fits one in which the secrets cannot be told from the clues.
    pub fn of(text: &'a str) -> Result<Self, ListError> {
        let json_error = match Json::parse(text) {
            Ok(json) => return json.refuse_unnamed_fields().map(|()| Self::Json(json)),
            Err(error) => error,
        };
        if let Some(header) = Header::find(text) {
            return Table::under(&header).map(Self::Table);
        }
        if let Some(array) = Array::find(text) {
            array.refuse_keys(&json_error)?;
            return Ok(Self::Array(array));
        }
        let listing = Listing::new(text);
        let Some(pairs) = Pairs::find(&listing) else {
            columns::refuse_unnamed_columns(&listing)?;
            return Ok(Self::Plain(listing));
        };
        pairs.refuse_categories()?;
        Ok(match pairs.divider {
            // Programs export these, and quote their cells as in any table.
            Divider::Tab => Self::Table(Table::of_pairs(listing)),
            _ => Self::Pairs(pairs),
        })
    }

    pub fn read(self, collector: &mut Collector<impl Secret>) -> Result<(), ListError> {
        match self {
            Self::Json(json) => json.read(collector),
            Self::Table(table) => table.read(collector)?,
            Self::Array(array) => array.read(collector),
            Self::Pairs(pairs) => pairs.read(collector),
            Self::Plain(listing) => plain::read(&listing, collector),
        }
        Ok(())
    }
}
