//! Every word's neighbours, stored.

use super::GroupId;
use crate::dictionary::{Vocabulary, WordId};
use crate::steps::link;
use crate::util::id_buffer::OVERCOPY;
use crate::util::sparse::{FixedRows, SparseRows};
use crate::util::watch::{Watch, Watched};

#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    /// For each word, its links in text order. Padded for `IdBuffer::extend_from_spans`.
    links: FixedRows,
    /// For each group, its members in text order.
    groups: FixedRows,
    /// For each word, its groups. Has no lists if there are no groups.
    memberships: FixedRows,
}

impl Adjacency {
    pub fn build(words: &Vocabulary, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let (links, groups) = link(words, threads, watch)?;
        watch.spend(groups.items.len())?;
        Self::new(links.fix(), groups.fix())
    }

    pub fn pad(mut links: SparseRows) -> FixedRows {
        links.items.reserve_exact(OVERCOPY);
        links.items.extend([0; OVERCOPY]);
        links.fix()
    }

    /// `links` must be [padded](Self::pad), and every id must be that of one of its lists.
    pub fn new(links: FixedRows, groups: FixedRows) -> Watched<Self> {
        let memberships = match groups.len() {
            0 => SparseRows::default(),
            _ => invert(&groups, links.len())?,
        };
        Ok(Self { links, groups, memberships: memberships.fix() })
    }

    pub fn into_groups(self) -> FixedRows {
        self.groups
    }

    pub fn word_count(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn links(&self, word: WordId) -> &[WordId] {
        self.links.get(word)
    }

    pub fn all_links(&self) -> &FixedRows {
        &self.links
    }

    pub fn groups(&self) -> &FixedRows {
        &self.groups
    }

    pub fn memberships(&self) -> &FixedRows {
        &self.memberships
    }

    #[inline]
    pub fn groups_of(&self, word: WordId) -> &[GroupId] {
        if self.groups.len() == 0 { &[] } else { self.memberships.get(word) }
    }

    /// A word's neighbours, in no order. A large group costs its size each time.
    #[inline]
    pub fn neighbors(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let members = self.groups_of(word).iter().flat_map(|&group| self.groups.get(group));
        self.links(word).iter().chain(members.filter(move |&&other| other != word)).copied()
    }

    pub fn degree(&self, word: WordId) -> usize {
        let others = self.groups_of(word).iter().map(|&group| self.groups.span(group).len() - 1);
        self.links(word).len() + others.sum::<usize>()
    }

    /// The sum of all the words' degrees, which is twice the steps.
    pub fn degrees(&self) -> u64 {
        (0..self.word_count() as WordId).map(|word| self.degree(word) as u64).sum()
    }

    pub fn heap_size(&self) -> usize {
        self.links.heap_size() + self.groups.heap_size() + self.memberships.heap_size()
    }
}

/// For each word, the groups that hold it.
fn invert(groups: &FixedRows, words: usize) -> Watched<SparseRows> {
    let mut left = vec![0; words];
    for &word in groups.items.iter() {
        left[word as usize] += 1;
    }
    let mut memberships = SparseRows::with_sizes(&left)?;
    for (members, group) in groups.iter().zip(0..) {
        for word in members.iter().map(|&word| word as usize) {
            memberships.items[(memberships.starts[word + 1] - left[word]) as usize] = group;
            left[word] -= 1;
        }
    }
    Ok(memberships)
}
