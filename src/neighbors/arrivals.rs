//! Carries sets of sources one step, from a level of words to their neighbours.

use std::ops::Range;

use hashbrown::HashMap;

use super::{Adjacency, GroupId, Sources};
use crate::dictionary::WordId;
use crate::util::bits::set_bits;

/// The sources on their way to some whole components, whose words are known by their place.
pub(super) struct Arrivals<'a> {
    adjacency: &'a Adjacency,
    first: WordId,
    /// What each word has been sent, and a bit for each that has been sent any.
    arriving: Vec<Sources>,
    touched: Vec<u64>,
    groups: HashMap<GroupId, Sources>,
}

impl<'a> Arrivals<'a> {
    pub fn new(adjacency: &'a Adjacency) -> Self {
        let groups = HashMap::new();
        Self { adjacency, first: 0, arriving: Vec::new(), touched: Vec::new(), groups }
    }

    /// Turns to other words. Nothing may be on its way.
    pub fn cover(&mut self, words: &Range<WordId>) {
        self.first = words.start;
        self.touched.resize(words.len().div_ceil(64), 0);
        if self.arriving.len() < words.len() {
            self.arriving.resize(words.len(), Sources::default());
        }
    }

    #[inline(always)]
    pub fn arriving(&self, place: usize) -> &Sources {
        &self.arriving[place]
    }

    #[inline(always)]
    pub fn send(&mut self, sources: &Sources, to: WordId) {
        send(sources, &[to], self.first, &mut self.arriving, &mut self.touched);
    }

    /// Gives `take` each word's place and what it was sent. Places ascend.
    #[inline(always)]
    pub fn receive(&mut self, mut take: impl FnMut(usize, Sources)) {
        let arriving = &mut self.arriving[..];
        for (block, first) in self.touched.iter_mut().zip((0..).step_by(64)) {
            for place in set_bits(std::mem::take(block)).map(|at| first + at) {
                take(place, std::mem::take(&mut arriving[place]));
            }
        }
    }

    /// Sends each word's sources to its neighbours, and returns how many copies that took.
    #[inline(always)]
    pub fn spread(&mut self, level: &[(u32, Sources)]) -> usize {
        let Self { adjacency, first, .. } = *self;
        let arriving = &mut self.arriving[..];
        let touched = &mut self.touched[..];
        let mut copies = 0;
        for (place, sources) in level {
            let links = adjacency.links(first + place);
            let groups = adjacency.groups_of(first + place);
            copies += links.len() + groups.len();
            send(sources, links, first, arriving, touched);
            for &group in groups {
                self.groups.entry(group).or_default().add(sources);
            }
        }
        for (group, sources) in self.groups.drain() {
            let members = adjacency.groups().get(group);
            copies += members.len();
            send(&sources, members, first, arriving, touched);
        }
        copies
    }
}

#[inline(always)]
fn send(
    sources: &Sources,
    to: &[WordId],
    first: WordId,
    arriving: &mut [Sources],
    touched: &mut [u64],
) {
    for place in to.iter().map(|word| (word - first) as usize) {
        arriving[place].add(sources);
        touched[place / 64] |= 1 << (place % 64);
    }
}
