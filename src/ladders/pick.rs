//! The k-th ladder and uniform samples, from counts alone.

use super::Ladders;
use super::graph::Graph;
use super::tally::{Tally, count_layers};
use crate::count::Count;
use crate::watch::Watch;

/// Keeping every layer's counts is quadratic in a long ladder with a huge count. Past this many
/// limbs, only one layer in √length is kept, and the others are counted again when needed.
const MOST_LIMBS_KEPT: usize = 1 << 22;

#[derive(Debug)]
struct Picker<'a> {
    graph: &'a Graph,
    stride: usize,
    /// The tally of every layer that `stride` divides, and of the last.
    tallies: Vec<Tally>,
}

impl<'a> Picker<'a> {
    fn new(ladders: &'a Ladders) -> Self {
        let graph = &ladders.graph;
        let limbs = graph.node_count() as usize * (ladders.count.to_le_bytes().len() / 8);
        let small = ladders.count.to_u64().is_some() || limbs <= MOST_LIMBS_KEPT;
        Self::with_stride(graph, if small { 1 } else { graph.length().isqrt() })
    }

    fn with_stride(graph: &'a Graph, stride: usize) -> Self {
        let mut tallies = vec![Tally::default(); graph.length()];
        // Nothing can halt a default watch.
        let _ =
            count_layers(graph, &mut Default::default(), &mut Watch::default(), |layer, tally| {
                if layer % stride == 0 || layer + 1 == graph.length() {
                    tallies[layer] = tally.clone();
                }
            });
        Self { graph, stride, tallies }
    }

    /// At each step, passes over the children whose ladders all come before the one wanted.
    fn pick(&self, mut place: Count) -> Option<Vec<&'a str>> {
        let (graph, mut node) = (self.graph, 0);
        let mut ladder = vec![graph.word(node)];
        let mut recounted: Vec<Tally> = Vec::new();
        while ladder.len() < graph.length() {
            let kept = ladder.len().next_multiple_of(self.stride).min(graph.length() - 1);
            for layer in (ladder.len()..kept).rev() {
                let (mut tally, after) =
                    (Tally::default(), recounted.last().unwrap_or(&self.tallies[kept]));
                tally.count_layer(graph, layer, after, &mut Watch::default()).ok()?;
                recounted.push(tally);
            }
            for tally in recounted.iter().rev().chain([&self.tallies[kept]]) {
                node = graph.children(node).find(|&child| !place.take(tally.get(child)))?;
                ladder.push(graph.word(node));
            }
            recounted.clear();
        }
        Some(ladder)
    }
}

impl Ladders {
    /// The ladder at this place in lexicographic order, from 0, without listing those before it.
    /// It costs about as much as counting did.
    ///
    /// ```
    /// use wordladder::{Count, Require, shortest_ladders};
    ///
    /// let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
    /// assert_eq!(found.nth(&Count::from(1)), Some(vec!["hot", "hog", "dog"]));
    /// assert_eq!(found.nth(&Count::from(2)), None);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    pub fn nth(&self, place: &Count) -> Option<Vec<&str>> {
        (*place < self.count).then(|| Picker::new(self).pick(place.clone()))?
    }

    /// Independent, uniformly random ladders without end, or none if there are none. In one
    /// release, a seed always gives the same ones.
    ///
    /// ```
    /// use wordladder::{Require, shortest_ladders};
    ///
    /// let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
    /// assert!(found.samples(7).take(10).all(|ladder| ladder.len() == 3));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Vec<&str>> {
        let (picker, mut random) = (Picker::new(self), fastrand::Rng::with_seed(seed));
        std::iter::from_fn(move || picker.pick(self.count.random_below(&mut random)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recounting_layers_picks_what_the_cursor_lists() {
        let cube = (0..32).map(|bits| format!("{bits:05b}"));
        let found = crate::shortest_ladders("00000", "11111", cube, crate::Require::None).unwrap();
        for stride in 1..8 {
            let picker = Picker::with_stride(&found.graph, stride);
            let picked: Vec<_> = (0..120).map(|place| picker.pick(place.into()).unwrap()).collect();
            assert_eq!(picked, found.cursor().collect::<Vec<_>>(), "stride {stride}");
        }
    }
}
