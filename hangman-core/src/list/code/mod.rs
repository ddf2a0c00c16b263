//! Lists that are code: JSON, and arrays that were pasted from a program.

mod array;
mod json;
mod syntax;

use array::Array;
pub use syntax::opens_array;

use super::{findings::Findings, report::ListError, scan::Line, store::Secret};

/// Reads a text that starts with these lines, if it is code, and returns whether it is. Under a header
/// there is none. It is an error if it has keys and values, and is not JSON.
pub fn read(
    first_lines: &[Line<'_>],
    text: &str,
    has_header: bool,
    findings: &mut Findings<impl Secret>,
) -> Result<bool, ListError> {
    let json_error = match json::parse(first_lines, text) {
        Ok(tree) => {
            // A key such as "word" says what the entries are, as a header would.
            findings.review.has_header = tree.root().names_a_word();
            let guess = json::read(tree.root(), &mut |record| findings.take(&record, text))?;
            findings.conclude(guess.as_slice(), text);
            return Ok(true);
        }
        Err(_) if has_header => return Ok(false),
        Err(error) => error,
    };
    let array = Array::find(first_lines, text);
    let in_the_array = || array.as_ref()?.first_key_of_objects();
    if let Some(line) = json::first_key_of_yaml(first_lines).or_else(in_the_array) {
        let cause = json_error.to_string();
        return Err(ListError::NotJson { line, cause });
    }
    if let Some(array) = &array {
        array.read(&mut |record| findings.take(&record, text));
        findings.conclude(&[], text);
    }
    Ok(array.is_some())
}
