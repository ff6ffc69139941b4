//! Builds distance labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).
//!
//! Each word in turn becomes a hub: it sweeps outward and joins the label of every word whose
//! distance to it the earlier hubs do not already give, and goes no further than those words.

use super::budget::{Budget, Refusal};
use super::plan::Plan;
use super::{HubTable, Labels, Packing};
use crate::dictionary::WordId;
use crate::index::Section;
use crate::neighbors::Sweep;
use crate::util::sparse::SparseRows;
use crate::util::watch::Watch;

pub(crate) fn build(
    section: &Section,
    plan: &Plan,
    budget: &Budget,
    watch: &mut Watch,
) -> Result<Labels, Refusal> {
    let packing = Packing::new(section.components.largest());
    let mut labeller =
        Labeller { sweep: Sweep::new(&section.adjacency), table: HubTable::default(), packing };
    let mut entries = SparseRows::default();
    let mut earlier_reads = 0.0;
    for (component, &final_squares) in section.components.iter().zip(&plan.squares) {
        let labels = watch.filled(Vec::new(), component.len())?;
        let mut draft = Draft { first: component.start, labels, ..Draft::default() };
        let hubs = &plan.hubs[component.start as usize..component.end as usize];
        for (&hub, rank) in hubs.iter().zip(0..) {
            labeller.add_hub(hub, rank, &mut draft, watch)?;
            if entries.items.len() + draft.entries > budget.entries() {
                return Err(Refusal::JustOver(budget.bytes));
            }
            // A label is read each time that it might grow, so reads keep pace with squared sizes.
            let growth_to_come = (final_squares / draft.squares as f64).max(1.0);
            budget.allow_reads(
                earlier_reads + draft.reads as f64,
                earlier_reads + draft.reads as f64 * growth_to_come,
            )?;
        }
        earlier_reads += draft.reads as f64;
        for label in draft.labels {
            watch.spend(8 + label.len())?;
            entries.push(label).map_err(|_| Refusal::Memory(budget.bytes))?;
        }
    }
    Ok(Labels { entries: entries.fix(), packing })
}

/// One component's labels so far, and what they have cost.
#[derive(Default)]
struct Draft {
    first: WordId,
    labels: Vec<Vec<u32>>,
    entries: usize,
    reads: u64,
    /// The sum of the labels' squared sizes.
    squares: u64,
}

struct Labeller<'a> {
    sweep: Sweep<'a>,
    table: HubTable,
    packing: Packing,
}

impl Labeller<'_> {
    fn add_hub(
        &mut self,
        hub: WordId,
        rank: u32,
        draft: &mut Draft,
        watch: &mut Watch,
    ) -> Result<(), Refusal> {
        let Self { sweep, table, packing } = self;
        let own_label = draft.labels[(hub - draft.first) as usize].clone();
        let mut farthest = 0;
        table.holding(&own_label, *packing, |held| {
            let visits = sweep.pruned(hub, watch, |visit| {
                let label = &mut draft.labels[(visit.word - draft.first) as usize];
                draft.reads += label.len() as u64;
                let is_needed = !held.is_within(label, visit.depth);
                if is_needed {
                    draft.squares += 2 * label.len() as u64 + 1;
                    draft.entries += 1;
                    label.push(packing.pack(rank, visit.depth));
                    farthest = visit.depth;
                }
                is_needed
            });
            visits.map(drop)
        })?;
        if farthest > packing.greatest_distance() {
            return Err(Refusal::Distance(packing.greatest_distance()));
        }
        Ok(())
    }
}
