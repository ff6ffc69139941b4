//! The heaviest ladder, by one pass over the graph.

use super::graph::FAN;
use super::{Ladders, Picker};
use crate::error::Result;
use crate::util::watch::{Stop, Watch};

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
        let graph = &self.ladders.graph;
        let Some(last) = graph.length().checked_sub(1) else {
            return Ok(Watch::start(self.stop).map(|_| None)?);
        };
        let best = self.best_onward(0.0, |word, onward| {
            Some(weight(word)).filter(|own| !own.is_nan()).unwrap_or(0.0) + onward
        })?;
        let (mut node, mut ladder) = (0, vec![graph.word(0)]);
        for terms in (1..=last).rev() {
            let most = greatest(graph.children(node).map(|child| best[child as usize]));
            // The same weights added in another order can differ by a rounding for each term.
            let least = most - most.abs().min(f64::MAX) * f64::EPSILON * (terms + 1) as f64;
            let is_best = |&child: &u32| best[child as usize].max(f64::NEG_INFINITY) >= least;
            let Some(next) = graph.children(node).find(is_best) else { return Ok(None) };
            node = next;
            ladder.push(graph.word(node));
        }
        Ok(Some(ladder))
    }

    /// Of each ladder's least `weight` of an inner word, the greatest.
    pub(crate) fn greatest_least(self, mut weight: impl FnMut(&str) -> f64) -> Result<f64> {
        let graph = &self.ladders.graph;
        if graph.length() < 3 {
            return Ok(0.0);
        }
        let best = self.best_onward(f64::INFINITY, |word, onward| weight(word).min(onward))?;
        Ok(greatest(graph.children(0).map(|child| best[child as usize])))
    }

    /// For each inner node, the best score of a ladder from it on. `score` gives that from its word
    /// and its best child's.
    fn best_onward(self, at_end: f64, mut score: impl FnMut(&str, f64) -> f64) -> Result<Vec<f64>> {
        let (graph, watch) = (&self.ladders.graph, &mut Watch::start(self.stop)?);
        let mut best = vec![at_end; graph.node_count() as usize];
        let mut best_in_fan = vec![0.0; graph.fans.len()];
        for layer in (1..graph.length() - 1).rev() {
            let (nodes, fans) = graph.layer(layer);
            for fan in fans {
                best_in_fan[fan as usize] =
                    greatest(graph.fans.get(fan).iter().map(|&node| best[node as usize]));
            }
            for node in nodes {
                watch.spend(32)?;
                let onward = graph.steps.get(node).iter().map(|&step| match step & FAN {
                    0 => best[step as usize],
                    _ => best_in_fan[(step & !FAN) as usize],
                });
                best[node as usize] = score(graph.word(node), greatest(onward));
            }
        }
        Ok(best)
    }
}

fn greatest(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(f64::NEG_INFINITY, f64::max)
}
