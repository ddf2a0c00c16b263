//! How much the reader takes. `docs/word-lists.md` says what happens past each limit.

pub const MAX_MEBIBYTES: usize = 64;
pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// So many lines show how a page is laid out, and so many entries what is usual in a list.
pub const ROWS_TO_LOOK_AT: usize = 200;
/// So much of each, as the layout asks about a line many times.
pub const CHARS_TO_LOOK_AT: usize = 2000;
/// So many lines are looked at, with the comments among them.
pub const MAX_FIRST_LINES: usize = 10_000;
/// A row may be all commas. No header names a column past these.
pub const MAX_COLUMNS: usize = MAX_HEADER_BYTES + 2;
/// A longer line is a dictionary between commas, which has both "word" and "clue" in it.
pub const MAX_HEADER_BYTES: usize = 1024;
/// A title may take so many lines, and so may the prose around a fence.
pub const MAX_TITLE_LINES: usize = 4;
/// A footer is looked for in the lines that start so near the end, and in a last one that is no longer.
pub const MAX_FOOT_BYTES: usize = 1024;
/// A closing quote is looked for only this far, so that a line full of open ones is read quickly.
pub const MAX_QUOTED_BYTES: usize = 1024;

/// A JSON object with more strings than this maps words to clues, whatever its keys are.
pub const MAX_STRINGS_OF_AN_ENTRY: usize = 50;
pub const MAX_CLUE_CHARS: usize = 300;

pub const MAX_CATEGORIES: usize = 1000;
/// From one row or object. Other lines may put the same entry in more.
pub const MAX_CATEGORIES_OF_AN_ENTRY: usize = 8;
pub const MAX_NAME_CHARS: usize = 100;
/// A name is compared once for each entry under it, so it has a limit before it is tidied too.
pub const MAX_WRITTEN_NAME_BYTES: usize = 1024;

/// So many skipped entries are kept in detail, each with so much of its text.
pub const MAX_SKIPPED: usize = 100;
pub const MAX_SKIPPED_CHARS: usize = 1000;
/// A message quotes no more of the file than this, and suggests a header of no more columns.
pub const MAX_SHOWN_CHARS: usize = 40;
pub const MAX_SHOWN_COLUMNS: usize = 20;
/// A doubt names so many lines, and counts the others.
pub const MAX_NAMED_LINES: usize = 5;
