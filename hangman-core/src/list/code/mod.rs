//! Lists that are code: JSON, and arrays that were pasted from a program.

mod array;
mod json;
mod syntax;

use array::Array;
use json::Json;
pub use syntax::opens_array;

use super::{
    record::Take,
    report::{Guess, ListError},
    scan::Line,
};

pub enum Code<'a> {
    Json(Json),
    Array(Array<'a>),
}

impl<'a> Code<'a> {
    /// The code that a text is, if it starts with these lines. Under a header there is none.
    ///
    /// # Errors
    ///
    /// If it has keys and values, and is not JSON.
    pub fn find(
        first_lines: &[Line<'a>],
        text: &'a str,
        has_header: bool,
    ) -> Result<Option<Self>, ListError> {
        let json_error = match Json::parse(first_lines, text) {
            Ok(json) => return Ok(Some(Self::Json(json))),
            Err(_) if has_header => return Ok(None),
            Err(error) => error,
        };
        let array = Array::find(first_lines, text);
        let first_key =
            json::first_key_of_yaml(first_lines).or_else(|| array.as_ref()?.first_key_of_objects());
        match first_key {
            Some(line) => Err(ListError::NotJson {
                line,
                cause: json_error.to_string(),
            }),
            None => Ok(array.map(Self::Array)),
        }
    }

    /// Whether a key such as `"word"` says what the entries are, as a header would.
    pub fn names_its_words(&self) -> bool {
        matches!(self, Self::Json(json) if json.names_its_words())
    }

    /// Gives each entry, and returns any doubt.
    pub fn read(&self, take: &mut impl Take) -> Result<Option<Guess>, ListError> {
        match self {
            Self::Json(json) => json.read(take),
            Self::Array(array) => {
                array.read(take);
                Ok(None)
            }
        }
    }
}
