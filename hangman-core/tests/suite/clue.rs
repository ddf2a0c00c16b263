use std::borrow::Cow;

use hangman_core::Phrase;
use proptest::prelude::*;

use crate::support::{any_text, phrase, seeded};

/// A secret, its clue as written, and the clue that a player gets. The lists are held to these too.
#[rustfmt::skip]
pub const LESSON: [(&str, &str, Option<&str>); 31] = [
    ("cat", "I have two cats.", Some("I have two ____s.")),
    ("box", "Put the boxes away.", Some("Put the ____es away.")),
    ("sit", "She is sitting down.", Some("She is ____ing down.")),
    ("make", "He is making a cake.", Some("He is ____ing a cake.")),
    ("baby", "The babies cry.", Some("The ____ies cry.")),
    ("go", "She goes home.", Some("She ____es home.")),
    ("oak", "An oak's seed", Some("An ____'s seed")),
    ("happy", "She was unhappy.", Some("She was un____.")),
    ("rain", "It brings a rainbow.", Some("It brings a ____bow.")),
    ("friend", "Friendship matters.", Some("____ship matters.")),
    ("to run", "I run daily.", Some("I ____ daily.")),
    ("der Hund", "Mein Hund bellt.", Some("Mein ____ bellt.")),
    ("ice cream", "Icecream melts.", Some("____ melts.")),
    ("école", "Elle va à l'école.", Some("Elle va à l'____.")),
    ("email", "Send an e-mail.", Some("Send an ____.")),
    ("sun", "A sunny day", Some("A ____y day")),
    ("can", "I can't open the can.", Some("I can't open the ____.")),
    ("not", "The notes are not here.", Some("The notes are ____ here.")),
    ("fire truck", "A truck for fires", Some("A truck for fires")),
    ("thin", "I think the ice is thin.", Some("I think the ice is ____.")),
    ("star", "It starts to shine.", Some("It starts to shine.")),
    ("the", "They saw the thing.", Some("They saw ____ thing.")),
    ("were", "We're glad you were here.", Some("We're glad you ____ here.")),
    ("its", "It's wagging its tail.", Some("It's wagging ____ tail.")),
    ("it's", "It's wagging its tail.", Some("____ wagging its tail.")),
    ("other", "My mother has one.", Some("My mother has one.")),
    ("cat", "A category of pet", Some("A category of pet")),
    ("hot dog", "It is hot. Dogs pant.", Some("It is hot. Dogs pant.")),
    ("R2D2", "On the 3rd day", Some("On the 3rd day")),
    ("otter", "Otters", None),
    ("astronaut", "astronauta", None),
];

#[track_caller]
fn assert_blanked(cases: &[(&str, &str, &str)]) {
    for &(secret, clue, expected) in cases {
        let blanked = phrase(secret).blanked_in(clue);
        assert_eq!(blanked.as_deref(), Some(expected), "{secret} in {clue:?}");
    }
}

#[track_caller]
fn assert_untouched(cases: &[(&str, &str)]) {
    for &(secret, clue) in cases {
        let blanked = phrase(secret).blanked_in(clue);
        let is_lent_back = matches!(blanked, Some(Cow::Borrowed(same)) if same == clue);
        assert!(is_lent_back, "{secret} in {clue:?}: {blanked:?}");
    }
}

#[test]
fn a_lesson_neither_shows_its_answers_nor_spoils_its_sentences() {
    for (secret, written, clue) in LESSON {
        assert_eq!(phrase(secret).blanked_in(written).as_deref(), clue);
    }
}

#[test]
fn a_secret_must_start_a_word() {
    assert_blanked(&[
        ("ring", "Ring, ring, earring", "____, ____, earring"),
        ("mail", "Send an e-mail", "Send an e-____"),
        ("école", "à l’école", "à l’____"),
        ("friend", "我的friend是", "我的____是"),
    ]);
    assert_untouched(&[
        ("ring", "Worn during a wedding"),
        ("ring", "A Maßring, or du\u{308}ring"),
        ("otter", "It swims"),
    ]);
}

#[test]
fn the_first_ending_that_fits_is_the_one_that_shows() {
    assert_blanked(&[
        ("bake", "He bakes, a baker", "He ____s, a ____er"),
        ("begin", "A beginner", "A ____er"),
        ("happy", "So happily, happier", "So ____ily, ____ier"),
        ("cool", "Said coolly", "Said ____ly"),
        ("dye", "It is dyed", "It is ____ed"),
        ("quiz", "Two quizzes", "Two ____zes"),
        ("does", "It doesn't", "It ____n't"),
    ]);
}

#[test]
fn a_shorter_secret_takes_fewer_endings() {
    assert_blanked(&[
        ("a", "As an apple a day", "As an apple ____ day"),
        ("do", "Does a doer doing dos", "____es a doer ____ing dos"),
        ("car", "Cars care for carpets", "____s care for carpets"),
        ("know", "Known, knowth, knowhow", "____n, knowth, ____how"),
        ("plant", "No plantz", "No ____z"),
    ]);
    assert_untouched(&[
        ("his", "A hiss"),
        ("star", "The start's near"),
        ("caf", "A cafe\u{301}"),
        ("fus", "Ein Fuß"),
    ]);
}

#[test]
fn an_ending_that_is_the_secret_again_is_blanked_too() {
    assert_blanked(&[("chow", "A chowchow", "A ________")]);
}

#[test]
fn un_may_stand_before_four_letters_or_more() {
    assert_blanked(&[("lock", "It is unlocked", "It is un____ed")]);
    assert_untouched(&[("tie", "Untie it"), ("lock", "A gunlock")]);
}

#[test]
fn a_phrase_is_blanked_with_or_without_its_article() {
    assert_blanked(&[
        ("to run", "Runners like to run", "____ers like ____"),
        ("the cat", "The cats and a cat", "____s and a ____"),
        ("a lot", "Not alot", "Not ____"),
        ("el gato", "Mis gatos", "Mis ____s"),
        ("uma casa", "Minha casa", "Minha ____"),
        ("l’école", "Mon école, l'école", "Mon ____, ____"),
        ("die Katze", "Zwei Katzen", "Zwei ____en"),
        ("einen Hund", "Mein Hund", "Mein ____"),
        ("the 39", "After the 39", "After ____ 39"),
    ]);
    assert_untouched(&[
        ("to get", "All together"),
        ("the cat", "The category"),
        ("thé vert", "Il est vert"),
        ("to-do", "Things I do"),
        ("o'clock", "See the clock"),
    ]);
}

#[test]
fn letters_are_compared_by_their_keys() {
    assert_blanked(&[
        ("café", "The CAFE here", "The ____ here"),
        ("cafe", "The cafe\u{301} here", "The ____ here"),
        ("lodz", "In Łódź", "In ____"),
        ("strasse", "Die Straße", "Die ____"),
        ("Straße", "Die STRASSEN", "Die ____EN"),
        ("groß", "Das große Haus", "Das ____e Haus"),
        ("Stras", "Die Straße", "Die ____e"),
        ("oeuf", "Un œuf", "Un ____"),
        ("office", "An oﬃce", "An ____"),
        ("friend", "My fri\u{ad}end", "My ____"),
    ]);
}

#[test]
fn a_hyphen_may_stand_anywhere_but_other_signs_only_where_the_secret_is_divided() {
    assert_blanked(&[
        ("ice cream", "An ice-cream van", "An ____ van"),
        ("ice-cream", "Icecream or ice  cream", "____ or ____"),
        ("o'clock", "Six o’clock", "Six ____"),
        ("Mr. Bean", "Mr Bean or Mr. Bean", "____ or ____"),
        ("rock 'n' roll", "Play rock ’n’ roll", "Play ____"),
        ("ha ha ho", "Say ha ha ha ho", "Say ha ____"),
    ]);
    assert_untouched(&[
        ("island", "It is land, or is/land"),
        ("she's", "She said so"),
        ("hot dog", "Is it hot? Dogs pant"),
        ("ice cream", "Ice with cream"),
        ("ice cream", "Ice ____ cream"),
    ]);
}

#[test]
fn digits_are_not_compared_but_start_only_a_secret_that_starts_with_one() {
    assert_blanked(&[
        ("U2", "U2 is under way", "____2 is under way"),
        ("Toy Story 3", "After Toy Story 2", "After ____ 2"),
        ("3rd", "On the 3rd day", "On the 3____ day"),
    ]);
    assert_untouched(&[("am", "Up at 7am"), ("kind", "A 2unkind word")]);
}

#[test]
fn a_clue_that_is_nothing_but_blanks_and_endings_is_none() {
    for (secret, clue) in [
        ("agent", "agent"),
        ("agent", " « Agent, agent! » "),
        ("Toy Story 3", "Toy Story 3."),
        ("oak", "Oaks, oak's"),
        ("to run", "running"),
        ("C++", "c++"),
        ("agent", ""),
        ("agent", " "),
    ] {
        assert_eq!(phrase(secret).blanked_in(clue), None, "{clue:?}");
    }
    assert_blanked(&[
        ("ten", "ten (10)", "____ (10)"),
        ("cat", "cat 🐈", "____ 🐈"),
        ("cat", "cat, кот", "____, кот"),
    ]);
}

#[test]
fn the_longest_secret_is_found_after_a_long_run_of_near_misses() {
    let clue = format!("{}b!", "i ".repeat(10_000));
    let expected = format!("{}____!", "i ".repeat(10_000 - 49));
    assert_blanked(&[
        (&format!("{}b", "i ".repeat(49)), &clue, &expected),
        (
            &"é".repeat(100),
            &format!("An {}", "e".repeat(101)),
            "An ____e",
        ),
    ]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_secret_is_found_as_it_was_typed(text in any_text()) {
        if let Ok(secret) = text.parse::<Phrase>() {
            prop_assert_eq!(secret.blanked_in(&text), None);
            prop_assert_eq!(secret.blanked_in(secret.as_str()), None);
        }
    }
}
