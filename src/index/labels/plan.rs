//! Ranks the hubs, and refuses labels that a sample shows to be too large.

use std::ops::Range;

use super::budget::{Budget, Refusal};
use super::forecast::Forecast;
use crate::dictionary::WordId;
use crate::index::Section;
use crate::neighbors::{Adjacency, Sweep};
use crate::util::watch::{Watch, Watched};

/// Shortest-path trees sampled in each component to rank its hubs.
const SAMPLED_TREES: usize = 128;

/// Smaller components are labelled in less time than a forecast would take.
const FEWEST_WORDS_TO_FORECAST: usize = 2048;

/// Sampling all the trees of a huge component takes minutes, so forecasts are also made after
/// fewer. Those rank the hubs less well, and so refuse only at so many times the budget.
const EARLY_FORECASTS: [(usize, f64); 2] = [(4, 12.0), (16, 4.0)];
const EARLY_SAMPLES: usize = 6;
const SAMPLES: usize = 64;

/// The order in which a section's words become hubs, and what a sample says of the outcome.
#[derive(Default)]
pub(crate) struct Plan {
    /// Component by component.
    pub hubs: Vec<WordId>,
    /// For each component, a low estimate of the sum of its labels' squared sizes, or 0.
    pub squares: Vec<f64>,
}

pub(crate) fn plan(section: &Section, budget: &Budget, watch: &mut Watch) -> Result<Plan, Refusal> {
    let adjacency = &section.adjacency;
    // Of any two words one step apart, one must be a hub of the other.
    if count_steps(adjacency, watch)? > budget.entries() as u64 {
        return Err(Refusal::Memory(budget.bytes));
    }
    let mut sweep = Sweep::new(adjacency);
    let mut plan = Plan::default();
    for component in section.components.iter() {
        // Other word lengths may have used up the budget meanwhile.
        budget.expect(0)?;
        let hubs = rank(adjacency, component, budget, &mut sweep, watch)?;
        let mut forecast = Forecast::default();
        if hubs.len() >= FEWEST_WORDS_TO_FORECAST {
            forecast = Forecast::new(adjacency, &hubs, SAMPLES, &mut sweep, watch)?;
        }
        budget.expect(forecast.entries as usize)?;
        plan.hubs.extend(hubs);
        plan.squares.push(forecast.squares);
    }
    Ok(plan)
}

fn count_steps(adjacency: &Adjacency, watch: &mut Watch) -> Watched<u64> {
    let mut degrees = 0;
    for word in 0..adjacency.word_count() as WordId {
        watch.spend(2)?;
        degrees += adjacency.degree(word) as u64;
    }
    Ok(degrees / 2)
}

/// The words of `component`, in the order that they become hubs.
fn rank(
    adjacency: &Adjacency,
    component: Range<WordId>,
    budget: &Budget,
    sweep: &mut Sweep,
    watch: &mut Watch,
) -> Result<Vec<WordId>, Refusal> {
    let is_large = component.len() >= FEWEST_WORDS_TO_FORECAST;
    let mut scores = Scores::new(component.clone());
    let roots = component.clone().step_by(component.len().div_ceil(SAMPLED_TREES));
    for (root, trees) in roots.zip(1..) {
        scores.add_tree(root, sweep, watch)?;
        let early = EARLY_FORECASTS.iter().find(|&&(due, _)| is_large && due == trees);
        if let Some((_, margin)) = early {
            let hubs = scores.ranked(watch)?;
            let forecast = Forecast::new(adjacency, &hubs, EARLY_SAMPLES, sweep, watch)?;
            if forecast.entries > margin * budget.entries() as f64 {
                return Err(Refusal::Memory(budget.bytes));
            }
        }
    }
    Ok(scores.ranked(watch)?)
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
        watch.in_runs(visits.len(), |run| descendants.resize(run.end, 0))?;
        for (at, visit) in visits.iter().enumerate().skip(1).rev() {
            watch.spend(2)?;
            descendants[visit.parent as usize] += descendants[at] + 1;
            scores[(visit.word - component.start) as usize] += (descendants[at] as f32).sqrt();
        }
        Ok(())
    }

    fn ranked(&self, watch: &mut Watch) -> Watched<Vec<WordId>> {
        let first = self.component.start;
        let score = |word: WordId| self.scores[(word - first) as usize];
        let mut hubs = Vec::with_capacity(self.component.len());
        watch
            .in_runs(self.component.len(), |run| hubs.extend(run.map(|at| first + at as WordId)))?;
        watch.sort_by(&mut hubs, |&a, &b| score(b).total_cmp(&score(a)).then(a.cmp(&b)))?;
        Ok(hubs)
    }
}
