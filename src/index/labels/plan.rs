//! Ranks the hubs, and refuses labels that a sample shows to be too large.

use std::ops::Range;

use super::budget::{Budget, Refusal};
use super::forecast::forecast;
use crate::dictionary::WordId;
use crate::index::Section;
use crate::neighbors::{Adjacency, Sweep};
use crate::util::parallel;
use crate::util::sort::sort;
use crate::util::watch::{Watch, Watched};

/// Shortest-path trees sampled in each component to rank its hubs.
const SAMPLED_TREES: usize = 128;

/// Smaller components are labelled in less time than a forecast would take.
const FEWEST_WORDS_TO_FORECAST: usize = 2048;

/// Sampling all the trees of a huge component takes minutes, so forecasts are also made after
/// fewer. Those rank the hubs less well, and so refuse only at so many times the budget.
const EARLY_FORECASTS: [(usize, f64); 2] = [(4, 12.0), (16, 4.0)];
const EARLY_SAMPLES: usize = 6;
const SAMPLES: usize = 16;

/// The order in which a section's words become hubs, component by component.
pub(crate) fn plan(
    section: &Section,
    budget: &mut Budget,
    threads: usize,
    watch: &mut Watch,
) -> Result<Vec<WordId>, Refusal> {
    let adjacency = &section.adjacency;
    // Of any two words one step apart, one must be a hub of the other.
    if adjacency.degrees() / 2 > budget.entries() as u64 {
        return Err(Refusal::Memory(budget.bytes));
    }
    let mut sweep = Sweep::new(adjacency);
    let mut order = Vec::with_capacity(adjacency.word_count());
    for component in section.components.iter() {
        let mut scores = Scores { adjacency, sums: vec![0.0; component.len()], component };
        let hubs = if scores.component.len() >= FEWEST_WORDS_TO_FORECAST {
            rank_large(&mut scores, budget, threads, &mut sweep, watch)?
        } else {
            for root in scores.roots() {
                scores.add(&tree_scores(root, &mut sweep, watch)?);
            }
            scores.ranked()
        };
        order.extend(hubs);
    }
    Ok(order)
}

/// Ranks a component that is worth threads and forecasts.
fn rank_large(
    scores: &mut Scores,
    budget: &mut Budget,
    threads: usize,
    sweep: &mut Sweep,
    watch: &mut Watch,
) -> Result<Vec<WordId>, Refusal> {
    let (adjacency, roots) = (scores.adjacency, Vec::from_iter(scores.roots()));
    let mut trees = 0;
    parallel::try_fold(
        roots.len(),
        threads,
        watch,
        || Sweep::new(adjacency),
        |sweep, at, watch| tree_scores(roots[at], sweep, watch),
        |tree, watch| {
            scores.add(&tree);
            trees += 1;
            if let Some((_, margin)) = EARLY_FORECASTS.iter().find(|&&(due, _)| due == trees) {
                let hubs = scores.ranked();
                let entries = forecast(adjacency, &hubs, EARLY_SAMPLES, sweep, watch)?;
                if entries > margin * budget.entries() as f64 {
                    return Err(Refusal::Memory(budget.bytes));
                }
            }
            Ok(())
        },
    )?;
    let hubs = scores.ranked();
    budget.expect(forecast(adjacency, &hubs, SAMPLES, sweep, watch)? as usize)?;
    Ok(hubs)
}

/// Each word below `root` in a tree of shortest ladders, with the square root of its number of
/// descendants, so that no one tree decides.
fn tree_scores(root: WordId, sweep: &mut Sweep, watch: &mut Watch) -> Watched<Vec<(WordId, f32)>> {
    let visits = sweep.all(root, watch)?;
    let mut descendants = vec![0_u32; visits.len()];
    let mut scores = Vec::with_capacity(visits.len());
    for (at, visit) in visits.iter().enumerate().skip(1).rev() {
        descendants[visit.parent as usize] += descendants[at] + 1;
        scores.push((visit.word, (descendants[at] as f32).sqrt()));
    }
    Ok(scores)
}

/// Labels are small when the first hubs lie on the most shortest ladders. This estimates that from
/// each word's descendants in sampled trees, times its neighbours, since a tree shows only one of the
/// many shortest ladders to a word.
struct Scores<'a> {
    adjacency: &'a Adjacency,
    component: Range<WordId>,
    sums: Vec<f32>,
}

impl Scores<'_> {
    fn roots(&self) -> impl Iterator<Item = WordId> + use<> {
        self.component.clone().step_by(self.component.len().div_ceil(SAMPLED_TREES))
    }

    fn add(&mut self, tree: &[(WordId, f32)]) {
        for &(word, score) in tree {
            self.sums[(word - self.component.start) as usize] += score;
        }
    }

    fn ranked(&self) -> Vec<WordId> {
        // A float that is not negative sorts as its bits do.
        let mut keys = Vec::with_capacity(self.sums.len());
        for (word, sum) in self.component.clone().zip(&self.sums) {
            let score = sum * self.adjacency.degree(word) as f32;
            keys.push(u64::from(!score.to_bits()) << 32 | u64::from(word));
        }
        sort(&mut keys);
        keys.into_iter().map(|key| key as WordId).collect()
    }
}
