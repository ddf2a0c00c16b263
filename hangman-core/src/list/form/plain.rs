//! A list of entries with no clues: one or more on each line.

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
        for line in self.listing.lines() {
            for cell in self.split.cells(line.text) {
                let text = bare(cell);
                if !text.is_empty() {
                    take(Record {
                        text: &text,
                        written: cell.trim(),
                        line: Some(line.number),
                        ..Record::default()
                    });
                }
            }
        }
    }
}
