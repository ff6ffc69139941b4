//! The parent map of a search by [`Tiles`]: a bit for each word and side, and each level as masks.
//!
//! Each word's tiles are ORed into a bitmap of the words arriving. One pass over its blocks then drops
//! the words that the side has seen, looks for the other side, and keeps the rest as the next level.

use std::ops::Range;

use super::ends::Side;
use crate::dictionary::WordId;
use crate::neighbors::{BLOCK, MOST_BLOCKS, Record, Tiles};
use crate::util::vector::Vector;
use crate::util::watch::{STRIDE, Watch, Watched};

/// A level is thin if the graph has this many blocks for each of its records.
const THIN: usize = 8;
/// Records that are loaded before any is ORed, so that no load waits behind a store.
const LOADED_AT_ONCE: usize = 32;

/// A bit for each word. Its size is fixed, so that a block's number needs no check of bounds.
/// The spare blocks keep one block of two bitmaps from sharing a set of the cache.
#[derive(Clone, Debug)]
pub(super) struct Bitmap([u64; MOST_BLOCKS + 168]);

impl Bitmap {
    /// The word must be covered by the tiles.
    #[inline(always)]
    pub fn has(&self, word: WordId) -> bool {
        self.0[word as usize / BLOCK % MOST_BLOCKS] >> (word as usize % BLOCK) & 1 == 1
    }

    #[inline(always)]
    fn at(&mut self, block: u32) -> &mut u64 {
        &mut self.0[block as usize % MOST_BLOCKS]
    }

    /// Leaves out the words past these `blocks`.
    #[inline]
    fn add(&mut self, words: &[WordId], blocks: usize) {
        for &word in words.iter().filter(|&&word| (word as usize) < blocks * BLOCK) {
            *self.at(word / BLOCK as u32) |= 1 << (word as usize % BLOCK);
        }
    }
}

/// One side's levels, each as the blocks that it has words in, with those words.
#[derive(Debug, Default)]
struct Levels {
    masks: Vec<(u32, u64)>,
    spans: Vec<Range<usize>>,
}

impl Levels {
    /// Room for the next level, and where that starts.
    #[inline(always)]
    fn room(&mut self) -> (&mut [(u32, u64)], usize) {
        let start = self.spans.last().map_or(0, |span| span.end);
        if self.masks.len() <= start + MOST_BLOCKS {
            self.masks.resize(start + 2 * MOST_BLOCKS, (0, 0));
        }
        (&mut self.masks[start..][..=MOST_BLOCKS], start)
    }

    /// Keeps the words of a level that are in `bitmap` too.
    #[inline(always)]
    fn narrow(&mut self, depth: usize, bitmap: &mut Bitmap) {
        let span = &mut self.spans[depth];
        let masks = &mut self.masks[span.clone()];
        let mut len = 0;
        for at in 0..masks.len() {
            let (block, words) = masks[at];
            masks[len] = (block, words & *bitmap.at(block));
            len += usize::from(masks[len].1 != 0);
        }
        span.end = span.start + len;
    }
}

#[derive(Debug, Default)]
pub(super) struct Bitmaps {
    /// The words that each side has reached, and then those arriving. A blocked word is in both sides'.
    planes: Vec<Bitmap>,
    /// The blocks that this search can use.
    blocks: usize,
    levels: [Levels; 2],
    loaded: [Record; LOADED_AT_ONCE],
}

const ARRIVING: usize = 2;

/// The records that were sent, if they name every block that was sent to.
pub(super) type Sent<'a> = Option<&'a [u32]>;

impl Bitmaps {
    #[inline]
    pub fn cover(&mut self, tiles: &Tiles, ends: [Option<WordId>; 2]) {
        self.blocks = tiles.blocks();
        self.planes.resize_with(3, || Bitmap([0; _]));
        for plane in &mut self.planes {
            plane.0[..self.blocks].fill(0);
        }
        for ((levels, plane), end) in self.levels.iter_mut().zip(&mut self.planes).zip(ends) {
            plane.add(end.as_slice(), self.blocks);
            // An end is never looked for in its level.
            levels.spans.clear();
            levels.spans.push(0..0);
        }
    }

    pub fn is_new_to_the_end(&self, word: WordId) -> bool {
        (word as usize) < self.blocks * BLOCK && !self.planes[Side::End as usize].has(word)
    }

    #[inline]
    pub fn add_blocked(&mut self, words: &[WordId]) {
        self.planes[..ARRIVING].iter_mut().for_each(|plane| plane.add(words, self.blocks));
    }

    /// Sends on the `untiled` words, and the links of the first `size` of `queue`, which needs room
    /// for all their records.
    #[inline(always)]
    pub(super) fn send<'q>(
        &mut self,
        tiles: &Tiles,
        queue: &'q mut [WordId],
        size: usize,
        untiled: &[WordId],
        watch: &mut Watch,
    ) -> Watched<Sent<'q>> {
        let arriving = &mut self.planes[ARRIVING];
        for words in untiled.chunks(STRIDE) {
            watch.spend(words.len())?;
            words
                .iter()
                .filter(|&&word| tiles.covers(word))
                .for_each(|&word| arriving.add(&[word], self.blocks));
        }
        let records = tiles.records();
        let (mut taken, mut queued) = (0, size);
        while taken < queued {
            let loaded = &mut self.loaded[..(queued - taken).min(LOADED_AT_ONCE)];
            watch.spend(8 * loaded.len())?;
            for (record, &id) in loaded.iter_mut().zip(&queue[taken..]) {
                *record = records[id as usize];
            }
            taken += loaded.len();
            for record in loaded {
                record.send(&mut arriving.0);
                // A branch on whether there is more would often be mispredicted.
                queue[queued] = record.more();
                queued += usize::from(record.more() != 0);
            }
        }
        Ok(untiled.is_empty().then_some(&queue[..queued]))
    }

    /// Makes `side`'s next level of the words that were sent and are new to it. Returns how many they
    /// are, unless the other side has one.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        tiles: &Tiles,
        side: Side,
        sent: Sent,
        watch: &mut Watch,
    ) -> Watched<Option<usize>> {
        let [begin, end, arriving] = &mut self.planes[..] else {
            unreachable!("`cover` makes three")
        };
        let (own, other) = if side == Side::Begin { (begin, end) } else { (end, begin) };
        let (own, other, arriving) = (&mut own.0, &other.0, &mut arriving.0);
        let levels = &mut self.levels[side as usize];
        let (fresh, start) = levels.room();
        let (mut len, mut size, mut met) = (0, 0, 0);
        let sent = sent.filter(|sent| sent.len() * THIN < self.blocks);
        watch.spend(sent.map_or(self.blocks, |sent| 8 * sent.len()))?;
        if let Some(sent) = sent {
            for &id in sent {
                for block in tiles.records()[id as usize].blocks() {
                    let new = std::mem::take(&mut arriving[block]) & !own[block];
                    own[block] |= new;
                    met |= new & other[block];
                    fresh[len] = (block as u32, new);
                    len += usize::from(new != 0);
                    size += new.count_ones() as usize;
                }
            }
        } else {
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
                    let new = std::mem::take(&mut arriving[block]);
                    fresh[len] = (block as u32, new);
                    len += 1;
                    size += new.count_ones() as usize;
                    has_new &= has_new - 1;
                }
            }
        }
        levels.spans.push(start..start + len);
        Ok((met == 0).then_some(size))
    }

    /// Narrows a level to the words that the other side has reached too.
    #[inline(always)]
    pub fn keep_meeting(&mut self, side: Side, depth: usize) {
        self.levels[side as usize].narrow(depth, &mut self.planes[side.other() as usize]);
    }

    /// Narrows a level of the beginning's side to the words that were sent.
    #[inline(always)]
    pub(super) fn keep_sent(
        &mut self,
        tiles: &Tiles,
        depth: usize,
        sent: Sent,
        watch: &mut Watch,
    ) -> Watched {
        let (levels, arriving) =
            (&mut self.levels[Side::Begin as usize], &mut self.planes[ARRIVING]);
        watch.spend(levels.spans[depth].len())?;
        levels.narrow(depth, arriving);
        match sent.filter(|sent| sent.len() < self.blocks / 4) {
            Some(sent) => {
                let blocks = sent.iter().map(|&id| tiles.records()[id as usize].blocks());
                blocks
                    .for_each(|blocks| blocks.into_iter().for_each(|block| arriving.0[block] = 0));
            }
            None => arriving.0[..self.blocks].fill(0),
        }
        Ok(())
    }

    /// Writes the ids of a level to `out`, which needs a block to spare, and returns how many they are.
    #[inline(always)]
    pub fn list(
        &self,
        side: Side,
        depth: usize,
        out: &mut [WordId],
        vector: impl Vector,
        watch: &mut Watch,
    ) -> Watched<usize> {
        let Levels { masks, spans } = &self.levels[side as usize];
        let mut len = 0;
        for masks in masks[spans[depth].clone()].chunks(STRIDE / 8) {
            let before = len;
            for &(block, words) in masks {
                if let Some(room) = out[len..].first_chunk_mut() {
                    vector.list_bits(block * BLOCK as WordId, words, room);
                }
                len += words.count_ones() as usize;
            }
            watch.spend(len - before)?;
        }
        Ok(len)
    }

    /// Lends `work` one level as a bitmap.
    #[inline]
    pub(super) fn with_level(
        &mut self,
        side: Side,
        depth: usize,
        watch: &mut Watch,
        work: impl FnOnce(&Bitmap, &mut Watch) -> Watched,
    ) -> Watched {
        let Levels { masks, spans } = &self.levels[side as usize];
        let (masks, level) = (&masks[spans[depth].clone()], &mut self.planes[ARRIVING]);
        watch.spend(2 * masks.len())?;
        masks.iter().for_each(|&(block, words)| *level.at(block) = words);
        work(level, watch)?;
        masks.iter().for_each(|&(block, _)| *level.at(block) = 0);
        Ok(())
    }
}
