//! The exact diameter, by eccentricity bounds (Takes and Kosters, 2011).
//!
//! A sweep from `v` finds its eccentricity `e`, and shows that a word `d` steps away has one of at
//! least `max(d, e - d)` and at most `e + d`. A word whose upper bound is no more than the greatest
//! distance yet found is out of the running. On real lists a few sweeps rule out nearly all words.
//! Where they do not, as in a hypercube, the rest go through the bit-parallel search.

use std::cmp::Reverse;
use std::ops::Range;

use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::index::Index;
use crate::neighbors::{Adjacency, Flood, SOURCES, Sources, Sweep};
use crate::util::parallel;
use crate::util::watch::{Stop, Watch, Watched};

/// Sweeps between two looks at whether the bounds still pay.
const TRIAL_SWEEPS: usize = 16;

/// The longest of all shortest ladders among words of one length. From [`Index::diameter`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diameter {
    /// Its steps, which are one fewer than its words.
    pub steps: usize,
    /// Two words that are that far apart, in lexicographic order.
    pub farthest_pair: [String; 2],
}

impl Index {
    /// The exact diameter over all components of the words that have this many letters, or `None`
    /// if there are none. It takes milliseconds on real lists. On very regular graphs it takes
    /// quadratic time, which it shares among up to `threads` threads. Under
    /// [`Steps::Edit`](crate::Steps::Edit) it is that of all the words, whatever `letters` is.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "jazz"])?)?;
    /// let diameter = index.diameter(4, 1)?.unwrap();
    /// assert_eq!((diameter.steps, diameter.farthest_pair), (2, ["card".into(), "cold".into()]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn diameter(&self, letters: usize, threads: usize) -> Result<Option<Diameter>> {
        self.diameter_until(letters, threads, Stop::NEVER)
    }

    /// As [`diameter`](Self::diameter).
    ///
    /// # Errors
    /// As [`preload`](Self::preload), and as `stop` says.
    pub fn diameter_until(
        &self,
        letters: usize,
        threads: usize,
        stop: Stop,
    ) -> Result<Option<Diameter>> {
        let watch = &mut Watch::start(stop)?;
        let Some(section) = self.section_until(letters, stop)? else { return Ok(None) };
        let adjacency = &section.adjacency;
        let mut farthest =
            Farthest { adjacency, sweep: Sweep::new(adjacency), threads, steps: 0, pair: [0, 0] };
        for component in section.components.iter() {
            if component.len() > farthest.steps as usize + 1 {
                farthest.search(component, watch)?;
            }
        }
        let mut farthest_pair = farthest.pair.map(|word| section.words.text(word));
        farthest_pair.sort();
        Ok(Some(Diameter { steps: farthest.steps as usize, farthest_pair }))
    }
}

/// The farthest pair so far.
struct Farthest<'a> {
    adjacency: &'a Adjacency,
    sweep: Sweep<'a>,
    threads: usize,
    steps: u32,
    pair: [WordId; 2],
}

#[derive(Clone, Copy)]
struct Bounds {
    lower: u32,
    upper: u32,
}

impl Farthest<'_> {
    fn search(&mut self, component: Range<WordId>, watch: &mut Watch) -> Watched {
        let first = component.start;
        let mut bounds = vec![Bounds { lower: 0, upper: u32::MAX }; component.len()];
        let mut running: Vec<WordId> = component.clone().collect();
        let mut running_before = usize::MAX;
        for turn in 1.. {
            // Outlying words raise the distance to beat, and central ones lower the upper bounds.
            let of = |word: WordId| bounds[(word - first) as usize];
            let root = match turn % 2 {
                1 => running.iter().copied().max_by_key(|&word| of(word).upper),
                _ => component
                    .clone()
                    .filter(|&word| of(word).lower < of(word).upper)
                    .min_by_key(|&word| of(word).lower),
            };
            let Some(root) = root else { return Ok(()) };
            self.sweep_from(root, first, &mut bounds, watch)?;
            running.retain(|&word| bounds[(word - first) as usize].upper > self.steps);
            if running.is_empty() {
                return Ok(());
            }
            if turn % TRIAL_SWEEPS == 0 {
                // A bit-parallel search costs about as much as one sweep for every two steps.
                let ruled_out = running_before - running.len();
                if ruled_out.saturating_mul(self.steps as usize) < TRIAL_SWEEPS * SOURCES * 2 {
                    break;
                }
                running_before = running.len();
            }
        }
        let batches: Vec<&[WordId]> = running.chunks(SOURCES).collect();
        let measure = |batch: usize| {
            let (sources, mut farthest) = (batches[batch], (0, 0));
            let flood = Flood::new(self.adjacency, component.clone(), sources.iter().copied());
            flood.run(&mut watch.clone(), |depth, level| {
                let mut arrived = Sources::default();
                level.iter().for_each(|(_, new)| arrived.add(new));
                farthest = (depth, sources[arrived.first().unwrap_or(0)]);
            })?;
            Ok(farthest)
        };
        let found = parallel::map(batches.len(), self.threads, measure)
            .into_iter()
            .collect::<Watched<Vec<_>>>()?;
        if let Some((_, root)) = found.into_iter().min_by_key(|&(steps, _)| Reverse(steps)) {
            self.sweep_from(root, first, &mut bounds, watch)?;
        }
        Ok(())
    }

    fn sweep_from(
        &mut self,
        root: WordId,
        first: WordId,
        bounds: &mut [Bounds],
        watch: &mut Watch,
    ) -> Watched {
        let visits = self.sweep.all(root, watch)?;
        let Some(farthest) = visits.last() else { return Ok(()) };
        if farthest.depth > self.steps {
            (self.steps, self.pair) = (farthest.depth, [root, farthest.word]);
        }
        for visit in visits {
            let Bounds { lower, upper } = &mut bounds[(visit.word - first) as usize];
            *lower = visit.depth.max(farthest.depth - visit.depth).max(*lower);
            *upper = (farthest.depth + visit.depth).min(*upper);
        }
        Ok(())
    }
}
