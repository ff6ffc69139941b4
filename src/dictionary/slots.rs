//! A table that finds a row's id, in a form that is saved and used as it is.
//!
//! hashbrown's layout and hash may change with any release of it, so a file cannot hold them.

use std::hint::select_unpredictable;

use super::{Rows, WordId};
use crate::util::array::Array;
use crate::util::mix::mix;
use crate::util::prefetch::prefetch;

/// The low bits of a slot hold some of its row's hash, which spares most looks at other rows. The
/// rest hold the id plus one, so that 0 is an empty slot.
const TAG_BITS: u32 = 6;
const TAG: u32 = (1 << TAG_BITS) - 1;
/// No row lies farther than this from where its hash points. By chance, 300 is very rare.
const MOST_PROBES: usize = 1024;
/// Most rows lie within so many slots of it.
const NEAR: usize = 8;

/// The hash's seed, and then the slots, a third of them empty.
#[derive(Debug)]
pub(crate) struct Slots(pub Array<u32>);

impl Slots {
    /// The numbers in the table of this many rows.
    pub fn size(rows: usize) -> usize {
        2 + rows + rows / 2
    }

    /// The rows must be distinct. The same ones always give the same table.
    pub fn build(rows: &Rows) -> Self {
        Self::intern(rows, crc32fast::hash(rows.bytes()), |_, _| {})
    }

    /// Places the first of each distinct row, and tells `repeated` of the others, each after its first.
    pub(super) fn intern(
        rows: &Rows,
        mut seed: u32,
        mut repeated: impl FnMut(WordId, WordId),
    ) -> Self {
        // A second try must not tell of a row again.
        let mut untold = 0;
        let mut tell = |first, repeat| {
            if repeat >= untold {
                repeated(first, repeat);
                untold = repeat + 1;
            }
        };
        loop {
            if let Some(table) = place_all(rows, seed, &mut tell) {
                return Self(table.into());
            }
            seed = seed.wrapping_add(1);
        }
    }

    pub(super) fn renumbered(&self, new_ids: &[WordId]) -> Self {
        let last = new_ids.len().saturating_sub(1);
        // The seed is taken for a slot too, and then put back.
        let mut table = Vec::from_iter(self.0.iter().map(|&slot| {
            let id = (slot >> TAG_BITS).saturating_sub(1) as usize;
            let renumbered = (new_ids[id.min(last)] + 1) << TAG_BITS | slot & TAG;
            select_unpredictable(slot == 0, 0, renumbered)
        }));
        table[0] = self.0[0];
        Self(table.into())
    }

    /// Whether this untrusted table finds each of `rows` and nothing else, so that they are distinct.
    pub fn fits(&self, rows: &Rows) -> bool {
        let is_empty_or_has_id =
            |&slot: &u32| slot == 0 || (1..=rows.len()).contains(&((slot >> TAG_BITS) as usize));
        self.0.len() == Self::size(rows.len())
            && self.0[1..].iter().all(is_empty_or_has_id)
            && rows.iter().zip(0..).all(|(row, id)| self.find(rows, row) == Some(id))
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
        let (first, tag) = home(size, get(0), row);
        let tagged = probes(first, size)
            .map(get)
            .take_while(|&slot| slot != 0)
            .filter(|slot| slot & TAG == tag);
        tagged.map(|slot| (slot >> TAG_BITS).wrapping_sub(1)).find(|&id| is_row(id))
    }
}

fn place_all(rows: &Rows, seed: u32, repeated: &mut dyn FnMut(WordId, WordId)) -> Option<Vec<u32>> {
    let size = Slots::size(rows.len());
    let mut table = vec![0; size];
    table[0] = seed;
    let mut homes = [(0, 0); 64];
    for start in (0..rows.len()).step_by(homes.len()) {
        let ids = start as WordId..rows.len().min(start + homes.len()) as WordId;
        for (id, found) in ids.clone().zip(&mut homes) {
            *found = home(size, seed, rows.get(id));
            prefetch(&table, found.0);
            prefetch(&table, found.0 + NEAR - 1);
        }
        for (id, &(first, tag)) in ids.zip(&homes) {
            let is_free_or_same = |&at: &usize| {
                let slot = table[at];
                slot == 0 || slot & TAG == tag && rows.get((slot >> TAG_BITS) - 1) == rows.get(id)
            };
            let place = free_nearby(&table, first, tag)
                .or_else(|| probes(first, size).find(is_free_or_same))?;
            match table[place] {
                0 => table[place] = (id + 1) << TAG_BITS | tag,
                slot => repeated((slot >> TAG_BITS) - 1, id),
            }
        }
    }
    Some(table)
}

/// The first empty slot, if it is near and none before it has this tag. It takes no branch on a slot.
#[inline]
fn free_nearby(table: &[u32], first: usize, tag: u32) -> Option<usize> {
    let near = table[first..].first_chunk::<NEAR>()?;
    let ends_search = near.map(|slot| u8::from(slot == 0) | u8::from(slot & TAG == tag));
    let at = u64::from_le_bytes(ends_search).trailing_zeros() as usize / 8;
    (*near.get(at)? == 0).then_some(first + at)
}

/// The first place to try for `row`, and its tag.
#[inline]
fn home(size: usize, seed: u32, row: &[u8]) -> (usize, u32) {
    let (whole, rest) = row.as_chunks::<8>();
    let hash = whole.iter().fold(seed.into(), |hash, &bytes| mix(hash ^ u64::from_le_bytes(bytes)));
    let last = rest.iter().rev().fold(0, |last, &byte| last << 8 | u64::from(byte));
    let hash = mix(mix(hash ^ last));
    (1 + (((hash >> 32) * (size as u64 - 1)) >> 32) as usize, hash as u32 & TAG)
}

#[inline]
fn probes(first: usize, size: usize) -> impl Iterator<Item = usize> {
    (first..size).chain(1..first).take(MOST_PROBES)
}
