//! The library's tests, through its public API. They are one program, which links faster than many.

#[cfg(all(feature = "console", feature = "wordlist"))]
mod bank;
mod board;
#[cfg(feature = "wordlist")]
mod built_in;
#[cfg(feature = "alloc")]
mod clue;
#[cfg(feature = "alloc")]
mod clue_twin;
mod deck;
#[cfg(feature = "console")]
mod dialogue;
#[cfg(all(feature = "alloc", feature = "console"))]
mod dialogue_rounds;
mod drawing;
#[cfg(feature = "alloc")]
mod evil;
#[cfg(feature = "alloc")]
mod exact;
mod game;
mod letters;
#[cfg(feature = "wordlist")]
mod list;
#[cfg(feature = "alloc")]
mod model;
#[cfg(feature = "alloc")]
mod phrase;
#[cfg(feature = "alloc")]
mod round;
#[cfg(feature = "alloc")]
mod round_evil;
#[cfg(feature = "alloc")]
mod round_front_end;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod round_saved;
#[cfg(all(feature = "console", feature = "std"))]
mod run;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "alloc")]
mod series;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod series_saved;
#[cfg(feature = "alloc")]
mod series_twin;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod solver_phrases;
mod support;
mod textbook;
mod word;
