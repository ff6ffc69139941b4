//! The ladder that a game shows from each word to one end: the familiar one, with no hidden word.

use super::{Distances, Require, Searcher};
use crate::dictionary::WordId;
use crate::error::Result;
use crate::index::Index;
use crate::ladders::Ladders;
use crate::neighbors::Adjacency;
use crate::search::End;
use crate::util::spare::{Spare, lend};
use crate::util::watch::{Stop, Watch, Watched};

#[derive(Debug)]
pub(crate) struct Solutions {
    index: Index,
    /// By the words that are not hidden.
    distances: Distances,
    /// For each word, the grade of the rarest word on its best ladder, itself included. It is empty
    /// if there are no numbers. A hint need rank only the ladders that keep to the best floor.
    floors: Vec<u8>,
}

impl Solutions {
    /// `all` is the distances by every word.
    pub fn new(index: &Index, all: &Distances, stop: Stop) -> Result<Self> {
        let (end, rules) = (all.word(), &all.rules);
        let (_, mut watch) = rules.query(end, end).stop(stop).start()?;
        let mut distances = all.clone();
        let mut floors = Vec::new();
        if let Some(section) = &all.section {
            let graded = section.graded(index.hidden());
            if graded.hidden.iter().any(|&word| all.lengths.get(word) > 1) {
                distances = Searcher::with_spare(|searcher| {
                    searcher.distances_without(index, end, rules, &graded.hidden, stop)
                })?;
            }
            if !graded.grades.is_empty() {
                floors = floors_of(&distances, &section.adjacency, &graded.grades, &mut watch)?;
            }
        }
        // A player may stand on a hidden word. It then leads on as an unlisted word does.
        distances.rules = rules.clone().require(Require::None);
        Ok(Self { index: index.clone(), distances, floors })
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn heap_size(&self) -> usize {
        self.distances.heap_size() + self.floors.len()
    }

    /// Shows `read` the ladder from `word`, if it has one.
    pub fn with_ladder<T>(&self, word: &str, read: impl FnOnce(&[&str]) -> T) -> Option<T> {
        let mut begin = self.distances.find(word);
        begin.id = begin.id.filter(|&id| self.distances.lengths.get(id) > 0);
        let floor = self.floor_after(begin);
        let is_familiar_enough = |word: WordId| self.floor(word) >= floor;
        with_memory(|Memory { searcher, found }| {
            found.clear();
            let watch = &mut Watch::default();
            searcher.descend(&self.distances, begin, is_familiar_enough, found, watch).ok()?;
            // With one ladder left, there is nothing to rank.
            if self.floors.is_empty() || found.count().to_u64() == Some(1) {
                return found.cursor().next_ladder().map(read);
            }
            Some(read(&found.picker(Stop::NEVER).most_familiar(&self.index).ok()??))
        })
    }

    fn floor(&self, word: WordId) -> u8 {
        self.floors.get(word as usize).copied().unwrap_or(0)
    }

    /// The best floor of a word that is one step nearer the end.
    fn floor_after(&self, word: End) -> u8 {
        let length = self.distances.length_of(word);
        let mut floor = 0;
        self.distances.for_each_neighbor(word, |other| {
            if self.distances.lengths.get(other) + 1 == length {
                floor = floor.max(self.floor(other));
            }
        });
        floor
    }
}

fn floors_of(
    distances: &Distances,
    adjacency: &Adjacency,
    grades: &[u8],
    watch: &mut Watch,
) -> Watched<Vec<u8>> {
    let mut floors = vec![0; distances.lengths.words()];
    let mut group_floors = vec![0; adjacency.groups().len()];
    let mut new_floors = Vec::new();
    for (level, length) in distances.levels(watch)?.iter().zip(2..) {
        // A level's floors are stored only when it is done, so any neighbour that has one is nearer.
        for &word in level {
            watch.spend(4 + adjacency.links(word).len())?;
            let linked = adjacency.links(word).iter().map(|&other| floors[other as usize]);
            let grouped = adjacency.groups_of(word).iter().map(|&it| group_floors[it as usize]);
            // The end's own number does not count.
            let onward = if length == 2 { u8::MAX } else { linked.chain(grouped).fold(0, u8::max) };
            new_floors.push(onward.min(grades[word as usize]));
        }
        for (&word, floor) in level.iter().zip(new_floors.drain(..)) {
            watch.spend(2)?;
            floors[word as usize] = floor;
            for &group in adjacency.groups_of(word) {
                group_floors[group as usize] = floor.max(group_floors[group as usize]);
            }
        }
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
