//! Finds a row's id, with no second copy of the row.

use std::hash::{BuildHasher, Hasher};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Rows, Slots, WordId};
use crate::util::fast_paths::FastPath;
use crate::util::watch::{Watch, Watched};

/// hashbrown looks a word up sooner. But a larger table is out of the cache, and only slots can be
/// fetched ahead while they are filled.
const MOST_HASHED: usize = 1 << 17;

#[derive(Debug)]
pub(super) enum Finder {
    Hashed(HashTable<WordId>, DefaultHashBuilder),
    Slots(Slots),
}

impl Finder {
    /// Finds the first of each distinct row. `repeated` is told of the others in order, each after its first.
    pub fn of(
        rows: &Rows,
        mut repeated: impl FnMut(WordId, WordId),
        watch: &mut Watch,
    ) -> Watched<Self> {
        let hasher = DefaultHashBuilder::default();
        if rows.len() > MOST_HASHED && FastPath::Slots.is_on() {
            return Slots::intern(rows, hasher.hash_one(0) as u32, repeated, watch)
                .map(Self::Slots);
        }
        let mut table = HashTable::with_capacity(rows.len());
        for (row, id) in rows.iter().zip(0..) {
            watch.spend(4)?;
            let rehash = |&other: &WordId| hash(&hasher, rows.get(other));
            match table.entry(hash(&hasher, row), |&other| rows.get(other) == row, rehash) {
                Entry::Vacant(entry) => _ = entry.insert(id),
                Entry::Occupied(entry) => repeated(*entry.get(), id),
            }
        }
        Ok(Self::Hashed(table, hasher))
    }

    /// For the same rows under other ids. That needs no hashing.
    pub fn renumbered(&self, new_ids: &[WordId], watch: &mut Watch) -> Watched<Self> {
        Ok(match self {
            Self::Hashed(table, hasher) => {
                let mut table = table.clone();
                for id in &mut table {
                    watch.spend(2)?;
                    *id = new_ids[*id as usize];
                }
                Self::Hashed(table, hasher.clone())
            }
            Self::Slots(slots) => Self::Slots(slots.renumbered(new_ids, watch)?),
        })
    }

    #[inline]
    pub fn find(&self, rows: &Rows, row: &[u8]) -> Option<WordId> {
        match self {
            Self::Hashed(table, hasher) => {
                table.find(hash(hasher, row), |&id| rows.get(id) == row).copied()
            }
            Self::Slots(slots) => slots.find(rows, row),
        }
    }

    pub fn heap_size(&self) -> usize {
        match self {
            Self::Hashed(table, _) => table.allocation_size(),
            Self::Slots(slots) => slots.0.heap_size(),
        }
    }
}

#[inline]
fn hash(hasher: &DefaultHashBuilder, row: &[u8]) -> u64 {
    let mut state = hasher.build_hasher();
    state.write(row);
    state.finish()
}
