//! What is said about a wrong command line.

use clap::Parser;

use crate::{Flags, with_controls_escaped};

#[test]
fn a_path_in_the_wrong_place_is_quoted_as_typed_but_for_its_control_characters() {
    let path = "C:\\Zoë's\\\x1b[2J\r\u{9b}.txt";
    for before in [&[][..], &["--lives"], &["--picture"]] {
        let arguments = [&["hangman-tui"], before, &[path]].concat();
        let error = Flags::try_parse_from(arguments).err().unwrap();
        let message = with_controls_escaped(error).to_string();
        assert!(
            message.contains(r"'C:\Zoë's\\u{1b}[2J\r\u{9b}.txt'"),
            "{message}"
        );
    }
}
