//! The search: breadth first from both ends, a whole level at a time, always on the side whose
//! frontier is smaller, until one side reaches a word of the other.
//!
//! Levels grow quickly, so two searches of half the depth visit far fewer words than one. Both
//! sides mark one parent map, so the look that tells whether a word is new also tells whether the
//! sides have met.

use super::copier::Placement;
use super::ends::{End, Side};
use super::frontier::Frontier;
use super::parents::{self, BLOCKED, ParentMap};
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{STRIDE, Watch, Watched};

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The first meeting settles it.
    Length,
    /// The level must be finished: a later word in it may close another shortest ladder.
    Ladders,
}

/// The memory that searches reuse.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub parents: ParentMap,
    pub frontiers: [Frontier; 2],
    pub batch: IdBuffer,
    /// The words at which the sides met. Backtracking goes on from them.
    pub trail: Vec<WordId>,
    pub placement: Placement,
}

/// One search in progress, between ends that are more than one step apart.
pub(crate) struct Bfs<'a, 'w> {
    pub source: &'a dyn Neighbors,
    pub ends: [End<'a>; 2],
    /// The source's, if they cover this search.
    pub(super) tiles: Option<&'a Tiles>,
    /// A byte for each word, for a side that grows alone.
    pub(super) flags: Vec<u8>,
    pub scratch: &'a mut Scratch,
    pub watch: &'a mut Watch<'w>,
}

impl<'a, 'w> Bfs<'a, 'w> {
    /// A search that is still to be [started](Self::start).
    #[inline]
    pub fn new(
        source: &'a dyn Neighbors,
        ends: [End<'a>; 2],
        scratch: &'a mut Scratch,
        watch: &'a mut Watch<'w>,
    ) -> Self {
        // A ladder keeps to the component of a listed end. Between unlisted ends it could use any.
        let mut listed = ends.iter().filter_map(|end| end.id).peekable();
        let tiles = source
            .tiles()
            .filter(|tiles| listed.peek().is_some() && listed.all(|id| tiles.covers(id)));
        Self { source, ends, tiles, flags: Vec::new(), scratch, watch }
    }

    /// Forgets the last search, and starts one that keeps out of the words in `avoid`.
    pub fn start(&mut self, avoid: &[WordId]) -> Watched {
        let Scratch { parents, frontiers, trail, .. } = &mut *self.scratch;
        parents.reset(frontiers, self.watch)?;
        let words = self.source.words().count();
        parents.fit(words, self.source.group_count());
        parents.bitmaps.start(self.tiles);
        trail.clear();
        for side in [Side::Begin, Side::End] {
            let id = self.ends[side as usize].id;
            frontiers[side as usize].start(id, words);
            if let Some(id) = id {
                parents.set(id, parents::level(side, 0));
                parents.bitmaps.reach(side, id);
            }
        }
        parents.block(avoid, self.watch)
    }

    /// Grows the two sides until they meet, and returns the side that reached the other.
    ///
    /// A `guide` sees each new level, and may drop any word that lies on no shortest ladder.
    pub fn meet(
        &mut self,
        goal: Goal,
        max_length: usize,
        mut guide: Option<Guide>,
    ) -> Watched<Option<Side>> {
        while self.length() <= max_length {
            let side = self.smaller_side();
            if self.frontier(side).size() == 0 {
                break;
            }
            if self.expand(side, goal)? {
                return Ok(Some(side));
            }
            if let Some(guide) = &mut guide {
                self.prune(side, *guide)?;
            }
        }
        Ok(None)
    }

    /// The words in a ladder that joins the two frontiers by one step.
    pub fn length(&self) -> usize {
        self.frontier(Side::Begin).depth() + self.frontier(Side::End).depth() + 2
    }

    pub fn frontier(&self, side: Side) -> &Frontier {
        &self.scratch.frontiers[side as usize]
    }

    /// Ties go to the shallower side. So both ends are expanded before any other word is, and
    /// nothing ever needs to find an unlisted end among its neighbours.
    fn smaller_side(&self) -> Side {
        let [begin, end] =
            self.scratch.frontiers.each_ref().map(|frontier| (frontier.size(), frontier.depth()));
        if begin <= end { Side::Begin } else { Side::End }
    }

    /// Grows the end's side alone by one level, and writes `value` in `by_word` for each new word.
    pub fn spread_from_end(&mut self, by_word: &mut [u32], value: u32) -> Watched<&[WordId]> {
        self.expand_alone(Side::End)?;
        let level = self.scratch.frontiers[Side::End as usize].level();
        for words in level.chunks(STRIDE) {
            self.watch.spend(words.len())?;
            for &word in words {
                by_word[word as usize] = value;
            }
        }
        Ok(level)
    }

    fn prune(&mut self, side: Side, guide: Guide) -> Watched {
        let Scratch { parents, frontiers, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let depth = frontier.depth();
        let dropped = frontier.narrow(|level| guide(level, side, depth, self.watch))?;
        parents.set_all(dropped, BLOCKED);
        if self.tiles.is_some() {
            parents.bitmaps.block(dropped);
        }
        Ok(())
    }
}

/// Given a new level, its side and its depth, [sifts](super::sift) out the words to drop.
type Guide<'a> = &'a mut dyn FnMut(&mut [WordId], Side, usize, &mut Watch) -> Watched<usize>;
