//! How many titles and sayings the solver wins, and how long a call on one takes.

use std::{
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use hangman_core::{
    Board, Letter, Letters, Phrase, PhraseList, Round, Rules, Solver, Status, Word,
};

const FORTUNES: &str = "/usr/share/games/fortunes";

type Player = fn(&Solver, &Round) -> Option<Letter>;

/// The sets of phrases that are played, each with its name.
pub fn sets(thinning: usize) -> Vec<(&'static str, Vec<Phrase>)> {
    let titles = PhraseList::from_bytes(include_bytes!("titles.txt")).unwrap();
    let mut sets = vec![("titles", titles.phrases().to_vec())];
    match sayings() {
        Ok(sayings) => sets.push(("sayings", sayings)),
        Err(error) => println!("The sayings are left out, as {FORTUNES} cannot be read: {error}"),
    }
    for (_, phrases) in &mut sets {
        *phrases = phrases.iter().step_by(thinning).cloned().collect();
    }
    sets
}

/// Those of one line and up to 60 characters, in three files of Debian's `fortunes`.
fn sayings() -> std::io::Result<Vec<Phrase>> {
    let mut sayings = Vec::new();
    for file in ["people", "wisdom", "work"] {
        let text = fs::read_to_string(format!("{FORTUNES}/{file}"))?;
        let short = text
            .split("\n%\n")
            .filter(|each| each.len() <= 60 && !each.contains('\n'));
        sayings.extend(short.filter_map(|saying| saying.parse().ok()));
    }
    Ok(sayings)
}

pub fn whole_phrase(solver: &Solver, round: &Round) -> Option<Letter> {
    solver.likeliest_in(&round.pattern(), round.misses())
}

/// The baseline: `likeliest` on the round's board, or with none, on its longest open word.
pub fn one_board(solver: &Solver, round: &Round) -> Option<Letter> {
    let of_one_word = || {
        let as_key = |cell| Phrase::key(cell).map_or(cell, char::from);
        let cells: Vec<char> = round.pattern().chars().map(as_key).collect();
        let words = cells.split(|&cell| cell != '_' && !cell.is_ascii_uppercase());
        let open = words
            .flat_map(|word| word.chunks(Word::MAX_LEN))
            .filter(|word| word.contains(&'_'));
        let word: String = open.max_by_key(|word| word.len())?.iter().collect();
        let shown: Letters = word.chars().filter_map(Phrase::key).collect();
        Board::from_pattern(&word, *round.guessed() - shown, round.lives()).ok()
    };
    solver.likeliest(round.board().or_else(of_one_word)?)
}

/// Plays each phrase once. It returns the wins, and the time of each call as the fastest of three.
pub fn play(solver: &Solver, player: Player, phrases: &[Phrase]) -> (usize, Vec<Duration>) {
    let (mut won, mut times) = (0, Vec::new());
    for phrase in phrases {
        let mut round = Round::new(phrase.clone(), Rules::SHORT);
        while round.status() == Status::Playing {
            let call = |()| {
                let start = Instant::now();
                let letter = black_box(player(solver, black_box(&round)));
                (start.elapsed(), letter)
            };
            let (time, letter) = [(); 3].map(call).into_iter().min().unwrap();
            times.push(time);
            round.guess(letter.unwrap());
        }
        won += usize::from(round.status() == Status::Won);
    }
    (won, times)
}
