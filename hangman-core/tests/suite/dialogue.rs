use hangman_core::{
    Deck, Rules,
    console::{Dialogue, Host, Style},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{any_rules, lives, seeded, words};

pub const STYLES: [Style; 3] = [Style::Gallows, Style::Stages, Style::Plain];

fn answers(style: Style, rules: Rules, list: &str, lines: &[&str]) -> Vec<String> {
    let list = words(list);
    answers_of(
        Host::new(Deck::in_order(&list).unwrap(), rules),
        style,
        lines,
    )
}

/// The opening, the answer to each line, and the answer to the end of input.
pub fn answers_of(host: Host<'_>, style: Style, lines: &[&str]) -> Vec<String> {
    let mut answers = vec![String::new(); lines.len() + 2];
    let mut dialogue = Dialogue::start(style, host, &mut answers[0]).unwrap();
    for (line, answer) in lines.iter().zip(&mut answers[1..]) {
        dialogue.reply(line, answer).unwrap();
    }
    dialogue.stop(answers.last_mut().unwrap()).unwrap();
    assert!(dialogue.is_over());
    answers
}

#[test]
fn a_style_is_read_from_and_prints_as_its_name() {
    assert_eq!(
        ["gallows", "Stages", "PLAIN"].map(|name| name.parse::<Style>().unwrap()),
        STYLES
    );
    assert_eq!(
        STYLES.map(Style::rules),
        [Rules::STRICT, Rules::SHORT, Rules::CLASSIC]
    );
    assert_eq!(
        STYLES.map(|style| style.to_string()),
        ["gallows", "stages", "plain"]
    );
    assert!("".parse::<Style>().is_err());
}

#[test]
fn debug_shows_the_game_and_not_the_deck() {
    let list = words("otter");
    let printed = format!(
        "{:?}",
        Host::new(Deck::in_order(&list).unwrap(), Rules::CLASSIC)
    );
    assert!(
        printed.contains("_____") && !printed.contains("OTTER"),
        "{printed}"
    );
}

#[test]
fn a_digit_or_an_empty_line_costs_no_life() {
    for style in STYLES {
        let answers = answers(style, lives(1), "ox", &["7", "", "é", "oxen", "ox", ""]);
        assert!(
            answers[1..5]
                .iter()
                .all(|answer| answer.contains("Please type one letter"))
        );
        let text = answers.concat().to_lowercase();
        assert!(
            text.contains("you win") || text.contains("congrats"),
            "{text}"
        );
    }
}

#[test]
fn each_game_has_the_next_word_and_a_hint_of_its_own() {
    let lines = ["?", " ? ", "ox", " YES\r", "?", "yak", "y", "ox", "No"];
    let answers = answers(Style::Gallows, Rules::STRICT, "ox,yak", &lines);
    assert!(answers[1].contains("Hint: try O."));
    assert!(answers[2].contains("No more hints"));
    assert!(answers[5].contains("Hint: try A."));
    assert!(answers[9].contains("You won 3 games and lost 0 games."));
    assert_eq!(answers[10], "");
}

#[test]
fn a_game_counts_once_its_last_guess_is_made() {
    let tally = |line| {
        answers(Style::Stages, lives(1), "ox", &[line])
            .pop()
            .unwrap()
    };
    assert!(tally("o").starts_with("\n\nYou won 0 games and lost 0 games."));
    assert!(tally("ox").starts_with("\n\nYou won 1 game and lost 0 games."));
    assert!(tally("z").starts_with("\n\nYou won 0 games and lost 1 game."));
}

#[test]
fn a_repeat_that_costs_the_last_life_ends_the_game_in_any_style() {
    let rules = lives(1).with_repeat_costs_life(true);
    for style in STYLES {
        let text = answers(style, rules, "ox", &["o", "", "o", ""]).concat();
        assert!(text.contains("The word was OX."), "{text}");
    }
}

#[test]
fn the_figure_has_a_head_after_one_mistake_and_is_whole_only_at_the_last() {
    for count in [1, 2, 5, 8, 100, 255] {
        let answers = answers(
            Style::Gallows,
            lives(count),
            "ox",
            &vec!["ax"; count.into()],
        );
        for (lost, answer) in (0..=count).zip(answers) {
            assert_eq!(answer.contains(" |    O\n"), lost > 0);
            assert_eq!(answer.contains("/ \\"), lost == count);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_lines_get_plain_text_that_ends_in_a_prompt_until_the_session_is_over(
        style in select(&STYLES),
        rules in any_rules(),
        lines in vec("[a-z]|[a-z]{2,3}|[?y]|(?s:.){0,12}", 0..60),
    ) {
        let list = words("ox,yak,a b");
        let host = Host::new(Deck::shuffled(&list, 1).unwrap(), rules);
        let mut dialogue = Dialogue::start(style, host, &mut String::new()).unwrap();
        for line in lines {
            let (was_over, mut answer) = (dialogue.is_over(), String::new());
            dialogue.reply(&line, &mut answer).unwrap();
            prop_assert_eq!(answer.is_empty(), was_over);
            prop_assert_eq!(answer.ends_with(' '), !dialogue.is_over());
            prop_assert!(answer.chars().all(|c| matches!(c, '\n' | ' '..='~')));
        }
    }
}
