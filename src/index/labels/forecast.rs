//! Says how large labels will be, without building them.
//!
//! A hub joins a word's label exactly when no earlier hub lies on a shortest ladder between the two.
//! So one sweep from a word gives the size of its label, and a few words give the mean.

use super::ranks_of;
use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Aggregate, Predecessors, Sweep, Visit};
use crate::util::watch::{Watch, Watched};

/// A forecast is this many standard errors below its sample's mean, so that labels that would fit
/// are not refused by bad luck.
const CAUTION: f64 = 4.0;

/// A low estimate of the entries in one component's labels. `hubs` is its words, in the order that
/// they become hubs.
pub(super) fn forecast(
    adjacency: &Adjacency,
    hubs: &[WordId],
    samples: usize,
    sweep: &mut Sweep,
    watch: &mut Watch,
) -> Watched<f64> {
    let first = hubs.iter().copied().min().unwrap_or(0);
    let ranks = ranks_of(hubs, first);
    let mut random = fastrand::Rng::with_seed(0);
    let mut best = Predecessors::<BestRank>::new(adjacency);
    let mut sizes = Vec::new();
    for _ in 0..samples {
        let visits = sweep.all(first + random.u32(..hubs.len() as u32), watch)?;
        watch.spend(32 * visits.len())?;
        let mut size = 0.0;
        for &Visit { word, depth, .. } in visits {
            let own = BestRank(ranks[(word - first) as usize]);
            size += f64::from(best.add(word, depth, |rank| rank.join(own)) == own);
        }
        best.clear();
        sizes.push(size);
    }
    let mean = sizes.iter().sum::<f64>() / samples as f64;
    let variance =
        sizes.iter().map(|size| (size - mean).powi(2)).sum::<f64>() / (samples - 1) as f64;
    let low = (mean - CAUTION * (variance / samples as f64).sqrt()).max(0.0);
    Ok(low * hubs.len() as f64)
}

/// The best rank on any shortest ladder from the sweep's root to a word.
#[derive(Clone, Copy, PartialEq)]
struct BestRank(u32);

impl Aggregate for BestRank {
    const NONE: Self = Self(u32::MAX);

    fn join(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
}
