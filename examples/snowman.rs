//! A game with words, rules and a display of its own: `cargo run --example snowman`.
//!
//! Each mistake melts a row of the snowman. The vowels are free, and a repeat is a mistake.

use std::{
    error::Error,
    io::{self, Write},
    num::NonZeroU8,
};

use hangman_core::{Board, Cell, Deck, Game, Guess, Move, Rules, Status, Word, word};

const SNOWMAN: [&str; 5] = [
    r"    _|=|_",
    r"    (o.o)",
    r" \-(  :  )-/",
    r"  (   :   )",
    r" (_________)",
];
const RULES: Rules = Rules::STRICT.with_lives(NonZeroU8::new(5).unwrap());
const WORDS: &[Word] = &[
    word!("blizzard"),
    word!("hot chocolate"),
    word!("ice-skating"),
    word!("new year's eve"),
    word!("polar bear"),
    word!("toboggan"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let deck = Deck::shuffled(WORDS, rand::random()).ok_or("no words")?;
    let mut game = Game::new(deck.deal(0), RULES);
    for letter in game.secret().letters() {
        if "AEIOU".contains(char::from(letter)) && !game.guessed().contains(letter) {
            game.guess(letter);
        }
    }

    let mut out = io::stdout();
    draw(game.board(), &mut out)?;
    for line in io::stdin().lines() {
        match Move::parse(&line?, game.board()).map(|guess| game.play(guess)) {
            Some(Guess::Hit { .. }) => writeln!(out, "Brrr, good.")?,
            Some(Guess::Miss) => writeln!(out, "Drip.")?,
            Some(Guess::Repeat) => writeln!(out, "You had that one. Drip.")?,
            Some(Guess::GameOver) | None => writeln!(out, "Type a letter or the whole word.")?,
        }
        draw(game.board(), &mut out)?;
        match game.status() {
            Status::Playing => continue,
            Status::Won => writeln!(out, "You saved the snowman!")?,
            Status::Lost => writeln!(out, "Only a puddle is left. It was {}.", game.secret())?,
        }
        break;
    }
    Ok(())
}

fn draw(board: Board, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    for row in &SNOWMAN[board.lives_lost().into()..] {
        writeln!(out, "{row}")?;
    }
    writeln!(out, "~~~~~~~~~~~~~  missed: {}", board.misses())?;
    for cell in board.cells() {
        match cell {
            Cell::Hidden => write!(out, "[ ]")?,
            Cell::Shown(letter) => write!(out, "[{letter}]")?,
            Cell::Mark(mark) => write!(out, " {mark} ")?,
        }
    }
    writeln!(out)
}
