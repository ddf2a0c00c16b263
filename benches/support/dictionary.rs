//! The system's word list, which benchmarks use where it is installed.

use hangman_core::BUILT_IN_WORDS;

/// The text of `$DICTIONARY`, else of Debian's `wamerican`, else the built-in words.
pub fn text() -> String {
    if let Some(path) = std::env::var_os("DICTIONARY") {
        return std::fs::read_to_string(path).expect("DICTIONARY names a text file");
    }
    std::fs::read_to_string("/usr/share/dict/american-english").unwrap_or_else(|_| {
        eprintln!(
            "Debian's wamerican is not installed, so these figures are for the built-in words."
        );
        let lines = BUILT_IN_WORDS.iter().flat_map(|word| [word.as_str(), "\n"]);
        lines.collect::<String>().to_lowercase()
    })
}
