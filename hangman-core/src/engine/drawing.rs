//! The gallows and the figure on it.

use core::fmt;

/// Each digit is a part of the figure: head, chest, left arm, right arm, waist, left leg, right leg.
const PICTURE: [&str; 8] = [
    " +----+", " |    |", " |    0", " |   213", " |    4", " |   5 6", " |", "---",
];
/// The length of the longest row.
const WIDTH: usize = 8;
const STROKES: [u8; 7] = [b'O', b'|', b'\\', b'/', b'|', b'/', b'\\'];

/// The gallows, with as much of the figure as the lives lost call for.
///
/// It prints as eight lines of ASCII, with no line end after the last. With any number of lives, the
/// figure is whole only when the game is lost.
///
/// ```
/// use hangman_core::{Game, Rules, word};
///
/// let mut game = Game::new(word!("picnic"), Rules::CLASSIC);
/// game.guess('z'.try_into()?);
///
/// let gallows = game.board().drawing().to_string();
/// assert!(gallows.starts_with(" +----+\n |    |\n |    O\n |\n"));
/// # Ok::<(), hangman_core::LetterError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    lives: u8,
    lives_lost: u8,
    /// For each part of the figure, the stage at which it appears.
    stages: [u8; 7],
}

impl Drawing {
    pub(crate) const fn new(lives: u8, lives_lost: u8) -> Self {
        Self {
            lives,
            lives_lost,
            stages: [1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// The same figure, with its chest and waist drawn together.
    #[cfg(feature = "console")]
    pub(crate) const fn in_six_stages(self) -> Self {
        let stages = [1, 2, 3, 4, 2, 5, 6];
        Self { stages, ..self }
    }

    /// How many parts to show of a picture of your own that has `parts` of them.
    ///
    /// All of them show only once the game is lost. Short of that, a mistake shows at least one,
    /// unless that is the only one.
    ///
    /// ```
    /// use hangman_core::Board;
    ///
    /// let board = Board::from_pattern("__C__C", "AEO".parse()?, 3)?;
    /// assert_eq!(board.drawing().parts_shown(10), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[expect(clippy::cast_possible_truncation, reason = "it is below `parts`")]
    pub fn parts_shown(self, parts: u8) -> u8 {
        if self.lives == 0 {
            return parts;
        }
        let (lost, left) = (u16::from(self.lives_lost), u16::from(self.lives));
        let in_proportion = (u16::from(parts) * lost / (lost + left)) as u8;
        let one_after_a_mistake = self.lives_lost.min(1);
        let all_but_one = parts.saturating_sub(1);
        in_proportion.max(one_after_a_mistake).min(all_but_one)
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [.., last_stage] = self.stages;
        let stage = self.parts_shown(last_stage);
        let ink = |byte: u8| match char::from(byte).to_digit(10).map(|part| part as usize) {
            Some(part) if self.stages[part] <= stage => STROKES[part],
            Some(_) => b' ',
            None => byte,
        };
        // A row at a time, since a buffer for the whole picture would deepen firmware's stack.
        let mut line_end = "";
        for row in PICTURE {
            let mut inked = [b' '; WIDTH];
            for (place, byte) in inked.iter_mut().zip(row.bytes()) {
                *place = ink(byte);
            }
            f.write_str(line_end)?;
            f.write_str(str::from_utf8(inked.trim_ascii_end()).unwrap_or_default())?;
            line_end = "\n";
        }
        Ok(())
    }
}
