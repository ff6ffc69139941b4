//! From the parent map to the graph of shortest ladders.
//!
//! Every word that the end's side reached has a parent, so a walk from the meeting to the end never
//! gets stuck. A walk out from the beginning would: most of that side's words lead nowhere. So the
//! first pass goes back from the meeting and keeps the words that lead to it, and the second walks
//! from the beginning through the kept words and on to the end, copying what it passes.

use super::bfs::{Bfs, CHUNK, Scratch, gather};
use super::parents::{self, KEPT, Mark, PLACED, ParentMap, Side};
use crate::dictionary::{Rows, WordId};
use crate::ladders::{FAN, Graph, Node};
use crate::neighbors::GroupId;
use crate::watch::{STRIDE, Watch, Watched};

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
        let (source, [begin, end]) = (self.source, self.ends);
        let has_groups = source.group_count() > 0;
        let Scratch { parents, batch, trail, notes, .. } = &mut *self.scratch;
        graph.add_node(|text| text.push_str(begin.text));
        trail.clear();
        trail.push(begin.id.unwrap_or(0));
        let mut copier = Copier {
            rows: source.rows(),
            parents,
            notes,
            words: trail,
            graph,
            wanted: 0,
            ignored: 0,
        };

        for layer in 1..length - 1 {
            (copier.wanted, copier.ignored) = match layer <= begin_depth {
                true => (parents::level(Side::Begin, layer) | KEPT, PLACED),
                false => (parents::level(Side::End, length - 1 - layer), PLACED | KEPT),
            };
            let first_fan = copier.graph.fans.len() as u32;
            for node in copier.graph.start_layer() {
                if node == 0 && begin.id.is_none() {
                    batch.clear();
                    source.around(begin.text, batch, self.watch)?;
                    copier.copy(batch, |graph| &mut graph.steps.items, self.watch)?;
                } else {
                    let word = copier.words[node as usize];
                    let links = source.links(word, batch, self.watch)?;
                    copier.copy(links, |graph| &mut graph.steps.items, self.watch)?;
                    for &group in if has_groups { source.groups_of(word) } else { &[] } {
                        copier.step_to_fan(group, source.members(group), first_fan, self.watch)?;
                    }
                }
                copier.graph.steps.close()?;
            }
        }
        graph.finish(end.text, self.watch)
    }
}

/// Copies the next layer's words into the graph.
struct Copier<'a> {
    rows: &'a Rows,
    parents: &'a mut ParentMap,
    /// The node of each placed word, and the fan of each placed group.
    notes: &'a mut [u32],
    /// The word of each node.
    words: &'a mut Vec<WordId>,
    graph: &'a mut Graph,
    /// The mark of the next layer's words, but for the `ignored` bits.
    wanted: Mark,
    ignored: Mark,
}

impl Copier<'_> {
    /// Appends to `list` the node of each of `words` that is in the next layer.
    #[inline]
    fn copy(
        &mut self,
        words: &[WordId],
        list: impl Fn(&mut Graph) -> &mut Vec<Node>,
        watch: &mut Watch,
    ) -> Watched {
        for words in words.chunks(STRIDE / 8) {
            watch.spend(8 * words.len())?;
            for &word in words {
                let mark = self.parents.get(word);
                if mark & !self.ignored != self.wanted {
                    continue;
                }
                if mark & PLACED == 0 {
                    self.parents.set(word, mark | PLACED);
                    self.notes[word as usize] =
                        self.graph.add_node(|text| self.rows.spell(word, text));
                    self.words.push(word);
                }
                list(self.graph).push(self.notes[word as usize]);
            }
        }
        Ok(())
    }

    /// A group's members are all one step apart, so they lie in at most two layers. The first word
    /// to come to the group makes a fan of those in the second, which the rest of its layer shares.
    fn step_to_fan(
        &mut self,
        group: GroupId,
        members: &[WordId],
        first_fan: u32,
        watch: &mut Watch,
    ) -> Watched {
        watch.spend(2)?;
        let note = self.rows.len() + group as usize;
        if self.parents.open(group, PLACED) {
            self.notes[note] = self.graph.fans.len() as u32;
            self.copy(members, |graph| &mut graph.fans.items, watch)?;
            self.graph.fans.close()?;
        }
        let fan = self.notes[note];
        if fan >= first_fan && !self.graph.fans.get(fan).is_empty() {
            self.graph.steps.items.push(fan | FAN);
        }
        Ok(())
    }
}
