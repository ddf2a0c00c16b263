//! The smallest game: `cargo run --example minimal`.

use std::io::{self, Write};

use hangman_core::{Deck, Game, Move, Rules, Status};

fn main() -> io::Result<()> {
    let secret = Deck::built_in(rand::random()).deal(0);
    let mut game = Game::new(secret, Rules::CLASSIC);
    let (mut lines, mut out) = (io::stdin().lines(), io::stdout());

    while game.status() == Status::Playing {
        writeln!(out, "{}   lives: {}", game.board(), game.lives())?;
        let Some(line) = lines.next() else {
            return Ok(());
        };
        match Move::parse(&line?, game.board()) {
            Some(guess) => writeln!(out, "{:?}", game.play(guess))?,
            None => writeln!(out, "Type a letter or the whole word.")?,
        }
    }
    writeln!(out, "{:?}! The word was {secret}.", game.status())?;
    Ok(())
}
