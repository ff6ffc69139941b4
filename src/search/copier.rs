//! Backtracking's second pass: walks from the beginning to the end, and copies what it passes.
//!
//! All that it needs to know is which words are in the next layer. A search's marks tell that, and
//! so does any record of distances to the end.

use std::ops::Range;

use super::ends::End;
use crate::dictionary::WordId;
use crate::ladders::{FAN, Graph, Node};
use crate::neighbors::{GroupId, Neighbors};
use crate::util::bits::set_bits;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Halt, STRIDE, Watch, Watched};

/// Words that are sifted together.
const SIEVE: usize = 64;

/// Where each word and group stands in the graph that is being copied.
///
/// An entry counts only if the list that it points into points back, so none is ever cleared.
#[derive(Debug, Default)]
pub(crate) struct Placement {
    node_of_word: Vec<Node>,
    word_of_node: Vec<WordId>,
    fan_of_group: Vec<u32>,
    group_of_fan: Vec<GroupId>,
}

/// Copies the ladders into a graph, layer by layer. Distances from a file may be false, so a walk
/// that circles or gets stuck stops with [`Halt::Inconsistent`].
pub(crate) struct Copier<'a, N: ?Sized> {
    source: &'a N,
    begin: End<'a>,
    placement: &'a mut Placement,
    graph: &'a mut Graph,
    /// The nodes that are being given their steps.
    layer: Range<Node>,
}

impl<'a, N: Neighbors + ?Sized> Copier<'a, N> {
    #[inline]
    pub fn start(
        source: &'a N,
        begin: End<'a>,
        placement: &'a mut Placement,
        graph: &'a mut Graph,
    ) -> Self {
        for (places, size) in [
            (&mut placement.node_of_word, source.words().count()),
            (&mut placement.fan_of_group, source.group_count()),
        ] {
            if places.len() < size {
                *places = vec![0; size];
            }
        }
        graph.add_node(begin.text);
        placement.word_of_node.clear();
        placement.word_of_node.push(begin.id.unwrap_or(WordId::MAX));
        placement.group_of_fan.clear();
        Self { source, begin, placement, graph, layer: 0..0 }
    }

    /// The words that have no steps yet.
    #[inline]
    pub fn newest(&self) -> &[WordId] {
        &self.placement.word_of_node[self.layer.end as usize..]
    }

    /// Gives each node of the newest layer its steps, which makes the next layer.
    #[inline]
    pub fn add_layer(
        &mut self,
        is_in_next_layer: impl Fn(WordId) -> bool + Copy,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched {
        let source = self.source;
        let first_fan = self.graph.fans.len() as u32;
        let has_groups = source.group_count() > 0;
        self.layer = self.graph.start_layer().start..self.placement.word_of_node.len() as Node;
        for node in self.layer.clone() {
            let word = self.placement.word_of_node[node as usize];
            let is_unlisted = node == 0 && self.begin.id.is_none();
            let links = if is_unlisted {
                batch.clear();
                source.around(self.begin.text, batch, watch)?;
                &batch[..]
            } else {
                source.links(word, batch, watch)?
            };
            let steps_before = self.graph.steps.items.len();
            self.copy(links, is_in_next_layer, |graph| &mut graph.steps.items, watch)?;
            if has_groups && !is_unlisted {
                for &group in source.groups_of(word) {
                    self.step_to_fan(group, is_in_next_layer, first_fan, watch)?;
                }
            }
            if self.graph.steps.items.len() == steps_before {
                return Err(Halt::Inconsistent);
            }
            self.graph.steps.close()?;
        }
        Ok(())
    }

    /// Gives the graph the words of its nodes. Spelling them together lets the waits for memory overlap.
    #[inline]
    pub fn finish(self, watch: &mut Watch) -> Watched {
        for ids in self.placement.word_of_node[1..].chunks(STRIDE / 8) {
            watch.spend(8 * ids.len())?;
            self.graph.add_nodes(self.source.words(), ids);
        }
        Ok(())
    }

    /// Appends to `list` the node of each of `words` that is in the next layer.
    #[inline]
    fn copy(
        &mut self,
        words: &[WordId],
        is_in_next_layer: impl Fn(WordId) -> bool,
        list: impl Fn(&mut Graph) -> &mut Vec<Node>,
        watch: &mut Watch,
    ) -> Watched {
        let Placement { node_of_word, word_of_node, .. } = &mut *self.placement;
        for words in words.chunks(SIEVE) {
            watch.spend(8 * words.len())?;
            // Whether a word leads on is a coin toss, so this loop never branches on it.
            let leads_on =
                |kept: u64, &word: &WordId| kept << 1 | u64::from(is_in_next_layer(word));
            for word in set_bits(words.iter().rfold(0, leads_on)).map(|at| words[at]) {
                // Whether the word has a node already is another.
                let old = node_of_word[word as usize].min(word_of_node.len() as Node);
                let nodes = word_of_node.len() as Node;
                word_of_node.push(word);
                let node =
                    std::hint::select_unpredictable(word_of_node[old as usize] == word, old, nodes);
                word_of_node.truncate(nodes as usize + usize::from(node == nodes));
                node_of_word[word as usize] = node;
                if node < self.layer.end {
                    return Err(Halt::Inconsistent);
                }
                list(self.graph).push(node);
            }
        }
        Ok(())
    }

    /// A group's members are all one step apart, so they lie in at most two layers. The first word
    /// to come to the group makes a fan of those in the second, which the rest of its layer shares.
    fn step_to_fan(
        &mut self,
        group: GroupId,
        is_in_next_layer: impl Fn(WordId) -> bool,
        first_fan: u32,
        watch: &mut Watch,
    ) -> Watched {
        watch.spend(2)?;
        let mut fan = self.placement.fan_of_group[group as usize];
        if self.placement.group_of_fan.get(fan as usize) != Some(&group) {
            fan = self.graph.fans.len() as u32;
            self.placement.fan_of_group[group as usize] = fan;
            self.placement.group_of_fan.push(group);
            self.copy(
                self.source.members(group),
                is_in_next_layer,
                |graph| &mut graph.fans.items,
                watch,
            )?;
            self.graph.fans.close()?;
        }
        if fan >= first_fan && !self.graph.fans.get(fan).is_empty() {
            self.graph.steps.items.push(fan | FAN);
        }
        Ok(())
    }
}
