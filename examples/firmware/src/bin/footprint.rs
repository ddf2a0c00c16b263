//! An empty program, which the feature `engine` makes play a game. The growth is the engine's flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use hangman_core::{Game, Move, Rules, Word};
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        if cfg!(feature = "engine") {
            black_box(play(black_box(""), black_box(Rules::CLASSIC)));
        }
    }
}

/// All that a badge with a display of its own calls.
fn play(secret: &str, rules: Rules) -> Option<()> {
    let mut game = Game::new(Word::new(secret).ok()?, rules);
    loop {
        let board = game.board();
        for cell in board.cells() {
            black_box(cell);
        }
        black_box((board.misses(), board.lives_lost(), game.status()));
        black_box(game.play(Move::parse(black_box(""), board)?));
    }
}
