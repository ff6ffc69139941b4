//! Numbers a graph's words: component by component, largest first, and breadth first within each, so
//! that the words a search touches lie together in memory. The largest is clustered, if it may get tiles.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Components;
use super::cluster::cluster;
use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Tiles};
use crate::util::id_buffer::{OVERCOPY, copy_span};
use crate::util::prefetch::prefetch;
use crate::util::sort::sort_by;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

const UNSEEN: WordId = WordId::MAX;
/// Words whose links are copied together, and then renumbered in one loop.
const BATCH: usize = 64;

pub(super) struct Numbering {
    /// Each new id's old one, and each old id's new one.
    pub order: Vec<WordId>,
    pub new_ids: Vec<WordId>,
    pub adjacency: Adjacency,
    pub components: Components,
    /// The mean distance, in the largest component, from one of its words.
    pub mean_depth: u64,
}

impl Numbering {
    pub fn of(old: Adjacency, watch: &mut Watch) -> Watched<Self> {
        let words = old.word_count();
        let mut walk = Traversal::new(&old);
        let mut spans = Vec::new();
        let mut isolated = Vec::new();
        let (mut largest, mut mean_depth) = (1, 0);
        for root in 0..words as WordId {
            if old.links(root).is_empty() && old.groups_of(root).is_empty() {
                isolated.push(root);
            } else if walk.new_ids[root as usize] == UNSEEN {
                let start = walk.found;
                let depths = walk.component(root, watch)?;
                spans.push([start as WordId, walk.found as WordId]);
                if walk.found - start > largest {
                    largest = walk.found - start;
                    mean_depth = depths / largest as u64;
                }
            }
        }
        let Traversal { mut order, mut new_ids, mut links, found, .. } = walk;
        let old_groups = old.into_groups();

        let size = |&[start, end]: &[WordId; 2]| end - start;
        sort_by(&mut spans, |a, b| size(b).cmp(&size(a)).then(a.cmp(b)));
        let (kept, moved) = rearrangement(&spans, &links, watch)?;
        watch.spend(8 * moved.len())?;
        move_lists(&mut links, kept, &moved);
        watch.spend(4 * words)?;
        let moved = Vec::from_iter(moved.into_iter().map(|word| order[word as usize]));
        order.truncate(kept);
        order.extend(moved);
        order.extend(isolated);
        (kept..words).for_each(|id| new_ids[order[id] as usize] = id as WordId);
        let total = links.starts[found];
        links.starts.resize(words + 1, total);

        let items = old_groups.items.iter().map(|&word| new_ids[word as usize]).collect();
        let groups = SparseRows { starts: old_groups.starts.to_vec(), items }.fix();
        drop(old_groups);
        let sizes = spans.iter().map(size).chain(std::iter::repeat_n(1, words - found));
        let components = Components::of_sizes(sizes);
        links.items[total as usize..].fill(0);
        let adjacency = Adjacency::new(links.fix(), groups)?;
        Ok(Self { order, new_ids, adjacency, components, mean_depth })
    }
}

/// Copies the links in the order in which a breadth-first walk finds their words, and under the ids
/// which that gives. So each word's links are fetched from memory only once.
struct Traversal<'a> {
    old: &'a Adjacency,
    /// It has one place to spare.
    order: Vec<WordId>,
    found: usize,
    new_ids: Vec<WordId>,
    opened: Vec<bool>,
    /// Its items have their full size from the start.
    links: SparseRows,
}

impl<'a> Traversal<'a> {
    fn new(old: &'a Adjacency) -> Self {
        let words = old.word_count();
        let mut links = SparseRows { starts: vec![0], items: vec![0; old.all_links().items.len()] };
        links.starts.reserve_exact(words);
        Self {
            old,
            order: vec![0; words + 1],
            found: 0,
            new_ids: vec![UNSEEN; words],
            opened: vec![false; old.groups().len()],
            links,
        }
    }

    /// Returns the sum of the distances from `root`.
    fn component(&mut self, root: WordId, watch: &mut Watch) -> Watched<u64> {
        let mut level = self.found..self.found + 1;
        self.order[self.found] = root;
        self.new_ids[root as usize] = self.found as WordId;
        self.found += 1;
        let (mut depth, mut depths) = (0, 0);
        while !level.is_empty() {
            depths += depth * level.len() as u64;
            for start in level.clone().step_by(BATCH) {
                let batch = start..level.end.min(start + BATCH);
                let copied = self.copy_links(batch.clone());
                watch.spend(4 * (batch.len() + copied.len()))?;
                let Self { links, order, found, new_ids, .. } = self;
                renumber(&mut links.items[copied], order, found, new_ids);
                if !self.opened.is_empty() {
                    self.open_groups(batch);
                }
            }
            level = level.end..self.found;
            depth += 1;
        }
        Ok(depths)
    }

    fn copy_links(&mut self, batch: Range<usize>) -> Range<usize> {
        let old = self.old.all_links();
        let order = &self.order[..self.found];
        let first = self.links.starts[batch.start] as usize;
        let mut len = first;
        for at in batch {
            if let Some(ahead) = order[at..].first_chunk::<32>() {
                prefetch(&old.starts, ahead[31] as usize);
                let span = old.span(ahead[15]);
                prefetch(&old.items, span.start);
                prefetch(&old.items, span.start + OVERCOPY - 1);
            }
            let span = old.span(order[at]);
            copy_span(&old.items, span.clone(), &mut self.links.items[len..]);
            len += span.len();
            self.links.starts.push(len as u32);
        }
        first..len
    }

    fn open_groups(&mut self, batch: Range<usize>) {
        let Self { old, order, found, new_ids, opened, .. } = self;
        for at in batch {
            for &group in old.groups_of(order[at]) {
                if !std::mem::replace(&mut opened[group as usize], true) {
                    renumber(&mut old.groups().get(group).to_vec(), order, found, new_ids);
                }
            }
        }
    }
}

/// Replaces each word by its new id, and gives the next ids to those that have none.
#[inline]
fn renumber(words: &mut [WordId], order: &mut [WordId], found: &mut usize, new_ids: &mut [WordId]) {
    // The loop below waits for each id before it can store the next.
    words.iter().for_each(|&word| prefetch(new_ids, word as usize));
    let mut next = *found;
    for word in words {
        let id = &mut new_ids[*word as usize];
        let is_new = *id == UNSEEN;
        *id = select_unpredictable(is_new, next as WordId, *id);
        order[next] = std::mem::replace(word, *id);
        next += usize::from(is_new);
    }
    *found = next;
}

/// How many words keep their ids when the `spans` are put in this order, and the rest in their new order.
fn rearrangement(
    spans: &[[WordId; 2]],
    links: &SparseRows,
    watch: &mut Watch,
) -> Watched<(usize, Vec<WordId>)> {
    let mut kept = 0;
    let mut moved = Vec::new();
    for (at, &[start, end]) in spans.iter().enumerate() {
        let size = (end - start) as usize;
        let own_links = links.starts[end as usize] - links.starts[start as usize];
        if at == 0 && Tiles::may_pay(size, own_links as usize) {
            moved = cluster(links, start..end, watch)?;
        } else if moved.is_empty() && start as usize == kept {
            kept += size;
        } else {
            moved.extend(start..end);
        }
    }
    Ok((kept, moved))
}

/// Puts the lists after the first `kept` in the order of `moved`, and renumbers what they hold.
fn move_lists(links: &mut SparseRows, kept: usize, moved: &[WordId]) {
    let mut ids = vec![0; moved.len()];
    moved.iter().zip(kept as WordId..).for_each(|(&word, id)| ids[word as usize - kept] = id);
    let first = links.starts[kept] as usize;
    let mut items = vec![0; links.items.len() - first];
    let mut ends = Vec::with_capacity(moved.len());
    let mut len = 0;
    for span in moved.iter().map(|&word| links.span(word)) {
        copy_span(&links.items, span.clone(), &mut items[len..]);
        len += span.len();
        ends.push((first + len) as u32);
    }
    links.starts[kept + 1..].copy_from_slice(&ends);
    for (link, &word) in links.items[first..].iter_mut().zip(&items[..len]) {
        *link = ids[word as usize - kept];
    }
}
