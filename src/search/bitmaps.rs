//! Expands a level 64 links at a time, where the graph has [`Tiles`].
//!
//! Each word's masks are ORed into a bitmap of the next level. One pass over its blocks then drops
//! the words that the side has seen, looks for the other side, and lists the rest.

use std::ops::Range;

use super::ends::Side;
use crate::dictionary::WordId;
use crate::neighbors::{BLOCK, MOST_BLOCKS, Tiles};
use crate::util::vector::Vector;
use crate::util::watch::{STRIDE, Watch, Watched};

/// A bit for each word. Its size is fixed, so that a block's number needs no check of bounds.
/// The spare blocks keep one block of two bitmaps from sharing a set of the cache.
type Bitmap = [u64; MOST_BLOCKS + 168];

/// A level is thin if the graph has this many blocks for each of its words.
const THIN: usize = 12;

/// The parent map's marks again, as far as the search asks for them, and room for a level.
#[derive(Debug, Default)]
pub(crate) struct Bitmaps {
    /// The words that each side has reached, and then those arriving. A blocked word is in both sides'.
    planes: Vec<Bitmap>,
    /// The blocks that this search can use, or 0 if it goes by lists.
    blocks: usize,
    /// The records of the level that is being expanded.
    queue: Vec<u32>,
    queued: usize,
    /// The new words of a level, by block.
    fresh: Vec<(u32, u64)>,
    fresh_len: usize,
}

const ARRIVING: usize = 2;

/// The bitmaps of `side`, of the other side, and of the words arriving.
#[inline(always)]
fn by_role(planes: &mut [Bitmap], side: Side) -> [&mut Bitmap; 3] {
    let [begin, end, arriving] = planes else { unreachable!("`start` makes three") };
    if side == Side::Begin { [begin, end, arriving] } else { [end, begin, arriving] }
}

impl Bitmaps {
    #[inline]
    pub fn start(&mut self, tiles: Option<&Tiles>) {
        self.blocks = tiles.map_or(0, Tiles::blocks);
        let Some(tiles) = tiles else { return };
        if self.queue.len() <= tiles.records().len() {
            self.planes = vec![[0; _]; 3];
            self.queue = vec![0; tiles.records().len() + 1];
            self.fresh = vec![(0, 0); MOST_BLOCKS + 1];
        }
        for plane in &mut self.planes {
            plane[..self.blocks].fill(0);
        }
    }

    #[inline]
    fn set(&mut self, plane: usize, word: WordId) {
        let block = word as usize / BLOCK;
        if block < self.blocks {
            self.planes[plane][block] |= 1 << (word as usize % BLOCK);
        }
    }

    #[inline]
    pub fn reach(&mut self, side: Side, word: WordId) {
        self.set(side as usize, word);
    }

    #[inline]
    pub fn block(&mut self, words: &[WordId]) {
        for &word in words {
            self.reach(Side::Begin, word);
            self.reach(Side::End, word);
        }
    }

    /// Sends single words to the next level. They must be covered by the tiles.
    #[inline]
    pub fn send(&mut self, word: WordId) {
        self.set(ARRIVING, word);
    }

    /// Whether a level is so small that a pass over all the blocks would cost more than its links.
    #[inline]
    pub fn is_thin(&self, level: &[WordId]) -> bool {
        level.len() * THIN < self.blocks
    }

    /// Sends all the links of `level` to the next one.
    #[inline(always)]
    pub fn send_links(&mut self, tiles: &Tiles, level: &[WordId], watch: &mut Watch) -> Watched {
        let arriving = &mut self.planes[ARRIVING][..MOST_BLOCKS];
        let records = tiles.records();
        let queue = &mut self.queue[..];
        queue[..level.len()].copy_from_slice(level);
        let mut queued = level.len();
        let mut taken = 0;
        while taken < queued {
            let (ids, later) = queue.split_at_mut(queued);
            let ids = &ids[taken..queued.min(taken + STRIDE / 8)];
            watch.spend(8 * ids.len())?;
            taken += ids.len();
            let mut added = 0;
            for &id in ids {
                let record = records[id as usize];
                record.send(arriving);
                // A branch on whether there is more would often be mispredicted.
                later[added] = record.more();
                added += usize::from(record.more() != 0);
            }
            queued += added;
        }
        self.queued = queued;
        Ok(())
    }

    /// Takes the words that were sent and are new to `side`, and returns whether any is the other's.
    #[inline(always)]
    pub fn settle_all(&mut self, side: Side, watch: &mut Watch) -> Watched<bool> {
        let [own, other, arriving] = by_role(&mut self.planes, side);
        let fresh = &mut self.fresh[..=MOST_BLOCKS];
        let mut len = 0;
        let mut met = 0;
        watch.spend(self.blocks)?;
        for first in (0..self.blocks).step_by(64) {
            let run = first..self.blocks.min(first + 64);
            let mut has_new = 0_u64;
            let planes =
                arriving[run.clone()].iter_mut().zip(&mut own[run.clone()]).zip(&other[run]);
            for (at, ((arriving, own), other)) in planes.enumerate() {
                *arriving &= !*own;
                *own |= *arriving;
                met |= *arriving & other;
                has_new |= u64::from(*arriving != 0) << at;
            }
            while has_new != 0 {
                let block = (first + has_new.trailing_zeros() as usize) % MOST_BLOCKS;
                fresh[len] = (block as u32, std::mem::take(&mut arriving[block]));
                len += 1;
                has_new &= has_new - 1;
            }
        }
        self.fresh_len = len;
        Ok(met != 0)
    }

    /// As [`settle_all`](Self::settle_all), but visits only the blocks that the level's links name.
    #[inline(always)]
    pub fn settle_thin(&mut self, tiles: &Tiles, side: Side, watch: &mut Watch) -> Watched<bool> {
        let [own, other, arriving] = by_role(&mut self.planes, side);
        let fresh = &mut self.fresh[..=MOST_BLOCKS];
        let records = tiles.records();
        let mut len = 0;
        let mut met = 0;
        watch.spend(8 * self.queued)?;
        for &id in &self.queue[..self.queued] {
            for block in records[id as usize].blocks() {
                let new = std::mem::take(&mut arriving[block]) & !own[block];
                own[block] |= new;
                met |= new & other[block];
                fresh[len] = (block as u32, new);
                len += usize::from(new != 0);
            }
        }
        self.fresh_len = len;
        Ok(met != 0)
    }

    #[inline]
    pub fn fresh(&self) -> &[(u32, u64)] {
        &self.fresh[..self.fresh_len]
    }

    /// Writes the ids of a run of the new words to `out`, which needs a block to spare, and returns
    /// how many they are.
    #[inline(always)]
    pub fn list_fresh(&self, run: Range<usize>, out: &mut [WordId], vector: impl Vector) -> usize {
        let mut len = 0;
        for &(block, words) in &self.fresh()[run] {
            if let Some(room) = out[len..].first_chunk_mut() {
                vector.list_bits(block * BLOCK as WordId, words, room);
            }
            len += words.count_ones() as usize;
        }
        len
    }

    /// Narrows the new words to those that `side` has reached too.
    pub fn keep_meeting(&mut self, side: Side) {
        let mut len = 0;
        for at in 0..self.fresh_len {
            let (block, words) = self.fresh[at];
            let shared = words & self.planes[side as usize][block as usize];
            self.fresh[len] = (block, shared);
            len += usize::from(shared != 0);
        }
        self.fresh_len = len;
    }
}
