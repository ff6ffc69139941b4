//! Connected components, as ranges of word ids.

use std::ops::Range;

use crate::dictionary::WordId;
use crate::neighbors::Adjacency;
use crate::util::array::heap_size;

#[derive(Clone, Debug)]
pub(crate) struct Components {
    /// The id after each component's last.
    ends: Vec<WordId>,
    /// The words in the largest.
    largest: usize,
}

impl Components {
    /// The first size must be the greatest.
    pub fn of_sizes(sizes: impl Iterator<Item = u32>) -> Self {
        let mut ends = Vec::with_capacity(sizes.size_hint().0);
        let mut end = 0;
        for size in sizes {
            end += size;
            ends.push(end);
        }
        Self { largest: ends[0] as usize, ends }
    }

    /// Cuts the ids wherever no step crosses. Whatever the numbering, that never parts two
    /// connected words, so a saved index need not store components or be trusted about them.
    pub fn of(adjacency: &Adjacency) -> Self {
        let greatest = |members: &[WordId]| members.iter().copied().fold(0, WordId::max);
        let group_reach = Vec::from_iter(adjacency.groups().iter().map(greatest));
        let mut ends = Vec::new();
        let mut largest = 0;
        // The greatest id that any word so far has a step to.
        let mut reach = 0;
        for word in 0..adjacency.word_count() as WordId {
            let groups = adjacency.groups_of(word).iter().map(|&group| group_reach[group as usize]);
            reach = adjacency.links(word).iter().copied().chain(groups).fold(reach, WordId::max);
            if reach <= word {
                largest = largest.max((word + 1 - ends.last().unwrap_or(&0)) as usize);
                ends.push(word + 1);
            }
        }
        ends.shrink_to_fit();
        Self { ends, largest }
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
