//! Distances from many words at once: one breadth-first search in which each source has a bit
//! (Then and others, 2014). A word is expanded once for each distinct distance that it has to the
//! sources, and not once for each source.

use std::ops::Range;

use super::Adjacency;
use super::arrivals::Arrivals;
use crate::dictionary::WordId;
use crate::util::watch::{Watch, Watched};
use crate::util::{avx2, parallel};

/// Sources in one search.
pub(crate) const SOURCES: usize = 256;

/// A set of sources: source `s` is bit `s % 32` of lane `s / 32`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Sources(pub [u32; SOURCES / 32]);

impl Sources {
    pub fn only(source: usize) -> Self {
        let mut sources = Self::default();
        sources.0[source / 32] = 1 << (source % 32);
        sources
    }

    /// The sources that come before source `end`.
    #[inline(always)]
    pub fn before(end: usize) -> Self {
        let in_lane = |lane: usize| (end as u32).saturating_sub(32 * lane as u32);
        Self(std::array::from_fn(|lane| !u32::MAX.unbounded_shl(in_lane(lane))))
    }

    #[inline(always)]
    pub fn among(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (pair, &[low, high]) in self.0.as_chunks().0.iter().enumerate() {
            let mut bits = u64::from(high) << 32 | u64::from(low);
            while bits != 0 {
                visit(64 * pair + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|lane| self.0[lane] | other.0[lane]);
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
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
    arrivals: Arrivals<'a>,
    reached: Vec<Sources>,
    /// The newest level's words, and the sources that are new to each.
    level: Vec<(u32, Sources)>,
}

impl<'a> Flood<'a> {
    /// From up to [`SOURCES`] distinct words of `component`.
    pub fn new(
        adjacency: &'a Adjacency,
        component: Range<WordId>,
        sources: impl Iterator<Item = WordId>,
    ) -> Self {
        let mut arrivals = Arrivals::new(adjacency);
        arrivals.cover(&component);
        for (bit, source) in sources.enumerate() {
            arrivals.send(&Sources::only(bit), source);
        }
        Self {
            arrivals,
            reached: vec![Sources::default(); component.len()],
            level: vec![Default::default(); component.len() + 1],
        }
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
            watch.spend(16 * component.len())?;
            job(Self::new(adjacency, component.clone(), sources), first, watch)
        });
        done.map(drop)
    }

    /// Shows `visit` each level from depth 0: the places of its words, ascending,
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
        for depth in 0.. {
            let size = self.settle();
            if size == 0 {
                break;
            }
            visit(depth, &self.level[..size]);
            let copies = self.arrivals.spread(&self.level[..size]);
            watch.spend(self.reached.len() / 64 + 4 * size + copies)?;
        }
        Ok(())
    }

    /// Makes a level of the words at which new sources have arrived, and returns its size.
    #[inline(always)]
    fn settle(&mut self) -> usize {
        let (reached, level) = (&mut self.reached[..], &mut self.level[..]);
        let mut size = 0;
        self.arrivals.receive(
            #[inline(always)]
            |place, arrived| {
                let new = arrived.without(&reached[place]);
                reached[place].add(&new);
                level[size] = (place as u32, new);
                size += usize::from(!new.is_empty());
            },
        );
        size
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
                    let mut flood =
                        Flood::new(&section.adjacency, component.clone(), sources.iter().copied());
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
