//! The kinds of step: which words are one step apart, how to find them with and without
//! preparation, and how to check stored ones. `neighbors/bit_sets.rs` is a short cut for changes
//! alone.

pub(crate) mod audit;
mod buckets;
mod drops;
mod kind;
mod link;
mod probe;
mod rearrange;
mod resize;
mod rule;
mod swaps;
mod tags;
mod text_order;
mod wildcards;

use std::sync::Arc;

pub(crate) use kind::StepKind;
pub(crate) use link::link;
pub(crate) use probe::{around, probe_changes, probe_shelves, probes_per_word};
pub(crate) use tags::{LinkFilter, Tags};

pub use crate::dictionary::Steps;
use crate::dictionary::{Dictionary, Shelf, Vocabulary, WordId};

impl Dictionary {
    /// The shelves of each graph. No ladder leaves its graph.
    pub(crate) fn graphs(&self) -> impl Iterator<Item = &[Arc<Shelf>]> {
        self.shelves().chunk_by(|a, b| self.steps().can_reach(a.letters(), b.letters()))
    }

    /// The shelves that a ladder from a word of this many letters can use.
    pub(crate) fn graph(&self, letters: usize) -> &[Arc<Shelf>] {
        let is_in_reach =
            |graph: &&[Arc<Shelf>]| self.steps().can_reach(graph[0].letters(), letters);
        self.graphs().find(is_in_reach).unwrap_or_default()
    }
}

/// A bound on the steps from any word to `end`, where the rule and the rows give a quick one: the
/// letters in which they differ.
#[inline]
pub(crate) fn letters_apart(words: &Vocabulary, end: WordId) -> Option<impl Fn(WordId) -> usize> {
    let rows = words.only()?.rows();
    let bytes = rows.bytes();
    let end = rows.get(end);
    let letters = rows.letters();
    (words.steps == Steps::Change && rows.code_width() == 1 && letters <= 16).then(|| {
        let mut padded = [0; 16];
        padded[..letters].copy_from_slice(end);
        let counted: [u8; 16] = std::array::from_fn(|at| u8::from(at < letters));
        // A window of fixed size makes one vector comparison. The last rows have no room for it.
        #[inline(always)]
        move |word: WordId| match bytes[word as usize * letters..].first_chunk::<16>() {
            Some(row) => {
                (0..16).map(|at| u8::from(row[at] != padded[at]) & counted[at]).sum::<u8>().into()
            }
            None => rows.get(word).iter().zip(end).filter(|(a, b)| a != b).count(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Words;

    fn vocabulary(words: &[String], steps: Steps) -> Vocabulary {
        Vocabulary::new(Dictionary::new(words).unwrap().shelves(), steps)
    }

    fn random_words(letters: usize, alphabet: std::ops::Range<char>) -> Vec<String> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut word = || String::from_iter((0..letters).map(|_| random.char(alphabet.clone())));
        (0..200).map(|_| word()).collect()
    }

    #[test]
    fn the_bound_counts_the_letters_that_differ() {
        for letters in [1, 5, 15, 16] {
            let words = vocabulary(&random_words(letters, 'a'..'d'), Steps::Change);
            let bound = letters_apart(&words, 0).unwrap();
            let end = words.text(0);
            for id in 0..words.count() as WordId {
                let wanted =
                    words.text(id).chars().zip(end.chars()).filter(|(a, b)| a != b).count();
                assert_eq!(bound(id), wanted, "{letters} letters");
            }
        }
    }

    #[test]
    fn there_is_no_bound_for_long_words_wide_codes_or_other_moves() {
        for (words, steps) in [
            (random_words(17, 'a'..'d'), Steps::Change),
            (random_words(5, '一'..'龥'), Steps::Change),
            (random_words(5, 'a'..'d'), Steps::Edit),
            (random_words(5, 'a'..'d'), Steps::Change | Steps::Transpose),
        ] {
            assert!(letters_apart(&vocabulary(&words, steps), 0).is_none());
        }
    }
}
