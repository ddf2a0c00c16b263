//! Word lists: the short examples in the tables of `docs/word-lists.md` are read as it says.

use super::support::{assert_read, categories_of, messages, read, summary};

#[test]
fn each_plain_form_gives_its_words_with_no_message() {
    for text in [
        "otter\nheron",
        "otter, heron",
        "otter;heron",
        "otter,\nheron",
        "- otter\n☐ heron",
        "1. otter\n2) heron",
        "a) otter\nii. heron",
        "I. otter\nII. heron",
        "otter,512\nheron,7",
        "# note\notter\n// note\n---\nheron",
        r#"["otter", "heron"]"#,
        "pets = ['otter', 'heron']",
    ] {
        assert_eq!(
            (&*summary(text), &*messages(text)),
            ("OTTER + HERON", ""),
            "{text:?}"
        );
    }
    assert_read(&[
        ("Run, Rabbit\nUp\nJaws", "RUN, RABBIT + UP + JAWS"),
        ("Fruits\nApple\nPear", "FRUITS + APPLE + PEAR"),
    ]);
}

#[test]
fn each_form_with_clues_gives_them_with_no_message() {
    for text in [
        "otter - swims\nheron - wades",
        "otter (swims)\nheron (Hint: wades)",
        "otter (noun) - swims\nheron (noun) - wades",
        "No.;Word;Clue\n1;otter;swims",
        "English,French\notter,swims",
        "#separator:tab\notter\tswims",
        r#"[{"word": "otter", "hint": "swims"}]"#,
        r#"{"otter": "swims"}"#,
    ] {
        assert!(summary(text).starts_with("OTTER (swims)"), "{text:?}");
        assert_eq!(messages(text), "", "{text:?}");
    }
}

#[test]
fn a_lesson_of_sentences_has_its_words_blanked() {
    assert_read(&[(
        "cat - I have two cats.\nsit - She is sitting.",
        "CAT (I have two ____s.) + SIT (She is ____ing.)",
    )]);
}

#[test]
fn each_way_to_give_a_category_does_so() {
    for text in [
        "Birds:\nheron",
        "[Birds]\nheron",
        "## Birds\nheron",
        "word,topic\nheron,Birds",
        "Mammals:,Birds:\notter,heron",
        r#"{"category": "Birds", "words": ["heron"]}"#,
        r#"{"Mammals": ["otter"], "Birds": ["heron"]}"#,
    ] {
        assert!(
            categories_of(&read(text).unwrap()).ends_with("Birds: HERON"),
            "{text:?}"
        );
    }
}

#[test]
fn each_doubtful_file_has_its_reading_and_a_doubt() {
    for (text, reading) in [
        ("otter,swims\nheron,wades", "OTTER (swims) + HERON (wades)"),
        (
            "otter\n  swims\nheron\n  wades",
            "OTTER (swims) + HERON (wades)",
        ),
        ("Animals\ncat\ndog", "ANIMALS + CAT + DOG"),
        (
            "Birds\nibis - wades\nowl - hoots",
            "BIRDS + IBIS (wades) + OWL (hoots)",
        ),
        ("Birds\nowl\nemu\n\nFish\ncod\neel", "OWL + EMU + COD + EEL"),
        (
            "ibis - wades\nowl - It says:\nemu - runs",
            "IBIS (wades) + EMU (runs)",
        ),
        (
            "Orbit: The Return\nUp: Again",
            "ORBIT (The Return) + UP (Again)",
        ),
        (
            "Dune (Part Two)\nUp (Again)",
            "DUNE (Part Two) + UP (Again)",
        ),
        ("Reed, Anna\nMoss, Ben", "REED (Anna) + MOSS (Ben)"),
        (
            "Birds: owl, emu\nFish: cod, eel",
            "BIRDS (owl, emu) + FISH (cod, eel)",
        ),
        (
            "otter\nbass (a fish)\nheron",
            "OTTER + BASS (A FISH) + HERON",
        ),
        (
            "otter-loutre\nvole-campagnol",
            "OTTER-LOUTRE + VOLE-CAMPAGNOL",
        ),
        (
            "1. otter    3. vole\n2. heron    4. newt",
            "OTTER 3. VOLE + HERON 4. NEWT",
        ),
        ("sea lion 88\nice cream 7", "SEA LION 88 + ICE CREAM 7"),
        (
            "otter\nswims in rivers\nheron\nwades in ponds",
            "OTTER + SWIMS IN RIVERS + HERON + WADES IN PONDS",
        ),
        (
            "Word\nDefinition\notter\nswims",
            "DEFINITION + OTTER + SWIMS",
        ),
        (r#"[["otter", "swims"]]"#, "OTTER + SWIMS"),
        (
            r#"{"otter": ["It swims."], "heron": ["It wades."]}"#,
            "IT SWIMS. + IT WADES.",
        ),
        (
            "said, have, like\ncome, were, there",
            "SAID + HAVE + LIKE + COME + WERE + THERE",
        ),
        (
            "The Keeper of Northern Lights",
            "THE + KEEPER + OF + NORTHERN + LIGHTS",
        ),
        ("Orbit 2\nComet 13", "ORBIT + COMET"),
        ("12 Herons\n7 Otters", "HERONS + OTTERS"),
        ("word\n-ing\n-ed", "ING + ED"),
        ("otter,swims\nheron,", "OTTER (swims) + HERON"),
        ("cat\ndog\nhen\n\nMrs Hill", "CAT + DOG + HEN + MRS HILL"),
        (
            "(otter, loutre)\n(vole, campagnol)",
            "OTTER + LOUTRE + VOLE + CAMPAGNOL",
        ),
        ("word,Habit\notter,swims", "OTTER"),
        (r#"{"words": ["otter"], "hints": ["swims"]}"#, "OTTER"),
        ("word,clue,topic\nbat,flies,A\nbat,hits,B", "BAT (flies)"),
        (
            "ibis - wades\nemu - runs\nowl:",
            "IBIS (wades) + EMU (runs)",
        ),
        ("topic,word\nBirds,owl\n,emu", "OWL + EMU"),
    ] {
        assert_eq!(summary(text), reading);
        assert!(read(text).unwrap().doubt().is_some(), "{text:?}");
    }
}
