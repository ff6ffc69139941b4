//! From the parent map to the graph of shortest ladders.
//!
//! Every word that the end's side reached has a parent, so a walk from the meeting to the end never
//! gets stuck. A walk out from the beginning would: most of that side's words lead nowhere. So the
//! first pass goes back from the meeting and keeps the words that lead to it, and the second walks
//! from the beginning through the kept words and on to the end, copying what it passes.

use super::bfs::{Bfs, CHUNK, End, Scratch, gather};
use super::parents::{self, KEPT, Side};
use crate::dictionary::{WordId, Words};
use crate::ladders::{FAN, Graph, Node};
use crate::neighbors::{GroupId, Neighbors};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{STRIDE, Watch, Watched};

impl Bfs<'_, '_> {
    /// Fills `graph`, which must be clear, after `side` has met the other.
    pub fn backtrack(&mut self, side: Side, graph: &mut Graph) -> Watched {
        self.keep_parents(side)?;
        self.copy_ladders(graph)
    }

    fn keep_parents(&mut self, side: Side) -> Watched {
        // The meeting words belong to the side that was reached.
        let meeting_depth = self.frontier(Side::Begin).depth() + usize::from(side == Side::Begin);
        let Scratch { parents, batch, trail, .. } = &mut *self.scratch;
        let mut level = 0..trail.len();
        for depth in (1..meeting_depth).rev() {
            for start in level.clone().step_by(CHUNK) {
                batch.clear();
                gather(
                    self.source,
                    &trail[start..level.end.min(start + CHUNK)],
                    KEPT,
                    parents,
                    batch,
                    self.watch,
                )?;
                for words in batch.chunks(STRIDE) {
                    self.watch.spend(words.len())?;
                    parents.keep(words, parents::level(Side::Begin, depth), trail);
                }
            }
            level = level.end..trail.len();
        }
        Ok(())
    }

    fn copy_ladders(&mut self, graph: &mut Graph) -> Watched {
        let (length, begin_depth) = (self.length(), self.frontier(Side::Begin).depth());
        let Scratch { parents, batch, placement, .. } = &mut *self.scratch;
        let mut copier = Copier::start(self.source, self.ends[0], placement, graph);
        for layer in 1..length - 1 {
            // Only the meeting words of the end's side are kept, and the rest need not be.
            let (excused, wanted) = match layer <= begin_depth {
                true => (0, parents::level(Side::Begin, layer) | KEPT),
                false => (KEPT, parents::level(Side::End, length - 1 - layer) | KEPT),
            };
            let is_in_next_layer = |word| parents.get(word) | excused == wanted;
            copier.add_layer(is_in_next_layer, batch, self.watch)?;
        }
        graph.finish(self.ends[1].text, self.watch)
    }
}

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

/// The second pass: copies the ladders into a graph, layer by layer.
struct Copier<'a> {
    source: &'a dyn Neighbors,
    words: &'a dyn Words,
    begin: End<'a>,
    placement: &'a mut Placement,
    graph: &'a mut Graph,
}

impl<'a> Copier<'a> {
    fn start(
        source: &'a dyn Neighbors,
        begin: End<'a>,
        placement: &'a mut Placement,
        graph: &'a mut Graph,
    ) -> Self {
        let words = source.words();
        for (places, size) in [
            (&mut placement.node_of_word, words.count()),
            (&mut placement.fan_of_group, source.group_count()),
        ] {
            if places.len() < size {
                *places = vec![0; size];
            }
        }
        graph.add_node(|text| text.push_str(begin.text));
        placement.word_of_node.clear();
        placement.word_of_node.push(begin.id.unwrap_or(WordId::MAX));
        placement.group_of_fan.clear();
        Self { source, words, begin, placement, graph }
    }

    /// Gives each node of the newest layer its steps, which makes the next layer.
    #[inline]
    fn add_layer(
        &mut self,
        is_in_next_layer: impl Fn(WordId) -> bool + Copy,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched {
        let (source, first_fan) = (self.source, self.graph.fans.len() as u32);
        let has_groups = source.group_count() > 0;
        for node in self.graph.start_layer() {
            let word = self.placement.word_of_node[node as usize];
            let is_unlisted = node == 0 && self.begin.id.is_none();
            let links = match is_unlisted {
                true => {
                    batch.clear();
                    source.around(self.begin.text, batch, watch)?;
                    &batch[..]
                }
                false => source.links(word, batch, watch)?,
            };
            self.copy(links, is_in_next_layer, |graph| &mut graph.steps.items, watch)?;
            if has_groups && !is_unlisted {
                for &group in source.groups_of(word) {
                    self.step_to_fan(group, is_in_next_layer, first_fan, watch)?;
                }
            }
            self.graph.steps.close()?;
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
        for words in words.chunks(STRIDE / 8) {
            watch.spend(8 * words.len())?;
            for &word in words.iter().filter(|&&word| is_in_next_layer(word)) {
                let node = &mut node_of_word[word as usize];
                if word_of_node.get(*node as usize) != Some(&word) {
                    *node = self.graph.add_node(|text| self.words.spell(word, text));
                    word_of_node.push(word);
                }
                list(self.graph).push(*node);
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
