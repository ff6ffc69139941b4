//! What the shortest ladders from a sweep's root to each word are like.

use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Visit};
use crate::util::watch::{Watch, Watched};

/// Counts stop here.
const SEVERAL: u8 = 2;

/// What a puzzle asks of one word.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub is_familiar: bool,
    pub is_hidden: bool,
}

/// All the shortest ladders to one word.
#[derive(Clone, Copy)]
pub(super) struct Way {
    depth: u32,
    ladders: u8,
    /// Whether some ladder has only familiar words.
    pub has_familiar_ladder: bool,
    /// Whether some ladder has a hidden word.
    pub has_hidden_word: bool,
}

const UNREACHED: Way =
    Way { depth: u32::MAX, ladders: 0, has_familiar_ladder: false, has_hidden_word: false };
const ROOT: Way = Way { depth: 0, ladders: 1, has_familiar_ladder: true, has_hidden_word: false };

impl Way {
    pub fn is_one_ladder(self) -> bool {
        self.ladders == 1
    }

    fn join(&mut self, other: Self) {
        self.ladders = (self.ladders + other.ladders).min(SEVERAL);
        self.has_familiar_ladder |= other.has_familiar_ladder;
        self.has_hidden_word |= other.has_hidden_word;
    }
}

/// Reusable memory for one graph. Each survey costs only what its sweep reached.
pub(super) struct Ways<'a> {
    adjacency: &'a Adjacency,
    of_word: Vec<Way>,
    /// A group stands for its members at the first depth that reaches it.
    of_group: Vec<Way>,
    surveyed: Vec<WordId>,
}

impl<'a> Ways<'a> {
    pub fn new(adjacency: &'a Adjacency, watch: &mut Watch) -> Watched<Self> {
        Ok(Self {
            adjacency,
            of_word: watch.filled(UNREACHED, adjacency.word_count())?,
            of_group: watch.filled(UNREACHED, adjacency.groups().len())?,
            surveyed: Vec::new(),
        })
    }

    /// Finds the way to each word of a sweep. The root's own traits do not count.
    pub fn survey(
        &mut self,
        visits: &[Visit],
        traits_of: impl Fn(WordId) -> Traits,
        watch: &mut Watch,
    ) -> Watched {
        self.clear(watch)?;
        for &Visit { word, depth, .. } in visits {
            watch.spend(4 + self.adjacency.links(word).len())?;
            let way = if depth == 0 { ROOT } else { self.way_to(word, depth, traits_of(word)) };
            self.record(word, way);
        }
        Ok(())
    }

    pub fn to(&self, word: WordId) -> Way {
        self.of_word[word as usize]
    }

    fn way_to(&self, word: WordId, depth: u32, traits: Traits) -> Way {
        let linked = self.adjacency.links(word).iter().map(|&other| self.of_word[other as usize]);
        let groups = self.adjacency.groups_of(word).iter();
        let grouped = groups.map(|&group| self.of_group[group as usize]);
        let mut way = Way { depth, ..UNREACHED };
        for parent in linked.chain(grouped).filter(|near| near.depth == depth - 1) {
            way.join(parent);
        }
        way.has_familiar_ladder &= traits.is_familiar;
        way.has_hidden_word |= traits.is_hidden;
        way
    }

    fn record(&mut self, word: WordId, way: Way) {
        self.surveyed.push(word);
        self.of_word[word as usize] = way;
        for &group in self.adjacency.groups_of(word) {
            let known = &mut self.of_group[group as usize];
            if known.depth >= way.depth {
                known.depth = way.depth;
                known.join(way);
            }
        }
    }

    fn clear(&mut self, watch: &mut Watch) -> Watched {
        while let Some(word) = self.surveyed.pop() {
            self.of_word[word as usize] = UNREACHED;
            for &group in self.adjacency.groups_of(word) {
                self.of_group[group as usize] = UNREACHED;
            }
            watch.spend(2)?;
        }
        Ok(())
    }
}
