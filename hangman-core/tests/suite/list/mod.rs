//! The reader of word lists.

mod advice;
mod ambiguous;
mod categories;
mod checks;
mod clues;
mod forms;
mod headers;
mod limits;
mod look_alikes;
mod manual;
mod nothing_vanishes;
mod pages;
mod phrases;
mod read_back;
mod refusals;
mod review;
mod rules;
mod samples;
mod support;
mod writer;
