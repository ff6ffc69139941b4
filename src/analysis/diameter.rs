//! The exact diameter, by eccentricity bounds (Takes and Kosters, 2011).
//!
//! A sweep from `v` finds its eccentricity `e`, and shows that a word `d` steps away has one of at
//! least `max(d, e - d)` and at most `e + d`. A word whose upper bound is no more than the greatest
//! distance yet found is out of the running. On real lists a few sweeps rule out nearly all words.
//! Where they do not, as in a hypercube, the rest go through the bit-parallel search.

use std::cmp::Reverse;
use std::ops::Range;

use hashbrown::HashSet;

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
        let Some(section) = self.section(letters, watch)? else { return Ok(None) };
        let adjacency = &section.adjacency;
        let mut farthest = Farthest {
            watch,
            adjacency,
            sweep: Sweep::new(adjacency),
            threads,
            steps: 0,
            pair: [0, 0],
        };
        for component in section.components.iter() {
            if component.len() > farthest.steps as usize + 1 {
                farthest.search(component)?;
            }
        }
        let mut farthest_pair = farthest.pair.map(|word| section.words.text(word));
        farthest_pair.sort();
        Ok(Some(Diameter { steps: farthest.steps as usize, farthest_pair }))
    }
}

/// The farthest pair so far.
struct Farthest<'a, 'w> {
    watch: &'a mut Watch<'w>,
    adjacency: &'a Adjacency,
    sweep: Sweep<'a>,
    threads: usize,
    steps: u32,
    pair: [WordId; 2],
}

/// What is known of a word's eccentricity.
#[derive(Clone, Copy)]
struct Bounds {
    lower: u32,
    upper: u32,
}

/// The words of one component, as candidates for an end of the farthest pair.
struct Race {
    component: Range<WordId>,
    bounds: Vec<Bounds>,
    /// The words whose upper bound is above the greatest distance so far.
    running: Vec<WordId>,
}

impl Race {
    fn new(adjacency: &Adjacency, component: Range<WordId>) -> Self {
        let bounds = vec![Bounds { lower: 0, upper: u32::MAX }; component.len()];
        let mut running = Vec::with_capacity(component.len());
        // Words whose only neighbours are one group's members are equally far from every other, so
        // one of them stands for all.
        let mut stood_for = HashSet::new();
        for word in component.clone() {
            match (adjacency.links(word), adjacency.groups_of(word)) {
                ([], &[group]) if !stood_for.insert(group) => {}
                _ => running.push(word),
            }
        }
        Self { component, bounds, running }
    }

    fn bounds(&self, word: WordId) -> Bounds {
        self.bounds[(word - self.component.start) as usize]
    }

    /// A sweep from it is likely to raise the distance to beat.
    fn most_outlying(&self) -> Option<WordId> {
        self.running.iter().copied().max_by_key(|&word| self.bounds(word).upper)
    }

    /// A sweep from it is likely to lower many upper bounds.
    fn most_central(&self) -> Option<WordId> {
        let is_unsettled = |&word: &WordId| self.bounds(word).lower < self.bounds(word).upper;
        self.component.clone().filter(is_unsettled).min_by_key(|&word| self.bounds(word).lower)
    }
}

impl Farthest<'_, '_> {
    fn search(&mut self, component: Range<WordId>) -> Watched {
        let mut race = Race::new(self.adjacency, component);
        self.narrow_by_bounds(&mut race)?;
        if let Some(root) = self.farthest_reaching(&race)? {
            self.sweep_from(root, &mut race)?;
        }
        Ok(())
    }

    /// Sweeps until no word is running, or sweeps stop paying.
    fn narrow_by_bounds(&mut self, race: &mut Race) -> Watched {
        let mut running_before = usize::MAX;
        for turn in 1.. {
            let root = if turn % 2 == 1 { race.most_outlying() } else { race.most_central() };
            let Some(root) = root else { break };
            self.sweep_from(root, race)?;
            if race.running.is_empty() {
                break;
            }
            if turn % TRIAL_SWEEPS == 0 {
                // A bit-parallel search costs about as much as one sweep for every two steps.
                let ruled_out = running_before - race.running.len();
                if ruled_out.saturating_mul(self.steps as usize) < TRIAL_SWEEPS * SOURCES * 2 {
                    break;
                }
                running_before = race.running.len();
            }
        }
        Ok(())
    }

    /// The running word of greatest eccentricity, by bit-parallel searches from all of them.
    fn farthest_reaching(&mut self, race: &Race) -> Watched<Option<WordId>> {
        let batches: Vec<&[WordId]> = race.running.chunks(SOURCES).collect();
        let found = parallel::try_map(batches.len(), self.threads, self.watch, |batch, watch| {
            let sources = batches[batch];
            let component = race.component.clone();
            let flood = Flood::new(self.adjacency, component, sources.iter().copied());
            let mut steps = 0;
            let mut arrived = Sources::default();
            flood.run(watch, |depth, words| {
                steps = depth;
                arrived = Sources::default();
                for (_, new) in words {
                    arrived.add(new);
                }
            })?;
            Watched::Ok((steps, sources[arrived.first().unwrap_or(0)]))
        })?;
        Ok(found.into_iter().min_by_key(|&(steps, _)| Reverse(steps)).map(|(_, word)| word))
    }

    fn sweep_from(&mut self, root: WordId, race: &mut Race) -> Watched {
        let visits = self.sweep.all(root, self.watch)?;
        let Some(farthest) = visits.last() else { return Ok(()) };
        if farthest.depth > self.steps {
            self.steps = farthest.depth;
            self.pair = [root, farthest.word];
        }
        let Race { component, bounds, running } = race;
        let place = |word: WordId| (word - component.start) as usize;
        for visit in visits {
            let Bounds { lower, upper } = &mut bounds[place(visit.word)];
            *lower = visit.depth.max(farthest.depth - visit.depth).max(*lower);
            *upper = (farthest.depth + visit.depth).min(*upper);
        }
        running.retain(|&word| bounds[place(word)].upper > self.steps);
        Ok(())
    }
}
