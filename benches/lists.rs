//! Reading a word list: time and memory for each byte, on usual lists and on hard ones.

#[path = "support/dictionary.rs"]
mod dictionary;
#[path = "support/race.rs"]
mod race;

use std::hint::black_box;

use hangman_core::PhraseList;
use peak_alloc::PeakAlloc;
use race::Race;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let dictionary = dictionary::text();
    let prefixed = |prefix| {
        dictionary
            .lines()
            .map(move |line| format!("{prefix}q{line}\n"))
    };
    let tenfold: String = ('a'..='j').flat_map(prefixed).collect();
    let one_line = tenfold
        .chars()
        .cycle()
        .take(10_000_000)
        .collect::<String>()
        .replace('\n', " ");
    let rows = |each: fn(&str) -> String| tenfold.lines().map(each).collect::<String>();
    let table = format!("word,clue\n{}", rows(|word| format!("{word},a clue\n")));
    let objects = rows(|word| format!(r#"{{"word": "{word}", "hint": "a clue"}},"#));
    let headings = ["é", "è"].map(|letter| letter.repeat(100) + ":").join(",");
    let columns = format!("{headings}\n{}", "a,b\n".repeat(250_000));
    let with_gaps = dictionary.replace('\n', "\n\n");
    let words: Vec<&str> = dictionary.lines().collect();
    let groups = words.chunks(5).zip((0..900).cycle());
    let groups = groups.map(|(words, unit)| format!("**Unit {unit}**\n{}\n", words.join("\n")));
    let with_headings = groups.collect::<Vec<_>>().join("\n");
    let after_a_word = |line: &str| format!("otter\n{}", line.repeat(10_000_000 / line.len()));
    let lists = [
        ("list/dictionary", dictionary),
        ("list/tenfold", tenfold),
        ("list/duplicates", "otter\nbadger\nheron\n".repeat(500_000)),
        ("list/gaps", with_gaps),
        ("list/headings", with_headings),
        ("list/bad lines", after_a_word("?\n")),
        ("list/blank lines", after_a_word("\n")),
        ("list/one line", one_line),
        ("list/table", table),
        ("list/json", format!("[{objects} null]")),
        // A reader that looks ahead from each bracket, or tidies a name for each cell, takes seconds.
        ("list/brackets", format!("a{}", " (".repeat(500_000))),
        ("list/columns", columns),
    ];

    let read = |text: &str| black_box(PhraseList::from_bytes(text.as_bytes()).unwrap());
    let mut race = Race::new(10);
    let laps = lists
        .each_ref()
        .map(|(name, text)| race.time(name, text.len(), || (), |()| _ = read(text)));
    for &lap in &laps[1..] {
        race.compare(lap, laps[0]);
    }
    race.finish();

    for (name, text) in &lists {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let words = read(text).phrases().len();
        let (file, peak) = (text.len() / 1000, (HEAP.peak_usage() - before) / 1000);
        println!("{name:18}{file:7} kB of text, {words:7} words, {peak:6} kB of heap at the peak");
    }
}
