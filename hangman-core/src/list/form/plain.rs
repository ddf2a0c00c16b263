//! A list of entries with no clues: one or more on each line.

use super::for_each_row;
use crate::list::{
    collect::Record,
    text::{
        cells::{Split, bare},
        listing::Listing,
    },
};

pub struct Plain<'a> {
    pub listing: Listing<'a>,
    pub split: Split,
}

impl Plain<'_> {
    pub fn read(&self, take: &mut impl FnMut(Record<'_>)) {
        for_each_row(&self.listing, |row| {
            if row.flaw.is_some() {
                return take(row);
            }
            for cell in self.split.cells(row.text) {
                let text = &bare(cell);
                if !text.is_empty() {
                    take(Record {
                        text,
                        written: cell,
                        ..row
                    });
                }
            }
        });
    }
}
