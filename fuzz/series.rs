//! Any bytes are refused, or load as a series that can be played on, and stored and loaded again.

#![no_main]

use hangman_core::{Phrase, Series};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((mut series, steps)) = postcard::take_from_bytes::<Series>(bytes) else {
        return;
    };
    let list = ["ox", "ax", "año", "up 2"].map(|text| text.parse::<Phrase>().unwrap());
    for &step in steps.iter().take(40) {
        match step % 8 {
            0 => {
                assert!(series.deal(&list).is_some());
                assert!(series.count_played(&list) < list.len());
            }
            1 => _ = series.deal(&series.missed()),
            2 => series.begin(list[usize::from(step / 64)].clone()),
            3 => while series.round_mut().reveal().is_some() {},
            4 => series.round_mut().give_up(),
            _ => _ = series.play_evil(&char::from(step).to_string(), &list),
        }
        let stored = postcard::to_allocvec(&series).unwrap();
        assert_eq!(postcard::from_bytes(&stored).as_ref(), Ok(&series));
    }
});
