//! No secret is played twice running, whatever is chosen in the menu between two rounds.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{bank, press, settings};
use crate::{
    app::{App, Settings},
    lesson::Source,
};

/// The words have one length, so that an evil host can swap them, and the categories overlap.
const LESSON: &str = "A:\nbat\ncat\nhat\nB:\nhat\nmat\nC:\nrat";

/// Any of what a player may do between rounds: Space, or a row of the menu.
fn move_on(app: &mut App, rng: &mut StdRng) {
    if app.is_over() && rng.random() {
        return press(app, if app.is_lesson_done() { "  " } else { " " });
    }
    let mut sources = vec![Source::All];
    sources.extend(["A", "B", "C"].map(|name| Source::Category(name.into())));
    if !app.series.missed().is_empty() {
        sources.push(Source::Missed);
    }
    app.choose(sources.choose(rng).unwrap().clone());
}

fn has_a_choice(app: &App) -> bool {
    match app.lesson.source {
        Source::Missed => app.series.missed().len() > 1,
        _ => app.bank.phrases().len() > 1,
    }
}

#[test]
fn no_secret_is_played_twice_running_if_its_list_has_another() {
    let bank = bank(LESSON);
    for seed in 0..200 {
        let mut rng = StdRng::seed_from_u64(seed);
        let settings = Settings {
            seed,
            is_evil: seed % 2 == 1,
            ..settings()
        };
        let mut app = App::new(bank.clone(), settings).unwrap();
        let mut last = None;
        for _ in 0..60 {
            // Otherwise the round is left untouched.
            if rng.random_bool(0.7) {
                let had_a_choice = has_a_choice(&app);
                let plays = ["atbchmr", "atrmhcb", "bc!y", "hr!y", "!y"];
                press(&mut app, plays.choose(&mut rng).unwrap());
                assert!(app.is_over());
                let secret = Some(app.round().secret().clone());
                assert!(secret != last || !had_a_choice, "seed {seed}: {secret:?}");
                last = secret;
            }
            move_on(&mut app, &mut rng);
        }
    }
}
