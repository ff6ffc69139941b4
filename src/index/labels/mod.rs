//! Exact distances with no search, from 2-hop labels.
//!
//! A word's label lists some hubs and its distance to each. Any two connected words share a hub on
//! a shortest ladder between them, so their distance is the least sum over their shared hubs. The
//! method is pruned landmark labelling (Akiba, Iwata and Yoshida, 2013), with hubs ranked by their
//! descendants in sampled trees.

pub(super) mod budget;
mod build;
mod forecast;
mod plan;

pub(super) use build::build;
pub(super) use plan::plan;

use crate::dictionary::WordId;
use crate::util::sparse::FixedRows;
use crate::util::watch::{Watch, Watched};

/// Marks a hub that the held label lacks. Two real distances add up to less.
const FAR: u16 = u16::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Labels {
    /// For each word, entries of `hub << shift | distance`. A hub is a rank in the word's component.
    pub entries: FixedRows,
    pub packing: Packing,
}

/// How an entry splits into hub and distance. The size of the largest component decides it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packing {
    hubs: usize,
    shift: u32,
}

impl Packing {
    pub fn new(largest_component: usize) -> Self {
        Self { hubs: largest_component, shift: (largest_component as u32).leading_zeros().min(15) }
    }

    pub fn greatest_distance(self) -> u32 {
        (1 << self.shift) - 1
    }

    pub fn pack(self, hub: u32, distance: u32) -> u32 {
        hub << self.shift | distance
    }

    #[inline]
    fn unpack(self, entry: u32) -> (usize, u32) {
        ((entry >> self.shift) as usize, entry & self.greatest_distance())
    }

    fn is_valid(self, entry: u32) -> bool {
        self.unpack(entry).0 < self.hubs
    }
}

/// One label spread out by hub. Reading another against it takes no comparisons of hubs, and so
/// has none of the unpredictable branches of a merge.
#[derive(Debug, Default)]
pub(crate) struct HubTable {
    distances: Vec<u16>,
}

impl HubTable {
    /// Holds `label` while `then` measures others against it.
    #[inline]
    pub fn holding<T>(
        &mut self,
        label: &[u32],
        packing: Packing,
        then: impl FnOnce(Held) -> T,
    ) -> T {
        if self.distances.len() < packing.hubs {
            self.distances.resize(packing.hubs, FAR);
        }
        let table = self.distances.as_mut_slice();
        let entries = label.iter().map(|&entry| packing.unpack(entry));
        entries.clone().for_each(|(hub, distance)| table[hub] = distance as u16);
        let result = then(Held { table, packing });
        entries.for_each(|(hub, _)| table[hub] = FAR);
        result
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    table: &'a [u16],
    packing: Packing,
}

impl Held<'_> {
    #[inline]
    fn via(self, entry: u32) -> u32 {
        let (hub, distance) = self.packing.unpack(entry);
        u32::from(self.table[hub]) + distance
    }

    /// Steps from the held word to the word with `label`, which must be in its component.
    #[inline]
    pub fn distance(self, label: &[u32]) -> u32 {
        label.iter().fold(FAR.into(), |least, &entry| least.min(self.via(entry)))
    }

    #[inline]
    pub fn is_within(self, label: &[u32], steps: u32) -> bool {
        label.iter().any(|&entry| self.via(entry) <= steps)
    }
}

impl Labels {
    /// Untrusted labels, if every hub is in range.
    pub fn checked(
        entries: FixedRows,
        largest_component: usize,
        watch: &mut Watch,
    ) -> Watched<Option<Self>> {
        let packing = Packing::new(largest_component);
        let greatest = watch.greatest(&entries.items)?;
        Ok(packing.is_valid(greatest).then_some(Self { entries, packing }))
    }

    #[inline]
    pub fn of(&self, word: WordId) -> &[u32] {
        self.entries.get(word)
    }

    /// Steps between two words of one component.
    #[inline]
    pub fn distance(&self, a: WordId, b: WordId, table: &mut HubTable) -> u32 {
        let a = self.of(a);
        let b = self.of(b);
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        // Reading a number from each cache line first makes all the waits for memory overlap.
        std::hint::black_box(
            [short, long].map(|label| label.iter().step_by(16).fold(0, |all, entry| all | entry)),
        );
        table.holding(short, self.packing, |held| held.distance(long))
    }
}
