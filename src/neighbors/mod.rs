//! What the search knows about the graph, and the sources of it.

mod adjacency;
mod arrivals;
mod bit_sets;
mod flood;
mod linked;
mod predecessors;
mod probes;
mod pruned_flood;
mod sources;
mod sweep;
mod tiles;

pub(crate) use adjacency::Adjacency;
pub(crate) use bit_sets::BitSets;
pub(crate) use flood::Flood;
pub(crate) use linked::Linked;
pub(crate) use predecessors::{Aggregate, Predecessors};
pub(crate) use probes::Probes;
pub(crate) use pruned_flood::PrunedFlood;
pub(crate) use sources::{SOURCES, Sources};
pub(crate) use sweep::{Sweep, Visit};
pub(crate) use tiles::{BLOCK, MOST_BLOCKS, NO_TILES, Record, Tiles};

use crate::dictionary::{WordId, Words};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// A graph of more words than this is mostly out of the cache.
pub(crate) const LARGEST_IN_CACHE: usize = 1 << 18;

/// A set of words that are all one step from each other, too many to link pair by pair.
pub(crate) type GroupId = u32;

/// A graph of words. A word's neighbours are its links and the other members of its groups.
///
/// Every source keeps two laws. Steps go both ways, which is how backtracking finds a word's parents.
/// And each pair appears once across links and groups, or its ladders would be counted twice.
pub(crate) trait Neighbors {
    fn words(&self) -> &dyn Words;

    fn find(&self, word: &str) -> Option<WordId>;

    /// Appends all the neighbours of any `word`, listed or not, in text order.
    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched;

    /// Appends the links of all the `words`, in any order, with or without repeats.
    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched;

    /// One word's links in text order, written to `scratch` unless they are stored. A source must
    /// replace this if it gathers one word's links in another order, or with repeats.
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

    /// The same links as masks, for some of the words.
    fn tiles(&self) -> &Tiles {
        &NO_TILES
    }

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
