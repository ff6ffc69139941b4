//! Finds a row's id, with no second copy of the row.

use std::hash::{BuildHasher, Hasher};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Rows, Slots, WordId};
use crate::util::fast_paths::FastPath;

/// hashbrown looks a word up sooner. But a larger table is out of the cache, and only slots can be
/// fetched ahead while they are filled.
const MOST_HASHED: usize = 1 << 18;

#[derive(Debug)]
pub(super) enum Finder {
    Hashed(HashTable<WordId>, DefaultHashBuilder),
    Slots(Slots),
}

impl Finder {
    /// Finds the first of each distinct row. `repeated` is told of the others in order, each after its first.
    pub fn of(rows: &Rows, mut repeated: impl FnMut(WordId, WordId)) -> Self {
        let hasher = DefaultHashBuilder::default();
        if rows.len() > MOST_HASHED && FastPath::Slots.is_on() {
            return Self::Slots(Slots::intern(rows, hasher.hash_one(0) as u32, repeated));
        }
        let mut table = HashTable::with_capacity(rows.len());
        for (row, id) in rows.iter().zip(0..) {
            let rehash = |&other: &WordId| hash(&hasher, rows.get(other));
            match table.entry(hash(&hasher, row), |&other| rows.get(other) == row, rehash) {
                Entry::Vacant(entry) => _ = entry.insert(id),
                Entry::Occupied(entry) => repeated(*entry.get(), id),
            }
        }
        Self::Hashed(table, hasher)
    }

    /// For the same words as distinct `rows` under other ids.
    pub fn renumbered(&self, rows: &Rows, new_ids: &[WordId]) -> Self {
        match self {
            // Repeats may have left most of them empty.
            Self::Slots(slots) if slots.0.len() <= 2 * Slots::size(rows.len()) => {
                Self::Slots(slots.renumbered(new_ids))
            }
            _ => Self::of(rows, |_, _| {}),
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{DictionaryBuilder, Lookup};

    #[test]
    fn slots_keep_each_words_first_place_and_greatest_number() {
        for distinct in [MOST_HASHED, 1000] {
            let word = |at: usize| format!("{:06}", at * 7919 % distinct);
            let mut builder = DictionaryBuilder::new();
            for at in (0..distinct)
                .flat_map(|at| [at / 2, at].into_iter().skip(at % 2))
                .chain(0..MOST_HASHED / 3)
            {
                builder.add_with_number(&word(at), at as f64).unwrap();
            }
            (0..MOST_HASHED)
                .filter(|_| distinct < MOST_HASHED)
                .for_each(|_| builder.add(&word(0)).unwrap());
            let dictionary = builder.build();
            let shelf = &dictionary.shelves()[0];
            assert_eq!((shelf.len(), shelf.find("abcdef")), (distinct, None));
            for at in 0..distinct {
                let greatest = (at..MOST_HASHED / 3).step_by(distinct).next_back().unwrap_or(at);
                let found = (shelf.find(&word(at)), shelf.number(at as WordId));
                assert_eq!(found, (Some(at as WordId), Some(greatest as f64)));
            }
        }
    }
}
