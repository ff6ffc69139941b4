//! The hunt for puzzles in one graph.

use std::ops::RangeInclusive;

use hashbrown::HashSet;

use super::ways::{Traits, Way};
use crate::dictionary::{WordId, Words, is_hidden};
use crate::index::Section;
use crate::neighbors::Lineage;
use crate::neighbors::{Sweep, Visit};
use crate::util::watch::{Watch, Watched};

/// What makes a pair of words a puzzle.
#[derive(Clone, Debug)]
pub(super) struct Wanted {
    pub letters: Option<usize>,
    pub lengths: RangeInclusive<usize>,
    pub unique: bool,
    pub min_number: Option<f64>,
    pub clean: bool,
    pub no_repeats: bool,
}

impl Wanted {
    pub fn traits(&self, number: Option<f64>) -> Traits {
        Traits {
            is_familiar: self.min_number.is_none_or(|least| number.unwrap_or(0.0) >= least),
            is_hidden: self.clean && is_hidden(number),
        }
    }

    fn can_be_end(&self, section: &Section, word: WordId) -> bool {
        let traits = self.traits(section.words.number(word));
        self.letters.is_none_or(|letters| section.words.locate(word).0.letters() == letters)
            && traits.is_familiar
            && !traits.is_hidden
    }

    fn asks_about_ladders(&self) -> bool {
        self.unique || self.clean || self.min_number.is_some()
    }

    fn accepts(&self, way: Way) -> bool {
        way.has_familiar_ladder && !way.has_hidden_word && (!self.unique || way.is_one_ladder())
    }
}

/// A puzzle, by its words' ids.
#[derive(Clone, Copy)]
pub(super) struct Catch {
    pub begin: WordId,
    pub end: WordId,
    pub length: u32,
}

pub(super) struct Hunt<'a> {
    section: &'a Section,
    wanted: Wanted,
    sweep: Sweep<'a>,
    ways: Lineage<'a, Way>,
    used: Used,
    /// For each word, a bound on its greatest distance, which spares most sweeps when the length
    /// asked for is rare or impossible.
    reach: Vec<u32>,
    /// The words that sweeps and counts have visited.
    pub effort: usize,
}

/// What earlier puzzles rule out.
#[derive(Default)]
struct Used {
    pairs: HashSet<[WordId; 2]>,
    /// The words that may not be an end again.
    words: HashSet<WordId>,
}

impl<'a> Hunt<'a> {
    pub fn new(section: &'a Section, wanted: &Wanted, watch: &mut Watch) -> Watched<Self> {
        Ok(Self {
            section,
            wanted: wanted.clone(),
            sweep: Sweep::new(&section.adjacency),
            ways: Lineage::new(&section.adjacency, watch)?,
            used: Used::default(),
            reach: watch.filled(u32::MAX, section.words.count())?,
            effort: 0,
        })
    }

    pub fn text(&self, word: WordId) -> String {
        self.section.words.text(word)
    }

    /// Shows `found` each word that could begin a puzzle.
    pub fn find_starts(&self, mut found: impl FnMut(WordId), watch: &mut Watch) -> Watched {
        for component in self.section.components.iter() {
            let is_roomy = component.len() >= *self.wanted.lengths.start();
            for word in component {
                watch.spend(4)?;
                if is_roomy && self.wanted.can_be_end(self.section, word) {
                    found(word);
                }
            }
        }
        Ok(())
    }

    /// A new puzzle that starts at `begin`, if there is one.
    pub fn draw(
        &mut self,
        begin: WordId,
        random: &mut fastrand::Rng,
        watch: &mut Watch,
    ) -> Watched<Option<Catch>> {
        if self.is_used(begin) {
            return Ok(None);
        }
        let catches = self.all_from(begin, watch)?;
        let drawn = random.u32(..catches.len().max(1) as u32);
        let Some(&catch) = catches.get(drawn as usize) else { return Ok(None) };
        self.used.pairs.insert(unordered(begin, catch.end));
        if self.wanted.no_repeats {
            self.used.words.extend([begin, catch.end]);
        }
        Ok(Some(catch))
    }

    /// Keeps `word` from being an end of a later puzzle.
    #[cfg(feature = "schedule")]
    pub fn use_up(&mut self, word: &str) {
        self.used.words.extend(self.section.words.find(word));
    }

    pub fn is_used(&self, word: WordId) -> bool {
        self.used.words.contains(&word)
    }

    /// Every new puzzle that starts at `begin`, of which nothing is asked.
    pub fn all_from(&mut self, begin: WordId, watch: &mut Watch) -> Watched<Vec<Catch>> {
        let Self { section, wanted, sweep, ways, used, reach, effort } = self;
        watch.spend(8)?;
        let is_free = |word| !used.words.contains(&word) && wanted.can_be_end(section, word);
        let fewest_steps = wanted.lengths.start().saturating_sub(1);
        if (reach[begin as usize] as usize) < fewest_steps {
            return Ok(Vec::new());
        }
        let has_room = |visit: Visit| visit.depth as usize + 1 < *wanted.lengths.end();
        let visits = sweep.pruned(begin, watch, has_room)?;
        *effort += visits.len();
        if visits.last().copied().is_some_and(has_room) {
            bound_reach(visits, reach, watch)?;
        }

        let mut catches = Vec::new();
        for &Visit { word: end, depth, .. } in visits {
            watch.spend(4)?;
            let length = depth + 1;
            if wanted.lengths.contains(&(length as usize))
                && is_free(end)
                && !used.pairs.contains(&unordered(begin, end))
            {
                catches.push(Catch { begin, end, length });
            }
        }
        if wanted.asks_about_ladders() && !catches.is_empty() {
            *effort += visits.len();
            ways.survey(visits, |word| wanted.traits(section.words.number(word)), watch)?;
            watch.retain(&mut catches, |catch| wanted.accepts(ways.get(catch.end)))?;
        }
        Ok(catches)
    }
}

/// After a sweep of a whole component: no word is farther from another than by way of the root.
fn bound_reach(visits: &[Visit], reach: &mut [u32], watch: &mut Watch) -> Watched {
    let farthest = visits.last().map_or(0, |visit| visit.depth);
    for visit in visits {
        watch.spend(1)?;
        let own = &mut reach[visit.word as usize];
        *own = (farthest + visit.depth).min(*own);
    }
    Ok(())
}

fn unordered(a: WordId, b: WordId) -> [WordId; 2] {
    [a.min(b), a.max(b)]
}
