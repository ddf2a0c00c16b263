//! What the frame and the forms ask of a list's lines.

mod cells;
mod code;
mod divider;
mod labels;
mod layout;
mod lines;
mod listing;
mod names;
mod share;

pub use cells::{
    ENTITIES, OPENING, OPENING_QUOTES, SEPARATORS, Split, bare, inside_quotes, is_digit, is_filler,
    is_spreadsheet_error, quoted_len, split_note, starts_with_three_digits, unbold, unescaped,
};
pub use code::{
    is_bracket_or_space, opens_array, starts_with_array, without_comment, without_name,
};
pub use divider::{Divider, divider_in, divider_of, headings_with, is_pair};
pub use labels::{
    BULLETS, is_first_letter, split_count, split_letter, starts_with_a_hyphen, without_sure_label,
};
pub use layout::{
    has_affixes, has_unsure_numbers, is_one_entry_per_line, listing_of, padded_width,
    under_a_header,
};
pub use lines::{
    LINE_ENDS, Line, LineKind, Lines, heading, is_comment, is_fence, is_rule, kind_of, line_ends,
    line_of,
};
pub use listing::{Counts, Labels, Listing, LongCell};
pub use names::{Name, Role, category_of, clue_among, word_among};
pub use share::{Share, if_mostly_repeats};
