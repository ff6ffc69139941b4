//! The two ways to expand a level: by lists of links, and by tiles. For a length, tiles need no marks.

use std::ops::Range;

use super::bfs::{Bfs, Goal, Scratch};
use super::ends::Side;
use super::parents::{self, KEPT, Mark, ParentMap};
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::vector::{self, Job, Vector};
use crate::util::watch::{STRIDE, Watch, Watched};

/// Words whose neighbours are gathered together: enough to make long, predictable loops, and few
/// enough that the batch stays in the cache and a meeting is noticed soon.
pub(super) const CHUNK: usize = 32;

/// A level is wide if it holds one in this many of the graph's words.
const WIDE_SHARE: usize = 32;

impl Bfs<'_, '_> {
    /// Adds a level to `side` and returns false, or finds where it meets the other and returns true.
    #[inline]
    pub(super) fn expand(&mut self, side: Side, goal: Goal) -> Watched<bool> {
        match self.tiles {
            Some(tiles) => vector::run(ByTiles { bfs: self, tiles, side, goal }),
            None => self.expand_by_lists(side, goal),
        }
    }

    fn expand_by_lists(&mut self, side: Side, goal: Goal) -> Watched<bool> {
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

    /// Adds a level to a side that grows alone. Its wide levels hold much of the graph. With no
    /// tiles, it is then quicker to flag every neighbour without looking at its mark, and to find
    /// the new words by one pass over the flags.
    pub(super) fn expand_alone(&mut self, side: Side) -> Watched {
        let words = self.source.words().count();
        let Scratch { parents, frontiers, batch, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        if self.tiles.is_some() || frontier.depth() == 0 || frontier.size() * WIDE_SHARE < words {
            return self.expand(side, Goal::Length).map(drop);
        }
        if self.flags.is_empty() {
            self.flags = vec![0; words.next_multiple_of(64)];
        }
        let flags = self.flags.as_mut_slice();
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

    /// Sends on the neighbours that no tile has: an unlisted end's, and the members of groups.
    /// Returns whether there were any.
    fn send_untiled(&mut self, tiles: &Tiles, side: Side) -> Watched<bool> {
        let Scratch { parents, frontiers, batch, .. } = &mut *self.scratch;
        let frontier = &frontiers[side as usize];
        let end = self.ends[side as usize];
        batch.clear();
        if frontier.depth() == 0 && end.id.is_none() {
            self.source.around(end.text, batch, self.watch)?;
        } else if tiles.has_groups() {
            for word in frontier.level().iter().filter(|&&word| tiles.is_in_a_group(word)) {
                let word = std::slice::from_ref(word);
                open_groups(self.source, word, parents::reached(side), parents, batch, self.watch)?;
            }
        }
        for words in batch.chunks(STRIDE) {
            self.watch.spend(words.len())?;
            for &word in words.iter().filter(|&&word| tiles.covers(word)) {
                parents.bitmaps.send(word);
            }
        }
        Ok(!batch.is_empty())
    }
}

struct ByTiles<'b, 'a, 'w> {
    bfs: &'b mut Bfs<'a, 'w>,
    tiles: &'a Tiles,
    side: Side,
    goal: Goal,
}

impl Job for ByTiles<'_, '_, '_> {
    type Output = Watched<bool>;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched<bool> {
        let Self { bfs, tiles, side, goal } = self;
        let met = bfs.settle_by_tiles(tiles, side)?;
        match (met, goal) {
            (false, _) => bfs.add_fresh_level(side, goal, vector)?,
            (true, Goal::Ladders) => bfs.keep_fresh_meeting(side, vector)?,
            (true, Goal::Length) => {}
        }
        Ok(met)
    }
}

/// The steps of expanding by tiles.
impl Bfs<'_, '_> {
    /// Finds the new words next to `side`'s level, and returns whether the other side has any.
    #[inline(always)]
    fn settle_by_tiles(&mut self, tiles: &Tiles, side: Side) -> Watched<bool> {
        let has_untiled = self.send_untiled(tiles, side)?;
        let level = self.scratch.frontiers[side as usize].level();
        let bitmaps = &mut self.scratch.parents.bitmaps;
        bitmaps.send_links(tiles, level, self.watch)?;
        if !has_untiled && bitmaps.is_thin(level) {
            bitmaps.settle_thin(tiles, side, self.watch)
        } else {
            bitmaps.settle_all(side, self.watch)
        }
    }

    #[inline(always)]
    fn add_fresh_level(&mut self, side: Side, goal: Goal, vector: impl Vector) -> Watched {
        let Scratch { parents, frontiers, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let mark = parents::level(side, frontier.depth() + 1);
        for run in runs_of_blocks(parents.bitmaps.fresh().len()) {
            let listed = parents.bitmaps.list_fresh(run.clone(), frontier.room(), vector);
            if goal == Goal::Ladders {
                parents.mark_fresh(run, &frontier.room()[..listed], mark, vector);
            }
            frontier.grow(listed);
            self.watch.spend(listed)?;
        }
        frontier.finish_level();
        Ok(())
    }

    #[inline(always)]
    fn keep_fresh_meeting(&mut self, side: Side, vector: impl Vector) -> Watched {
        let mark = parents::level(side.other(), self.frontier(side.other()).depth()) | KEPT;
        let Scratch { parents, frontiers, trail, .. } = &mut *self.scratch;
        let room = frontiers[side as usize].room();
        parents.bitmaps.keep_meeting(side.other());
        for run in runs_of_blocks(parents.bitmaps.fresh().len()) {
            let listed = parents.bitmaps.list_fresh(run.clone(), room, vector);
            parents.mark_fresh(run, &room[..listed], mark, vector);
            trail.extend(&room[..listed]);
            self.watch.spend(listed)?;
        }
        Ok(())
    }
}

/// Each is short enough to list between two looks at a watch.
#[inline(always)]
fn runs_of_blocks(blocks: usize) -> impl Iterator<Item = Range<usize>> {
    (0..blocks).step_by(STRIDE / 8).map(move |first| first..blocks.min(first + STRIDE / 8))
}

/// Appends the neighbours of `words`. A group's members come only the first time that it is opened
/// for `purpose`, which is what keeps a huge group from costing its size squared.
#[inline]
pub(super) fn gather(
    source: &dyn Neighbors,
    words: &[WordId],
    purpose: Mark,
    parents: &mut ParentMap,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    source.gather(words, batch, watch)?;
    open_groups(source, words, purpose, parents, batch, watch)
}

#[inline]
fn open_groups(
    source: &dyn Neighbors,
    words: &[WordId],
    purpose: Mark,
    parents: &mut ParentMap,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    if source.group_count() == 0 {
        return Ok(());
    }
    for &word in words {
        let groups = source.groups_of(word);
        watch.spend(2 + 2 * groups.len())?;
        for &group in groups {
            if parents.open(group, purpose) {
                batch.extend(source.members(group));
                watch.spend(source.members(group).len() / 4)?;
            }
        }
    }
    Ok(())
}
