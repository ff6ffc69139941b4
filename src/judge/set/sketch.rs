//! Builds a word list in the shape that a test needs, with no steps but the intended ones.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::Steps;

pub(in crate::judge) type Letters = Vec<char>;

/// Random words tried before a piece of the shape is given up.
const TRIES: usize = 200;

pub(in crate::judge) struct Sketch<'a> {
    pub random: &'a mut Rng,
    pub alphabet: &'a [char],
    pub letters: usize,
    pub steps: Steps,
    /// The lengths that a step may give a word.
    pub lengths: RangeInclusive<usize>,
    /// The most words.
    pub room: usize,
    /// The most words in all the shortest ladders together, and the most ladders, if they are listed.
    pub answer_room: Option<(u64, u64)>,
    pub words: BTreeSet<Letters>,
}

impl Sketch<'_> {
    /// A random word, which is not added.
    pub fn any_word(&mut self) -> Letters {
        (0..self.letters).map(|_| self.any_letter()).collect()
    }

    pub fn any_letter(&mut self) -> char {
        self.alphabet[self.below(self.alphabet.len())]
    }

    /// Draws 32 bits, so that a seed gives the same test on every machine.
    pub fn below(&mut self, limit: usize) -> usize {
        self.random.u32(..limit as u32) as usize
    }

    /// `word` with a random letter, maybe its own, at a random position.
    pub fn changed(&mut self, word: &[char]) -> Letters {
        let position = self.below(self.letters);
        with(word, position, self.any_letter())
    }

    pub fn room_left(&self) -> usize {
        self.room.saturating_sub(self.words.len())
    }

    /// Adds `word` if it is new and would be next to no word but those in `beside`.
    pub fn add(&mut self, word: Letters, beside: &[&Letters]) -> Option<Letters> {
        let fits = self.room_left() > 0 && self.is_clear(&word, beside);
        fits.then(|| self.words.insert(word.clone())).map(|_| word)
    }

    pub fn is_clear(&self, word: &Letters, beside: &[&Letters]) -> bool {
        !self.words.contains(word)
            && self.words.iter().all(|other| !self.is_step(word, other) || beside.contains(&other))
    }

    pub fn is_step(&self, a: &[char], b: &[char]) -> bool {
        match self.steps {
            Steps::Change => distance(a, b) == 1,
            steps => steps.allows_letters(a.iter().copied(), b.iter().copied()),
        }
    }

    pub fn attempt<T>(&mut self, mut piece: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        (0..TRIES).find_map(|_| piece(self))
    }

    /// Adds a word that is next to none.
    pub fn island(&mut self) -> Option<Letters> {
        self.attempt(|sketch| {
            let word = sketch.any_word();
            sketch.add(word, &[])
        })
    }

    /// Adds a word that is next to `from` alone.
    pub fn step(&mut self, from: &Letters) -> Option<Letters> {
        self.attempt(|sketch| {
            let word = sketch.changed(from);
            sketch.add(word, &[from])
        })
    }

    /// As [`step`](Self::step), by a change at this position.
    pub fn step_at(&mut self, from: &Letters, position: usize) -> Option<Letters> {
        self.attempt(|sketch| {
            let word = with(from, position, sketch.any_letter());
            sketch.add(word, &[from])
        })
    }

    /// Every word that differs from `word` in one letter, in the order that most solutions try them.
    pub fn changes(&self, word: &Letters) -> Vec<Letters> {
        let at = |position| self.alphabet.iter().map(move |&letter| with(word, position, letter));
        (0..word.len()).flat_map(at).filter(|other| other != word).collect()
    }

    /// Adds a path from `from`, and returns its last word.
    pub fn path(&mut self, from: &Letters, steps: usize) -> Option<Letters> {
        (0..steps).try_fold(from.clone(), |word, _| self.step(&word))
    }

    /// Adds two ways from `from` to a word two steps on, and returns that word.
    pub fn fork(&mut self, from: &Letters) -> Option<Letters> {
        self.attempt(|sketch| {
            let left = sketch.changed(from);
            let far = sketch.changed(&left);
            let right: Letters = (0..from.len())
                .map(|at| if left[at] == from[at] { far[at] } else { from[at] })
                .collect();
            let is_clear = sketch.is_clear(&left, &[from])
                && sketch.is_clear(&right, &[from])
                && sketch.is_clear(&far, &[]);
            (is_clear && distance(from, &far) == 2 && sketch.room_left() >= 3).then(|| {
                sketch.words.extend([left, right, far.clone()]);
                far
            })
        })
    }

    /// Adds a word next to both of two neighbours: a way round that is one step longer.
    pub fn bypass(&mut self, from: &Letters, to: &Letters) -> Option<Letters> {
        let position = from.iter().zip(to).position(|(a, b)| a != b)?;
        self.attempt(|sketch| {
            let word = with(from, position, sketch.any_letter());
            sketch.add(word, &[from, to])
        })
    }
}

pub(in crate::judge) fn with(word: &[char], position: usize, letter: char) -> Letters {
    let mut word = word.to_vec();
    word[position] = letter;
    word
}

pub(in crate::judge) fn distance(a: &[char], b: &[char]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}
