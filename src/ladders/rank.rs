//! The heaviest ladder, by one pass over the graph.

use super::graph::{FAN, Graph};
use super::{Ladders, Picker};
use crate::error::Result;
use crate::util::watch::{Stop, Watch, Watched};

impl Ladders {
    /// The ladder whose inner words have the greatest total `weight`, in time linear in the words
    /// that lie on any ladder. `weight` is asked once about each, and NaN counts as 0. Ties, to
    /// within rounding, go to the first ladder in lexicographic order.
    ///
    /// ```
    /// use wordladder::{Require, shortest_ladders};
    ///
    /// let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
    /// let animals = found.heaviest(|word| if word == "hog" { 1.0 } else { 0.0 });
    /// assert_eq!(animals, Some(vec!["hot", "hog", "dog"]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    pub fn heaviest(&self, weight: impl FnMut(&str) -> f64) -> Option<Vec<&str>> {
        self.picker(Stop::NEVER).heaviest(weight).ok()?
    }
}

impl<'a> Picker<'a, '_> {
    /// As [`Ladders::heaviest`].
    ///
    /// # Errors
    /// Only as the [`Stop`] says.
    pub fn heaviest(self, mut weight: impl FnMut(&str) -> f64) -> Result<Option<Vec<&'a str>>> {
        self.ladders.heaviest_by(&mut |word| Ok(weight(word)), &mut Watch::start(self.stop)?)
    }
}

/// Weighs a word. The first error ends the ranking.
type Weight<'a> = &'a mut dyn FnMut(&str) -> Result<f64>;

impl Ladders {
    pub(crate) fn heaviest_by(
        &self,
        weight: Weight,
        watch: &mut Watch,
    ) -> Result<Option<Vec<&str>>> {
        let graph = &self.graph;
        let Some(last) = graph.length().checked_sub(1) else { return Ok(None) };
        let add = |own: f64, onward| if own.is_nan() { onward } else { own + onward };
        let best = best_onward(graph, weight, 0.0, add, watch)?;
        let mut node = 0;
        let mut ladder = vec![graph.word(node)];
        for terms in (1..=last).rev() {
            let most = greatest(graph.children(node), |child| best[child as usize], watch)?;
            // The same weights added in another order can differ by a rounding for each term.
            let least = most - most.abs().min(f64::MAX) * f64::EPSILON * (terms + 1) as f64;
            let mut children = graph.children(node);
            node = loop {
                watch.spend(8)?;
                let Some(child) = children.next() else { return Ok(None) };
                if best[child as usize].max(f64::NEG_INFINITY) >= least {
                    break child;
                }
            };
            ladder.push(graph.word(node));
        }
        Ok(Some(ladder))
    }

    /// Of each ladder's least `weight` of an inner word, the greatest.
    pub(crate) fn greatest_least(&self, weight: Weight, watch: &mut Watch) -> Result<f64> {
        let graph = &self.graph;
        if graph.length() < 3 {
            return Ok(0.0);
        }
        let best = best_onward(graph, weight, f64::INFINITY, f64::min, watch)?;
        Ok(greatest(graph.children(0), |child| best[child as usize], watch)?)
    }
}

/// For each inner node, the best score of a ladder from it on. `combine` gives that from its word's
/// weight and its best child's score.
fn best_onward(
    graph: &Graph,
    weight: Weight,
    at_end: f64,
    combine: impl Fn(f64, f64) -> f64,
    watch: &mut Watch,
) -> Result<Vec<f64>> {
    let mut best = Vec::new();
    watch.refill(&mut best, at_end, graph.node_count() as usize)?;
    let mut best_in_fan = vec![0.0; graph.fans.len()];
    for layer in (1..graph.length() - 1).rev() {
        let (nodes, fans) = graph.layer(layer);
        for fan in fans {
            let nodes = graph.fans.get(fan).iter().copied();
            best_in_fan[fan as usize] = greatest(nodes, |node| best[node as usize], watch)?;
        }
        for node in nodes {
            watch.spend(32)?;
            let score = |step: u32| match step & FAN {
                0 => best[step as usize],
                _ => best_in_fan[(step & !FAN) as usize],
            };
            let onward = greatest(graph.steps.get(node).iter().copied(), score, watch)?;
            best[node as usize] = combine(weight(graph.word(node))?, onward);
        }
    }
    Ok(best)
}

fn greatest(
    steps: impl Iterator<Item = u32>,
    score: impl Fn(u32) -> f64,
    watch: &mut Watch,
) -> Watched<f64> {
    let mut greatest = f64::NEG_INFINITY;
    for step in steps {
        watch.spend(8)?;
        greatest = greatest.max(score(step));
    }
    Ok(greatest)
}
