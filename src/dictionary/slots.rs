//! A table that finds a row's id, in a form that is saved and used as it is.
//!
//! hashbrown's layout and hash may change with any release of it, so a file cannot hold them.

use super::{Rows, WordId};
use crate::util::array::Array;
use crate::util::mix::mix;
use crate::util::watch::{Watch, Watched};

/// The low bits of a slot hold some of its row's hash, which spares most looks at other rows. The
/// rest hold the id plus one, so that 0 is an empty slot.
const TAG_BITS: u32 = 6;
const TAG: u32 = (1 << TAG_BITS) - 1;
/// No row lies farther than this from where its hash points. By chance, 300 is very rare.
const MOST_PROBES: usize = 1024;

/// The hash's seed, and then the slots, a third of them empty.
#[derive(Debug)]
pub(crate) struct Slots(pub Array<u32>);

impl Slots {
    /// The numbers in the table of this many rows.
    pub fn size(rows: usize) -> usize {
        2 + rows + rows / 2
    }

    /// The rows must be distinct. The same ones always give the same table.
    pub fn build(rows: &Rows, watch: &mut Watch) -> Watched<Self> {
        let mut checksum = crc32fast::Hasher::new();
        watch.in_runs(rows.bytes().len(), |run| checksum.update(&rows.bytes()[run]))?;
        let mut seed = checksum.finalize();
        loop {
            if let Some(table) = place_all(rows, seed, watch)? {
                return Ok(Self(table.into()));
            }
            seed = seed.wrapping_add(1);
        }
    }

    /// Whether this untrusted table finds each of `rows` and nothing else, so that they are distinct.
    pub fn fits(&self, rows: &Rows, watch: &mut Watch) -> Watched<bool> {
        if self.0.len() != Self::size(rows.len()) {
            return Ok(false);
        }
        let slots = &self.0[1..];
        let greatest = watch.greatest(slots)? >> TAG_BITS;
        let is_empty_or_has_id = |slot: &u32| !(1..=TAG).contains(slot);
        if greatest as usize > rows.len() || !watch.all(slots, is_empty_or_has_id)? {
            return Ok(false);
        }
        for (row, id) in rows.iter().zip(0..) {
            watch.spend(8)?;
            if self.find(rows, row) != Some(id) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    pub fn find(&self, rows: &Rows, row: &[u8]) -> Option<WordId> {
        Self::find_with(self.0.len(), |at| self.0[at], row, |id| rows.get(id) == row)
    }

    /// Looks for `row` in a table of `size` numbers that `get` reads.
    #[inline]
    pub fn find_with(
        size: usize,
        get: impl Fn(usize) -> u32,
        row: &[u8],
        is_row: impl Fn(WordId) -> bool,
    ) -> Option<WordId> {
        let (places, tag) = probes(size, get(0), row);
        let tagged = places.map(get).take_while(|&slot| slot != 0).filter(|slot| slot & TAG == tag);
        tagged.map(|slot| (slot >> TAG_BITS).wrapping_sub(1)).find(|&id| is_row(id))
    }
}

fn place_all(rows: &Rows, seed: u32, watch: &mut Watch) -> Watched<Option<Vec<u32>>> {
    let mut table = vec![0; Slots::size(rows.len())];
    table[0] = seed;
    for (row, id) in rows.iter().zip(1..) {
        watch.spend(8)?;
        let (mut places, tag) = probes(table.len(), seed, row);
        let Some(free) = places.find(|&at| table[at] == 0) else { return Ok(None) };
        table[free] = id << TAG_BITS | tag;
    }
    Ok(Some(table))
}

/// The places to try for `row`, and its tag.
#[inline]
fn probes(size: usize, seed: u32, row: &[u8]) -> (impl Iterator<Item = usize> + use<>, u32) {
    let (whole, rest) = row.as_chunks::<8>();
    let hash = whole.iter().fold(seed.into(), |hash, &bytes| mix(hash ^ u64::from_le_bytes(bytes)));
    let last = rest.iter().rev().fold(0, |last, &byte| last << 8 | u64::from(byte));
    let hash = mix(mix(hash ^ last));
    let first = 1 + (((hash >> 32) * (size as u64 - 1)) >> 32) as usize;
    ((first..size).chain(1..first).take(MOST_PROBES), hash as u32 & TAG)
}
