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
use crate::util::prefetch::prefetch;
use crate::util::sparse::FixedRows;
use crate::util::watch::{Watch, Watched};

const GREATEST_SHIFT: u32 = 15;

/// Two real distances add up to less.
const FAR: i32 = 2 << GREATEST_SHIFT;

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
        let shift = (largest_component as u32).leading_zeros().min(GREATEST_SHIFT);
        Self { hubs: largest_component, shift }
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

/// For each of the words from `first` on, its place among `hubs`.
fn ranks_of(hubs: &[WordId], first: WordId) -> Vec<u32> {
    let mut ranks = vec![0; hubs.len()];
    for (&hub, rank) in hubs.iter().zip(0..) {
        ranks[(hub - first) as usize] = rank;
    }
    ranks
}

/// One label spread out by hub. Reading another against it takes no comparisons of hubs, and so
/// has none of the unpredictable branches of a merge.
#[derive(Debug, Default)]
pub(crate) struct HubTable {
    /// For each hub, the `stamp` less its distance. Each label has a stamp that is [`FAR`] above the
    /// last, which leaves the hubs of earlier labels too far away to matter.
    marks: Vec<i32>,
    stamp: i32,
}

impl HubTable {
    #[inline(always)]
    fn advance(&mut self, hubs: usize, watch: &mut Watch) -> Watched {
        if self.marks.len() < hubs || self.stamp > i32::MAX - FAR {
            self.stamp = 0;
            watch.refill(&mut self.marks, 0, hubs)?;
        }
        self.stamp += FAR;
        Ok(())
    }

    /// The least sum of distances to a hub that both labels have.
    #[inline(always)]
    fn join(&mut self, short: &[u32], long: &[u32], packing: Packing) -> u32 {
        let (marks, stamp) = (&mut self.marks[..], self.stamp);
        for (hub, distance) in short.iter().map(|&entry| packing.unpack(entry)) {
            marks[hub] = stamp - distance as i32;
        }
        let entries = long.iter().map(|&entry| packing.unpack(entry));
        let sums = entries.map(|(hub, distance)| marks[hub] - distance as i32);
        (stamp - sums.fold(stamp - FAR, i32::max)) as u32
    }
}

impl Labels {
    /// Untrusted labels, if every hub is in range.
    pub fn checked(entries: FixedRows, largest_component: usize) -> Option<Self> {
        let packing = Packing::new(largest_component);
        let greatest = entries.items.iter().copied().fold(0, u32::max);
        packing.is_valid(greatest).then_some(Self { entries, packing })
    }

    /// Steps between two words of one component.
    pub fn distance(
        &self,
        ends: [WordId; 2],
        table: &mut HubTable,
        watch: &mut Watch,
    ) -> Watched<u32> {
        let [a, b] = ends.map(|word| self.entries.get(word));
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        for label in [short, long] {
            (0..label.len()).step_by(16).for_each(|at| prefetch(label, at));
        }
        table.advance(self.packing.hubs, watch)?;
        // Nearly every list has the greatest shift, and a constant one is quicker.
        Ok(match self.packing.shift {
            GREATEST_SHIFT => table.join(short, long, Packing { shift: GREATEST_SHIFT, hubs: 0 }),
            _ => table.join(short, long, self.packing),
        })
    }
}
