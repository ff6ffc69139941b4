//! The search by tiles, which follows up to 64 links at a time, with [`Bitmaps`] for its parent map.

use super::bitmaps::Bitmaps;
use super::copier::Copier;
use super::ends::Side;
use super::groups::{BACKTRACKING, OpenedGroups};
use super::parents::{Goal, ParentMap, Pruning, Sieve, State};
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::vector::{self, Job, Vector};
use crate::util::watch::{STRIDE, Watch, Watched};

impl ParentMap for Bitmaps {
    fn start(&mut self, state: &mut State) -> Watched {
        let ends = state.ends.map(|end| end.id);
        self.cover(state.tiles, ends);
        for (frontier, end) in state.frontiers.iter_mut().zip(ends) {
            frontier.start(end, state.tiles.records().len());
        }
        Ok(())
    }

    fn block(&mut self, words: &[WordId], watch: &mut Watch) -> Watched {
        watch.in_runs(words.len(), |run| self.add_blocked(&words[run]))
    }

    fn is_open(&self, word: WordId) -> bool {
        self.is_new_to_the_end(word)
    }

    fn expand(&mut self, state: &mut State, side: Side, goal: Goal, _: &Pruning) -> Watched<bool> {
        vector::run(Expand(Operands { bitmaps: self, state, side }, goal))
    }

    fn expand_alone(&mut self, state: &mut State, side: Side) -> Watched {
        self.expand(state, side, Goal::Length, &Pruning::None)?;
        vector::run(List(Operands { bitmaps: self, state, side }))
    }

    fn prune(&mut self, state: &mut State, side: Side, sieve: Sieve) -> Watched {
        vector::run(List(Operands { bitmaps: self, state, side }))?;
        let frontier = &mut state.frontiers[side as usize];
        let depth = frontier.depth();
        frontier.narrow(|level| sieve(level, side, depth, state.watch)).map(drop)
    }

    fn keep_parents(&mut self, state: &mut State, side: Side) -> Watched<usize> {
        vector::run(Keep(Operands { bitmaps: self, state, side }))?;
        // The meeting words are a level of the side that reached them.
        Ok(state.meeting_depth(side).saturating_sub(usize::from(side == Side::End)))
    }

    fn copy_level(
        &mut self,
        (side, depth): (Side, usize),
        copier: &mut Copier<dyn Neighbors + '_>,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched {
        self.with_level(side, depth, watch, |level, watch| {
            copier.add_layer(|word| level.has(word), batch, watch)
        })
    }
}

/// What the jobs below work on. Each is compiled once for each set of vector instructions.
struct Operands<'b, 'a, 'w> {
    bitmaps: &'b mut Bitmaps,
    state: &'b mut State<'a, 'w>,
    side: Side,
}

/// Has the frontier list the side's newest level, if it has not.
struct List<'b, 'a, 'w>(Operands<'b, 'a, 'w>);

impl Job for List<'_, '_, '_> {
    type Output = Watched;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched {
        let Operands { bitmaps, state, side } = self.0;
        let frontier = &mut state.frontiers[side as usize];
        let depth = frontier.depth();
        let Some(room) = frontier.room_to_list() else { return Ok(()) };
        bitmaps.list(side, depth, room, vector, state.watch).map(drop)
    }
}

struct Expand<'b, 'a, 'w>(Operands<'b, 'a, 'w>, Goal);

impl Job for Expand<'_, '_, '_> {
    type Output = Watched<bool>;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched<bool> {
        let Self(Operands { bitmaps, state, side }, goal) = self;
        List(Operands { bitmaps, state, side }).run(vector)?;
        let State { source, tiles, ends, frontiers, groups, batch, trail, watch, .. } = state;
        let (frontier, end) = (&mut frontiers[side as usize], &ends[side as usize]);
        batch.clear();
        if frontier.depth() == 0 && end.id.is_none() {
            source.around(end.text, batch, watch)?;
        } else if tiles.has_groups() {
            members(*source, tiles, frontier.level(), side as usize, groups, batch, watch)?;
        }
        let (size, depth) = (frontier.level().len(), frontier.depth());
        let sent = bitmaps.send(tiles, frontier.level_and_room(), size, batch, watch)?;
        let Some(new) = bitmaps.settle(tiles, side, sent, watch)? else {
            if goal == Goal::Ladders {
                bitmaps.keep_meeting(side, depth + 1);
                let room = frontier.room();
                let met = bitmaps.list(side, depth + 1, room, vector, watch)?;
                trail.extend(&room[..met]);
            }
            return Ok(true);
        };
        frontier.skip_to_level(new);
        Ok(false)
    }
}

struct Keep<'b, 'a, 'w>(Operands<'b, 'a, 'w>);

impl Job for Keep<'_, '_, '_> {
    type Output = Watched;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched {
        let Operands { bitmaps, state, side } = self.0;
        let meeting_depth = state.meeting_depth(side);
        let State { source, tiles, frontiers, groups, batch, trail, watch, .. } = state;
        let room = frontiers[0].room();
        let mut kept = trail.len();
        room[..kept].copy_from_slice(trail);
        for depth in (1..meeting_depth).rev() {
            batch.clear();
            if tiles.has_groups() {
                members(*source, tiles, &room[..kept], BACKTRACKING, groups, batch, watch)?;
            }
            let sent = bitmaps.send(tiles, room, kept, batch, watch)?;
            bitmaps.keep_sent(tiles, depth, sent, watch)?;
            kept = bitmaps.list(Side::Begin, depth, room, vector, watch)?;
        }
        Ok(())
    }
}

/// Appends the members of the groups of `words`, which no tile has.
fn members(
    source: &dyn Neighbors,
    tiles: &Tiles,
    words: &[WordId],
    opener: usize,
    groups: &mut OpenedGroups,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    for words in words.chunks(STRIDE) {
        watch.spend(words.len())?;
        for &word in words.iter().filter(|&&word| tiles.is_in_a_group(word)) {
            groups.open(source, word, opener, batch, watch)?;
        }
    }
    Ok(())
}
