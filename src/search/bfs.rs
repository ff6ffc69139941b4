//! The search: breadth first from both ends, a whole level at a time, always on the side whose
//! frontier is smaller, until one side reaches a word of the other.
//!
//! Levels grow quickly, so two searches of half the depth visit far fewer words than one. Both
//! sides mark one parent map, so the look that tells whether a word is new also tells whether the
//! sides have met.

use super::copier::Placement;
use super::frontier::Frontier;
use super::parents::{self, BLOCKED, Mark, ParentMap, Side};
use crate::dictionary::WordId;
use crate::neighbors::Neighbors;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{STRIDE, Watch, Watched};

/// Words whose neighbours are gathered together: enough to make long, predictable loops, and few
/// enough that the batch stays in the cache and a meeting is noticed soon.
pub(crate) const CHUNK: usize = 32;

/// A level is wide if it holds one in this many of the graph's words.
const WIDE_SHARE: usize = 32;

/// One end of a query. One that is not listed has no id, and is known by its text alone.
#[derive(Clone, Copy)]
pub(crate) struct End<'a> {
    pub text: &'a str,
    pub id: Option<WordId>,
}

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
    pub scratch: &'a mut Scratch,
    pub watch: &'a mut Watch<'w>,
}

impl Bfs<'_, '_> {
    /// Forgets the last search, and starts one that keeps out of the words in `avoid`.
    pub fn start(&mut self, avoid: &[WordId]) -> Watched {
        let Scratch { parents, frontiers, trail, .. } = &mut *self.scratch;
        parents.reset(frontiers, self.watch)?;
        let words = self.source.words().count();
        parents.fit(words, self.source.group_count());
        trail.clear();
        for side in [Side::Begin, Side::End] {
            let id = self.ends[side as usize].id;
            frontiers[side as usize].start(id, words);
            if let Some(id) = id {
                parents.set(id, parents::level(side, 0));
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
                self.prune(side, guide)?;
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

    /// Adds a level to `side` and returns false, or finds where it meets the other and returns true.
    fn expand(&mut self, side: Side, goal: Goal) -> Watched<bool> {
        let Scratch { parents, frontiers, batch, trail, .. } = &mut *self.scratch;
        let meeting = parents::level(side.other(), frontiers[side.other() as usize].depth());
        let frontier = &mut frontiers[side as usize];
        let mark = parents::level(side, frontier.depth() + 1);
        let mut met = false;
        for start in (0..frontier.size()).step_by(CHUNK) {
            batch.clear();
            let end = self.ends[side as usize];
            if frontier.depth() == 0 && end.id.is_none() {
                self.source.around(end.text, batch, self.watch)?;
            } else {
                let words = &frontier.level()[start..frontier.size().min(start + CHUNK)];
                gather(self.source, words, parents::reached(side), parents, batch, self.watch)?;
            }
            for words in batch.chunks(STRIDE) {
                self.watch.spend(words.len())?;
                if !met {
                    let (claimed, found) = parents.claim(words, mark, frontier.room());
                    frontier.grow(claimed);
                    met = parents::has_reached(side.other(), found);
                }
                match goal {
                    Goal::Length if met => return Ok(true),
                    Goal::Ladders if met => parents.keep(words, meeting, trail),
                    _ => {}
                }
            }
        }
        if !met {
            frontier.finish_level();
        }
        Ok(met)
    }

    /// Grows the end's side alone by one level, and writes `value` in `by_word` for each new word.
    /// `flags` is this search's own, and starts empty.
    pub fn spread_from_end(
        &mut self,
        by_word: &mut [u32],
        value: u32,
        flags: &mut Vec<u8>,
    ) -> Watched<&[WordId]> {
        self.expand_alone(Side::End, flags)?;
        let level = self.scratch.frontiers[Side::End as usize].level();
        for words in level.chunks(STRIDE) {
            self.watch.spend(words.len())?;
            for &word in words {
                by_word[word as usize] = value;
            }
        }
        Ok(level)
    }

    /// The levels of a side that grows alone hold much of the graph. Then it is quicker to flag every neighbour without
    /// looking at its mark, and to find the new words by one pass over the flags.
    fn expand_alone(&mut self, side: Side, flags: &mut Vec<u8>) -> Watched {
        let words = self.source.words().count();
        let Scratch { parents, frontiers, batch, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        if frontier.depth() == 0 || frontier.size() * WIDE_SHARE < words {
            return self.expand(side, Goal::Length).map(drop);
        }
        if flags.is_empty() {
            *flags = vec![0; words.next_multiple_of(64)];
        }
        let flags = flags.as_mut_slice();
        for words in frontier.level().chunks(CHUNK) {
            batch.clear();
            gather(self.source, words, parents::reached(side), parents, batch, self.watch)?;
            for words in batch.chunks(STRIDE) {
                self.watch.spend(words.len())?;
                words.iter().for_each(|&word| flags[word as usize] = 1);
            }
        }
        let mark = parents::level(side, frontier.depth() + 1);
        for (flags, first) in flags.as_chunks().0.iter().zip((0..).step_by(64)) {
            self.watch.spend(16)?;
            let claimed = parents.claim_flagged(first, flags, mark, frontier.room());
            frontier.grow(claimed);
        }
        frontier.finish_level();
        Ok(())
    }

    fn prune(&mut self, side: Side, guide: Guide) -> Watched {
        let Scratch { parents, frontiers, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let depth = frontier.depth();
        let dropped = frontier.narrow(|level| guide(level, side, depth, self.watch))?;
        dropped.iter().for_each(|&word| parents.set(word, BLOCKED));
        Ok(())
    }
}

/// Given a level, its side and its depth, [sifts](super::sift) it.
pub(crate) type Guide<'a> =
    &'a mut dyn FnMut(&mut [WordId], Side, usize, &mut Watch) -> Watched<usize>;

/// Appends the neighbours of `words`. A group's members come only the first time that it is opened
/// for `purpose`, which is what keeps a huge group from costing its size squared.
#[inline]
pub(crate) fn gather(
    source: &dyn Neighbors,
    words: &[WordId],
    purpose: Mark,
    parents: &mut ParentMap,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    source.gather(words, batch, watch)?;
    if source.group_count() > 0 {
        for &group in words.iter().flat_map(|&word| source.groups_of(word)) {
            watch.spend(2)?;
            if parents.open(group, purpose) {
                batch.extend(source.members(group));
                watch.spend(source.members(group).len() / 4)?;
            }
        }
    }
    Ok(())
}
