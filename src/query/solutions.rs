//! The ladder that a game shows from each word to one end: the familiar one, with no hidden word.

use super::{Distances, Require, Rules, Searcher};
use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::index::{Index, Section};
use crate::ladders::Ladders;
use crate::neighbors::{Heritage, Lineage};
use crate::search::End;
use crate::util::spare::{Spare, lend};
use crate::util::watch::{Stop, Watch, Watched};

#[derive(Debug)]
pub(crate) struct Solutions {
    index: Index,
    /// By the words that are not hidden.
    distances: Distances,
    /// For each word, the number of the rarest word on its best ladder, itself included.
    floors: Vec<f64>,
}

impl Solutions {
    pub fn new(index: &Index, end: &str, rules: &Rules, stop: Stop) -> Result<Self> {
        let (letters, mut watch) = rules.query(end, end).stop(stop).start()?;
        let mut hidden = Vec::new();
        if let Some(section) = index.section_for_query(letters, stop)? {
            let end = section.words.find(end);
            for (id, is_hidden) in (0..).zip(index.hidden().among(&section.words, &mut watch)?) {
                watch.spend(1)?;
                if is_hidden && Some(id) != end {
                    hidden.push(id);
                }
            }
        }
        let mut distances = Searcher::new().distances_without(index, end, rules, &hidden, stop)?;
        // A player may stand on a hidden word. It then leads on as an unlisted word does.
        distances.rules = rules.clone().require(Require::None);
        let floors = match &distances.section {
            Some(section) => floors(&distances, section, &mut watch)?,
            None => Vec::new(),
        };
        Ok(Self { index: index.clone(), distances, floors })
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Shows `read` the ladder from `word`, if it has one.
    pub fn with_ladder<T>(&self, word: &str, read: impl FnOnce(&[&str]) -> T) -> Option<T> {
        let mut begin = self.distances.find(word);
        begin.id = begin.id.filter(|&id| self.distances.lengths[id as usize] > 0);
        let floor = self.floor_after(begin);
        let is_familiar_enough = |word: WordId| self.floors[word as usize] >= floor;
        with_memory(|Memory { searcher, found }| {
            found.clear();
            let watch = &mut Watch::default();
            searcher.descend(&self.distances, begin, is_familiar_enough, found, watch).ok()?;
            // These all have the best floor, so the most common of them is the familiar one.
            let ladder = found.picker(Stop::NEVER).most_common(&self.index).ok()??;
            Some(read(&ladder))
        })
    }

    /// The best floor of a word that is one step nearer the end.
    fn floor_after(&self, word: End) -> f64 {
        let length = self.distances.length_of(word);
        let mut floor = 0.0_f64;
        self.distances.for_each_neighbor(word, |other| {
            if self.distances.lengths[other as usize] as usize + 1 == length {
                floor = floor.max(self.floors[other as usize]);
            }
        });
        floor
    }
}

#[derive(Clone, Copy)]
struct Floor(f64);

impl Heritage for Floor {
    const NONE: Self = Self(0.0);

    fn join(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

fn floors(distances: &Distances, section: &Section, watch: &mut Watch) -> Watched<Vec<f64>> {
    let Section { words, adjacency, .. } = section;
    let mut floors = watch.filled(0.0, words.count())?;
    let mut lineage = Lineage::new(adjacency, watch)?;
    for &word in &distances.order {
        let length = distances.lengths[word as usize];
        let number = words.number(word).unwrap_or(0.0).max(0.0);
        // The end's own number does not count.
        let own = |Floor(onward)| Floor(if length == 2 { number } else { number.min(onward) });
        floors[word as usize] = lineage.add(word, length, watch, own)?.0;
    }
    Ok(floors)
}

#[derive(Default)]
struct Memory {
    searcher: Searcher,
    found: Ladders,
}

/// Lends this thread's memory. It has four bytes for each word, which is too much for each game.
fn with_memory<T>(work: impl FnOnce(&mut Memory) -> T) -> T {
    thread_local!(static MEMORY: Spare<Memory> = const { Spare::new(None) });
    lend(&MEMORY, work)
}
