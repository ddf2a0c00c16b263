//! Everything that a dialogue says, in each style.

use core::fmt::{self, Display, Write};

use super::{
    Style::{self, Gallows, Plain, Stages},
    host::Dealer,
};
use crate::{
    engine::{
        Attempt::{self, Letter, Whole},
        Drawing, Guess, Status,
    },
    hint::Hint,
};

/// Writes each message of a dialogue, in the words of one style.
pub struct Voice<'a> {
    pub style: Style,
    pub out: &'a mut dyn Write,
}

impl Voice<'_> {
    pub fn welcome(&mut self) -> fmt::Result {
        self.out.write_str(match self.style {
            Gallows | Stages => "Welcome to Hangman!\n",
            Plain => "Welcome to Hangman!!\n",
        })
    }

    pub fn turn(&mut self, dealer: &impl Dealer) -> fmt::Result {
        let game = dealer.view();
        let (board, drawing) = (&game.board, self.styled(game.drawing));
        let out = &mut self.out;
        if let Some(clue) = dealer.clue() {
            writeln!(out, "\nClue: {clue}")?;
        }
        match self.style {
            Gallows => {
                writeln!(out, "\n{drawing}\n\nThe word is: {board}")?;
                writeln!(out, "\nLetters left: {}", !game.guessed)
            }
            Stages => {
                writeln!(out, "\nWord: {board}\n\n{drawing}\n")?;
                write!(out, "LETTERS YOU HAVE ALREADY GUESSED:")?;
                for letter in game.guessed {
                    write!(out, " {letter}")?;
                }
                writeln!(out)
            }
            Plain => writeln!(out, "\nTake a guess: {board}"),
        }
    }

    pub fn ask_for_guess(&mut self) -> fmt::Result {
        self.out.write_str(match self.style {
            Gallows => "\nWhat is your guess? ",
            Stages => "\nYour guess: ",
            Plain => "Your guess: ",
        })
    }

    pub fn ask_for_enter(&mut self) -> fmt::Result {
        self.out.write_str("\nPress enter to continue. ")
    }

    pub fn ask_to_play_again(&mut self) -> fmt::Result {
        self.out.write_str("\nPlay again? (Y or N): ")
    }

    pub fn reminder(&mut self) -> fmt::Result {
        self.say("Please type one letter, the whole word, or ? for a hint.")
    }

    pub fn no_more_hints(&mut self) -> fmt::Result {
        self.say("No more hints this game.")
    }

    pub fn hint(&mut self, hint: Hint) -> fmt::Result {
        let (letter, holding) = (hint.letter, hint.holding);
        match hint.fitting {
            1 => self.say(format_args!(
                "Hint: try {letter}. It is in the only word that still fits."
            )),
            fitting => self.say(format_args!(
                "Hint: try {letter}. It is in {holding} of the {fitting} words that still fit."
            )),
        }
    }

    /// What came of a guess, given the game after it.
    pub fn result(
        &mut self,
        guess: &Attempt<impl Display>,
        result: Guess,
        dealer: &impl Dealer,
    ) -> fmt::Result {
        let game = dealer.view();
        match (self.style, guess, result) {
            (Gallows, _, Guess::Repeat) => self.say("Hey, you already guessed that!"),
            (_, Letter(letter), Guess::Repeat) => {
                self.say(format_args!("You already guessed {letter}. Pick again"))
            }
            (_, Whole(word), Guess::Repeat) => {
                self.say(format_args!("You already guessed {word}. Pick again"))
            }
            (Stages, _, Guess::Miss) => self.say("WRONG!"),
            (Stages, ..) => self.say("CORRECT!"),
            (Gallows, Letter(letter), Guess::Hit { count: 1 }) => {
                self.say(format_args!("Yes, there is one {letter} in the word!"))
            }
            (Gallows, Letter(letter), Guess::Hit { count }) => self.say(format_args!(
                "Yes, there are {count} {letter}'s in the word!"
            )),
            (Gallows, Letter(letter), Guess::Miss) => {
                self.say(format_args!("Nope, there is no {letter} in the word!"))
            }
            (Gallows, Whole(word), Guess::Miss) => {
                self.say(format_args!("Nope, the word is not {word}!"))
            }
            (Plain, Letter(letter), Guess::Hit { .. }) => {
                self.say(format_args!("There's a {letter}!"))
            }
            (Plain, _, Guess::Miss) => self.sorry(guess, game.lives),
            // The right word needs no answer but the win.
            (Gallows | Plain, ..) => Ok(()),
        }?;
        // No turn follows a loss, so the whole figure is drawn here.
        if game.status == Status::Lost && self.style != Plain {
            writeln!(self.out, "\n{}", self.styled(game.drawing))?;
        }
        Ok(())
    }

    pub fn outcome(&mut self, status: Status, secret: impl Display) -> fmt::Result {
        let (before, after) = match (self.style, status) {
            (Gallows, Status::Won) => ("\nYOU WIN!!!\nThe word was", "."),
            (Gallows, _) => ("\nYOU LOSE!!!\nThe word was", "."),
            (Stages, Status::Won) => ("\nYou win! The word was", "."),
            (Stages, _) => ("\nYou lose. The word was", "."),
            (Plain, Status::Won) => ("CONGRATS! You solved the puzzle:", ""),
            (Plain, _) => ("You lose. Try again\nThe word was", "."),
        };
        writeln!(self.out, "{before} {secret}{after}")
    }

    pub fn farewell(&mut self, won: usize, lost: usize) -> fmt::Result {
        if self.style == Plain {
            return Ok(());
        }
        let [won, lost] = [won, lost].map(GameCount);
        writeln!(self.out, "\nYou won {won} and lost {lost}.")?;
        writeln!(self.out, "\nThanks for playing!")
    }

    fn styled(&self, drawing: Drawing) -> Drawing {
        match self.style {
            Stages => drawing.in_six_stages(),
            Gallows | Plain => drawing,
        }
    }

    fn sorry(&mut self, guess: &Attempt<impl Display>, lives: u8) -> fmt::Result {
        match guess {
            Letter(letter) => write!(self.out, "Sorry, no {letter}'s"),
            Whole(word) => write!(self.out, "Sorry, it's not {word}"),
        }?;
        match lives {
            0 => writeln!(self.out),
            1 => writeln!(self.out, ". You have 1 wrong guess remaining"),
            _ => writeln!(self.out, ". You have {lives} wrong guesses remaining"),
        }
    }

    /// A one-line answer, which `Gallows` sets off with a blank line.
    fn say(&mut self, answer: impl Display) -> fmt::Result {
        let gap = if self.style == Gallows { "\n" } else { "" };
        writeln!(self.out, "{gap}{answer}")
    }
}

/// Prints as `1 game` or `2 games`.
struct GameCount(usize);

impl Display for GameCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => write!(f, "1 game"),
            count => write!(f, "{count} games"),
        }
    }
}
