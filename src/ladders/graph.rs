//! The words and steps that lie on a shortest ladder, layer by layer.

use std::ops::Range;

use crate::dictionary::{WordId, Words};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Halt, Watch, Watched};

/// A word of the graph. The first layer's is 0, and later layers have greater numbers.
pub(crate) type Node = u32;

/// Set in a step that leads to a fan, and not to a node.
pub(crate) const FAN: u32 = 1 << 31;

/// Every path from the first layer to the last is a shortest ladder, and none ends early.
///
/// When many words each lead to the same many words, as in a large wildcard group, the steps
/// between them are quadratic. So they share a *fan*: one list of nodes that each steps to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    /// All the words, end to end.
    text: String,
    text_ends: Vec<usize>,
    /// For each node but the last, the nodes that it leads to in text order, and then its fans.
    pub steps: SparseRows,
    /// For each fan, its nodes in text order.
    pub fans: SparseRows,
    /// For each layer, its first node, and the first of the fans that its nodes step to.
    layers: Vec<(Node, u32)>,
}

impl Graph {
    pub fn clear(&mut self) {
        self.text.clear();
        self.text_ends.clear();
        self.steps.clear();
        self.fans.clear();
        self.layers.clear();
    }

    /// Makes room for a result of the usual size, which would otherwise grow a dozen times.
    pub fn reserve_for_usual(&mut self) {
        const NODES: usize = 48;
        self.text.reserve(6 * NODES);
        self.text_ends.reserve(NODES);
        self.steps.starts.reserve(NODES);
        self.steps.items.reserve(2 * NODES);
        self.layers.reserve(16);
    }

    pub fn add_node(&mut self, word: &str) {
        self.text.push_str(word);
        self.text_ends.push(self.text.len());
    }

    /// Adds a node for each of these `words`.
    pub fn add_nodes(&mut self, words: &dyn Words, ids: &[WordId]) {
        words.spell_all(ids, &mut self.text, &mut self.text_ends);
    }

    /// Makes a layer of the nodes that have no steps yet, and returns them.
    #[inline]
    pub fn start_layer(&mut self) -> Range<Node> {
        let first = self.steps.len() as Node;
        self.layers.push((first, self.fans.len() as u32));
        first..self.node_count()
    }

    /// Adds the last layer: `end`, to which every node without steps leads.
    pub fn finish(&mut self, end: &str, watch: &mut Watch) -> Watched {
        if self.node_count() > 0 {
            let layer = self.start_layer();
            for _ in layer.clone() {
                watch.spend(1)?;
                self.steps.push([layer.end])?;
            }
        }
        self.add_node(end);
        self.start_layer();
        Ok(())
    }

    /// Goes on only if every step is one, and each word's steps are in text order with none twice.
    pub fn audit(&self, is_step: impl Fn(&str, &str) -> bool, watch: &mut Watch) -> Watched {
        for node in 0..self.steps.len() as Node {
            let mut before = "";
            for next in self.children(node).map(|child| self.word(child)) {
                watch.spend(32)?;
                if next <= before || !is_step(self.word(node), next) {
                    return Err(Halt::Inconsistent);
                }
                before = next;
            }
        }
        Ok(())
    }

    /// The words in a ladder.
    pub fn length(&self) -> usize {
        self.layers.len()
    }

    pub fn node_count(&self) -> Node {
        self.text_ends.len() as Node
    }

    /// The nodes of a layer, and the fans that they step to.
    #[inline]
    pub fn layer(&self, layer: usize) -> (Range<Node>, Range<u32>) {
        let (first_node, first_fan) = self.layers[layer];
        let ends = self.layers.get(layer + 1).copied();
        let (node_end, fan_end) = ends.unwrap_or((self.node_count(), first_fan));
        (first_node..node_end, first_fan..fan_end)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    #[inline]
    pub fn text_span(&self, node: Node) -> Range<usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.text_ends[before as usize]);
        start..self.text_ends[node as usize]
    }

    #[inline]
    pub fn word(&self, node: Node) -> &str {
        &self.text[self.text_span(node)]
    }

    /// Of the nodes that `node` leads to, the first in text order, or the first after `previous`.
    /// `place` is that of `previous` in the same order, plus one.
    #[inline]
    pub fn child(&self, node: Node, place: usize, previous: Option<Node>) -> Option<Node> {
        let steps = self.steps.get(node);
        if steps.last()? & FAN == 0 {
            return steps.get(place).copied();
        }
        let (direct, fans) = steps.split_at(steps.partition_point(|step| step & FAN == 0));
        let lists = fans.iter().map(|fan| self.fans.get(fan & !FAN)).chain([direct]);
        let is_passed =
            |&node: &Node| previous.is_some_and(|last| self.word(node) <= self.word(last));
        let next = |list: &[Node]| list.get(list.partition_point(is_passed)).copied();
        lists.filter_map(next).min_by_key(|&node| self.word(node))
    }

    /// The nodes that `node` leads to, in text order. It must not be the last node.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        (0..).scan(None, move |previous, place| {
            *previous = self.child(node, place, *previous);
            *previous
        })
    }
}
