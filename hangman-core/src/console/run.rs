//! A dialogue on a reader and a writer.

use alloc::{string::String, vec::Vec};
use std::io::{self, BufRead, Read, Write};

use super::{Dialogue, Host, Style};

const MAX_LINE_BYTES: usize = 1024;

/// Runs a [`Dialogue`] until it is over, `input` ends, or `output` is closed.
///
/// A line of more than 1 KiB is bad input. It is answered at once, and not held in memory.
///
/// ```
/// use hangman_core::{Deck, console::{self, Host, Style}};
///
/// let host = Host::new(Deck::built_in(42), Style::Plain.rules());
/// let mut screen = Vec::new();
/// // In a terminal, these are `stdin().lock()` and `stdout()`.
/// console::run(Style::Plain, host, "e\nt\n".as_bytes(), &mut screen)?;
/// assert!(screen.starts_with(b"Welcome to Hangman"));
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If reading or writing fails, other than on a closed pipe.
pub fn run(
    style: Style,
    host: Host<'_>,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    match converse(style, host, input, output) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn converse(
    style: Style,
    host: Host<'_>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let (mut line, mut text) = (Vec::new(), String::new());
    let mut dialogue = Dialogue::start(style, host, &mut text).map_err(io::Error::other)?;
    let mut too_long = false;
    loop {
        output.write_all(text.as_bytes())?;
        output.flush()?;
        if dialogue.is_over() {
            return Ok(());
        }
        // The rest of a long line is skipped only now, so that its answer did not wait for its end.
        if too_long && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        line.clear();
        text.clear();

        let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        input.by_ref().take(room).read_until(b'\n', &mut line)?;
        let typed = line.strip_suffix(b"\n").unwrap_or(&line);
        let typed = typed.strip_suffix(b"\r").unwrap_or(typed);
        too_long = typed.len() > MAX_LINE_BYTES;
        match str::from_utf8(typed) {
            _ if line.is_empty() => dialogue.stop(&mut text),
            Ok(typed) if !too_long => dialogue.reply(typed, &mut text),
            _ => dialogue.reply("", &mut text),
        }
        .map_err(io::Error::other)?;
    }
}
