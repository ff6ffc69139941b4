//! From the parent map to the graph of shortest ladders.
//!
//! Every word that the end's side reached has a parent, so a walk from the meeting to the end never
//! gets stuck. A walk out from the beginning would: most of that side's words lead nowhere. So the
//! first pass goes back from the meeting and keeps the words that lead to it, and the second walks
//! from the beginning through the kept words and on to the end, copying what it passes.

use super::bfs::{Bfs, Scratch};
use super::by_lists::{CHUNK, gather};
use super::copier::Copier;
use super::ends::Side;
use super::marks::{self, KEPT, Wanted};
use crate::ladders::Graph;
use crate::util::watch::{STRIDE, Watched};

impl Bfs<'_, '_> {
    /// Fills `graph`, which must be clear, after `side` has met the other.
    pub fn backtrack(&mut self, side: Side, graph: &mut Graph) -> Watched {
        // The meeting words belong to the side that was reached.
        let meeting_depth = self.frontier(Side::Begin).depth() + usize::from(side == Side::Begin);
        if let Some(tiles) = self.tiles {
            self.keep_by_tiles(tiles, meeting_depth)?;
            return self.copy_by_levels(side, meeting_depth, graph);
        }
        self.keep_parents(meeting_depth)?;
        self.copy_by_marks(graph)
    }

    fn copy_by_levels(&mut self, side: Side, meeting_depth: usize, graph: &mut Graph) -> Watched {
        let last = self.length() - 1;
        let Scratch { parents, batch, placement, .. } = &mut *self.scratch;
        let mut copier = Copier::start(self.source, self.ends[0], placement, graph);
        for layer in 1..last {
            let is_begins = layer < meeting_depth || layer == meeting_depth && side == Side::Begin;
            let (side, depth) =
                if is_begins { (Side::Begin, layer) } else { (Side::End, last - layer) };
            parents.bitmaps.with_level(side, depth, self.watch, |level, watch| {
                copier.add_layer(|word| level.has(word), batch, watch)
            })?;
        }
        copier.finish(self.watch)?;
        graph.finish(self.ends[1].text, self.watch)
    }

    fn keep_parents(&mut self, meeting_depth: usize) -> Watched {
        let Scratch { parents, batch, trail, .. } = &mut *self.scratch;
        let mut level = 0..trail.len();
        for depth in (1..meeting_depth).rev() {
            for start in level.clone().step_by(CHUNK) {
                batch.clear();
                let words = &trail[start..level.end.min(start + CHUNK)];
                gather(self.source, words, KEPT, parents, batch, self.watch)?;
                for words in batch.chunks(STRIDE) {
                    self.watch.spend(words.len())?;
                    parents.keep(words, marks::level(Side::Begin, depth), trail);
                }
            }
            level = level.end..trail.len();
        }
        Ok(())
    }

    fn copy_by_marks(&mut self, graph: &mut Graph) -> Watched {
        let length = self.length();
        let begin_depth = self.frontier(Side::Begin).depth();
        let Scratch { parents, batch, placement, .. } = &mut *self.scratch;
        let mut copier = Copier::start(self.source, self.ends[0], placement, graph);
        for layer in 1..length - 1 {
            // Every word of the end's side leads to the end, so there none needs to have been kept.
            let wanted = if layer <= begin_depth {
                Wanted::kept(marks::level(Side::Begin, layer))
            } else {
                Wanted::kept_or_not(marks::level(Side::End, length - 1 - layer))
            };
            copier.add_layer(|word| wanted.accepts(parents.get(word)), batch, self.watch)?;
        }
        copier.finish(self.watch)?;
        graph.finish(self.ends[1].text, self.watch)
    }
}
