//! One reader for each form of list. Each hands over a record for every entry that it finds.

pub mod array;
pub mod json;
pub mod pairs;
pub mod plain;
pub mod table;

use array::Array;
use json::Json;
use pairs::Pairs;
use plain::Plain;
use table::Table;

use super::{ListError, collect::Record};

pub enum Form<'a> {
    /// `[{"word": "otter", "hint": "swims"}]`
    Json(Json),
    /// Rows under `word,clue`, or two columns with a tab between them.
    Table(Table<'a>),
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
            Self::Array(array) => array.read(take),
            Self::Pairs(pairs) => pairs.read(take),
            Self::Plain(plain) => plain.read(take),
        }
        Ok(())
    }
}
