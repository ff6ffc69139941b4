//! Builds distance labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).
//!
//! Each word in turn becomes a hub: it sweeps outward and joins the label of every word whose
//! distance to it the earlier hubs do not already give, and goes no further than those words.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::labels::{HubTable, Labels, Packing};
use super::{Adjacency, Components, Sweep};
use crate::dictionary::WordId;
use crate::lists::Lists;

/// Shortest-path trees sampled in each component to rank its hubs.
const SAMPLED_TREES: usize = 128;

/// Label entries that building may read for each byte of the budget. Labels that grow
/// quadratically take cubic time, so they would run for minutes before they filled the budget.
const READS_PER_BYTE: usize = 64;

/// The memory that the labels of all word lengths share.
pub(super) struct Budget {
    bytes: usize,
    spent: AtomicUsize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, spent: AtomicUsize::new(0) }
    }

    fn spend(&self, entries: usize) -> Result<(), Refusal> {
        let bytes = entries * size_of::<u32>();
        let spent = self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes;
        if spent <= self.bytes { Ok(()) } else { Err(Refusal::Memory(self.bytes)) }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("they need more than the budget of {0} bytes")]
    Memory(usize),
    #[error("they grow too fast to finish within the budget of {0} bytes")]
    Work(usize),
    #[error("some ladders have over {0} steps, more than a label can hold")]
    Distance(u32),
}

pub(super) fn build(
    adjacency: &Adjacency,
    components: &Components,
    budget: &Budget,
) -> Result<Labels, Refusal> {
    // Of any two words one step apart, one must be a hub of the other.
    let words = 0..adjacency.word_count() as WordId;
    if words.map(|word| adjacency.degree(word)).sum::<usize>() / 2 > budget.bytes / size_of::<u32>()
    {
        return Err(Refusal::Memory(budget.bytes));
    }
    let packing = Packing::new(components.largest());
    let (mut sweep, mut table) = (Sweep::new(adjacency), HubTable::default());
    let mut entries = Lists::default();
    let mut reads = 0;
    for component in components.iter() {
        let place = |word: WordId| (word - component.start) as usize;
        let mut labels = vec![Vec::new(); component.len()];
        for (hub, rank) in rank_hubs(component.clone(), &mut sweep).into_iter().zip(0..) {
            let (mut added, mut farthest) = (0, 0);
            table.holding(&labels[place(hub)].clone(), packing, |held| {
                sweep.pruned(hub, |visit| {
                    let label = &mut labels[place(visit.word)];
                    reads += label.len();
                    let needed = !held.is_within(label, visit.depth);
                    if needed {
                        label.push(packing.pack(rank, visit.depth));
                        (added, farthest) = (added + 1, visit.depth);
                    }
                    needed
                });
            });
            if farthest > packing.greatest_distance() {
                return Err(Refusal::Distance(packing.greatest_distance()));
            }
            if reads / READS_PER_BYTE > budget.bytes {
                return Err(Refusal::Work(budget.bytes));
            }
            budget.spend(added)?;
        }
        for label in labels {
            entries.push(label).map_err(|_| Refusal::Memory(budget.bytes))?;
        }
    }
    entries.starts.shrink_to_fit();
    entries.items.shrink_to_fit();
    Ok(Labels { entries, packing })
}

/// Labels are small when the first hubs lie on the most shortest ladders. This estimates that from
/// each word's descendants in sampled trees, under a root so that no one tree decides.
fn rank_hubs(component: Range<WordId>, sweep: &mut Sweep) -> Vec<WordId> {
    let place = |word: WordId| (word - component.start) as usize;
    let mut scores = vec![0.0_f32; component.len()];
    let mut descendants = Vec::new();
    for root in component.clone().step_by(component.len().div_ceil(SAMPLED_TREES)) {
        let visits = sweep.all(root);
        descendants.clear();
        descendants.resize(visits.len(), 0_u32);
        for (at, visit) in visits.iter().enumerate().skip(1).rev() {
            descendants[visit.parent as usize] += descendants[at] + 1;
            scores[place(visit.word)] += (descendants[at] as f32).sqrt();
        }
    }
    let mut hubs: Vec<WordId> = component.clone().collect();
    hubs.sort_by(|&a, &b| scores[place(b)].total_cmp(&scores[place(a)]));
    hubs
}
