//! A search of the game tree for the way of playing that loses the fewest words.
//!
//! A guess splits a set of words into families, by where they hold the letter. The words lost from
//! the set are those lost from its families, and the family that lacks the letter has a life fewer.
//! The search tries only the few likeliest letters at each board, and widens while its budget lasts.

use alloc::vec::Vec;
use core::iter;

use super::{
    bits::ones,
    memo::{Loss, Memo},
};
use crate::engine::{Letter, Word};

/// With this many words or fewer, every letter is tried.
const EXACT_WORDS: usize = 12;
/// The width of each pass. A wider search takes longer, and wins no more of the dictionary's words.
const WIDTHS: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8];
const EVERY_LETTER: usize = 26;
/// Work is counted in words looked at. Each board that is searched adds this many to the count.
const BOARD_COST: usize = 16;

/// How a set of words stands for the player, from good to bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// Always guessing the likeliest letter wins every word.
    Easy,
    /// Some way of playing wins every word.
    Winnable,
    /// No such way was found.
    Doubtful,
    /// There is no such way.
    Hopeless,
    /// No life is left.
    Lost,
}

#[derive(Clone, Copy)]
struct Candidate {
    id: usize,
    /// A bit for each letter that the word holds.
    letters: u32,
}

/// The search has done as much work as it may.
struct Spent;

pub struct Search {
    /// The [`places`] of each word.
    places: Vec<[u32; 26]>,
    /// How many letters are tried at each board.
    width: usize,
    /// How many more times a word may be looked at.
    budget: usize,
    memo: Memo,
}

impl Search {
    /// A search of all the words that fit a board. They must be different.
    ///
    /// With a dozen words or fewer it has no limit, so that it is exact.
    pub fn new(words: &[Word], budget: usize) -> Self {
        let is_few = words.len() <= EXACT_WORDS;
        Self::limited(words, if is_few { usize::MAX } else { budget })
    }

    /// A search of one family, out of several that have `total` words and share `budget` by size.
    ///
    /// The limit is lifted only if `total` is a dozen or fewer. That this family is small is not
    /// enough, since there may be thousands of small ones.
    pub fn of_family(words: &[Word], total: usize, budget: usize) -> Self {
        if total <= EXACT_WORDS {
            return Self::new(words, budget);
        }
        Self::limited(words, budget / total * words.len())
    }

    fn limited(words: &[Word], budget: usize) -> Self {
        Self {
            places: words.iter().map(places).collect(),
            width: 0,
            budget,
            memo: Memo::default(),
        }
    }

    /// The letter that loses the fewest words, or `None` if no word can be lost.
    pub fn best_letter(mut self, lives: u8) -> Option<Letter> {
        if self.places.len() <= lives.into() {
            return None;
        }
        let mut set = self.candidates();
        let (mut best, mut least) = (None, usize::MAX);
        for &width in self.widths() {
            self.widen(width);
            for letter in self.worth_trying(&set, self.splitting(&set)) {
                match self.lost_after(letter, &mut set, lives, least) {
                    Ok(0) => return Some(letter),
                    Ok(lost) if lost < least => (best, least) = (Some(letter), lost),
                    Ok(_) => {}
                    Err(Spent) => return best,
                }
            }
        }
        best
    }

    /// Whether the player can be sure to win.
    pub fn outlook(mut self, lives: u8) -> Outlook {
        if lives == 0 {
            return Outlook::Lost;
        }
        let mut set = self.candidates();
        for &width in self.widths() {
            self.widen(width);
            match self.lost(&mut set, lives, 1) {
                Ok(0) if width == 1 => return Outlook::Easy,
                Ok(0) => return Outlook::Winnable,
                Ok(_) if width == EVERY_LETTER => return Outlook::Hopeless,
                Ok(_) => {}
                Err(Spent) => break,
            }
        }
        Outlook::Doubtful
    }

    fn widths(&self) -> &'static [usize] {
        let is_few = self.places.len() <= EXACT_WORDS;
        if is_few { &[1, EVERY_LETTER] } else { WIDTHS }
    }

    fn widen(&mut self, width: usize) {
        self.width = width;
        // Clearing the memo is work too, and no search meets more sets than its budget allows.
        let sets = self.places.len().saturating_mul(width.pow(2));
        self.memo.reset(sets.min(self.budget));
    }

    fn candidates(&self) -> Vec<Candidate> {
        let letters = |places: &[u32; 26]| (0..26).map(|at| u32::from(places[at] != 0) << at).sum();
        let each = self.places.iter().map(letters).enumerate();
        each.map(|(id, letters)| Candidate { id, letters })
            .collect()
    }

    /// A pass of width 1 is not charged, and so always finishes: it meets a word at 26 boards at most.
    fn spend(&mut self, work: usize) -> Result<(), Spent> {
        if self.width > 1 {
            self.budget = self.budget.checked_sub(work).ok_or(Spent)?;
        }
        Ok(())
    }

    /// The fewest words lost from a set. The search stops at `bound`, so an answer of `bound` or more
    /// means only that at least so many are lost.
    fn lost(&mut self, set: &mut [Candidate], lives: u8, bound: usize) -> Result<usize, Spent> {
        // Each miss rules out a word, so the last word is known before the last life goes.
        if set.len() <= lives.into() {
            return Ok(0);
        }
        if lives == 0 {
            return Ok(set.len());
        }
        self.spend(set.len() + BOARD_COST)?;

        // The memo needs a short key for this set. Its words agree on the places of every letter that
        // does not split it, and those letters include all the guessed ones. So any word that agrees
        // with them on those letters gave the same answers, and is in the set. One word and the
        // splitting letters therefore identify the set.
        let splitting = self.splitting(set);
        let first = set.iter().map(|word| word.id).min().unwrap_or(0);
        let key = (first, splitting, lives);
        match self.memo.get(key) {
            Some(Loss::Exactly(lost)) => return Ok(lost),
            Some(Loss::AtLeast(lost)) if lost >= bound => return Ok(lost),
            _ => {}
        }

        let mut known = Loss::AtLeast(bound);
        let mut least = bound;
        for letter in self.worth_trying(set, splitting) {
            let lost = self.lost_after(letter, set, lives, least)?;
            if lost < least {
                (known, least) = (Loss::Exactly(lost), lost);
            }
            if least == 0 {
                break;
            }
        }
        self.memo.set(key, known);
        Ok(least)
    }

    /// As [`lost`](Self::lost), if this letter is guessed next.
    fn lost_after(
        &mut self,
        letter: Letter,
        set: &mut [Candidate],
        lives: u8,
        bound: usize,
    ) -> Result<usize, Spent> {
        self.spend(set.len())?;
        let letter = letter.index();
        // Words that lack the letter go first. They often reach `bound` alone, and then the rest need
        // not be sorted into families.
        let mut miss_count = 0;
        for index in 0..set.len() {
            let misses = set[index].letters >> letter & 1 == 0;
            set.swap(miss_count, index);
            miss_count += usize::from(misses);
        }
        let (misses, mut hits) = set.split_at_mut(miss_count);
        let mut lost = self.lost(misses, lives - 1, bound)?;
        if lost < bound {
            hits.sort_unstable_by_key(|word| self.places[word.id][letter]);
        }
        while lost < bound && !hits.is_empty() {
            let places = |word: &Candidate| self.places[word.id][letter];
            let size = hits.partition_point(|word| places(word) == places(&hits[0]));
            let family;
            (family, hits) = hits.split_at_mut(size);
            lost += self.lost(family, lives, bound - lost)?;
        }
        Ok(lost)
    }

    /// A bit for each letter that tells some of these words from others.
    fn splitting(&self, set: &[Candidate]) -> u32 {
        let in_any = set.iter().fold(0, |any, word| any | word.letters);
        let in_all = set.iter().fold(in_any, |all, word| all & word.letters);
        let mut splitting = in_any;
        for letter in ones(in_all.into()) {
            let places = |word: &Candidate| self.places[word.id][letter];
            if set.iter().all(|word| places(word) == places(&set[0])) {
                splitting ^= 1 << letter;
            }
        }
        splitting
    }

    /// The likeliest splitting letters. One that is in every word risks no life, and is tried alone.
    fn worth_trying(
        &self,
        set: &[Candidate],
        splitting: u32,
    ) -> impl Iterator<Item = Letter> + use<> {
        let mut holding = [0; 26];
        for word in set {
            ones((word.letters & splitting).into()).for_each(|letter| holding[letter] += 1);
        }
        let is_free = holding.contains(&set.len());
        let likeliest_first = iter::from_fn(move || {
            let letter = Letter::commonest(&holding)?;
            holding[letter.index()] = 0;
            Some(letter)
        });
        likeliest_first.take(if is_free { 1 } else { self.width })
    }
}

/// For each letter, a bit for each place at which the word holds it.
pub fn places(word: &Word) -> [u32; 26] {
    let mut places = [0; 26];
    for (place, &byte) in word.as_array().iter().enumerate() {
        if let Some(letter) = Letter::from_capital(byte) {
            places[letter.index()] |= 1 << place;
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outlook(list: &str, lives: u8) -> Outlook {
        let words: Vec<_> = list.split(',').map(|word| word.parse().unwrap()).collect();
        Search::new(&words, 100_000).outlook(lives)
    }

    #[test]
    fn an_outlook_tells_what_it_takes_to_win() {
        let needs_foresight = "aimb,eaqd,ipqe,jgcq,jtgj,ltac,mnoo,mohg,ptni,qbjo,qerg,rkbm";
        assert_eq!(outlook("a,b,c", 3), Outlook::Easy);
        assert_eq!(outlook(needs_foresight, 3), Outlook::Winnable);
        assert_eq!(outlook("a,b,c,d,e,f,g,h,i,j,k,l,m", 2), Outlook::Doubtful);
        assert_eq!(outlook("a,b,c", 2), Outlook::Hopeless);
        assert_eq!(outlook("a", 0), Outlook::Lost);
    }

    #[test]
    fn a_dozen_words_are_searched_without_limit_only_if_they_are_all() {
        let list = "cd,ef,gh,ij,kl,mn,op,qr,st,uv,wx,yz".split(',');
        let words: Vec<_> = list.map(|word| word.parse().unwrap()).collect();
        let outlook = |all, budget| Search::of_family(&words, all, budget).outlook(3);
        assert_eq!(outlook(12, 0), Outlook::Hopeless);
        assert_eq!(outlook(24, 3_000_000), Outlook::Hopeless);
        assert_eq!(outlook(12_000, 3_000_000), Outlook::Doubtful);
    }

    /// Among all pairs of letters no guess is better than another, so nothing is cut off, and a
    /// search that ignored its budget would not end.
    #[test]
    fn a_search_ends_when_its_budget_is_spent() {
        let pair = |a: Letter| Letter::ALL.map(|b| Word::from_ascii(&[a.capital(), b.capital()]));
        let words = Letter::ALL.into_iter().flat_map(pair).flatten();
        let words: Vec<_> = words.collect();
        for budget in [0, 50_000] {
            assert_eq!(
                Search::new(&words, budget).best_letter(20),
                Some(Letter::ALL[0])
            );
            assert_eq!(Search::new(&words, budget).outlook(20), Outlook::Doubtful);
        }
    }
}
