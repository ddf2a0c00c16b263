use std::io::{self, BufReader, ErrorKind, Read, Write};

use hangman_core::{
    Deck, Rules, Word,
    console::{self, Host, Style},
    word,
};

fn run(input: impl Read, output: impl Write) -> io::Result<()> {
    const LIST: &[Word] = &[word!("ox")];
    let host = Host::new(Deck::in_order(LIST).unwrap(), Rules::CLASSIC);
    console::run(Style::Plain, host, BufReader::new(input), output)
}

fn screen(input: impl AsRef<[u8]>) -> String {
    let mut screen = Vec::new();
    run(input.as_ref(), &mut screen).unwrap();
    String::from_utf8(screen).unwrap()
}

struct Failing(ErrorKind);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.into())
    }
}

impl Write for Failing {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(self.0.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn crlf_and_a_missing_last_line_end_make_no_difference() {
    assert!(screen("o\r\nx").ends_with("You solved the puzzle: OX\n"));
    assert_eq!(screen("o\r\nx"), screen("o\nx\n"));
}

#[test]
fn bytes_that_are_not_utf_8_are_bad_input() {
    assert_eq!(screen(b"o\xff\nx\n"), screen("7\nx\n"));
}

#[test]
fn a_line_past_one_kibibyte_is_one_bad_line() {
    for end in ["\n", "\r\n"] {
        assert_eq!(screen(format!("{:1024}{end}x\n", "o")), screen("o\nx\n"));
        for width in [1025, 1026, 1027, 5000] {
            assert_eq!(screen(format!("{:width$}{end}x\n", "o")), screen("7\nx\n"));
        }
    }
}

#[test]
fn a_long_line_is_answered_before_its_end_is_read() {
    let input = io::repeat(b'a')
        .take(2000)
        .chain(Failing(ErrorKind::TimedOut));
    let mut screen = Vec::new();
    assert_eq!(
        run(input, &mut screen).unwrap_err().kind(),
        ErrorKind::TimedOut
    );
    assert!(screen.ends_with(b"or ? for a hint.\nYour guess: "));
}

#[test]
fn a_closed_pipe_ends_the_session_and_any_other_failure_is_an_error() {
    assert!(run(io::repeat(b'\n'), Failing(ErrorKind::BrokenPipe)).is_ok());
    assert!(run(io::repeat(b'\n'), Failing(ErrorKind::StorageFull)).is_err());
}
