//! The reader of word lists.

mod advice;
mod categories;
mod forms;
mod limits;
mod phrases;
mod read_back;
mod rules;
mod samples;
mod support;
mod writer;
