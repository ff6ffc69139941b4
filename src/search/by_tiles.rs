//! Expands a level 64 links at a time, where the graph has [`Tiles`], and walks back by them too.

use super::bfs::{Bfs, Goal, Scratch};
use super::by_lists::open_groups;
use super::ends::Side;
use super::marks::{self, KEPT, Mark, ParentMap};
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::vector::{self, Job, Vector};
use crate::util::watch::{STRIDE, Watch, Watched};

impl Bfs<'_, '_> {
    #[inline]
    pub(super) fn expand_by_tiles(
        &mut self,
        tiles: &Tiles,
        side: Side,
        goal: Goal,
    ) -> Watched<bool> {
        vector::run(Expand { bfs: self, tiles, side, goal })
    }

    /// Has the frontier list the side's newest level, if it has not.
    #[inline]
    pub(super) fn list_level(&mut self, side: Side) -> Watched {
        if self.tiles.is_some() { vector::run(List { bfs: self, side }) } else { Ok(()) }
    }

    /// Narrows each of the beginning's levels to the words that lead to the meeting.
    pub(super) fn keep_by_tiles(&mut self, tiles: &Tiles, meeting_depth: usize) -> Watched {
        vector::run(Keep { bfs: self, tiles, meeting_depth })
    }
}

struct List<'b, 'a, 'w> {
    bfs: &'b mut Bfs<'a, 'w>,
    side: Side,
}

impl Job for List<'_, '_, '_> {
    type Output = Watched;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched {
        let Scratch { parents, frontiers, .. } = &mut *self.bfs.scratch;
        let frontier = &mut frontiers[self.side as usize];
        let depth = frontier.depth();
        let Some(room) = frontier.room_to_list() else { return Ok(()) };
        parents.bitmaps.list(self.side, depth, room, vector, self.bfs.watch).map(drop)
    }
}

struct Expand<'b, 'a, 'w> {
    bfs: &'b mut Bfs<'a, 'w>,
    tiles: &'b Tiles,
    side: Side,
    goal: Goal,
}

impl Job for Expand<'_, '_, '_> {
    type Output = Watched<bool>;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched<bool> {
        let Self { bfs, tiles, side, goal } = self;
        List { bfs, side }.run(vector)?;
        let Scratch { parents, frontiers, batch, trail, .. } = &mut *bfs.scratch;
        let frontier = &mut frontiers[side as usize];
        let end = bfs.ends[side as usize];
        batch.clear();
        if frontier.depth() == 0 && end.id.is_none() {
            bfs.source.around(end.text, batch, bfs.watch)?;
        } else if tiles.has_groups() {
            let purpose = marks::reached(side);
            members(bfs.source, tiles, frontier.level(), purpose, parents, batch, bfs.watch)?;
        }
        let (size, depth) = (frontier.level().len(), frontier.depth());
        let room = frontier.level_and_room();
        let sent = parents.bitmaps.send(tiles, room, size, batch, bfs.watch)?;
        let Some(new) = parents.bitmaps.settle(tiles, side, sent, bfs.watch)? else {
            if goal == Goal::Ladders {
                parents.bitmaps.keep_meeting(side, depth + 1);
                let room = frontier.room();
                let met = parents.bitmaps.list(side, depth + 1, room, vector, bfs.watch)?;
                trail.extend(&room[..met]);
            }
            return Ok(true);
        };
        frontier.skip_to_level(new);
        Ok(false)
    }
}

struct Keep<'b, 'a, 'w> {
    bfs: &'b mut Bfs<'a, 'w>,
    tiles: &'b Tiles,
    meeting_depth: usize,
}

impl Job for Keep<'_, '_, '_> {
    type Output = Watched;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Watched {
        let Self { bfs, tiles, meeting_depth } = self;
        let Scratch { parents, frontiers, batch, trail, .. } = &mut *bfs.scratch;
        let room = frontiers[0].room();
        let mut kept = trail.len();
        room[..kept].copy_from_slice(trail);
        for depth in (1..meeting_depth).rev() {
            batch.clear();
            if tiles.has_groups() {
                members(bfs.source, tiles, &room[..kept], KEPT, parents, batch, bfs.watch)?;
            }
            let sent = parents.bitmaps.send(tiles, room, kept, batch, bfs.watch)?;
            parents.bitmaps.keep_sent(tiles, depth, sent, bfs.watch)?;
            kept = parents.bitmaps.list(Side::Begin, depth, room, vector, bfs.watch)?;
        }
        Ok(())
    }
}

/// Appends the members of the groups of `words`, which no tile has.
fn members(
    source: &dyn Neighbors,
    tiles: &Tiles,
    words: &[WordId],
    purpose: Mark,
    parents: &mut ParentMap,
    batch: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    for words in words.chunks(STRIDE) {
        watch.spend(words.len())?;
        for word in words.iter().filter(|&&word| tiles.is_in_a_group(word)) {
            open_groups(source, std::slice::from_ref(word), purpose, parents, batch, watch)?;
        }
    }
    Ok(())
}
