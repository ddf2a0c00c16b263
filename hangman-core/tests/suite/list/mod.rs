//! The reader of word lists.

mod advice;
mod categories;
mod forms;
mod limits;
mod phrases;
mod rules;
mod samples;
mod support;
