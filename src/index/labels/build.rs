//! Builds distance labels, 256 hubs at a time.
//!
//! A hub joins a word's label exactly when no earlier hub lies on a shortest ladder between the two.
//! So a flood from some hubs, in which each word blocks the hubs that come after it, finds their
//! entries without reading any label. Floods are therefore independent, and run on any thread.

use super::budget::{Budget, Refusal};
use super::{Labels, Packing, ranks_of};
use crate::dictionary::WordId;
use crate::index::Section;
use crate::neighbors::{PrunedFlood, SOURCES, Sources};
use crate::util::sort::{sort, sort_by};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Halt, Watch, Watched};
use crate::util::{avx2, parallel};

/// One flood in this many runs ahead of the rest, to show what they will cost.
const SAMPLE_STRIDE: usize = 16;

/// `hubs` has each component's words, in the order that they become hubs. A rank is a place in it.
pub(crate) fn build(
    section: &Section,
    hubs: &[WordId],
    budget: &Budget,
    threads: usize,
    watch: &mut Watch,
) -> Result<Labels, Refusal> {
    let largest = section.components.largest();
    let packing = Packing::new(largest);
    let labeller = Labeller { section, hubs, ranks: ranks_of(hubs, 0), packing };
    let order = flood_order(section, hubs);
    let is_sampled = |at: &usize| at % SAMPLE_STRIDE == SAMPLE_STRIDE / 2;
    let (mut floods, rest): (Vec<_>, Vec<_>) =
        (0..order.len().div_ceil(SOURCES)).partition(is_sampled);
    let sampled = floods.len();
    // Threads take quick jobs in long runs, so the dearest floods must not follow the cheapest.
    floods.extend(rest.into_iter().rev());

    // A thread is cheap up to a few megabytes. Past that, their floods must fit the budget too.
    let room = budget.bytes.max(threads.saturating_mul(8 << 20));
    let affordable = room / PrunedFlood::BYTES_A_WORD / largest.max(1);
    let mut draft = Draft { sizes: vec![0; hubs.len()], ..Draft::default() };
    parallel::try_fold(
        floods.len(),
        threads.min(affordable),
        watch,
        || PrunedFlood::new(&section.adjacency),
        |flood, at, watch| {
            let start = floods[at] * SOURCES;
            labeller.flood(&order[start..order.len().min(start + SOURCES)], flood, watch)
        },
        |found, _| {
            draft.add(found, packing, budget)?;
            if draft.found.len() == sampled {
                budget.expect_work(draft.work / sampled as u64 * floods.len() as u64)?;
            }
            budget.allow_work(draft.work)
        },
    )?;
    let entries = draft.by_word(watch).map_err(|halt| match halt {
        Halt::Overflow => Refusal::Memory(budget.bytes),
        halt => halt.into(),
    })?;
    Ok(Labels { entries: entries.fix(), packing })
}

/// The ranks, in the order that they are flooded. A flood is quickest from hubs that reach about as
/// far, as those of like rank do, and that lie together, as those of like id do.
fn flood_order(section: &Section, hubs: &[WordId]) -> Vec<u32> {
    let mut order = Vec::from_iter(0..hubs.len() as u32);
    for component in section.components.iter() {
        let ranks = &mut order[component.start as usize..component.end as usize];
        let mut start = SOURCES;
        while start < ranks.len() {
            let end = ranks.len().min(2 * start);
            let by_id = |&a: &u32, &b: &u32| hubs[a as usize].cmp(&hubs[b as usize]);
            sort_by(&mut ranks[start..end], by_id);
            start = end;
        }
    }
    order
}

struct Labeller<'a> {
    section: &'a Section,
    hubs: &'a [WordId],
    /// Each word's.
    ranks: Vec<u32>,
    packing: Packing,
}

/// What one flood found.
#[derive(Default)]
struct Entries {
    entries: Vec<u32>,
    /// A word, and how many of the entries are its own, again and again.
    owners: Vec<(WordId, u32)>,
    farthest: u32,
    work: u64,
}

impl Labeller<'_> {
    fn flood(&self, ranks: &[u32], flood: &mut PrunedFlood, watch: &mut Watch) -> Watched<Entries> {
        let mut ranks = ranks.to_vec();
        sort(&mut ranks);
        let last = ranks[ranks.len() - 1];
        // A component's ranks and its ids are the same numbers.
        let component = |rank| self.section.components.around(rank);
        let words = component(ranks[0]).start..component(last).end;
        let mut packed = [0; SOURCES];
        for (packed, &rank) in packed.iter_mut().zip(&ranks) {
            *packed = self.packing.pack(rank - component(rank).start, 0);
        }
        let sources = ranks.iter().map(|&rank| self.hubs[rank as usize]);
        let mut found = Entries::default();
        found.work = avx2::if_available(
            #[inline(always)]
            || {
                flood.run(
                    &words,
                    sources,
                    watch,
                    #[inline(always)]
                    |depth, word, mut open| {
                        let own = self.ranks[word as usize];
                        if own < last {
                            let no_later = ranks.partition_point(|&rank| rank <= own);
                            open = open.among(&Sources::before(no_later));
                        }
                        if !open.is_empty() {
                            found.owners.push((word, open.len()));
                            open.for_each(|source| found.entries.push(packed[source] | depth));
                            found.farthest = depth;
                        }
                        open
                    },
                )
            },
        )?;
        found.entries.shrink_to_fit();
        found.owners.shrink_to_fit();
        Ok(found)
    }
}

/// The floods so far, and what they have cost.
#[derive(Default)]
struct Draft {
    found: Vec<Entries>,
    /// Of each word's label.
    sizes: Vec<u32>,
    entries: usize,
    work: u64,
}

impl Draft {
    fn add(&mut self, found: Entries, packing: Packing, budget: &Budget) -> Result<(), Refusal> {
        if found.farthest > packing.greatest_distance() {
            return Err(Refusal::Distance(packing.greatest_distance()));
        }
        self.entries += found.entries.len();
        if self.entries > budget.entries() {
            return Err(Refusal::JustOver(budget.bytes));
        }
        found.owners.iter().for_each(|&(word, count)| self.sizes[word as usize] += count);
        self.work += found.work;
        self.found.push(found);
        Ok(())
    }

    fn by_word(self, watch: &mut Watch) -> Watched<SparseRows> {
        let mut labels = SparseRows::with_sizes(&self.sizes)?;
        let mut ends = labels.starts.clone();
        for Entries { entries, owners, .. } in self.found {
            watch.spend(2 * entries.len())?;
            let mut entries = &entries[..];
            for (word, count) in owners {
                let own;
                (own, entries) = entries.split_at(count as usize);
                let end = &mut ends[word as usize];
                labels.items[*end as usize..][..own.len()].copy_from_slice(own);
                *end += count;
            }
        }
        Ok(labels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::labels::plan;
    use crate::{Dictionary, Index};

    #[test]
    fn work_is_refused_from_the_sample_or_else_when_it_overruns() {
        let watch = &mut Watch::default();
        // Only the larger has enough floods for a sample.
        for letters in [10, 12] {
            let words = (0..1 << letters).map(|bits: u32| format!("{bits:0letters$b}"));
            let index = Index::new(&Dictionary::new(words).unwrap()).unwrap();
            let section = index.section(letters, &mut Watch::default()).unwrap().unwrap();
            let mut budget = Budget::new(1 << 30);
            let hubs = plan(section, &mut budget, 1, watch).unwrap();
            assert!(build(section, &hubs, &budget, 1, watch).is_ok());
            budget.work = if letters == 10 { 1000 } else { 100_000 };
            match (letters, build(section, &hubs, &budget, 1, watch)) {
                (10, Err(Refusal::JustOver(_))) | (12, Err(Refusal::Work(_))) => {}
                (_, built) => panic!("{letters}: {:?}", built.map(drop)),
            }
        }
    }
}
