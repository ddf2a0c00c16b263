use hangman_core::{Drawing, Game, word};

use crate::support::lives;

/// The drawing before any mistake, and after each until the game is lost.
fn drawings(count: u8) -> Vec<Drawing> {
    let mut game = Game::new(word!("ox"), lives(count));
    let next = |_| {
        let drawing = game.board().drawing();
        game.guess_word(word!("ax"));
        drawing
    };
    (0..=count).map(next).collect()
}

#[test]
fn the_gallows_is_eight_lines_with_no_space_at_their_ends() {
    let [empty, .., whole] = &drawings(7)[..] else {
        panic!()
    };
    assert_eq!(
        empty.to_string(),
        " +----+\n |    |\n |\n |\n |\n |\n |\n---"
    );
    assert_eq!(
        whole.to_string(),
        " +----+\n |    |\n |    O\n |   \\|/\n |    |\n |   / \\\n |\n---"
    );
}

#[test]
fn parts_show_in_proportion_to_the_lives_lost() {
    let shown = |count, parts| -> Vec<_> {
        drawings(count)
            .iter()
            .map(|d| d.parts_shown(parts))
            .collect()
    };
    assert_eq!(shown(4, 4), [0, 1, 2, 3, 4]);
    assert_eq!(shown(3, 10), [0, 3, 6, 10]);
    assert_eq!(shown(7, 3), [0, 1, 1, 1, 1, 2, 2, 3]);
    assert_eq!(shown(2, 1), [0, 0, 1]);
    assert_eq!(shown(2, 0), [0, 0, 0]);
}

#[test]
fn a_mistake_shows_a_part_and_only_a_loss_shows_all() {
    for count in [1, 2, 100, 255] {
        for (lost, drawing) in (0..=count).zip(drawings(count)) {
            for parts in [2, 7, 255] {
                let shown = drawing.parts_shown(parts);
                assert_eq!((shown > 0, shown == parts), (lost > 0, lost == count));
            }
        }
    }
}
