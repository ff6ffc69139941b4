//! Neighbours by trying each letter at each position. Nothing is prepared.

use std::cell::Cell;

use super::Neighbors;
use crate::dictionary::{Vocabulary, WordId, Words};
use crate::steps::{Steps, around, probe_changes, probes_per_word};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Halt, Watch, Watched};

/// What linking a graph costs for each of its letters, in probes.
const PROBES_PER_LETTER: u64 = 2;

/// The source for one query on a large graph.
///
/// A word costs a probe for each letter of each column, so a wide search or a huge alphabet can
/// cost far more than linking the whole graph. It runs out of work of its own once it has
/// cost about as much as that, which bounds the waste at a small factor.
pub(crate) struct Probes<'a> {
    words: &'a Vocabulary,
    words_left: Cell<i64>,
}

impl<'a> Probes<'a> {
    pub fn new(words: &'a Vocabulary) -> Self {
        let shelves = words.shelves().iter();
        let letters: u64 = shelves.map(|shelf| shelf.len() as u64 * shelf.letters() as u64).sum();
        Self {
            words,
            words_left: Cell::new((letters * PROBES_PER_LETTER / probes_per_word(words)) as i64),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.words_left.get() < 0
    }

    #[cfg(test)]
    pub fn without_budget(words: &'a Vocabulary) -> Self {
        Self { words, words_left: Cell::new(i64::MAX) }
    }
}

impl Neighbors for Probes<'_> {
    fn words(&self) -> &dyn Words {
        self.words
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.words.find(word)
    }

    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        around(self.words, word, out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        self.words_left.set(self.words_left.get() - words.len() as i64);
        if self.is_spent() {
            return Err(Halt::OutOfWork);
        }
        let plain = self.words.only().filter(|_| self.words.steps == Steps::Change);
        words.iter().try_for_each(|&word| match plain {
            Some(shelf) => {
                probe_changes(shelf, shelf.rows().get(word), |other| out.push(other), watch)
            }
            None => self.around(&self.words.text(word), out, watch),
        })
    }
}
