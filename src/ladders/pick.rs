//! The k-th ladder and uniform samples, from counts alone.

use super::Ladders;
use super::graph::Graph;
use super::tally::{Tally, count_layers};
use crate::count::Count;
use crate::error::Result;
use crate::util::watch::{Stop, Watch, Watched};

/// Keeping every layer's counts is quadratic in a long ladder with a huge count. Past this many
/// limbs, only one layer in √length is kept, and the others are counted again when needed.
const MOST_LIMBS_KEPT: usize = 1 << 22;

/// Picks from a [`Ladders`] as its own methods do, but gives up as a [`Stop`] says. That matters
/// where ladders have thousands of words and counts have thousands of digits.
///
/// ```
/// use std::time::{Duration, Instant};
/// use wordladder::{Require, Stop, shortest_ladders};
///
/// let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
/// let picker = found.picker(Stop::NEVER.deadline(Instant::now() + Duration::from_secs(60)));
/// assert_eq!(picker.nth(&1.into())?, Some(vec!["hot", "hog", "dog"]));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picker<'a, 's> {
    pub(crate) ladders: &'a Ladders,
    pub(crate) stop: Stop<'s>,
}

impl<'a, 's> Picker<'a, 's> {
    /// As [`Ladders::nth`].
    ///
    /// # Errors
    /// Only as the [`Stop`] says.
    pub fn nth(self, place: &Count) -> Result<Option<Vec<&'a str>>> {
        if *place >= self.ladders.count {
            return Ok(None);
        }
        let watch = &mut Watch::start(self.stop)?;
        Ok(Counts::new(self.ladders, watch)?.pick(place.clone(), watch)?)
    }

    /// As [`Ladders::samples`].
    ///
    /// # Errors
    /// Only as the [`Stop`] says, here or in place of any sample.
    pub fn samples(
        self,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<Vec<&'a str>>> + use<'a, 's>> {
        let mut watch = Watch::start(self.stop)?;
        let mut random = fastrand::Rng::with_seed(seed);
        let counts = Counts::new(self.ladders, &mut watch)?;
        Ok(std::iter::from_fn(move || {
            let place = self.ladders.count.random_below(&mut random)?;
            counts.pick(place, &mut watch).map_err(Into::into).transpose()
        }))
    }
}

/// How many ladders lead on from each word.
#[derive(Debug)]
struct Counts<'a> {
    graph: &'a Graph,
    stride: usize,
    /// The tally of every layer that `stride` divides, and of the last.
    tallies: Vec<Tally>,
}

impl<'a> Counts<'a> {
    fn new(ladders: &'a Ladders, watch: &mut Watch) -> Watched<Self> {
        let graph = &ladders.graph;
        let limbs =
            (graph.node_count() as usize).saturating_mul(ladders.count.to_le_bytes().len() / 8);
        let small = ladders.count.to_u64().is_some() || limbs <= MOST_LIMBS_KEPT;
        Self::with_stride(graph, if small { 1 } else { graph.length().isqrt() }, watch)
    }

    fn with_stride(graph: &'a Graph, stride: usize, watch: &mut Watch) -> Watched<Self> {
        let mut tallies = Vec::new();
        watch.refill(&mut tallies, Tally::default(), graph.length())?;
        count_layers(graph, &mut Default::default(), watch, |layer, tally| {
            if layer % stride == 0 || layer + 1 == graph.length() {
                tallies[layer] = tally.clone();
            }
        })?;
        Ok(Self { graph, stride, tallies })
    }

    /// At each step, passes over the children whose ladders all come before the one wanted.
    fn pick(&self, mut place: Count, watch: &mut Watch) -> Watched<Option<Vec<&'a str>>> {
        let graph = self.graph;
        let mut node = 0;
        let mut ladder = vec![graph.word(node)];
        let mut recounted: Vec<Tally> = Vec::new();
        while ladder.len() < graph.length() {
            let kept = ladder.len().next_multiple_of(self.stride).min(graph.length() - 1);
            for layer in (ladder.len()..kept).rev() {
                let mut tally = Tally::default();
                tally.count_layer(
                    graph,
                    layer,
                    recounted.last().unwrap_or(&self.tallies[kept]),
                    watch,
                )?;
                recounted.push(tally);
            }
            for tally in recounted.iter().rev().chain([&self.tallies[kept]]) {
                let mut children = graph.children(node);
                node = loop {
                    let Some(child) = children.next() else { return Ok(None) };
                    watch.spend(8 + tally.get(child).len())?;
                    if !place.take(tally.get(child)) {
                        break child;
                    }
                };
                ladder.push(graph.word(node));
            }
            recounted.clear();
        }
        Ok(Some(ladder))
    }
}

impl Ladders {
    /// Picks, samples and ranks under a deadline or a cancellation flag.
    pub fn picker<'s>(&self, stop: Stop<'s>) -> Picker<'_, 's> {
        Picker { ladders: self, stop }
    }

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
        self.picker(Stop::NEVER).nth(place).ok()?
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
        self.picker(Stop::NEVER).samples(seed).into_iter().flatten().map_while(Result::ok)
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
            let watch = &mut Watch::default();
            let counts = Counts::with_stride(&found.graph, stride, watch).unwrap();
            let picked: Vec<_> =
                (0..120).map(|place| counts.pick(place.into(), watch).unwrap().unwrap()).collect();
            assert_eq!(picked, found.cursor().collect::<Vec<_>>(), "stride {stride}");
        }
    }
}
