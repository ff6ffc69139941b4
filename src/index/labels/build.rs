//! Builds distance labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).
//!
//! Each word in turn becomes a hub: it sweeps outward and joins the label of every word whose
//! distance to it the earlier hubs do not already give, and goes no further than those words.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::forecast::Forecast;
use super::{HubTable, Labels, Packing};
use crate::dictionary::WordId;
use crate::index::Section;
use crate::neighbors::Sweep;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Halt, Watch, Watched};

/// Shortest-path trees sampled in each component to rank its hubs.
const SAMPLED_TREES: usize = 128;

/// Label entries that building may read for each byte of the budget. Labels that grow
/// quadratically take cubic time, so they would run for minutes before they filled the budget.
const READS_PER_BYTE: usize = 64;

/// Smaller components are labelled in less time than a forecast would take.
const FEWEST_WORDS_TO_FORECAST: usize = 2048;

/// Sampling all the trees of a huge component takes minutes, so forecasts are also made after
/// fewer. Those rank the hubs less well, and so refuse only at so many times the budget.
const EARLY_FORECASTS: [(usize, f64); 2] = [(4, 12.0), (16, 4.0)];
const EARLY_SAMPLES: usize = 6;
const SAMPLES: usize = 64;

/// The memory that the labels of all word lengths share.
pub(crate) struct Budget {
    bytes: usize,
    expected: AtomicUsize,
    spent: AtomicUsize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, expected: AtomicUsize::new(0), spent: AtomicUsize::new(0) }
    }

    fn entries(&self) -> usize {
        self.bytes / size_of::<u32>()
    }

    fn charge(&self, account: &AtomicUsize, entries: usize) -> Result<(), Refusal> {
        let total = account.fetch_add(entries, Ordering::Relaxed).saturating_add(entries);
        if total <= self.entries() { Ok(()) } else { Err(Refusal::Memory(self.bytes)) }
    }

    fn allow_reads(&self, reads: f64) -> Result<(), Refusal> {
        let fits = reads <= READS_PER_BYTE as f64 * self.bytes as f64;
        if fits { Ok(()) } else { Err(Refusal::Work(self.bytes)) }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("they need more than the budget of {0} bytes")]
    Memory(usize),
    #[error("they grow too fast to finish within the budget of {0} bytes")]
    Work(usize),
    #[error("some ladders have over {0} steps, more than a label can hold")]
    Distance(u32),
    #[error("the work was stopped")]
    Stopped(Halt),
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Self::Stopped(halt)
    }
}

/// The order in which a section's words become hubs, and what a sample says of the outcome.
pub(crate) struct Ranking {
    /// Component by component.
    hubs: Vec<WordId>,
    /// For each component, a low estimate of the sum of its labels' squared sizes, or 0.
    squares: Vec<f64>,
}

/// Ranks the hubs, and refuses labels that a sample shows to be too large.
pub(crate) fn rank(
    section: &Section,
    budget: &Budget,
    watch: &mut Watch,
) -> Result<Ranking, Refusal> {
    let adjacency = &section.adjacency;
    // Of any two words one step apart, one must be a hub of the other.
    let words = 0..adjacency.word_count() as WordId;
    if words.map(|word| adjacency.degree(word) as u64).sum::<u64>() / 2 > budget.entries() as u64 {
        return Err(Refusal::Memory(budget.bytes));
    }
    let mut sweep = Sweep::new(adjacency);
    let mut ranking = Ranking { hubs: Vec::new(), squares: Vec::new() };
    for component in section.components.iter() {
        // Other word lengths may have used up the budget meanwhile.
        budget.charge(&budget.expected, 0)?;
        let is_large = component.len() >= FEWEST_WORDS_TO_FORECAST;
        let mut scores = Scores::new(component.clone());
        let roots = component.clone().step_by(component.len().div_ceil(SAMPLED_TREES));
        for (root, trees) in roots.zip(1..) {
            scores.add_tree(root, &mut sweep, watch)?;
            let early = EARLY_FORECASTS.iter().find(|&&(due, _)| is_large && due == trees);
            if let Some((_, margin)) = early {
                let forecast =
                    Forecast::new(adjacency, &scores.ranked(), EARLY_SAMPLES, &mut sweep, watch)?;
                if forecast.entries > margin * budget.entries() as f64 {
                    return Err(Refusal::Memory(budget.bytes));
                }
            }
        }
        let hubs = scores.ranked();
        let forecast = match is_large {
            true => Forecast::new(adjacency, &hubs, SAMPLES, &mut sweep, watch)?,
            false => Forecast::default(),
        };
        budget.charge(&budget.expected, forecast.entries as usize)?;
        ranking.hubs.extend(hubs);
        ranking.squares.push(forecast.squares);
    }
    Ok(ranking)
}

pub(crate) fn build(
    section: &Section,
    ranking: &Ranking,
    budget: &Budget,
    watch: &mut Watch,
) -> Result<Labels, Refusal> {
    let packing = Packing::new(section.components.largest());
    let (mut sweep, mut table) = (Sweep::new(&section.adjacency), HubTable::default());
    let mut entries = SparseRows::default();
    let mut earlier_reads = 0.0;
    for (component, &final_squares) in section.components.iter().zip(&ranking.squares) {
        let place = |word: WordId| (word - component.start) as usize;
        let mut labels = vec![Vec::new(); component.len()];
        let (mut reads, mut squares) = (0_u64, 0_u64);
        let hubs = &ranking.hubs[component.start as usize..component.end as usize];
        for (&hub, rank) in hubs.iter().zip(0..) {
            let (mut added, mut farthest) = (0, 0);
            table.holding(&labels[place(hub)].clone(), packing, |held| {
                let visits = sweep.pruned(hub, watch, |visit| {
                    let label = &mut labels[place(visit.word)];
                    reads += label.len() as u64;
                    let needed = !held.is_within(label, visit.depth);
                    if needed {
                        squares += 2 * label.len() as u64 + 1;
                        label.push(packing.pack(rank, visit.depth));
                        (added, farthest) = (added + 1, visit.depth);
                    }
                    needed
                });
                visits.map(drop)
            })?;
            if farthest > packing.greatest_distance() {
                return Err(Refusal::Distance(packing.greatest_distance()));
            }
            // A label is read each time that it might grow, so reads keep pace with squared sizes.
            let growth_to_come = (final_squares / squares as f64).max(1.0);
            budget.allow_reads(earlier_reads + reads as f64 * growth_to_come)?;
            budget.charge(&budget.spent, added)?;
        }
        earlier_reads += reads as f64;
        for label in labels {
            entries.push(label).map_err(|_| Refusal::Memory(budget.bytes))?;
        }
    }
    Ok(Labels { entries: entries.fix(), packing })
}

/// Labels are small when the first hubs lie on the most shortest ladders. This estimates that from
/// each word's descendants in sampled trees, under a root so that no one tree decides.
struct Scores {
    component: Range<WordId>,
    scores: Vec<f32>,
    descendants: Vec<u32>,
}

impl Scores {
    fn new(component: Range<WordId>) -> Self {
        Self { scores: vec![0.0; component.len()], component, descendants: Vec::new() }
    }

    fn add_tree(&mut self, root: WordId, sweep: &mut Sweep, watch: &mut Watch) -> Watched {
        let Self { component, scores, descendants } = self;
        let visits = sweep.all(root, watch)?;
        descendants.clear();
        descendants.resize(visits.len(), 0);
        for (at, visit) in visits.iter().enumerate().skip(1).rev() {
            descendants[visit.parent as usize] += descendants[at] + 1;
            scores[(visit.word - component.start) as usize] += (descendants[at] as f32).sqrt();
        }
        Ok(())
    }

    fn ranked(&self) -> Vec<WordId> {
        let score = |word: WordId| self.scores[(word - self.component.start) as usize];
        let mut hubs: Vec<WordId> = self.component.clone().collect();
        hubs.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        hubs
    }
}
