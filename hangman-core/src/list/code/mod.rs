//! Lists that are code: JSON, and arrays that were pasted from a program.

mod array;
mod json;

use array::Array;
use json::Tree;

use super::{findings::Collector, report::ListError, scan::Line, store::Secret};

pub enum Code<'a> {
    Json(Tree),
    Array(Array<'a>),
}

impl<'a> Code<'a> {
    /// The code of a text that starts with these lines. Under a header there is none. It is an error if
    /// the text has keys and values, and is not JSON.
    pub fn find(
        first_lines: &[Line<'a>],
        text: &'a str,
        has_header: bool,
    ) -> Result<Option<Self>, ListError> {
        let json_error = match json::parse(first_lines, text) {
            Ok(tree) => return Ok(Some(Self::Json(tree))),
            Err(_) if has_header => return Ok(None),
            Err(error) => error,
        };
        let array = Array::find(first_lines, text);
        let in_the_array = || array.as_ref()?.first_key_of_objects();
        if let Some(line) = json::first_key_of_yaml(first_lines).or_else(in_the_array) {
            let cause = json_error.to_string();
            return Err(ListError::NotJson { line, cause });
        }
        Ok(array.map(Self::Array))
    }

    /// Whether a key such as "word" says what the entries are, as a header would.
    pub fn names_a_word(&self) -> bool {
        matches!(self, Self::Json(tree) if tree.root().names_a_word())
    }

    pub fn read(&self, collector: &mut Collector<'_, impl Secret>) -> Result<(), ListError> {
        match self {
            Self::Json(tree) => json::read(tree.root(), collector)?,
            Self::Array(array) => array.read(collector),
        }
        Ok(())
    }
}
