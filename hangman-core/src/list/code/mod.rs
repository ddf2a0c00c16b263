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
        let yaml = json::first_key_of_yaml(first_lines);
        let (line_of_a_key, cause) = match &array {
            Some(array) => (
                yaml.or_else(|| array.first_key_of_objects()),
                json_error.to_string(),
            ),
            None => (yaml, String::new()),
        };
        if let Some(line) = line_of_a_key {
            return Err(ListError::NotJson { line, cause });
        }
        Ok(array.map(Self::Array))
    }

    /// Whether a key such as "word" says what the entries are, as a header would.
    pub fn names_a_word(&self) -> bool {
        matches!(self, Self::Json(tree) if tree.root().names_a_word())
    }

    /// It frees the tree of JSON, which takes more memory than the list.
    pub fn read(self, collector: &mut Collector<'_, impl Secret>) -> Result<(), ListError> {
        match self {
            Self::Json(tree) => json::read(tree.root(), collector)?,
            Self::Array(array) => array.read(collector),
        }
        Ok(())
    }
}
