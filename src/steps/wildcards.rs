//! Finds the wildcard groups: words that are equal but for one position, such as `c?ld`.
//!
//! A word's hash is the XOR of a random number for each of its letters, so taking one out gives
//! that of a pattern. Most patterns have one word. A bitmap that fits the cache sets those aside,
//! and only the rest go into a hash table.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::dictionary::{Lookup, Shelf, WordId, read_code};
use crate::util::mix::mix;
use crate::util::sparse::SparseRows;
use crate::util::watch::{STRIDE, Watch, Watched};

/// With this many cells for each word, about one lone pattern in ten is taken for a shared one.
const CELLS_PER_WORD: usize = 8;

/// The hashes of a shelf's words.
pub(super) struct Patterns<'a> {
    shelf: &'a Shelf,
    /// Random, so that no list can be made to collide.
    seed: u64,
    hashes: Vec<u64>,
}

impl<'a> Patterns<'a> {
    pub fn new(shelf: &'a Shelf, watch: &mut Watch) -> Watched<Self> {
        let seed = DefaultHashBuilder::default().hash_one(0);
        let mut hashes = Vec::with_capacity(shelf.len());
        for row in shelf.rows().iter() {
            watch.spend(row.len())?;
            let codes = row.chunks_exact(shelf.rows().code_width()).map(read_code).enumerate();
            hashes.push(codes.fold(0, |hash, (at, code)| hash ^ letter_hash(seed, at, code)));
        }
        Ok(Self { shelf, seed, hashes })
    }

    /// The groups of two or more words at `position`, each in text order.
    pub fn groups_at(&self, position: usize, watch: &mut Watch) -> Watched<SparseRows> {
        let rows = self.shelf.rows();
        let mut groups = SparseRows::default();
        let column = self.shelf.column(position);
        let [_, .., last_code] = *column else { return Ok(groups) };
        let mut letter_hashes = vec![0; last_code as usize + 1];
        for &code in column {
            watch.spend(1)?;
            letter_hashes[code as usize] = letter_hash(self.seed, position, code);
        }
        let from = position * rows.code_width();
        let to = (position + 1) * rows.code_width();
        let code = |word: WordId| read_code(&rows.get(word)[from..to]);
        let pattern = |word: WordId| (&rows.get(word)[..from], &rows.get(word)[to..]);
        let hash = |word: WordId| self.hashes[word as usize] ^ letter_hashes[code(word) as usize];
        let in_order = self.hashes.iter().zip(rows.iter());
        let hashes =
            in_order.map(|(hash, row)| hash ^ letter_hashes[read_code(&row[from..to]) as usize]);
        let words = maybe_shared(hashes, watch)?;

        // A group is a chain through `words`. The first follows no other, so 0 ends a chain.
        let mut next = vec![0; words.len()];
        let mut leaders = Vec::new();
        let mut firsts = HashTable::with_capacity(words.len());
        for (&word, at) in words.iter().zip(0_u32..) {
            watch.spend(4 + rows.letters() / 16)?;
            let is_same = |&first: &u32| pattern(words[first as usize]) == pattern(word);
            match firsts.entry(hash(word), is_same, |&first| hash(words[first as usize])) {
                Entry::Vacant(entry) => drop(entry.insert(at)),
                Entry::Occupied(entry) => {
                    let first = *entry.get() as usize;
                    if next[first] == 0 {
                        leaders.push(first);
                    }
                    next[at as usize] = next[first];
                    next[first] = at;
                }
            }
        }

        let mut members = Vec::new();
        for leader in leaders {
            let after = |&at: &usize| Some(next[at] as usize).filter(|&next| next != 0);
            members.clear();
            for at in std::iter::successors(Some(leader), after) {
                watch.spend(4)?;
                members.push((code(words[at]), words[at]));
            }
            watch.sort_by(&mut members, Ord::cmp)?;
            watch.in_runs(members.len(), |run| {
                groups.items.extend(members[run].iter().map(|&(_, word)| word));
            })?;
            groups.close()?;
        }
        Ok(groups)
    }
}

fn letter_hash(seed: u64, position: usize, code: u32) -> u64 {
    mix(mix(seed ^ ((position as u64) << 32 | u64::from(code))))
}

/// All the words that share their hash with another, and a few that do not, ascending.
#[inline]
fn maybe_shared(
    mut hashes: impl ExactSizeIterator<Item = u64>,
    watch: &mut Watch,
) -> Watched<Vec<WordId>> {
    // Each has 32 cells: a low bit for "seen", and a high one for "seen twice".
    let mut blocks = vec![0_u64; (hashes.len() * CELLS_PER_WORD).div_ceil(32)];
    let size = 32 * blocks.len() as u64;
    // The loops over the bitmap are kept short, so that many of their waits for memory overlap.
    let mut cells = Vec::with_capacity(hashes.len());
    watch.in_runs(hashes.len(), |run| {
        let hashes = hashes.by_ref().take(run.len());
        cells.extend(hashes.map(|hash| (((hash >> 32) * size) >> 32) as u32));
    })?;
    let place = |cell: u32| (cell as usize / 32, 1_u64 << (cell % 32));
    for run in cells.chunks(STRIDE) {
        watch.spend(run.len())?;
        for (at, bit) in run.iter().copied().map(place) {
            blocks[at] |= (blocks[at] & bit) << 32 | bit;
        }
    }
    let mut shared = Vec::new();
    let mut kept = [0; STRIDE];
    for (run, first) in cells.chunks(STRIDE).zip((0..).step_by(STRIDE)) {
        watch.spend(run.len())?;
        let mut count = 0;
        for ((at, bit), word) in run.iter().copied().map(place).zip(first..) {
            kept[count % STRIDE] = word;
            count += usize::from(blocks[at] >> 32 & bit != 0);
        }
        shared.extend(&kept[..count]);
    }
    Ok(shared)
}
