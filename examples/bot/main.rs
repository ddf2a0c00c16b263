//! A chat bot that keeps one game for each player in a file, so that a restart loses nothing.
//!
//! `cargo run --example bot -- games.json`, then type messages such as `ada: e`.

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use hangman_core::{Deck, Game, Guess, Move, Rules, Status};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Bot {
    /// With `dealt`, all that it takes to go on dealing with no repeats.
    seed: u64,
    dealt: u64,
    games: BTreeMap<String, Game>,
}

impl Bot {
    fn answer(&mut self, player: &str, message: &str) -> String {
        let Some(game) = self.games.get_mut(player) else {
            let game = Game::new(Deck::built_in(self.seed).deal(self.dealt), Rules::CLASSIC);
            let answer = format!("A new word: {}", game.board());
            self.dealt += 1;
            self.games.insert(player.into(), game);
            return answer;
        };
        let verdict = match Move::parse(message, game.board()).map(|guess| game.play(guess)) {
            Some(Guess::Hit { .. }) => "Yes!",
            Some(Guess::Miss) => "No.",
            Some(Guess::Repeat) => "You had that one.",
            Some(Guess::GameOver) | None => "Send a letter or the whole word.",
        };
        let answer = match game.status() {
            Status::Playing => {
                return format!("{verdict} {} (lives: {})", game.board(), game.lives());
            }
            Status::Won => format!("You win! It was {}.", game.secret()),
            Status::Lost => format!("You lose. It was {}.", game.secret()),
        };
        self.games.remove(player);
        answer
    }

    fn load(path: &Path) -> io::Result<Self> {
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self {
                seed: rand::random(),
                dealt: 0,
                games: BTreeMap::new(),
            }),
            json => Ok(serde_json::from_slice(&json?)?),
        }
    }

    /// Writes a new file and renames it, so that a crash cannot leave half of one.
    fn save(&self, path: &Path) -> io::Result<()> {
        let mut draft = path.as_os_str().to_owned();
        draft.push(".new");
        fs::write(&draft, serde_json::to_vec_pretty(self)?)?;
        fs::rename(draft, path)
    }
}

fn main() -> ExitCode {
    let served = serve()
        .inspect_err(|error| eprintln!("{}", error.to_string().replace(char::is_control, " ")));
    served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("usage: bot GAMES_FILE")?);
    let in_file = |error| format!("{}: {error}", path.display());
    let mut bot = Bot::load(&path).map_err(in_file)?;

    eprintln!("Type messages such as \"ada: hello\" and \"ada: e\". Ctrl-D stops.");
    for line in io::stdin().lines() {
        let line = line?;
        let Some((player, message)) = line.split_once(':') else {
            eprintln!("Start with a name and a colon.");
            continue;
        };
        let answer = bot.answer(player.trim(), message);
        bot.save(&path).map_err(in_file)?;
        writeln!(io::stdout(), "@{} {answer}", player.trim().escape_debug())?;
    }
    Ok(())
}
