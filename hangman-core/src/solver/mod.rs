//! Which words still fit, which letter to try, and the evil host's choice.

mod beam;
mod bits;
mod common;
mod evil;
mod family;
mod memo;
mod model;
mod ngrams;
mod parts;
mod player;
mod search;
mod shelf;

pub use {evil::EvilHost, family::worst_family, player::Solver};
