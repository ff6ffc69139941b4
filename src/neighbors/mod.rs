//! What the search knows about the graph, and the sources of it that need no index.
//!
//! The rule for a move (change one letter) lives here and in the index. Nothing above assumes it.

mod avx2;
mod batch;
mod bit_sets;
mod probes;

pub(crate) use batch::{Batch, OVERCOPY};
pub(crate) use bit_sets::BitSets;
pub(crate) use probes::{Probes, probe};

use crate::dictionary::{Rows, WordId, letters_in};
use crate::watch::{Watch, Watched};

/// A set of words that are all one step from each other, too many to link pair by pair.
pub(crate) type GroupId = u32;

/// A graph of words. A word's neighbours are its links and the other members of its groups.
pub(crate) trait Neighbors {
    /// The words. The search uses only their number, their text and their order.
    fn rows(&self) -> &Rows;

    fn find(&self, word: &str) -> Option<WordId>;

    /// Appends all the neighbours of any `word`, listed or not, in text order.
    fn around(&self, word: &str, out: &mut Batch, watch: &mut Watch) -> Watched;

    /// Appends the links of all the `words`, in any order, with or without repeats.
    fn gather(&self, words: &[WordId], out: &mut Batch, watch: &mut Watch) -> Watched;

    /// One word's links in text order, written to `scratch` unless they are stored.
    fn links<'a>(
        &'a self,
        word: WordId,
        scratch: &'a mut Batch,
        watch: &mut Watch,
    ) -> Watched<&'a [WordId]>;

    fn group_count(&self) -> usize {
        0
    }

    fn groups_of(&self, _word: WordId) -> &[GroupId] {
        &[]
    }

    /// In text order.
    fn members(&self, _group: GroupId) -> &[WordId] {
        &[]
    }
}

/// Whether any list of words could join these two.
pub(crate) fn joinable(a: &str, b: &str) -> bool {
    letters_in(a) == letters_in(b)
}

pub(crate) fn one_step_apart(a: &str, b: &str) -> bool {
    let mut changes = a.chars().zip(b.chars()).filter(|(a, b)| a != b);
    changes.next().is_some() && changes.next().is_none() && joinable(a, b)
}

/// The graph of a word length that the list lacks.
pub(crate) struct NoWords;

impl Neighbors for NoWords {
    fn rows(&self) -> &Rows {
        static EMPTY: Rows = Rows::EMPTY;
        &EMPTY
    }

    fn find(&self, _: &str) -> Option<WordId> {
        None
    }

    fn around(&self, _: &str, _: &mut Batch, _: &mut Watch) -> Watched {
        Ok(())
    }

    fn gather(&self, _: &[WordId], _: &mut Batch, _: &mut Watch) -> Watched {
        Ok(())
    }

    fn links<'a>(&'a self, _: WordId, _: &'a mut Batch, _: &mut Watch) -> Watched<&'a [WordId]> {
        Ok(&[])
    }
}
