//! Word lists: each piece of a doubt's advice is followed, on a page with and without a title. The doubt
//! must go, the title must stay a title, and every other line must be read as before.

use super::support::{messages, read, summary};

/// With none, with one that is sure, and with one that is left out on a guess.
const TITLES: [&str; 3] = [
    "",
    "River Words\n===========\n",
    "Our Words For This Week\n\n",
];

enum Mend {
    /// Puts this header above the line that the doubt names for it.
    Header(&'static str),
    /// Replaces each of these texts.
    Edit(&'static [(&'static str, &'static str)]),
}
use Mend::{Edit, Header};

/// Each way is a piece of the doubt, how to follow it, and what the list then gives.
#[track_caller]
fn assert_advice(list: &str, before: &str, ways: &[(&str, Mend, &str)]) {
    for title in TITLES {
        let page = format!("{title}{list}");
        let doubt = read(&page).unwrap().doubt().expect(&page).to_string();
        assert_eq!(entries(&page), before, "{page:?}");
        for (advice, mend, after) in ways {
            assert!(doubt.contains(advice), "{page:?}: {doubt}");
            let mended = follow(mend, &page, &doubt);
            assert_eq!(entries(&mended), *after, "{mended:?}");
            assert_eq!(read(&mended).unwrap().doubt(), None, "{mended:?}");
            assert!(
                messages(&mended)
                    .lines()
                    .all(|line| line.starts_with("line 1, \"Our Words")),
                "{mended:?}"
            );
        }
    }
}

fn entries(page: &str) -> String {
    summary(page).replace(" + skipped line 1", "")
}

fn follow(mend: &Mend, page: &str, doubt: &str) -> String {
    match mend {
        Edit(edits) => edits
            .iter()
            .fold(page.into(), |page, (old, new)| page.replace(old, new)),
        Header(header) => {
            let (_, rest) = doubt.split_once("above line ").expect(doubt);
            let number: usize = rest.split(['.', ',']).next().unwrap().parse().unwrap();
            let mut lines: Vec<&str> = page.lines().collect();
            lines.insert(number - 1, header);
            lines.join("\n")
        }
    }
}

#[test]
fn two_columns_may_be_pairs_entries_or_categories() {
    let (pairs, entries) = ("OX (yak) + EMU (owl)", "OX + YAK + EMU + OWL");
    assert_advice(
        "ox,yak\nemu,owl",
        pairs,
        &[
            ("header word,clue above", Header("word,clue"), pairs),
            ("each on a line of its own", Edit(&[(",", "\n")]), entries),
            (
                "with a colon",
                Edit(&[("ox,", "Big:,Small:\nox,")]),
                entries,
            ),
        ],
    );
    assert_advice(
        "1;ox;yak;0\n2;emu;owl;3",
        pairs,
        &[(
            "header number;word;clue;other above",
            Header("number;word;clue;other"),
            pairs,
        )],
    );
    assert_advice(
        "a) ox,yak\nb) emu,owl",
        pairs,
        &[("header word,clue above", Header("word,clue"), pairs)],
    );
    assert_advice(
        "1. ox\t3. yak\n2. emu\t4. owl",
        "OX (3. yak) + EMU (4. owl)",
        &[
            (
                "header word<Tab>clue",
                Header("word\tclue"),
                "OX (3. yak) + EMU (4. owl)",
            ),
            ("each on a line of its own", Edit(&[("\t", "\n")]), entries),
        ],
    );
}

#[test]
fn a_pair_may_be_one_name() {
    let pairs = "UP (Two) + GO (On)";
    for (list, header, names) in [
        ("Up: Two\nGo: On", "word: clue", "UP: TWO + GO: ON"),
        ("1. Up: Two\n2. Go: On", "word: clue", "UP: TWO + GO: ON"),
        ("Up (Two)\nGo (On)", "word (clue)", "UP (TWO) + GO (ON)"),
        ("Up, Two\nGo, On", "word,clue", "UP, TWO + GO, ON"),
    ] {
        assert_advice(
            list,
            pairs,
            &[
                (header, Header(header), pairs),
                ("header word above", Header("word"), names),
            ],
        );
    }
}

#[test]
fn a_colon_may_stand_between_a_category_and_its_entries() {
    let pairs = "BIG (ox, yak) + SMALL (emu, owl)";
    assert_advice(
        "Big: ox, yak\nSmall: emu, owl",
        pairs,
        &[
            ("header \"word: clue\"", Header("word: clue"), pairs),
            (
                "on a line of its own under it",
                Edit(&[(": ", ":\n"), (", ", "\n")]),
                "OX + YAK + EMU + OWL",
            ),
        ],
    );
}

#[test]
fn rows_of_words_may_be_columns() {
    let entries = "OX + BIG + OLD + EMU + FAST + SHY";
    assert_advice(
        "ox, big, old\nemu, fast, shy",
        entries,
        &[
            ("one entry on each line", Edit(&[(", ", "\n")]), entries),
            (
                "as word - clue",
                Edit(&[("ox,", "ox -"), ("emu,", "emu -")]),
                "OX (big, old) + EMU (fast, shy)",
            ),
        ],
    );
}

#[test]
fn numbers_may_belong_to_the_entries() {
    assert_advice(
        "7 Oxen\n12 Emus\n3 Owls",
        "OXEN + EMUS + OWLS",
        &[
            (
                "header word above",
                Header("word"),
                "7 OXEN + 12 EMUS + 3 OWLS",
            ),
            (
                "a point after each",
                Edit(&[("7 ", "7. "), ("2 ", "2. "), ("3 ", "3. ")]),
                "OXEN + EMUS + OWLS",
            ),
        ],
    );
    assert_advice(
        "12 Red Hens\n2001: A Trip",
        "12 RED HENS + 2001: A TRIP",
        &[(
            "header word above",
            Header("word"),
            "12 RED HENS + 2001: A TRIP",
        )],
    );
    assert_advice(
        "Up 2\nGo 13\nOn 4",
        "UP + GO + ON",
        &[
            ("header word above", Header("word"), "UP 2 + GO 13 + ON 4"),
            (
                "a comma before each",
                Edit(&[("Up ", "Up,"), ("Go ", "Go,"), ("On ", "On,")]),
                "UP + GO + ON",
            ),
        ],
    );
}

#[test]
fn indented_lines_may_be_entries() {
    let pairs = "OX (big) + EMU (shy)";
    assert_advice(
        "ox\n  big\nemu\n  shy",
        pairs,
        &[
            ("as word - clue", Edit(&[("\n  ", " - ")]), pairs),
            (
                "take their indents off",
                Edit(&[("  ", "")]),
                "OX + BIG + EMU + SHY",
            ),
        ],
    );
}

#[test]
fn headings_by_a_weak_sign_may_be_entries() {
    for list in [
        "Big\nox\nyak\n\nSmall\nemu\nowl",
        "Big\n  ox\n  yak\nSmall\n  emu\n  owl",
    ] {
        assert_advice(
            list,
            "OX + YAK + EMU + OWL",
            &[
                (
                    "end each with a colon",
                    Edit(&[("Big", "Big:"), ("Small", "Small:")]),
                    "OX + YAK + EMU + OWL",
                ),
                (
                    "quotes around each",
                    Edit(&[("Big", "\"Big\""), ("Small", "\"Small\"")]),
                    "BIG + OX + YAK + SMALL + EMU + OWL",
                ),
            ],
        );
    }
    assert_advice(
        "ox - big\nemu - It says:\nowl - wise",
        "OX (big) + OWL (wise)",
        &[
            (
                "take the colon off",
                Edit(&[(":", "")]),
                "OX (big) + EMU (It says) + OWL (wise)",
            ),
            (
                "put ## before it",
                Edit(&[("emu", "## emu")]),
                "OX (big) + OWL (wise)",
            ),
        ],
    );
}

#[test]
fn an_odd_line_among_pairs_is_mended_alone() {
    let with = |middle: &str| format!("OX (big) + YAK (old) + {middle}OWL (wise)");
    assert_advice(
        "ox - big\nyak - old\nghost\nowl - wise",
        &with("GHOST + "),
        &[
            (
                "end it with a colon",
                Edit(&[("ghost", "ghost:")]),
                &with(""),
            ),
            ("put # before it", Edit(&[("ghost", "# ghost")]), &with("")),
            (
                "give it a clue",
                Edit(&[("ghost", "ghost - pale")]),
                &with("GHOST (pale) + "),
            ),
            (
                "quotes around it",
                Edit(&[("ghost", "\"ghost\"")]),
                &with("GHOST + "),
            ),
        ],
    );
    for list in [
        "ox - big\nyak - old\nemu: shy\nowl - wise",
        "word - clue\nox - big\nyak - old\nemu: shy\nowl - wise",
    ] {
        assert_advice(
            list,
            &with("EMU: SHY + "),
            &[
                (
                    "as the other lines are divided",
                    Edit(&[(":", " -")]),
                    &with("EMU (shy) + "),
                ),
                (
                    "quotes around it",
                    Edit(&[("emu: shy", "\"emu: shy\"")]),
                    &with("EMU: SHY + "),
                ),
            ],
        );
    }
}

#[test]
fn an_odd_line_among_words_is_mended_alone() {
    assert_advice(
        "ox\nbass (a fish)\nemu\nowl",
        "OX + BASS (A FISH) + EMU + OWL",
        &[
            (
                "Take out",
                Edit(&[(" (a fish)", "")]),
                "OX + BASS + EMU + OWL",
            ),
            (
                "put # before",
                Edit(&[("bass", "# bass")]),
                "OX + EMU + OWL",
            ),
            (
                "quotes around it",
                Edit(&[("bass (a fish)", "\"bass (a fish)\"")]),
                "OX + BASS (A FISH) + EMU + OWL",
            ),
        ],
    );
    assert_advice(
        "ox\nemu\nowl\nsee you soon",
        "OX + EMU + OWL + SEE YOU SOON",
        &[
            (
                "put # before it",
                Edit(&[("see", "# see")]),
                "OX + EMU + OWL",
            ),
            (
                "quotes around it",
                Edit(&[("see you soon", "\"see you soon\"")]),
                "OX + EMU + OWL + SEE YOU SOON",
            ),
        ],
    );
}

#[test]
fn clues_may_have_been_played_as_words() {
    assert_advice(
        "ox-big\nemu-shy",
        "OX-BIG + EMU-SHY",
        &[
            (
                "as word - clue",
                Edit(&[("-", " - ")]),
                "OX (big) + EMU (shy)",
            ),
            ("header word above", Header("word"), "OX-BIG + EMU-SHY"),
        ],
    );
    assert_advice(
        "ox (n.) big\nemu....shy",
        "OX (N.) BIG + EMU....SHY",
        &[(
            "as word - clue",
            Edit(&[(" (n.) ", " - "), ("....", " - ")]),
            "OX (big) + EMU (shy)",
        )],
    );
    let entries = "OX + IS BIG + EMU + IS SHY";
    assert_advice(
        "ox\nis big\nemu\nis shy",
        entries,
        &[
            (
                "as word - clue",
                Edit(&[("\nis", " - is")]),
                "OX (is big) + EMU (is shy)",
            ),
            ("header word above", Header("word"), entries),
        ],
    );
    assert_advice(
        "ox:\nbig\nemu:\nshy\nowl:\nwise",
        "BIG + SHY + WISE",
        &[
            (
                "as word - clue",
                Edit(&[(":\n", " - ")]),
                "OX (big) + EMU (shy) + OWL (wise)",
            ),
            ("header word above", Header("word"), "BIG + SHY + WISE"),
        ],
    );
}

#[test]
fn quotes_that_keep_two_notes_leave_the_other_notes_off() {
    assert_advice(
        "run (verb) - go\nred (adj) - hot\nbat (animal) - flies\nbat (sport) - hits",
        "RUN (go) + RED (hot) + BAT (flies)",
        &[(
            "brackets and all",
            Edit(&[
                ("bat (animal)", "\"bat (animal)\""),
                ("bat (sport)", "\"bat (sport)\""),
            ]),
            "RUN (go) + RED (hot) + BAT (ANIMAL) (flies) + BAT (SPORT) (hits)",
        )],
    );
}

#[test]
fn a_second_column_of_words_is_not_lost_in_silence() {
    assert_advice(
        "Words,Challenge Words\nox,yak\nemu,owl",
        "OX + EMU",
        &[
            (
                "in one column",
                Edit(&[(",Challenge Words", ""), (",", "\n")]),
                "OX + YAK + EMU + OWL",
            ),
            (
                "name those columns \"other\"",
                Edit(&[("Challenge Words", "other")]),
                "OX + EMU",
            ),
        ],
    );
}

#[test]
fn a_table_may_not_be_what_its_header_says() {
    assert_advice(
        "word,clue\n-ing,now\n-ed,then",
        "ING (now) + ED (then)",
        &[
            (
                "quotes around each entry",
                Edit(&[("-ing", "\"-ing\""), ("-ed", "\"-ed\"")]),
                "-ING (now) + -ED (then)",
            ),
            (
                "a space after each hyphen",
                Edit(&[("-", "- ")]),
                "ING (now) + ED (then)",
            ),
        ],
    );
    assert_advice(
        "topic,word\nBig,ox\n,yak",
        "OX + YAK",
        &[
            (
                "the category in each row",
                Edit(&[(",yak", "Big,yak")]),
                "OX + YAK",
            ),
            (
                "to the last column",
                Edit(&[
                    ("topic,word", "word,topic"),
                    ("Big,ox", "ox,Big"),
                    (",yak", "yak,"),
                ]),
                "OX + YAK",
            ),
        ],
    );
    assert_advice(
        "word\nMeaning\nox\nbig",
        "MEANING + OX + BIG",
        &[
            (
                "as word - clue",
                Edit(&[("\nMeaning", " - Meaning"), ("\nbig", " - big")]),
                "OX (big)",
            ),
            (
                "quotes around it",
                Edit(&[("Meaning", "\"Meaning\"")]),
                "MEANING + OX + BIG",
            ),
        ],
    );
    assert_advice(
        "word,clue\nlook (at),see\nlook (for),seek",
        "LOOK (see)",
        &[(
            "brackets and all",
            Edit(&[("look", "\"look"), ("),", ")\",")]),
            "LOOK (AT) (see) + LOOK (FOR) (seek)",
        )],
    );
}
