//! Every word's neighbours, stored: the source for many queries.

use super::wildcards::groups_at;
use crate::dictionary::{Row, Rows, Shelf, WordId};
use crate::lists::Lists;
use crate::neighbors::{Batch, GroupId, Neighbors, OVERCOPY, probe};
use crate::parallel;
use crate::watch::{Watch, Watched};

/// Links are quadratic in a wildcard group's size, but faster to follow than groups. A shelf gets
/// links alone while they stay within these bounds, as they do in real word lists.
const MOST_LINKS_PER_LETTER: usize = 12;
const LARGEST_GROUP_OF_A_LINKED_SHELF: usize = 64;
/// On any other shelf, larger groups than this stay groups.
const LARGEST_LINKED_GROUP: usize = 8;
/// Past a gigabyte of links, memory matters more than speed.
const MOST_LINKS: usize = 1 << 28;
/// Up to this size, a group takes less memory as links.
const LARGEST_THRIFTY_GROUP: usize = 3;

#[derive(Debug)]
pub(crate) struct Adjacency {
    /// For each word, its links in text order. Padded for [`Batch::extend_from_spans`].
    links: Lists,
    /// For each group, its members in text order.
    groups: Lists,
    /// For each word, its groups. Has no lists if there are no groups.
    memberships: Lists,
}

impl Adjacency {
    pub fn build(shelf: &Shelf, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let letters = shelf.rows().letters();
        let found = parallel::map(letters, threads, |position| {
            groups_at(shelf, position, &mut watch.clone())
        });
        let by_position: Vec<Lists> = found.into_iter().collect::<Watched<_>>()?;
        let wildcards = || by_position.iter().flat_map(Lists::iter);

        let (mut all_links, mut largest) = (0, 0);
        for group in wildcards() {
            watch.spend(1)?;
            all_links += group.len() * (group.len() - 1);
            largest = largest.max(group.len());
        }
        let largest_linked = largest_to_link(shelf.len() * letters, all_links, largest);

        let mut groups = Lists::default();
        for group in wildcards().filter(|group| group.len() > largest_linked) {
            watch.spend(group.len())?;
            groups.push(group.iter().copied())?;
        }
        let linked = || wildcards().filter(|group| group.len() <= largest_linked);
        Self::new(link_pairs(shelf.len(), linked, watch)?, groups, watch)
    }

    /// Every id in `links` and `groups` must be that of one of the lists in `links`.
    pub fn new(mut links: Lists, groups: Lists, watch: &mut Watch) -> Watched<Self> {
        links.items.reserve_exact(OVERCOPY);
        links.items.extend([0; OVERCOPY]);
        let memberships = match groups.len() {
            0 => Lists::default(),
            _ => invert(&groups, links.len(), watch)?,
        };
        Ok(Self { links, groups, memberships })
    }

    /// The same graph, with `order[id]` renumbered as `id`.
    pub fn renumbered(
        self,
        order: &[WordId],
        new_ids: &[WordId],
        watch: &mut Watch,
    ) -> Watched<Self> {
        let mut links = Lists::default();
        links.starts.reserve_exact(order.len());
        links.items.reserve_exact(self.links.items.len());
        for &word in order {
            watch.spend(8)?;
            links.push(self.links(word).iter().map(|&other| new_ids[other as usize]))?;
        }
        let mut groups = self.groups;
        groups.items.iter_mut().for_each(|word| *word = new_ids[*word as usize]);
        Self::new(links, groups, watch)
    }

    pub fn word_count(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn links(&self, word: WordId) -> &[WordId] {
        self.links.get(word)
    }

    pub fn all_links(&self) -> &Lists {
        &self.links
    }

    pub fn groups(&self) -> &Lists {
        &self.groups
    }

    #[inline]
    pub fn groups_of(&self, word: WordId) -> &[GroupId] {
        if self.groups.len() == 0 { &[] } else { self.memberships.get(word) }
    }

    pub fn degree(&self, word: WordId) -> usize {
        let others = self.groups_of(word).iter().map(|&group| self.groups.span(group).len() - 1);
        self.links(word).len() + others.sum::<usize>()
    }

    pub fn heap_size(&self) -> usize {
        self.links.heap_size() + self.groups.heap_size() + self.memberships.heap_size()
    }
}

/// The size of the largest group to store as links, given what linking every group would take.
fn largest_to_link(letters: usize, all_links: usize, largest_group: usize) -> usize {
    let is_sparse = all_links <= MOST_LINKS_PER_LETTER * letters
        && largest_group <= LARGEST_GROUP_OF_A_LINKED_SHELF;
    if all_links.min((LARGEST_LINKED_GROUP - 1) * letters) > MOST_LINKS {
        LARGEST_THRIFTY_GROUP
    } else if is_sparse && all_links <= MOST_LINKS {
        largest_group
    } else {
        LARGEST_LINKED_GROUP
    }
}

/// Links every two members of each group. Groups must come by ascending position.
///
/// The earlier the position at which a neighbour differs, the further out it sorts. So filling
/// each list from both ends inward leaves it in text order, with no sorting.
fn link_pairs<'a, Groups: Iterator<Item = &'a [WordId]>>(
    words: usize,
    groups: impl Fn() -> Groups,
    watch: &mut Watch,
) -> Watched<Lists> {
    let mut degrees = vec![0; words];
    for group in groups() {
        watch.spend(group.len())?;
        group.iter().for_each(|&word| degrees[word as usize] += group.len() as u32 - 1);
    }
    let mut links = Lists::with_sizes(&degrees)?;
    drop(degrees);
    let mut gaps: Vec<(u32, u32)> =
        links.starts.windows(2).map(|pair| (pair[0], pair[1])).collect();
    for group in groups() {
        watch.spend(4 * group.len())?;
        for (at, &word) in group.iter().enumerate() {
            let (smaller, greater) = (&group[..at], &group[at + 1..]);
            let (low, high) = &mut gaps[word as usize];
            *high -= greater.len() as u32;
            links.items[*low as usize..][..smaller.len()].copy_from_slice(smaller);
            links.items[*high as usize..][..greater.len()].copy_from_slice(greater);
            *low += smaller.len() as u32;
        }
    }
    Ok(links)
}

/// For each word, the groups that hold it.
fn invert(groups: &Lists, words: usize, watch: &mut Watch) -> Watched<Lists> {
    let mut left = vec![0; words];
    for &word in &groups.items {
        watch.spend(1)?;
        left[word as usize] += 1;
    }
    let mut memberships = Lists::with_sizes(&left)?;
    for (members, group) in groups.iter().zip(0..) {
        watch.spend(members.len())?;
        for word in members.iter().map(|&word| word as usize) {
            memberships.items[(memberships.starts[word + 1] - left[word]) as usize] = group;
            left[word] -= 1;
        }
    }
    Ok(memberships)
}

/// A shelf and its adjacency, as a neighbour source.
pub(crate) struct Linked<'a> {
    pub shelf: &'a Shelf,
    pub adjacency: &'a Adjacency,
}

impl Neighbors for Linked<'_> {
    fn rows(&self) -> &Rows {
        self.shelf.rows()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.shelf.find(word)
    }

    fn around(&self, word: &str, out: &mut Batch, watch: &mut Watch) -> Watched {
        probe(self.shelf, self.rows().encode(word, &mut Row::new()), out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut Batch, watch: &mut Watch) -> Watched {
        let links = &self.adjacency.links;
        out.extend_from_spans(&links.items, words.iter().map(|&word| links.span(word)));
        watch.spend(4 * words.len())
    }

    fn links<'a>(&'a self, word: WordId, _: &'a mut Batch, _: &mut Watch) -> Watched<&'a [WordId]> {
        Ok(self.adjacency.links(word))
    }

    fn group_count(&self) -> usize {
        self.adjacency.groups.len()
    }

    fn groups_of(&self, word: WordId) -> &[GroupId] {
        self.adjacency.groups_of(word)
    }

    fn members(&self, group: GroupId) -> &[WordId] {
        self.adjacency.groups.get(group)
    }
}

#[cfg(test)]
mod tests {
    use super::largest_to_link;

    #[test]
    fn all_the_words_of_a_small_alphabet_are_linked_only_while_they_are_few() {
        let is_linked = |alphabet: usize, length: usize| {
            let letters = alphabet.pow(length as u32) * length;
            largest_to_link(letters, letters * (alphabet - 1), alphabet) >= alphabet
        };
        assert!(is_linked(10, 6) && is_linked(8, 7) && is_linked(2, 25));
        // As links, each of these would take gigabytes.
        assert!(!is_linked(10, 7) && !is_linked(8, 8) && !is_linked(4, 12));
    }
}
