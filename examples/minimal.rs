//! The smallest game: `cargo run --example minimal`.

use hangman_core::{Deck, Game, Move, Rules, Status};

fn main() -> std::io::Result<()> {
    let secret = Deck::built_in(rand::random()).deal(0);
    let mut game = Game::new(secret, Rules::CLASSIC);
    let mut lines = std::io::stdin().lines();

    while game.status() == Status::Playing {
        println!("{}   lives: {}", game.board(), game.lives());
        let Some(line) = lines.next() else {
            return Ok(());
        };
        match Move::parse(&line?, game.board()) {
            Some(guess) => println!("{:?}", game.play(guess)),
            None => println!("Type a letter or the whole word."),
        }
    }
    println!("{:?}! The word was {secret}.", game.status());
    Ok(())
}
