//! Connected components, as ranges of word ids.

use std::ops::Range;

use super::cluster::cluster;
use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Sweep, Tiles};
use crate::util::sparse::heap_size;
use crate::util::watch::{Watch, Watched};

/// The words in the order that an index numbers them: component by component, largest first, and
/// breadth first within each, so that the words a search touches lie together in memory. The largest
/// is then clustered, if it may get tiles.
pub(super) fn order_by_component(adjacency: &Adjacency, watch: &mut Watch) -> Watched<Vec<WordId>> {
    let words = adjacency.word_count();
    let mut sweep = Sweep::new(adjacency);
    let mut placed = vec![false; words];
    let mut found = Vec::new();
    // Where each component starts and ends in `found`.
    let mut spans = Vec::new();
    let mut isolated = Vec::new();
    for root in 0..words as WordId {
        watch.spend(1)?;
        if adjacency.degree(root) == 0 {
            isolated.push(root);
        } else if !placed[root as usize] {
            let start = found.len();
            for visit in sweep.all(root, watch)? {
                watch.spend(1)?;
                placed[visit.word as usize] = true;
                found.push(visit.word);
            }
            spans.push([start, found.len()]);
        }
    }
    let size = |&[start, end]: &[usize; 2]| end - start;
    watch.sort_by(&mut spans, |a, b| size(b).cmp(&size(a)).then(a.cmp(b)))?;
    if let Some(&[start, end]) = spans.first() {
        let largest = &mut found[start..end];
        let mut links = 0;
        watch.in_runs(largest.len(), |run| {
            links += largest[run].iter().map(|&word| adjacency.links(word).len()).sum::<usize>();
        })?;
        if Tiles::may_pay(largest.len(), links) {
            cluster(adjacency, largest, watch)?;
        }
    }
    let mut order = Vec::with_capacity(words);
    for [start, end] in spans {
        watch.spend(1)?;
        order.extend(&found[start..end]);
    }
    order.extend(isolated);
    Ok(order)
}

#[derive(Clone, Debug)]
pub(crate) struct Components {
    /// The id after each component's last.
    ends: Vec<WordId>,
    /// The words in the largest.
    largest: usize,
}

impl Components {
    /// Cuts the ids wherever no step crosses. Whatever the numbering, that never parts two
    /// connected words, so a saved index need not store components or be trusted about them.
    pub fn of(adjacency: &Adjacency, watch: &mut Watch) -> Watched<Self> {
        let mut group_reach = Vec::with_capacity(adjacency.groups().len());
        for members in adjacency.groups().iter() {
            group_reach.push(watch.greatest(members)?);
        }
        let mut ends = Vec::new();
        let mut largest = 0;
        // The greatest id that any word so far has a step to.
        let mut reach = 0;
        for word in 0..adjacency.word_count() as WordId {
            watch.spend(4)?;
            let groups = adjacency.groups_of(word).iter().map(|&group| group_reach[group as usize]);
            reach = adjacency.links(word).iter().copied().chain(groups).fold(reach, WordId::max);
            if reach <= word {
                largest = largest.max((word + 1 - ends.last().unwrap_or(&0)) as usize);
                ends.push(word + 1);
            }
        }
        ends.shrink_to_fit();
        Ok(Self { ends, largest })
    }

    #[inline]
    pub fn join(&self, a: WordId, b: WordId) -> bool {
        let low = a.min(b);
        let high = a.max(b);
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
        self.largest
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.ends)
    }
}
