//! The search: breadth first from both ends, a whole level at a time, always on the side whose
//! frontier is smaller, until one side reaches a word of the other.
//!
//! Levels grow quickly, so two searches of half the depth visit far fewer words than one. Both
//! sides mark one parent map, so the look that tells whether a word is new also tells whether the
//! sides have met.

use std::ops::Range;

use super::copier::Placement;
use super::ends::{End, Side};
use super::frontier::Frontier;
use super::marks::{BLOCKED, ParentMap};
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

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
        let ends = self.ends.map(|end| end.id);
        parents.start(words, self.source.group_count(), self.tiles, ends);
        trail.clear();
        for (frontier, end) in frontiers.iter_mut().zip(ends) {
            frontier.start(end, self.tiles.map_or(words, |tiles| tiles.records().len()));
        }
        parents.block(avoid, self.watch)
    }

    /// Grows the two sides until they meet, and returns the side that reached the other.
    pub fn meet(
        &mut self,
        goal: Goal,
        max_length: usize,
        mut guide: Guide,
    ) -> Watched<Option<Side>> {
        while self.length() <= max_length {
            let side = self.smaller_side();
            if self.frontier(side).size() == 0 {
                break;
            }
            if self.expand(side, goal, &guide)? {
                return Ok(Some(side));
            }
            if let Guide::Words(sieve) = &mut guide {
                self.prune(side, *sieve)?;
            }
        }
        Ok(None)
    }

    /// As [`meet`](Self::meet), but the beginning's side does the growing.
    #[cfg(feature = "bench")]
    pub fn meet_one_way(&mut self, goal: Goal, max_length: usize) -> Watched<Option<Side>> {
        while self.length() <= max_length && self.frontier(Side::Begin).size() > 0 {
            // An unlisted end is nobody's neighbour, so it must take one step itself.
            let must_step = self.ends[1].id.is_none()
                && self.frontier(Side::End).depth() < self.frontier(Side::Begin).depth().min(1);
            let side = if must_step { Side::End } else { Side::Begin };
            if self.expand(side, goal, &Guide::None)? {
                return Ok(Some(side));
            }
        }
        Ok(None)
    }

    /// Adds a level to `side` and returns false, or finds where it meets the other and returns true.
    #[inline]
    pub(super) fn expand(&mut self, side: Side, goal: Goal, guide: &Guide) -> Watched<bool> {
        match self.tiles {
            Some(tiles) => self.expand_by_tiles(tiles, side, goal),
            None => self.expand_by_lists(side, goal, guide),
        }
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

    /// Grows the end's side alone by one level, shows `visit` its words a run at a time, and counts them.
    pub fn spread_from_end(&mut self, mut visit: impl FnMut(&[WordId])) -> Watched<usize> {
        self.expand_alone(Side::End)?;
        self.list_level(Side::End)?;
        let level = self.scratch.frontiers[Side::End as usize].level();
        self.watch.in_runs(level.len(), |run| visit(&level[run]))?;
        Ok(level.len())
    }

    fn prune(&mut self, side: Side, sieve: Sieve) -> Watched {
        self.list_level(side)?;
        let Scratch { parents, frontiers, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let depth = frontier.depth();
        let dropped = frontier.narrow(|level| sieve(level, side, depth, self.watch))?;
        // A mark has too little of the depth to tell a dropped word from a parent. Bitmaps have it all.
        if self.tiles.is_none() {
            parents.set_all(dropped, BLOCKED);
        }
        Ok(())
    }
}

/// What spares a search some of the words that lie on no shortest ladder.
pub(crate) enum Guide<'a> {
    None,
    /// It sees each new level.
    Words(Sieve<'a>),
    /// It picks the links that are worth following. A search by tiles does not ask it.
    Links(Gather<'a>),
}

/// Given a level, a run of it, its side and its depth, appends links of that run's words.
type Gather<'a> = &'a dyn Fn(&[WordId], Range<usize>, Side, usize, &mut IdBuffer);

/// Given a level, its side and its depth, [sifts](super::sift) out the words to drop.
type Sieve<'a> = &'a mut dyn FnMut(&mut [WordId], Side, usize, &mut Watch) -> Watched<usize>;
