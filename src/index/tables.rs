//! Distance tables: for each two words of a component, their distance modulo 3.
//!
//! A word's neighbours are one step nearer the end, as near, or one step farther. So that remainder
//! tells which lead on, and an end's row is all that backtracking needs: there is no search.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::Components;
use crate::dictionary::WordId;
use crate::error::{Error, ErrorKind, Result};
use crate::neighbors::{Adjacency, Flood, SOURCES, Sources};
use crate::util::array::{Array, heap_size};
use crate::util::watch::{Watch, Watched};

/// Searching a smaller component is as quick as finding its table.
const FEWEST_WORDS: usize = 16;
/// A cell has the remainders' low bits in its low half, and their high bits in its high half.
const CELL_WORDS: usize = 32;
const BOTH_BITS: u64 = 1 << CELL_WORDS | 1;
/// Rows under one lock while a table is filled.
const STRIPE_ROWS: usize = 1024;
/// Cache lines in the longest row that is worth fetching whole before a walk.
const MOST_LINES_FETCHED: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    /// By ascending ids.
    tables: Vec<Table>,
    cells: Array<u64>,
}

#[derive(Clone, Debug)]
struct Table {
    component: Range<WordId>,
    first_cell: usize,
}

/// The bytes of a table for a component of this many words, if it is large enough to have one.
pub(crate) fn table_size(words: usize) -> Option<u64> {
    (words >= FEWEST_WORDS).then(|| words as u64 * words.div_ceil(CELL_WORDS) as u64 * 8)
}

impl Tables {
    /// Lays out the tables of the components that start at `firsts`, and counts their cells.
    fn lay_out(firsts: &[WordId], components: &Components) -> Option<(Vec<Table>, usize)> {
        let mut tables = Vec::new();
        let mut cells = 0_usize;
        for &first in firsts {
            let component = Some(components.around(first)).filter(|range| range.start == first)?;
            let size = usize::try_from(table_size(component.len())? / 8).ok()?;
            tables.push(Table { component, first_cell: cells });
            cells = cells.checked_add(size)?;
        }
        Some((tables, cells))
    }

    /// Untrusted tables, if they are the size of their components. `firsts` must be ids.
    pub fn checked(firsts: &[WordId], cells: Array<u64>, components: &Components) -> Option<Self> {
        let (tables, size) = Self::lay_out(firsts, components)?;
        (size == cells.len() && firsts.is_sorted_by(|a, b| a < b)).then_some(Self { tables, cells })
    }

    /// Tables for the components that start at `firsts`. `report` hears of the bytes filled.
    pub fn build(
        adjacency: &Adjacency,
        components: &Components,
        firsts: &[WordId],
        threads: usize,
        report: &(dyn Fn(u64) + Sync),
        watch: &mut Watch,
    ) -> Result<Self> {
        let no_memory =
            || Error::new(ErrorKind::TooLarge, "there is not enough memory for the tables");
        let (tables, size) = Self::lay_out(firsts, components).ok_or_else(no_memory)?;
        let mut cells = bytemuck::allocation::try_zeroed_vec(size).map_err(|()| no_memory())?;
        for Table { component, first_cell } in &tables {
            let size = component.len() * component.len().div_ceil(CELL_WORDS);
            fill(&mut cells[*first_cell..][..size], adjacency, component, threads, watch, report)?;
        }
        Ok(Self { tables, cells: cells.into() })
    }

    pub fn firsts(&self) -> Vec<WordId> {
        self.tables.iter().map(|table| table.component.start).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    pub fn cells(&self) -> &[u64] {
        &self.cells
    }

    /// The distances to `end`, if its component has a table.
    #[inline]
    pub fn row(&self, end: WordId) -> Option<TableRow<'_>> {
        let at = match end < self.tables.first()?.component.end {
            true => 0,
            false => self.tables.partition_point(|table| table.component.end <= end),
        };
        let Table { component, first_cell } = self.tables.get(at)?;
        let width = component.len().div_ceil(CELL_WORDS);
        let start = first_cell + end.checked_sub(component.start)? as usize * width;
        Some(TableRow { cells: &self.cells[start..][..width], first: component.start })
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.tables) + self.cells.heap_size()
    }
}

/// One word's distances to all the words of its component.
#[derive(Clone, Copy)]
pub(crate) struct TableRow<'a> {
    cells: &'a [u64],
    first: WordId,
}

/// A distance modulo 3, as its two bits lie in a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Remainder(u64);

impl Remainder {
    /// That of one step less.
    #[inline]
    pub fn nearer(self) -> Self {
        Self(match self.0 {
            0 => 1 << CELL_WORDS,
            1 => 0,
            _ => 1,
        })
    }
}

impl TableRow<'_> {
    #[inline]
    pub fn get(self, word: WordId) -> Remainder {
        let place = (word - self.first) as usize;
        Remainder(self.cells[place / CELL_WORDS] >> (place % CELL_WORDS) & BOTH_BITS)
    }

    /// No ladder in the component has more words than this.
    pub fn most_words(self) -> usize {
        self.cells.len() * CELL_WORDS
    }

    /// Reads a cell of each cache line, so that the waits for memory overlap and do not come one
    /// after another, a step at a time.
    #[inline]
    pub fn fetch(self) {
        if self.cells.len() <= 8 * MOST_LINES_FETCHED {
            std::hint::black_box(self.cells.iter().step_by(8).fold(0, |all, cell| all | cell));
        }
    }
}

/// A flood gives each word its distances to 256 others. Distance is symmetric, so those are 64
/// bytes of that word's own row, and nothing needs transposing.
fn fill(
    cells: &mut [u64],
    adjacency: &Adjacency,
    component: &Range<WordId>,
    threads: usize,
    watch: &mut Watch,
    report: &(dyn Fn(u64) + Sync),
) -> Watched {
    let width = component.len().div_ceil(CELL_WORDS);
    let stripes: Vec<_> = cells.chunks_mut(STRIPE_ROWS * width).map(Mutex::new).collect();
    Flood::from_every_word(adjacency, component, threads, watch, |flood, first, watch| {
        // For each word, the sources at a distance of 1 modulo 3, and those at 2.
        let mut planes = vec![[Sources::default(); 2]; component.len()];
        flood.run(watch, |depth, level| {
            if let Some(plane) = (depth % 3).checked_sub(1) {
                level.iter().for_each(|(place, new)| planes[*place as usize][plane].add(new));
            }
        })?;
        let columns = first / CELL_WORDS..width.min((first + SOURCES) / CELL_WORDS);
        for (stripe, planes) in stripes.iter().zip(planes.chunks(STRIPE_ROWS)) {
            let mut stripe = stripe.lock().unwrap_or_else(PoisonError::into_inner);
            for (row, [low, high]) in stripe.chunks_mut(width).zip(planes) {
                for (cell, (low, high)) in
                    row[columns.clone()].iter_mut().zip(low.0.iter().zip(high.0))
                {
                    *cell = u64::from(high) << CELL_WORDS | u64::from(*low);
                }
            }
        }
        report(8 * columns.len() as u64 * component.len() as u64);
        Ok(())
    })
}
