//! The library's tests, through its public API. They are one program, which links faster than many.

mod board;
mod deck;
#[cfg(feature = "console")]
mod dialogue;
#[cfg(feature = "alloc")]
mod evil;
mod game;
mod letters;
#[cfg(feature = "wordlist")]
mod list;
#[cfg(feature = "wordlist")]
mod list_forms;
#[cfg(all(feature = "console", feature = "std"))]
mod run;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "alloc")]
mod solver;
mod support;
mod textbook;
mod word;
