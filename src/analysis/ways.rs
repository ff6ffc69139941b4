//! Counts the shortest ladders from a sweep's root to each word, as far as none, one or several.

use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, GroupId, Visit};
use crate::util::watch::{Watch, Watched};

/// Counts stop here.
const SEVERAL: u8 = 2;

#[derive(Clone, Copy)]
struct Reached {
    depth: u32,
    ladders: u8,
}

const UNREACHED: Reached = Reached { depth: u32::MAX, ladders: 0 };

/// Reusable counts for one graph. Each count costs only what its sweep reached.
pub(super) struct Ways<'a> {
    adjacency: &'a Adjacency,
    of_word: Vec<Reached>,
    /// A group stands for its members at the first depth that reaches it.
    of_group: Vec<Reached>,
    counted: Vec<WordId>,
}

impl<'a> Ways<'a> {
    pub fn new(adjacency: &'a Adjacency, watch: &mut Watch) -> Watched<Self> {
        Ok(Self {
            adjacency,
            of_word: watch.filled(UNREACHED, adjacency.word_count())?,
            of_group: watch.filled(UNREACHED, adjacency.groups().len())?,
            counted: Vec::new(),
        })
    }

    /// Counts the ladders that are shortest by the whole list and have only usable words.
    pub fn count(
        &mut self,
        visits: &[Visit],
        is_usable: impl Fn(WordId) -> bool,
        watch: &mut Watch,
    ) -> Watched {
        self.clear(watch)?;
        for &Visit { word, depth, .. } in visits {
            watch.spend(4 + self.adjacency.links(word).len())?;
            if is_usable(word) {
                self.add(word, depth);
            }
        }
        Ok(())
    }

    pub fn has_any(&self, word: WordId) -> bool {
        self.of_word[word as usize].ladders > 0
    }

    pub fn has_just_one(&self, word: WordId) -> bool {
        self.of_word[word as usize].ladders == 1
    }

    fn add(&mut self, word: WordId, depth: u32) {
        let groups: &[GroupId] = self.adjacency.groups_of(word);
        let linked = self.adjacency.links(word).iter().map(|&other| self.of_word[other as usize]);
        let grouped = groups.iter().map(|&group| self.of_group[group as usize]);
        let mut ladders = u8::from(depth == 0);
        for parent in linked.chain(grouped).filter(|near| near.depth.wrapping_add(1) == depth) {
            ladders = (ladders + parent.ladders).min(SEVERAL);
        }
        self.counted.push(word);
        self.of_word[word as usize] = Reached { depth, ladders };
        for &group in groups {
            let known = &mut self.of_group[group as usize];
            if known.depth >= depth {
                *known = Reached { depth, ladders: (known.ladders + ladders).min(SEVERAL) };
            }
        }
    }

    fn clear(&mut self, watch: &mut Watch) -> Watched {
        while let Some(word) = self.counted.pop() {
            self.of_word[word as usize] = UNREACHED;
            for &group in self.adjacency.groups_of(word) {
                self.of_group[group as usize] = UNREACHED;
            }
            watch.spend(2)?;
        }
        Ok(())
    }
}
