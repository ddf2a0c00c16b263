//! The reader of word lists.

mod advice;
mod categories;
mod forms;
mod limits;
mod look_alikes;
mod nothing_vanishes;
mod page_advice;
mod pages;
mod phrases;
mod read_back;
mod rules;
mod samples;
mod support;
mod worksheets;
mod writer;
