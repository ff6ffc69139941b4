//! Distances from many words at once: one breadth-first search in which each source has a bit
//! (Then and others, 2014). A word is expanded once for each distinct distance that it has to the
//! sources, and not once for each source.

use std::ops::Range;

use super::arrivals::Arrivals;
use super::{Adjacency, SOURCES, Sources};
use crate::dictionary::WordId;
use crate::util::watch::{Watch, Watched};
use crate::util::{avx2, parallel};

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
            || {
                let mut depth = 0;
                while let size @ 1.. = self.settle() {
                    visit(depth, &self.level[..size]);
                    let copies = self.arrivals.spread(&self.level[..size]);
                    watch.spend(self.reached.len() / 64 + 4 * size + copies)?;
                    depth += 1;
                }
                Ok(())
            },
        )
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
    use crate::util::width::Width;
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
            let section = index.section(letters, &mut Watch::default()).unwrap().unwrap();
            let component = section.components.iter().next().unwrap();
            for count in [1, 33, SOURCES] {
                let sources = random.choose_multiple(component.clone(), count);
                let mut wanted = vec![vec![usize::MAX; count]; component.len()];
                for (bit, &source) in sources.iter().enumerate() {
                    for visit in Sweep::new(&section.adjacency).all(source, watch).unwrap() {
                        wanted[visit.word as usize][bit] = visit.depth as usize;
                    }
                }
                for turn in 0..2 {
                    Width::take_turn(turn);
                    let mut found = vec![vec![usize::MAX; count]; component.len()];
                    let visit = |depth, level: &[(u32, Sources)]| {
                        for (place, Sources(lanes)) in level {
                            let bits =
                                (0..count).filter(|bit| lanes[bit / 32] >> (bit % 32) & 1 == 1);
                            bits.for_each(|bit| found[*place as usize][bit] = depth);
                        }
                    };
                    let sources = sources.iter().copied();
                    Flood::new(&section.adjacency, component.clone(), sources)
                        .run(watch, visit)
                        .unwrap();
                    assert!(found == wanted, "{count} sources among {size} words");
                }
            }
        }
    }
}
