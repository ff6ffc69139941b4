//! Works out a value for each word from those of its parents: its neighbours one step nearer a root.

use super::Adjacency;
use crate::dictionary::WordId;

/// What the shortest ladders to a word have in sum.
pub(crate) trait Aggregate: Copy {
    /// That of no ladders.
    const NONE: Self;

    /// That of both sets of ladders together.
    fn join(self, other: Self) -> Self;
}

/// Reusable memory for one graph. Words must be added nearest first.
pub(crate) struct Predecessors<'a, T> {
    adjacency: &'a Adjacency,
    of_word: Vec<Entry<T>>,
    /// A group stands for its members at the first depth that reaches it.
    of_group: Vec<Entry<T>>,
    added: Vec<WordId>,
}

#[derive(Clone, Copy)]
struct Entry<T> {
    depth: u32,
    value: T,
}

impl<'a, T: Aggregate> Predecessors<'a, T> {
    const UNREACHED: Entry<T> = Entry { depth: u32::MAX - 1, value: T::NONE };

    pub fn new(adjacency: &'a Adjacency) -> Self {
        Self {
            adjacency,
            of_word: vec![Self::UNREACHED; adjacency.word_count()],
            of_group: vec![Self::UNREACHED; adjacency.groups().len()],
            added: Vec::new(),
        }
    }

    /// Gives `word` what `own` makes of its parents' joined values, and returns that.
    #[inline]
    pub fn add(&mut self, word: WordId, depth: u32, own: impl FnOnce(T) -> T) -> T {
        let links = self.adjacency.links(word);
        let groups = self.adjacency.groups_of(word);
        let linked = links.iter().map(|&other| self.of_word[other as usize]);
        let grouped = groups.iter().map(|&group| self.of_group[group as usize]);
        let parents = linked.chain(grouped).filter(|near| near.depth + 1 == depth);
        let value = own(parents.fold(T::NONE, |sum, parent| sum.join(parent.value)));
        self.added.push(word);
        self.of_word[word as usize] = Entry { depth, value };
        for &group in groups {
            let known = &mut self.of_group[group as usize];
            if known.depth >= depth {
                *known = Entry { depth, value: known.value.join(value) };
            }
        }
        value
    }

    pub fn get(&self, word: WordId) -> T {
        self.of_word[word as usize].value
    }

    /// It costs only what was added.
    pub fn clear(&mut self) {
        for word in self.added.drain(..) {
            self.of_word[word as usize] = Self::UNREACHED;
            for &group in self.adjacency.groups_of(word) {
                self.of_group[group as usize] = Self::UNREACHED;
            }
        }
    }
}
