//! Neighbours by trying each letter at each position. Nothing is prepared.

use std::cell::Cell;

use super::Neighbors;
use crate::dictionary::{Row, Shelf, WordId, Words};
use crate::steps::probe;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Halt, Watch, Watched};

/// What linking a shelf costs for each of its letters, in probes.
const PROBES_PER_LETTER: usize = 3;

/// The source for one query on a large shelf.
///
/// A word costs a probe for each letter of each column, so a wide search or a huge alphabet can
/// cost far more than linking the whole shelf. It stops with [`Halt::OverBudget`] once it has
/// cost about as much as that, which bounds the waste at a small factor.
pub(crate) struct Probes<'a> {
    shelf: &'a Shelf,
    words_left: Cell<usize>,
}

impl<'a> Probes<'a> {
    pub fn new(shelf: &'a Shelf) -> Self {
        let per_word: usize = shelf.columns().iter().map(Vec::len).sum();
        let budget = shelf.len() * shelf.rows().letters() * PROBES_PER_LETTER;
        Self { shelf, words_left: Cell::new(budget / per_word) }
    }

    #[cfg(test)]
    pub fn without_budget(shelf: &'a Shelf) -> Self {
        Self { shelf, words_left: Cell::new(usize::MAX) }
    }
}

impl Neighbors for Probes<'_> {
    fn words(&self) -> &dyn Words {
        self.shelf.rows()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.shelf.find(word)
    }

    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        probe(self.shelf, self.shelf.rows().encode(word, &mut Row::new()), out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        self.words_left
            .set(self.words_left.get().checked_sub(words.len()).ok_or(Halt::OverBudget)?);
        words
            .iter()
            .try_for_each(|&word| probe(self.shelf, self.shelf.rows().get(word), out, watch))
    }

    fn links<'a>(
        &'a self,
        word: WordId,
        scratch: &'a mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched<&'a [WordId]> {
        scratch.clear();
        self.gather(&[word], scratch, watch)?;
        Ok(scratch)
    }
}
