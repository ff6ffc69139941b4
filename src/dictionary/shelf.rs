//! The interned words of one length.

use std::hash::{BuildHasher, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::WordId;
use super::alphabet::read_code;
use super::rows::{Row, Rows};
use crate::util::sparse::heap_size;
use crate::util::watch::{Watch, Watched};

/// Distinct rows, and the table that finds a row's id.
#[derive(Debug)]
pub(crate) struct Shelf {
    /// No other shelf of this process has it, so ids that were looked up here can be kept under it.
    serial: u64,
    rows: Rows,
    table: HashTable<WordId>,
    hasher: DefaultHashBuilder,
    /// For each position, the codes that some word has there, ascending.
    columns: Vec<Vec<u32>>,
    /// Each word's number, NaN if it has none. Empty if no word has one.
    numbers: Vec<f64>,
}

impl Shelf {
    /// Interns `rows`. A repeated word keeps its first place and its greatest number.
    pub fn new(rows: Rows, mut numbers: Vec<f64>, watch: &mut Watch) -> Watched<Self> {
        let hasher = DefaultHashBuilder::default();
        let mut table = HashTable::with_capacity(rows.len());
        let mut firsts = Vec::with_capacity(rows.len());
        for (row, at) in rows.iter().zip(0..) {
            watch.spend(4)?;
            // The table holds final ids, which `firsts` maps to the rows as they are now.
            let row_of = |&id: &WordId| rows.get(firsts[id as usize]);
            let rehash = |id: &WordId| hash_row(&hasher, row_of(id));
            match table.entry(hash_row(&hasher, row), |id| row_of(id) == row, rehash) {
                Entry::Vacant(entry) => {
                    entry.insert(firsts.len() as WordId);
                    firsts.push(at);
                }
                Entry::Occupied(entry) if !numbers.is_empty() => {
                    let first = firsts[*entry.get() as usize] as usize;
                    numbers[first] = numbers[first].max(numbers[at as usize]);
                }
                Entry::Occupied(_) => {}
            }
        }
        let (rows, numbers) = match firsts.len() < rows.len() {
            true => (rows.select(&firsts), select_numbers(&numbers, &firsts)),
            false => (rows, numbers),
        };
        table.shrink_to_fit(|&id| hash_row(&hasher, rows.get(id)));
        Ok(Self { serial: next_serial(), columns: columns(&rows), rows, table, hasher, numbers })
    }

    /// The same words, with `order[id]` renumbered as `id`.
    pub fn renumbered(&self, order: &[WordId], new_ids: &[WordId]) -> Self {
        let mut table = self.table.clone();
        table.iter_mut().for_each(|id| *id = new_ids[*id as usize]);
        Self {
            serial: next_serial(),
            rows: self.rows.select(order),
            table,
            hasher: self.hasher.clone(),
            columns: self.columns.clone(),
            numbers: select_numbers(&self.numbers, order),
        }
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(&self) -> &[Vec<u32>] {
        &self.columns
    }

    pub fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    #[inline]
    pub fn find_row(&self, row: &[u8]) -> Option<WordId> {
        self.table.find(hash_row(&self.hasher, row), |&id| self.rows.get(id) == row).copied()
    }

    #[inline]
    pub fn find(&self, word: &str) -> Option<WordId> {
        self.find_row(self.rows.encode(word, &mut Row::new()))
    }

    pub fn number(&self, word: &str) -> Option<f64> {
        self.numbers.get(self.find(word)? as usize).copied().filter(|number| !number.is_nan())
    }

    pub fn heap_size(&self) -> usize {
        let columns = heap_size(&self.columns) + self.columns.iter().map(heap_size).sum::<usize>();
        let words = self.rows.heap_size() + self.table.allocation_size();
        size_of::<Self>() + words + columns + heap_size(&self.numbers)
    }
}

pub(crate) fn next_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[inline]
fn hash_row(hasher: &DefaultHashBuilder, row: &[u8]) -> u64 {
    let mut state = hasher.build_hasher();
    state.write(row);
    state.finish()
}

fn select_numbers(numbers: &[f64], ids: &[WordId]) -> Vec<f64> {
    if numbers.is_empty() {
        return Vec::new();
    }
    ids.iter().map(|&id| numbers[id as usize]).collect()
}

fn columns(rows: &Rows) -> Vec<Vec<u32>> {
    let blocks = rows.alphabet().codes().div_ceil(64);
    let mut seen = vec![0_u64; rows.letters() * blocks];
    let code_width = rows.code_width();
    for row in rows.iter() {
        for position in 0..rows.letters() {
            let code = read_code(&row[position * code_width..][..code_width]) as usize;
            seen[position * blocks + code / 64] |= 1 << (code % 64);
        }
    }
    let codes = |seen: &[u64]| {
        (0..blocks as u32 * 64)
            .filter(|code| seen[*code as usize / 64] >> (code % 64) & 1 == 1)
            .collect()
    };
    seen.chunks(blocks).map(codes).collect()
}
