//! The game as a dialogue in lines of text, for a terminal, a serial port or a chat.
//!
//! A [`Dialogue`] takes typed lines and writes to a [`core::fmt::Write`]. It does no I/O and needs
//! no allocator.
//!
//! ```
//! use hangman_core::console::{Dialogue, Host, Style};
//! use hangman_core::{Deck, word};
//!
//! let words = [word!("picnic")];
//! let host = Host::new(Deck::in_order(&words).unwrap(), Style::Plain.rules());
//!
//! let mut screen = String::new();
//! let mut dialogue = Dialogue::start(Style::Plain, host, &mut screen)?;
//! dialogue.reply("c", &mut screen)?;
//! assert!(screen.ends_with("Take a guess: _ _ C _ _ C\nYour guess: "));
//!
//! dialogue.reply("picnic", &mut screen)?;
//! assert!(dialogue.is_over());
//! # Ok::<(), core::fmt::Error>(())
//! ```

#[cfg(feature = "wordlist")]
mod bank;
mod dialogue;
mod host;
#[cfg(feature = "std")]
mod run;
mod session;
mod style;
mod wording;

#[cfg(feature = "wordlist")]
pub use bank::{BankError, WordBank};
pub use dialogue::Dialogue;
pub use host::Host;
#[cfg(feature = "std")]
pub use run::run;
pub use style::{Style, StyleError};
