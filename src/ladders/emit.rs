//! Backtracking's last pass: emits ladders into an arena, in lexicographic order.
//!
//! Within a page, each step is followed once. When the walk comes to a word again, it copies the
//! ends of the ladders that went through that word before.

use bumpalo::collections::Vec as Page;
use smallvec::SmallVec;

use super::graph::{Graph, Node};

/// The words in a page. That is few enough to be copied from the cache.
const PAGE_WORDS: usize = 1 << 14;

/// Enough for a small answer, with no allocation.
type Few<T> = SmallVec<[T; 64]>;

/// The ladders of the last walk through a node.
#[derive(Clone, Copy, Debug, Default)]
struct Passage {
    /// The place of the first among all the ladders.
    first: u64,
    /// 0 until the walk has left the node.
    count: u64,
    /// The items that come before the node in each.
    offset: usize,
}

/// Spells a graph's ladders end to end, a page at a time. An item is a word or a byte.
#[derive(Debug)]
pub(crate) struct Emitter<T> {
    emitted: u64,
    limit: u64,
    next: Node,
    /// The nodes before `next`, each with the place of the child that is being walked.
    stack: Few<(Node, u32)>,
    /// The items of those nodes.
    prefix: Vec<T>,
    passages: Few<Passage>,
    /// Where each of the page's ladders starts, and where the last ends.
    starts: Few<usize>,
}

impl<T: Copy + Default> Emitter<T> {
    /// For the first `limit` ladders. Its graph must have that many. `ladder_items` is a guess.
    #[inline(always)]
    pub fn new(limit: u64, ladder_items: usize) -> Self {
        Self {
            emitted: 0,
            limit,
            next: 0,
            stack: Few::new(),
            prefix: Vec::with_capacity(ladder_items),
            passages: Few::new(),
            starts: Few::new(),
        }
    }

    /// The ladders for the next page.
    pub fn rows(&self, graph: &Graph) -> usize {
        let most = PAGE_WORDS.div_ceil(graph.length().max(1));
        (self.limit - self.emitted).min(most as u64) as usize
    }

    /// Puts the next `rows` ladders in `page`, which grows to fit, from `start` to what it returns.
    pub fn fill(
        &mut self,
        graph: &Graph,
        rows: usize,
        page: &mut Page<T>,
        start: usize,
        spell: impl Fn(Node, &mut Vec<T>),
    ) -> usize {
        let page_first = self.emitted;
        let page_end = page_first + rows as u64;
        let last_node = graph.node_count() - 1;
        let mut end = start;
        self.passages.resize(last_node as usize + 1, Passage::default());
        self.starts.clear();
        self.starts.push(start);
        while self.emitted < page_end {
            let node = self.next;
            let earlier = self.passages[node as usize];
            let offset = self.prefix.len();
            if earlier.first >= page_first && (1..=page_end - self.emitted).contains(&earlier.count)
            {
                end = self.repeat(page, (earlier.first - page_first) as usize, earlier, end);
            } else {
                spell(node, &mut self.prefix);
                if node != last_node {
                    self.passages[node as usize] =
                        Passage { first: self.emitted, count: 0, offset };
                    self.stack.push((node, 0));
                    self.next = graph.child(node, 0, None).unwrap_or(last_node);
                    continue;
                }
                room(page, end + self.prefix.len())[end..].copy_from_slice(&self.prefix);
                end += self.prefix.len();
                self.starts.push(end);
                self.emitted += 1;
            }
            if self.emitted < self.limit {
                self.leave(graph, offset);
            }
        }
        end
    }

    /// Emits the ladders of `earlier`, which start at `row`, again with the present prefix.
    #[inline(always)]
    fn repeat(&mut self, page: &mut Page<T>, row: usize, earlier: Passage, end: usize) -> usize {
        let Passage { count, offset, .. } = earlier;
        let (prefix, count) = (&self.prefix[..], count as usize);
        let earlier_items = self.starts[row + count] - self.starts[row];
        let page = room(page, end + earlier_items + count * prefix.len() - count * offset);
        let (old, new) = page.split_at_mut(end);
        let mut filled = 0;
        for row in row..row + count {
            let rest = &old[self.starts[row] + offset..self.starts[row + 1]];
            let ladder = &mut new[filled..filled + prefix.len() + rest.len()];
            ladder[..prefix.len()].copy_from_slice(prefix);
            ladder[prefix.len()..].copy_from_slice(rest);
            filled += ladder.len();
            self.starts.push(end + filled);
        }
        self.emitted += count as u64;
        end + filled
    }

    /// Moves on from `next`, which has `offset` items before it, to the first node not yet walked.
    #[inline(always)]
    fn leave(&mut self, graph: &Graph, mut offset: usize) {
        while let Some((parent, place)) = self.stack.last_mut() {
            *place += 1;
            if let Some(sibling) = graph.child(*parent, *place as usize, Some(self.next)) {
                self.next = sibling;
                break;
            }
            let passage = &mut self.passages[*parent as usize];
            passage.count = self.emitted - passage.first;
            (self.next, offset) = (*parent, passage.offset);
            self.stack.pop();
        }
        self.prefix.truncate(offset);
    }
}

/// The first `size` items of `page`.
#[inline(always)]
fn room<'p, T: Copy + Default>(page: &'p mut Page<T>, size: usize) -> &'p mut [T] {
    if page.len() < size {
        page.resize(size, T::default());
    }
    &mut page[..size]
}
