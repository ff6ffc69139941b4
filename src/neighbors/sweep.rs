//! Distances from one word to all others, for the work that looks at a whole graph.

use super::{Adjacency, GroupId};
use crate::dictionary::WordId;
use crate::util::watch::{Watch, Watched};

/// A word that a sweep reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub word: WordId,
    pub depth: u32,
    /// The place, among the visits, of the word that reached this one.
    pub parent: u32,
}

/// A reusable one-way breadth-first traversal. A run costs only what it reaches.
#[derive(Debug)]
pub(crate) struct Sweep<'a> {
    adjacency: &'a Adjacency,
    visits: Vec<Visit>,
    seen: Vec<bool>,
    opened: Vec<bool>,
    opened_groups: Vec<GroupId>,
}

impl<'a> Sweep<'a> {
    pub fn new(adjacency: &'a Adjacency) -> Self {
        Self {
            adjacency,
            visits: Vec::new(),
            seen: vec![false; adjacency.word_count()],
            opened: vec![false; adjacency.groups().len()],
            opened_groups: Vec::new(),
        }
    }

    /// The words that `root` reaches, nearest first.
    pub fn all(&mut self, root: WordId, watch: &mut Watch) -> Watched<&[Visit]> {
        self.pruned(root, watch, |_| true)
    }

    /// As [`all`](Self::all), but goes on only from the visits that `go_on` accepts.
    pub fn pruned(
        &mut self,
        root: WordId,
        watch: &mut Watch,
        mut go_on: impl FnMut(Visit) -> bool,
    ) -> Watched<&[Visit]> {
        let Self { adjacency, visits, seen, opened, opened_groups } = self;
        visits.drain(..).for_each(|visit| seen[visit.word as usize] = false);
        opened_groups.drain(..).for_each(|group| opened[group as usize] = false);
        seen[root as usize] = true;
        visits.push(Visit { word: root, depth: 0, parent: 0 });
        let mut parent = 0;
        while let Some(&visit) = visits.get(parent as usize) {
            watch.spend(16)?;
            if go_on(visit) {
                let mut reach = |words: &[WordId]| {
                    for &word in words {
                        // Whether a word is new cannot be predicted, so nothing branches on it.
                        let is_new = !std::mem::replace(&mut seen[word as usize], true);
                        let kept = visits.len() + usize::from(is_new);
                        visits.push(Visit { word, depth: visit.depth + 1, parent });
                        visits.truncate(kept);
                    }
                };
                reach(adjacency.links(visit.word));
                for &group in adjacency.groups_of(visit.word) {
                    if !opened[group as usize] {
                        opened[group as usize] = true;
                        opened_groups.push(group);
                        reach(adjacency.groups().get(group));
                    }
                }
            }
            parent += 1;
        }
        Ok(visits)
    }
}
