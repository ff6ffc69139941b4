//! Finds the words that have the same letters in another order.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;
use smallvec::SmallVec;

use super::{MAX_LETTERS, Rows, WordId, read_code};
use crate::util::array::heap_size;
use crate::util::mix::mix;
use crate::util::sort::{sort, sort_by};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// A shelf's words by a hash of their letters that takes no account of the order.
#[derive(Debug)]
pub(crate) struct Anagrams {
    /// Random, so that no list can be made to collide. No result depends on it.
    seed: u64,
    /// Ascending. Each has a word's hash in its high half, and its id in the low.
    entries: Vec<u64>,
}

impl Anagrams {
    pub fn of(rows: &Rows) -> Self {
        let seed = DefaultHashBuilder::default().hash_one(rows.len());
        let entry = |(row, id): (&[u8], u64)| hash(codes(rows, row), seed) << 32 | id;
        let mut entries = Vec::from_iter(rows.iter().zip(0..).map(entry));
        sort(&mut entries);
        Self { seed, entries }
    }

    /// Shows `found` each of the `rows` that is another order of `row`.
    pub fn find(
        &self,
        rows: &Rows,
        row: &[u8],
        mut found: impl FnMut(WordId),
        watch: &mut Watch,
    ) -> Watched {
        watch.spend(32 + row.len())?;
        let own = hash(codes(rows, row), self.seed);
        let first = self.entries.partition_point(|entry| entry >> 32 < own);
        for &entry in self.entries[first..].iter().take_while(|&entry| entry >> 32 == own) {
            watch.spend(4 * row.len())?;
            let other = rows.get(entry as WordId);
            if other != row && are_anagrams(codes(rows, row), codes(rows, other)) {
                found(entry as WordId);
            }
        }
        Ok(())
    }

    /// Each set of two or more words with the same letters, in text order. The sets are in no order.
    pub fn classes(&self, rows: &Rows) -> Watched<SparseRows> {
        let mut classes = SparseRows::default();
        let (mut left, mut others) = (Vec::new(), Vec::new());
        let runs = self.entries.chunk_by(|a, b| a >> 32 == b >> 32);
        for alike in runs.filter(|alike| alike.len() > 1) {
            left.extend(alike.iter().map(|&entry| entry as WordId));
            sort_by(&mut left, |&a, &b| rows.get(a).cmp(rows.get(b)));
            // It goes round again only where hashes collide.
            while let Some(&first) = left.first() {
                let start = classes.items.len();
                for word in left.drain(..) {
                    let [a, b] = [first, word].map(|id| codes(rows, rows.get(id)));
                    let is_member = word == first || are_anagrams(a, b);
                    if is_member { classes.items.push(word) } else { others.push(word) }
                }
                match classes.items.len() - start {
                    1 => classes.items.truncate(start),
                    _ => classes.close()?,
                }
                std::mem::swap(&mut left, &mut others);
            }
        }
        Ok(classes)
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.entries)
    }
}

/// Whether two words have the same letters, as often each.
pub(crate) fn are_anagrams<Letter: Copy + Ord>(
    a: impl Iterator<Item = Letter>,
    b: impl Iterator<Item = Letter>,
) -> bool {
    let mut a = SmallVec::<[Letter; MAX_LETTERS]>::from_iter(a);
    let mut b = SmallVec::<[Letter; MAX_LETTERS]>::from_iter(b);
    sort(&mut a);
    sort(&mut b);
    a == b
}

fn codes(rows: &Rows, row: &[u8]) -> impl Iterator<Item = u32> {
    row.chunks_exact(rows.code_width()).map(read_code)
}

/// It has 32 bits. With one round of mixing, the sums of nearby codes would often agree.
fn hash(codes: impl Iterator<Item = u32>, seed: u64) -> u64 {
    codes.map(|code| mix(mix(seed ^ u64::from(code)))).fold(0, u64::wrapping_add) >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_whose_hashes_collide_are_told_apart() {
        let watch = &mut Watch::default();
        let rows = &Rows::of("baaabbxyzaabbababa".to_owned(), 3);
        let shared = hash(codes(rows, b"aab"), 0) << 32;
        let anagrams = Anagrams { seed: 0, entries: Vec::from_iter((0..6).map(|id| shared | id)) };
        let classes = anagrams.classes(rows).unwrap();
        assert_eq!(Vec::from_iter(classes.iter()), [&[3, 5, 0][..], &[1, 4]]);
        let mut found = Vec::new();
        anagrams.find(rows, b"aab", |id| found.push(id), watch).unwrap();
        assert_eq!(found, [0, 5]);
    }
}
