//! What each line is by itself. Nothing here looks at the rest of the page.

pub mod array;
mod cells;
mod divider;
mod label;
mod lines;
mod mark;
mod markdown;
pub mod names;
mod quotes;
mod words;

pub use cells::{SEPARATORS, Separator, has_cells, quoted_len, split_count, tight_separator};
pub use divider::{Divider, has_a_note, split_note};
pub use label::{BULLETS, Label, LabelKind, without_a_sure_label, without_bullet};
pub use lines::{Below, Line, Lines, line_of, without_comments};
pub use mark::{Mark, heading_level, heading_name, is_fence, is_spreadsheet_error};
pub use markdown::without_markdown;
pub use quotes::{inside_quotes, opening_quote, unquoted};
pub use words::{has_a_capital, has_a_stop, is_a_proper_name, word_count};
