//! Expands a level by lists of links.
//!
//! Indexing stays checked and ids stay 32 bits wide, since changing either gains under 5%.

use super::bfs::{Bfs, Goal, Guide, Scratch};
use super::ends::Side;
use super::marks::{self, Mark, ParentMap};
use crate::dictionary::WordId;
use crate::neighbors::Neighbors;
use crate::util::fast_paths::FastPath;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{STRIDE, Watch, Watched};

/// Words whose neighbours are gathered together: enough to make long, predictable loops, and few
/// enough that the batch stays in the cache and a meeting is noticed soon.
pub(super) const CHUNK: usize = 32;

/// A level is wide if it holds one in this many of the graph's words.
const WIDE_SHARE: usize = 32;

impl Bfs<'_, '_> {
    pub(super) fn expand_by_lists(
        &mut self,
        side: Side,
        goal: Goal,
        guide: &Guide,
    ) -> Watched<bool> {
        let Scratch { parents, frontiers, batch, trail, .. } = &mut *self.scratch;
        let meeting = marks::level(side.other(), frontiers[side.other() as usize].depth());
        let frontier = &mut frontiers[side as usize];
        let mark = marks::level(side, frontier.depth() + 1);
        let mut met = false;
        for start in (0..frontier.size()).step_by(CHUNK) {
            batch.clear();
            let end = self.ends[side as usize];
            if frontier.depth() == 0 && end.id.is_none() {
                self.source.around(end.text, batch, self.watch)?;
            } else {
                let run = start..frontier.size().min(start + CHUNK);
                let words = &frontier.level()[run.clone()];
                if let Guide::Links(gather) = guide {
                    self.watch.spend(32 * words.len())?;
                    gather(frontier.level(), run, side, frontier.depth(), batch);
                } else {
                    gather(self.source, words, marks::reached(side), parents, batch, self.watch)?;
                }
            }
            for words in batch.chunks(STRIDE) {
                self.watch.spend(words.len())?;
                if !met {
                    let (claimed, found) = parents.claim(words, mark, frontier.room());
                    frontier.grow(claimed);
                    met = marks::has_reached(side.other(), found);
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
        let is_wide = frontier.size() * WIDE_SHARE >= words && FastPath::Flags.is_on();
        if self.tiles.is_some() || frontier.depth() == 0 || !is_wide {
            return self.expand(side, Goal::Length, &Guide::None).map(drop);
        }
        if self.flags.is_empty() {
            self.flags = vec![0; words.next_multiple_of(64)];
        }
        let flags = self.flags.as_mut_slice();
        for words in frontier.level().chunks(CHUNK) {
            batch.clear();
            gather(self.source, words, marks::reached(side), parents, batch, self.watch)?;
            for words in batch.chunks(STRIDE) {
                self.watch.spend(words.len())?;
                words.iter().for_each(|&word| flags[word as usize] = 1);
            }
        }
        let mark = marks::level(side, frontier.depth() + 1);
        for (flags, first) in flags.as_chunks().0.iter().zip((0..).step_by(64)) {
            self.watch.spend(16)?;
            let claimed = parents.claim_flagged(first, flags, mark, frontier.room());
            frontier.grow(claimed);
        }
        frontier.finish_level();
        Ok(())
    }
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
pub(super) fn open_groups(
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
