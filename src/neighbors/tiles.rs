//! A word's links as bit masks over blocks of 64 ids, so that one OR follows many.

use super::Adjacency;
use crate::dictionary::WordId;
use crate::util::array::heap_size;
use crate::util::fast_paths::FastPath;

/// The ids in a block.
pub(crate) const BLOCK: usize = 64;
/// A larger component is searched by its lists: its bitmaps would not stay in the cache, and
/// clustering it would take as long as the rest of its index.
pub(crate) const MOST_BLOCKS: usize = 1 << BLOCK_BITS;
const BLOCK_BITS: usize = 12;
/// More would be mostly empty, since a word's neighbours lie in two or three blocks.
const TILES: usize = 3;
/// With fewer links for each record than this, following them one by one is as fast. A fuzzer's
/// small graphs are all tiled.
const FEWEST_LINKS: usize = if cfg!(fuzzing) { 0 } else { 4 };
/// With more links for each word than this, tiles would add half again to a large index.
const MOST_LINKS: usize = 40;

/// Some of one word's links: a mask for each of three blocks.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Record {
    masks: [u64; TILES],
    /// The blocks, and above them the place of the record that has the word's other links, or 0.
    places: u64,
}

impl Record {
    #[inline(always)]
    pub fn blocks(&self) -> [usize; TILES] {
        [self.block(0), self.block(1), self.block(2)]
    }

    #[inline(always)]
    fn block(&self, tile: usize) -> usize {
        (self.places >> (tile * BLOCK_BITS)) as usize % MOST_BLOCKS
    }

    /// ORs the masks into their blocks. A build for size, as for WebAssembly, would not unroll a loop.
    #[inline(always)]
    pub fn send(&self, bitmap: &mut [u64]) {
        let [first, second, third] = self.masks;
        bitmap[self.block(0)] |= first;
        bitmap[self.block(1)] |= second;
        bitmap[self.block(2)] |= third;
    }

    #[inline(always)]
    pub fn more(&self) -> u32 {
        (self.places >> (TILES * BLOCK_BITS)) as u32
    }

    /// An unused tile gets a block that varies, so that its OR waits on no other.
    fn new(tiles: &[(usize, u64)], more: usize, spare_block: usize) -> Self {
        let mut record = Self { masks: [0; TILES], places: (more as u64) << (TILES * BLOCK_BITS) };
        for at in 0..TILES {
            let (block, mask) = tiles.get(at).copied().unwrap_or((spare_block, 0));
            record.masks[at] = mask;
            record.places |= (block as u64) << (at * BLOCK_BITS);
        }
        record
    }
}

/// The links of a graph's first component, or nothing. Groups are not in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles {
    /// One for each word, and then those that words go on to.
    records: Vec<Record>,
    words: usize,
    /// A bit for each word that is in a group. Empty if there are no groups.
    grouped: Vec<u64>,
}

pub(crate) static NO_TILES: Tiles = Tiles { records: Vec::new(), words: 0, grouped: Vec::new() };

impl Tiles {
    /// Whether a component of this many words and links could be worth tiling.
    pub fn may_pay(words: usize, links: usize) -> bool {
        FastPath::Tiles.is_on()
            && words <= MOST_BLOCKS * BLOCK
            && (FEWEST_LINKS * words..=MOST_LINKS * words).contains(&links)
    }

    /// Tiles for the first `words`, which are a component, if they would pay. They do not where the
    /// ids were never clustered, as in an index of an earlier release.
    pub fn build(adjacency: &Adjacency, words: usize) -> Self {
        let links = adjacency.all_links().starts[words] as usize;
        if !Self::may_pay(words, links) {
            return Self::default();
        }
        let tiles = Self::of(adjacency, words);
        if links < FEWEST_LINKS * tiles.records.len() { Self::default() } else { tiles }
    }

    /// As [`build`](Self::build), whether they pay or not. There are at most [`MOST_BLOCKS`] blocks.
    pub fn of(adjacency: &Adjacency, words: usize) -> Self {
        let blocks = words.div_ceil(BLOCK);
        let mut records = vec![Record::default(); words];
        let mut masks = vec![0_u64; blocks];
        let mut tiles = Vec::new();
        for word in 0..words {
            let links = adjacency.links(word as WordId);
            for &other in links {
                masks[other as usize / BLOCK] |= 1 << (other as usize % BLOCK);
            }
            tiles.clear();
            for block in links.iter().map(|&other| other as usize / BLOCK) {
                if masks[block] != 0 {
                    tiles.push((block, std::mem::take(&mut masks[block])));
                }
            }
            let (own, rest) = tiles.split_at(tiles.len().min(TILES));
            let mut more = 0;
            for tiles in rest.chunks(TILES) {
                records.push(Record::new(tiles, more, word % blocks));
                more = records.len() - 1;
            }
            records[word] = Record::new(own, more, word % blocks);
        }
        records.shrink_to_fit();
        let mut grouped = vec![0; if adjacency.groups().len() > 0 { blocks } else { 0 }];
        for &word in adjacency.groups().items.iter() {
            if let Some(bits) = grouped.get_mut(word as usize / BLOCK) {
                *bits |= 1 << (word as usize % BLOCK);
            }
        }
        Self { records, words, grouped }
    }

    #[inline]
    pub fn covers(&self, word: WordId) -> bool {
        (word as usize) < self.words
    }

    #[inline]
    pub fn has_groups(&self) -> bool {
        !self.grouped.is_empty()
    }

    /// The word must be covered, and the graph have groups.
    #[inline]
    pub fn is_in_a_group(&self, word: WordId) -> bool {
        self.grouped[word as usize / BLOCK] >> (word as usize % BLOCK) & 1 == 1
    }

    pub fn blocks(&self) -> usize {
        self.words.div_ceil(BLOCK)
    }

    #[inline]
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.records) + heap_size(&self.grouped)
    }
}
