//! The hint, which words still fit, which letter to try, and the evil host's choice.

mod hint;

#[cfg(feature = "alloc")]
mod beam;
#[cfg(feature = "alloc")]
mod bits;
#[cfg(feature = "alloc")]
mod common;
#[cfg(feature = "alloc")]
mod evil;
#[cfg(feature = "alloc")]
mod family;
#[cfg(feature = "alloc")]
mod memo;
#[cfg(feature = "alloc")]
mod model;
#[cfg(feature = "alloc")]
mod parts;
#[cfg(feature = "alloc")]
mod player;
#[cfg(feature = "alloc")]
mod runs;
#[cfg(feature = "alloc")]
mod search;
#[cfg(feature = "alloc")]
mod shelf;

pub use hint::Hint;
#[cfg(feature = "alloc")]
pub use {evil::EvilHost, family::worst_family, player::Solver};
