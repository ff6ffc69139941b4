//! The search: breadth first from both ends, a whole level at a time, always on the side whose
//! frontier is smaller, until one side reaches a word of the other.
//!
//! Levels grow quickly, so two searches of half the depth visit far fewer words than one. Both
//! sides write to one [`ParentMap`], so the look that tells whether a word is new also tells whether
//! they have met. That map is a byte for each word, or two bitmaps where the graph has tiles.

use super::bitmaps::Bitmaps;
use super::copier::Placement;
use super::ends::{End, Side};
use super::frontier::Frontier;
use super::groups::OpenedGroups;
use super::marks::Marks;
use super::parents::{Goal, ParentMap, Pruning, State};
use crate::dictionary::WordId;
use crate::neighbors::Neighbors;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// The memory that searches reuse.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    marks: Marks,
    bitmaps: Bitmaps,
    groups: OpenedGroups,
    trail: Vec<WordId>,
    pub frontiers: [Frontier; 2],
    pub batch: IdBuffer,
    pub placement: Placement,
}

/// One search in progress, between ends that are more than one step apart.
pub(crate) struct Bfs<'a, 'w> {
    pub parents: &'a mut dyn ParentMap,
    pub state: State<'a, 'w>,
}

impl<'a, 'w> Bfs<'a, 'w> {
    /// Chooses the form of the parent map, for a search that is still to be [started](Self::start).
    #[inline]
    pub fn new(
        source: &'a dyn Neighbors,
        ends: [End<'a>; 2],
        scratch: &'a mut Scratch,
        watch: &'a mut Watch<'w>,
    ) -> Watched<Self> {
        let Scratch { marks, bitmaps, groups, trail, frontiers, batch, placement } = scratch;
        marks.clear(frontiers, watch)?;
        // A ladder keeps to the component of a listed end. Between unlisted ends it could use any.
        let tiles = source.tiles();
        let mut listed = ends.iter().filter_map(|end| end.id).peekable();
        let is_tiled = listed.peek().is_some() && listed.all(|id| tiles.covers(id));
        let parents: &mut dyn ParentMap = if is_tiled { bitmaps } else { marks };
        let state =
            State { source, tiles, ends, frontiers, groups, batch, trail, placement, watch };
        Ok(Self { parents, state })
    }

    /// Forgets the last search, and starts one that keeps out of the words in `avoid`.
    #[inline]
    pub fn start(&mut self, avoid: &[WordId]) -> Watched {
        let state = &mut self.state;
        state.trail.clear();
        state.groups.start(state.source.group_count(), state.watch)?;
        self.parents.start(state)?;
        self.parents.block(avoid, state.watch)
    }

    /// Grows the two sides until they meet, and returns the side that reached the other.
    pub fn meet(
        &mut self,
        goal: Goal,
        max_length: usize,
        mut pruning: Pruning,
    ) -> Watched<Option<Side>> {
        while self.length() <= max_length {
            let side = self.smaller_side();
            if self.frontier(side).size() == 0 {
                break;
            }
            if self.parents.expand(&mut self.state, side, goal, &pruning)? {
                return Ok(Some(side));
            }
            if let Pruning::Words(sieve) = &mut pruning {
                self.parents.prune(&mut self.state, side, *sieve)?;
            }
        }
        Ok(None)
    }

    /// Ties go to the shallower side. So both ends are expanded before any other word is, and
    /// nothing ever needs to find an unlisted end among its neighbours.
    fn smaller_side(&self) -> Side {
        let [begin, end] =
            self.state.frontiers.each_ref().map(|frontier| (frontier.size(), frontier.depth()));
        if begin <= end { Side::Begin } else { Side::End }
    }

    /// The words in a ladder that joins the two frontiers by one step.
    pub fn length(&self) -> usize {
        self.frontier(Side::Begin).depth() + self.frontier(Side::End).depth() + 2
    }

    pub fn frontier(&self, side: Side) -> &Frontier {
        &self.state.frontiers[side as usize]
    }

    /// As [`meet`](Self::meet), but the beginning's side does the growing.
    #[cfg(feature = "bench")]
    pub fn meet_one_way(&mut self, goal: Goal, max_length: usize) -> Watched<Option<Side>> {
        while self.length() <= max_length && self.frontier(Side::Begin).size() > 0 {
            // An unlisted end is nobody's neighbour, so it must take one step itself.
            let must_step = self.state.ends[1].id.is_none()
                && self.frontier(Side::End).depth() < self.frontier(Side::Begin).depth().min(1);
            let side = if must_step { Side::End } else { Side::Begin };
            if self.parents.expand(&mut self.state, side, goal, &Pruning::None)? {
                return Ok(Some(side));
            }
        }
        Ok(None)
    }

    /// Grows the end's side alone by one level, shows `visit` its words a run at a time, and counts them.
    pub fn spread_from_end(&mut self, mut visit: impl FnMut(&[WordId])) -> Watched<usize> {
        self.parents.expand_alone(&mut self.state, Side::End)?;
        let level = self.state.frontiers[Side::End as usize].level();
        self.state.watch.in_runs(level.len(), |run| visit(&level[run]))?;
        Ok(level.len())
    }
}
