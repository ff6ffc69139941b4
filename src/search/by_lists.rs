//! The search by lists of links, with [`Marks`] for its parent map.
//!
//! Indexing stays checked and ids stay 32 bits wide, since changing either gains under 5%.

use super::copier::Copier;
use super::ends::Side;
use super::groups::{BACKTRACKING, OpenedGroups};
use super::marks::{self, BLOCKED, KEPT, Marks};
use super::parents::{Goal, ParentMap, Pruning, Sieve, State};
use crate::dictionary::WordId;
use crate::neighbors::Neighbors;
use crate::util::fast_paths::FastPath;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{STRIDE, Watch, Watched};

/// Words whose neighbours are gathered together: enough to make long, predictable loops, and few
/// enough that the batch stays in the cache and a meeting is noticed soon.
const CHUNK: usize = 32;

/// A level is wide if it holds one in this many of the graph's words.
const WIDE_SHARE: usize = 32;

impl ParentMap for Marks {
    fn start(&mut self, state: &mut State) -> Watched {
        self.clear(state.frontiers, state.watch)?;
        let words = state.source.words().count();
        self.cover(words);
        for side in [Side::Begin, Side::End] {
            let end = state.ends[side as usize].id;
            self.set_all(end.as_slice(), marks::level(side, 0));
            state.frontiers[side as usize].start(end, words);
        }
        Ok(())
    }

    fn block(&mut self, words: &[WordId], watch: &mut Watch) -> Watched {
        watch.in_runs(words.len(), |run| self.add_blocked(&words[run]))
    }

    fn is_open(&self, word: WordId) -> bool {
        self.get(word) == 0
    }

    fn expand(&mut self, state: &mut State, side: Side, goal: Goal, by: &Pruning) -> Watched<bool> {
        let State { source, ends, frontiers, groups, batch, trail, watch, .. } = state;
        let meeting = marks::level(side.other(), frontiers[side.other() as usize].depth());
        let (frontier, end) = (&mut frontiers[side as usize], ends[side as usize]);
        let mark = marks::level(side, frontier.depth() + 1);
        let mut met = false;
        for start in (0..frontier.size()).step_by(CHUNK) {
            batch.clear();
            let run = start..frontier.size().min(start + CHUNK);
            if frontier.depth() == 0 && end.id.is_none() {
                source.around(end.text, batch, watch)?;
            } else if let Pruning::Links(gather) = by {
                watch.spend(32 * run.len())?;
                gather(frontier.level(), run, side, frontier.depth(), batch);
            } else {
                gather(*source, &frontier.level()[run], side as usize, groups, batch, watch)?;
            }
            for words in batch.chunks(STRIDE) {
                watch.spend(words.len())?;
                if !met {
                    let (claimed, found) = self.claim(words, mark, frontier.room());
                    frontier.grow(claimed);
                    met = marks::has_reached(side.other(), found);
                }
                match goal {
                    Goal::Length if met => return Ok(true),
                    Goal::Ladders if met => self.keep(words, meeting, trail),
                    _ => {}
                }
            }
        }
        if !met {
            frontier.finish_level();
        }
        Ok(met)
    }

    /// A wide level holds much of the graph. It is then quicker to flag every neighbour without
    /// looking at its mark, and to find the new words by one pass over the flags.
    fn expand_alone(&mut self, state: &mut State, side: Side) -> Watched {
        let words = state.source.words().count();
        let State { source, frontiers, groups, batch, watch, .. } = state;
        let frontier = &mut frontiers[side as usize];
        let is_wide = frontier.size() * WIDE_SHARE >= words && FastPath::Flags.is_on();
        if frontier.depth() == 0 || !is_wide {
            return self.expand(state, side, Goal::Length, &Pruning::None).map(drop);
        }
        let mut flags = std::mem::take(&mut self.flags);
        if flags.is_empty() {
            flags = vec![0; words.next_multiple_of(64)];
        }
        for words in frontier.level().chunks(CHUNK) {
            batch.clear();
            gather(*source, words, side as usize, groups, batch, watch)?;
            let flags = flags.as_mut_slice();
            watch.in_runs(batch.len(), |run| {
                batch[run].iter().for_each(|&word| flags[word as usize] = 1);
            })?;
        }
        let mark = marks::level(side, frontier.depth() + 1);
        for (flags, first) in flags.as_chunks().0.iter().zip((0..).step_by(64)) {
            watch.spend(16)?;
            let claimed = self.claim_flagged(first, flags, mark, frontier.room());
            frontier.grow(claimed);
        }
        self.flags = flags;
        frontier.finish_level();
        Ok(())
    }

    fn prune(&mut self, state: &mut State, side: Side, sieve: Sieve) -> Watched {
        let frontier = &mut state.frontiers[side as usize];
        let depth = frontier.depth();
        let dropped = frontier.narrow(|level| sieve(level, side, depth, state.watch))?;
        // A mark has too little of the depth to tell a dropped word from a parent.
        self.set_all(dropped, BLOCKED);
        Ok(())
    }

    fn keep_parents(&mut self, state: &mut State, side: Side) -> Watched<usize> {
        let meeting_depth = state.meeting_depth(side);
        let State { source, frontiers, groups, batch, trail, watch, .. } = state;
        let mut level = 0..trail.len();
        for depth in (1..meeting_depth).rev() {
            for start in level.clone().step_by(CHUNK) {
                batch.clear();
                let words = &trail[start..level.end.min(start + CHUNK)];
                gather(*source, words, BACKTRACKING, groups, batch, watch)?;
                let mark = marks::level(Side::Begin, depth);
                watch.in_runs(batch.len(), |run| self.keep(&batch[run], mark, trail))?;
            }
            level = level.end..trail.len();
        }
        // The meeting words have the marks of the side that was reached.
        Ok(frontiers[Side::Begin as usize].depth())
    }

    fn copy_level(
        &mut self,
        (side, depth): (Side, usize),
        copier: &mut Copier<dyn Neighbors + '_>,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched {
        // Every word of the end's side leads to the end, so there none needs to have been kept.
        let excused = if side == Side::End { KEPT } else { 0 };
        let wanted = marks::level(side, depth) | KEPT;
        copier.add_layer(|word| self.get(word) | excused == wanted, batch, watch)
    }
}

/// Appends the neighbours of `words`, but for the members of groups that `opener` has opened.
#[inline]
fn gather(
    source: &dyn Neighbors,
    words: &[WordId],
    opener: usize,
    groups: &mut OpenedGroups,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    source.gather(words, batch, watch)?;
    if source.group_count() > 0 {
        words.iter().try_for_each(|&word| groups.open(source, word, opener, batch, watch))?;
    }
    Ok(())
}
