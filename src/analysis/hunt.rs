//! The hunt for puzzles in one graph.

use hashbrown::HashSet;

use super::wanted::Wanted;
use super::ways::{Traits, Way};
use crate::dictionary::{Hidden, WordId, Words};
use crate::error::Result;
use crate::index::{Index, Section};
use crate::neighbors::{Predecessors, Sweep, Visit};
use crate::util::watch::{Watch, Watched};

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
    /// By word.
    is_hidden: Vec<bool>,
    can_be_end: Vec<bool>,
    sweep: Sweep<'a>,
    ways: Predecessors<'a, Way>,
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
    pub fn new(
        index: &Index,
        section: &'a Section,
        wanted: &Wanted,
        hidden: Hidden,
        watch: &mut Watch,
    ) -> Result<Self> {
        watch.spend(8 * section.words.count())?;
        let is_hidden = hidden.among(&section.words);
        Ok(Self {
            section,
            wanted: wanted.clone(),
            can_be_end: possible_ends(index, section, wanted, &is_hidden, watch)?,
            is_hidden,
            sweep: Sweep::new(&section.adjacency),
            ways: Predecessors::new(&section.adjacency),
            used: Used::default(),
            reach: vec![u32::MAX; section.words.count()],
            effort: 0,
        })
    }

    pub fn text(&self, word: WordId) -> String {
        self.section.words.text(word)
    }

    /// The words that could begin a puzzle.
    pub fn starts(&self) -> impl Iterator<Item = WordId> {
        let components = self.section.components.iter();
        let roomy = components.filter(|words| words.len() >= *self.wanted.lengths.start());
        roomy.flatten().filter(|&word| self.can_be_end[word as usize])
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
        Ok(catches.get(drawn as usize).copied())
    }

    /// Rules out what a later puzzle may not share with this one.
    pub fn take(&mut self, Catch { begin, end, .. }: Catch) {
        self.used.pairs.insert(unordered(begin, end));
        if self.wanted.no_repeats {
            self.used.words.extend([begin, end]);
        }
    }

    pub fn is_taken(&self, Catch { begin, end, .. }: Catch) -> bool {
        self.is_used(begin) || self.used.pairs.contains(&unordered(begin, end))
    }

    /// Keeps `word` from being an end of a later puzzle.
    #[cfg(feature = "schedule")]
    pub fn use_up(&mut self, word: &str) {
        self.used.words.extend(self.section.words.find(word));
    }

    fn is_used(&self, word: WordId) -> bool {
        self.used.words.contains(&word)
    }

    /// Every new puzzle that starts at `begin`, of which nothing is asked.
    pub fn all_from(&mut self, begin: WordId, watch: &mut Watch) -> Watched<Vec<Catch>> {
        let Self { section, wanted, is_hidden, can_be_end, sweep, ways, used, reach, effort } =
            self;
        let is_free = |word| can_be_end[word as usize] && !used.words.contains(&word);
        let letters = |word| {
            let (shelf, row) = section.words.locate(word);
            shelf.rows().get(row).chunks(shelf.rows().code_width())
        };
        let fewest_steps = wanted.lengths.start().saturating_sub(1);
        if (reach[begin as usize] as usize) < fewest_steps {
            return Ok(Vec::new());
        }
        let has_room = |visit: Visit| visit.depth as usize + 1 < *wanted.lengths.end();
        let visits = sweep.pruned(begin, watch, has_room)?;
        *effort += visits.len();
        if visits.last().copied().is_some_and(has_room) {
            bound_reach(visits, reach);
        }

        let mut catches = Vec::new();
        for &Visit { word: end, depth, .. } in visits {
            let length = depth + 1;
            if wanted.lengths.contains(&(length as usize))
                && is_free(end)
                && wanted.has_detour([begin, end].map(letters), length as usize)
                && !used.pairs.contains(&unordered(begin, end))
            {
                catches.push(Catch { begin, end, length });
            }
        }
        if wanted.asks_about_ladders() && !catches.is_empty() {
            *effort += visits.len();
            watch.spend(32 * visits.len())?;
            let traits = |word: WordId| Traits {
                is_familiar: wanted.is_familiar(section.words.number(word)),
                is_hidden: wanted.clean && is_hidden[word as usize],
            };
            ways.survey(visits, traits);
            catches.retain(|catch| wanted.accepts(ways.get(catch.end)));
        }
        Ok(catches)
    }
}

fn possible_ends(
    index: &Index,
    section: &Section,
    wanted: &Wanted,
    is_hidden: &[bool],
    watch: &mut Watch,
) -> Result<Vec<bool>> {
    let words = &section.words;
    let mut possible = Vec::with_capacity(words.count());
    for word in 0..words.count() as WordId {
        watch.spend(4)?;
        let mut is_possible = wanted.is_familiar(words.number(word))
            && !is_hidden[word as usize]
            && wanted.letters.is_none_or(|letters| words.locate(word).0.letters() == letters);
        if is_possible && wanted.asks_about_spelling() {
            watch.spend(64)?;
            is_possible = wanted.flaw_of_end(&words.text(word), index, watch.stop())?.is_none();
        }
        possible.push(is_possible);
    }
    Ok(possible)
}

/// After a sweep of a whole component: no word is farther from another than by way of the root.
fn bound_reach(visits: &[Visit], reach: &mut [u32]) {
    let farthest = visits.last().map_or(0, |visit| visit.depth);
    for visit in visits {
        let own = &mut reach[visit.word as usize];
        *own = (farthest + visit.depth).min(*own);
    }
}

fn unordered(a: WordId, b: WordId) -> [WordId; 2] {
    [a.min(b), a.max(b)]
}
