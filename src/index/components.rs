//! Connected components, as ranges of word ids.

use std::cmp::Reverse;
use std::ops::Range;

use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Sweep};
use crate::util::sparse::heap_size;
use crate::util::watch::{Watch, Watched};

/// The words in the order that an index numbers them: component by component, largest first, and
/// breadth first within each, so that the words a search touches lie together in memory.
pub(super) fn order_by_component(adjacency: &Adjacency, watch: &mut Watch) -> Watched<Vec<WordId>> {
    let words = adjacency.word_count();
    let mut sweep = Sweep::new(adjacency);
    let mut placed = vec![false; words];
    let (mut found, mut spans, mut isolated) = (Vec::new(), Vec::new(), Vec::new());
    for root in 0..words as WordId {
        if adjacency.degree(root) == 0 {
            isolated.push(root);
        } else if !placed[root as usize] {
            let start = found.len();
            found.extend(sweep.all(root, watch)?.iter().map(|visit| visit.word));
            found[start..].iter().for_each(|&word| placed[word as usize] = true);
            spans.push(start..found.len());
        }
    }
    spans.sort_by_key(|span| Reverse(span.len()));
    let mut order = Vec::with_capacity(words);
    spans.into_iter().for_each(|span| order.extend(&found[span]));
    order.extend(isolated);
    Ok(order)
}

#[derive(Debug)]
pub(crate) struct Components {
    /// The id after each component's last.
    ends: Vec<WordId>,
}

impl Components {
    /// Cuts the ids wherever no step crosses. Whatever the numbering, that never parts two
    /// connected words, so a saved index need not store components or be trusted about them.
    pub fn of(adjacency: &Adjacency) -> Self {
        let greatest = |words: &[WordId]| words.iter().copied().max().unwrap_or(0);
        let group_reach: Vec<WordId> = adjacency.groups().iter().map(greatest).collect();
        let (mut ends, mut reach) = (Vec::new(), 0);
        for word in 0..adjacency.word_count() as WordId {
            let groups = adjacency.groups_of(word).iter().map(|&group| group_reach[group as usize]);
            reach = groups.fold(reach.max(greatest(adjacency.links(word))), WordId::max);
            if reach <= word {
                ends.push(word + 1);
            }
        }
        ends.shrink_to_fit();
        Self { ends }
    }

    #[inline]
    pub fn join(&self, a: WordId, b: WordId) -> bool {
        let (low, high) = (a.min(b), a.max(b));
        high < self.ends[0] || high < self.ends[self.ends.partition_point(|&end| end <= low)]
    }

    /// The words of the first component, which is the largest in any index that was not crafted.
    pub fn first(&self) -> usize {
        self.ends[0] as usize
    }

    /// The component of `word`, which must exist.
    pub fn around(&self, word: WordId) -> Range<WordId> {
        let at = self.ends.partition_point(|&end| end <= word);
        at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]
    }

    pub fn iter(&self) -> impl Iterator<Item = Range<WordId>> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| start..end)
    }

    pub fn largest(&self) -> usize {
        self.iter().map(|component| component.len()).max().unwrap_or(0)
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.ends)
    }
}
