//! Brings together the words that could be one step apart, in buckets that fit the first cache.
//!
//! A step in one half of a word leaves the other half as it is. So the words are put into buckets
//! by one half, and compared only within a bucket, and then the same is done by the other half.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::DefaultHashBuilder;

use crate::dictionary::{Rows, WordId};
use crate::util::bits::pack_flags;
use crate::util::mix::mix;
use crate::util::sparse::SparseRows;
use crate::util::watch::Watched;

/// On average. A fuzzer's lists are small.
const WORDS_IN_A_BUCKET: usize = if cfg!(fuzzing) { 2 } else { 256 };

/// What two sets of words must share to be partitioned and hashed alike.
#[derive(Clone, Copy)]
pub(super) struct Partitioner {
    /// Random, so that no list can be made to collide. No result depends on it.
    seed: u64,
    buckets: usize,
}

impl Partitioner {
    pub fn new(words: usize) -> Self {
        let seed = DefaultHashBuilder::default().hash_one(words);
        Self { seed, buckets: words.div_ceil(WORDS_IN_A_BUCKET) }
    }

    /// The ids in each bucket, ascending. Words that have the same `letters` share a bucket.
    pub fn partition(self, rows: &Rows, letters: Range<usize>) -> Watched<SparseRows> {
        let bytes = letters.start * rows.code_width()..letters.end * rows.code_width();
        let mut buckets = Vec::with_capacity(rows.len());
        let mut sizes = vec![0; self.buckets];
        let mut hashes = [0; 256];
        for first in (0..rows.len()).step_by(hashes.len()) {
            let hashes = &mut hashes[..(rows.len() - first).min(256)];
            hashes.fill(self.seed);
            for offset in bytes.clone().step_by(8) {
                let mask = u64::MAX >> (64 - 8 * (bytes.end - offset).min(8));
                for (hash, id) in hashes.iter_mut().zip(first as WordId..) {
                    *hash = mix(*hash ^ rows.eight_bytes(id, offset) & mask);
                }
            }
            buckets.extend(
                hashes.iter().map(|hash| (((hash >> 32) * self.buckets as u64) >> 32) as u32),
            );
            buckets[first..].iter().for_each(|&bucket| sizes[bucket as usize] += 1);
        }
        let mut partitioned = SparseRows::with_sizes(&sizes)?;
        let mut next = sizes;
        next.copy_from_slice(&partitioned.starts[..self.buckets]);
        for (bucket, id) in buckets.into_iter().zip(0..) {
            let next = &mut next[bucket as usize];
            partitioned.items[*next as usize] = id;
            *next += 1;
        }
        Ok(partitioned)
    }

    /// A word's hash is the sum of this for each of its chunks.
    #[inline(always)]
    pub fn term(self, chunk: usize, letters: u64) -> u64 {
        mix(letters ^ self.seed.wrapping_mul(2 * chunk as u64 + 1))
    }
}

/// The words of one bucket, cut into *chunks* of as many letters as fit 64 bits, the first highest.
#[derive(Default)]
pub(super) struct Packed {
    /// The first chunk of each word, then the second of each, and so on.
    chunks: Vec<u64>,
    words: usize,
    code_width: usize,
}

impl Packed {
    /// Takes these `letters` of each of the words.
    pub fn load(&mut self, rows: &Rows, ids: &[WordId], letters: Range<usize>) {
        let width = rows.code_width();
        (self.words, self.code_width) = (ids.len(), width);
        self.chunks.clear();
        for first in letters.clone().step_by(8 / width) {
            let mask = u64::MAX << (64 - 8 * width * (letters.end - first).min(8 / width));
            let chunk = |&id: &WordId| rows.eight_bytes(id, first * width).swap_bytes() & mask;
            self.chunks.extend(ids.iter().map(chunk));
        }
    }

    /// There must be a word.
    pub fn chunk_count(&self) -> usize {
        self.chunks.len() / self.words
    }

    /// That chunk of each word.
    #[inline]
    pub fn chunk(&self, chunk: usize) -> &[u64] {
        &self.chunks[chunk * self.words..][..self.words]
    }

    /// The chunk that has the letter at `position`, and its bits there.
    #[inline]
    pub fn place_of(&self, position: usize) -> (usize, u64) {
        let in_a_chunk = 8 / self.code_width;
        let bits = 8 * self.code_width;
        (position / in_a_chunk, u64::MAX << (64 - bits) >> (bits * (position % in_a_chunk)))
    }

    /// Adds the terms of these `chunks` to each word's hash.
    pub fn add_terms(
        &self,
        chunks: impl Iterator<Item = usize>,
        partitioner: Partitioner,
        hashes: &mut [u64],
    ) {
        for chunk in chunks {
            for (hash, &letters) in hashes.iter_mut().zip(self.chunk(chunk)) {
                *hash = hash.wrapping_add(partitioner.term(chunk, letters));
            }
        }
    }
}

/// A bucket's words, chained by hash. Entries count from a stamp, so that none need be cleared.
#[derive(Default)]
pub(super) struct Chains {
    heads: Vec<u32>,
    /// For each word, the one that was added to its chain before it.
    earlier: Vec<u32>,
    stamp: u32,
    words: u32,
    shift: u32,
}

impl Chains {
    /// Empties them, for so many words.
    fn clear(&mut self, words: usize) {
        let size = (8 * words).min(1 << 16).max(2 * words).next_power_of_two();
        self.shift = u64::BITS - size.ilog2();
        self.stamp += self.words;
        self.words = words as u32;
        if self.heads.len() < size || self.stamp > u32::MAX / 2 {
            self.heads = vec![0; size];
            self.earlier = vec![0; size / 2];
            self.stamp = 1;
        }
    }

    /// Chains the words that have these `hashes`, in place of any before.
    #[inline(always)]
    pub fn fill(&mut self, hashes: impl ExactSizeIterator<Item = u64>) {
        self.clear(hashes.len());
        let (heads, stamp, shift) = (self.heads.as_mut_slice(), self.stamp, self.shift);
        let earlier = &mut self.earlier[..hashes.len()];
        // Each load below may wait for the place of the store before it, so those are known first.
        earlier.iter_mut().zip(hashes).for_each(|(chain, hash)| *chain = (hash >> shift) as u32);
        for (earlier, word) in earlier.iter_mut().zip(0..) {
            *earlier =
                std::mem::replace(&mut heads[*earlier as usize], stamp + word).wrapping_sub(stamp);
        }
    }

    /// The word that was added last to the chain of `hash`. It is past the words if there is none.
    #[inline(always)]
    pub fn head(&self, hash: u64) -> u32 {
        self.heads[(hash >> self.shift) as usize].wrapping_sub(self.stamp)
    }

    /// As [`head`](Self::head), for the word before each in its chain.
    #[inline(always)]
    pub fn earlier(&self) -> &[u32] {
        &self.earlier[..self.words as usize]
    }

    /// The places, descending, of those of at most 64 `entries` that are words. It takes no branch
    /// on the others, which are most.
    #[inline(always)]
    pub fn words_among(&self, entries: &[u32]) -> impl Iterator<Item = usize> + use<> {
        let mut flags = [0; 64];
        flags
            .iter_mut()
            .zip(entries)
            .for_each(|(flag, &entry)| *flag = u8::from(entry < self.words));
        let mut bits = pack_flags(&flags);
        std::iter::from_fn(move || {
            let place = bits.checked_ilog2()?;
            bits ^= 1 << place;
            Some(place as usize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_are_empty_at_each_start_however_many_words_they_have_held() {
        let mut chains = Chains::default();
        // More words in all than a stamp can count.
        for round in 0..5000 {
            chains.clear(1 << 20);
            assert!(chains.head(0) >= 1 << 20, "round {round}");
            chains.fill([0, 0].into_iter());
            assert_eq!((chains.head(0), chains.earlier()[1]), (1, 0));
        }
    }
}
