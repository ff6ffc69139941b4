//! Distances from many words at once: one breadth-first search in which each source has a bit
//! (Then and others, 2014). A word is expanded once for each distinct distance that it has to the
//! sources, and not once for each source.

use std::ops::Range;

use hashbrown::HashMap;

use super::{Adjacency, GroupId};
use crate::dictionary::WordId;
use crate::util::watch::{STRIDE, Watch, Watched};
use crate::util::{avx2, parallel};

/// Sources in one search.
pub(crate) const SOURCES: usize = 256;

/// A set of sources: source `s` is bit `s % 32` of lane `s / 32`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Sources(pub [u32; SOURCES / 32]);

impl Sources {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|lane| self.0[lane] | other.0[lane]);
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, lane| all | lane) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|lane| lane.count_ones()).sum()
    }

    pub fn first(&self) -> Option<usize> {
        let lane = self.0.iter().position(|&bits| bits != 0)?;
        Some(lane * 32 + self.0[lane].trailing_zeros() as usize)
    }
}

/// One search. Words are known by their place in the component.
pub(crate) struct Flood<'a> {
    adjacency: &'a Adjacency,
    first: WordId,
    reached: Vec<Sources>,
    /// The sources that the newest level has sent to each word, and a bit for each word sent any.
    arriving: Vec<Sources>,
    touched: Vec<u64>,
    /// The newest level's words, and the sources that are new to each.
    level: Vec<(u32, Sources)>,
}

impl<'a> Flood<'a> {
    /// From up to [`SOURCES`] distinct words of `component`.
    pub fn new(
        adjacency: &'a Adjacency,
        component: Range<WordId>,
        sources: impl Iterator<Item = WordId>,
        watch: &mut Watch,
    ) -> Watched<Self> {
        let mut flood = Self {
            adjacency,
            first: component.start,
            reached: watch.filled(Sources::default(), component.len())?,
            arriving: watch.filled(Sources::default(), component.len())?,
            touched: vec![0; component.len().div_ceil(64)],
            level: watch.filled(Default::default(), component.len() + 1)?,
        };
        for (bit, source) in sources.enumerate() {
            let place = (source - component.start) as usize;
            flood.arriving[place].0[bit / 32] = 1 << (bit % 32);
            flood.touched[place / 64] |= 1 << (place % 64);
        }
        Ok(flood)
    }

    /// Gives `job` a flood from each run of [`SOURCES`] words of `component`, and the place of the
    /// run's first word, on up to `threads` threads.
    pub fn from_every_word(
        adjacency: &'a Adjacency,
        component: &Range<WordId>,
        threads: usize,
        watch: &mut Watch,
        job: impl Fn(Self, usize, &mut Watch) -> Watched + Sync,
    ) -> Watched {
        watch.spend(1)?;
        // A lone word reaches no other.
        let floods = if component.len() > 1 { component.len().div_ceil(SOURCES) } else { 0 };
        let done = parallel::try_map(floods, threads, watch, |flood, watch| {
            let first = flood * SOURCES;
            let sources = component.clone().skip(first).take(SOURCES);
            job(Self::new(adjacency, component.clone(), sources, watch)?, first, watch)
        });
        done.map(drop)
    }

    /// Shows `visit` each level from depth 0, a run at a time: the places of its words, ascending,
    /// each with the sources that are exactly that far from it.
    #[inline]
    pub fn run(
        mut self,
        watch: &mut Watch,
        mut visit: impl FnMut(usize, &[(u32, Sources)]),
    ) -> Watched {
        avx2::if_available(
            #[inline(always)]
            || self.run_inlined(watch, &mut visit),
        )
    }

    #[inline(always)]
    fn run_inlined(
        &mut self,
        watch: &mut Watch,
        visit: &mut impl FnMut(usize, &[(u32, Sources)]),
    ) -> Watched {
        let mut groups = HashMap::new();
        for depth in 0.. {
            let size = self.settle(watch)?;
            if size == 0 {
                break;
            }
            for run in self.level[..size].chunks(STRIDE) {
                watch.spend(run.len())?;
                visit(depth, run);
            }
            self.spread(size, &mut groups, watch)?;
        }
        Ok(())
    }

    /// Makes a level of the words at which new sources have arrived, and returns its size.
    #[inline(always)]
    fn settle(&mut self, watch: &mut Watch) -> Watched<usize> {
        let mut size = 0;
        for (block, first) in self.touched.iter_mut().zip((0..).step_by(64)) {
            let mut bits = std::mem::take(block);
            watch.spend(1 + 2 * bits.count_ones() as usize)?;
            while bits != 0 {
                let place = first + bits.trailing_zeros() as usize;
                let new = std::mem::take(&mut self.arriving[place]).without(&self.reached[place]);
                self.reached[place].add(&new);
                self.level[size] = (place as u32, new);
                size += usize::from(!new.is_empty());
                bits &= bits - 1;
            }
        }
        Ok(size)
    }

    #[inline(always)]
    fn spread(
        &mut self,
        size: usize,
        groups: &mut HashMap<GroupId, Sources>,
        watch: &mut Watch,
    ) -> Watched {
        let adjacency = self.adjacency;
        let first = self.first;
        let arriving = &mut self.arriving[..];
        let touched = &mut self.touched[..];
        for (place, sources) in &self.level[..size] {
            let word = first + place;
            watch.spend(2 + adjacency.links(word).len() + adjacency.groups_of(word).len())?;
            send(sources, adjacency.links(word), first, arriving, touched);
            for &group in adjacency.groups_of(word) {
                groups.entry(group).or_default().add(sources);
            }
        }
        for (group, sources) in groups.drain() {
            for members in adjacency.groups().get(group).chunks(STRIDE) {
                watch.spend(members.len())?;
                send(&sources, members, first, arriving, touched);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn send(
    sources: &Sources,
    to: &[WordId],
    first: WordId,
    arriving: &mut [Sources],
    touched: &mut [u64],
) {
    for place in to.iter().map(|word| (word - first) as usize) {
        arriving[place].add(sources);
        touched[place / 64] |= 1 << (place % 64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::neighbors::Sweep;
    use crate::{Dictionary, Index};

    #[test]
    fn both_builds_of_the_flood_agree_with_one_sweep_for_each_source() {
        let mut random = fastrand::Rng::with_seed(1);
        let watch = &mut Watch::default();
        // The last list has wildcard groups that stay groups.
        for (letters, alphabet, size) in [(7, 3, 700), (2, 400, 3000), (2, 90, 7000)] {
            let last = ('Ā'..).nth(alphabet).unwrap();
            let mut word = || String::from_iter((0..letters).map(|_| random.char('Ā'..last)));
            let index = Index::new(&Dictionary::new((0..size).map(|_| word())).unwrap()).unwrap();
            let section = index.section(letters).unwrap().unwrap();
            let component = section.components.iter().next().unwrap();
            for count in [1, 33, SOURCES] {
                let sources = random.choose_multiple(component.clone(), count);
                let mut wanted = vec![vec![usize::MAX; count]; component.len()];
                for (bit, &source) in sources.iter().enumerate() {
                    for visit in Sweep::new(&section.adjacency).all(source, watch).unwrap() {
                        wanted[visit.word as usize][bit] = visit.depth as usize;
                    }
                }
                for is_portable in [false, true] {
                    let mut found = vec![vec![usize::MAX; count]; component.len()];
                    let mut visit = |depth, level: &[(u32, Sources)]| {
                        for (place, Sources(lanes)) in level {
                            let bits =
                                (0..count).filter(|bit| lanes[bit / 32] >> (bit % 32) & 1 == 1);
                            bits.for_each(|bit| found[*place as usize][bit] = depth);
                        }
                    };
                    let mut flood = Flood::new(
                        &section.adjacency,
                        component.clone(),
                        sources.iter().copied(),
                        watch,
                    )
                    .unwrap();
                    match is_portable {
                        true => flood.run_inlined(watch, &mut visit).unwrap(),
                        false => flood.run(watch, visit).unwrap(),
                    }
                    assert!(found == wanted, "{count} sources among {size} words");
                }
            }
        }
    }
}
