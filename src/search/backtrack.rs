//! From the parent map to the graph of shortest ladders.
//!
//! Every word that the end's side reached has a parent, so a walk from the meeting to the end never
//! gets stuck. A walk out from the beginning would: most of that side's words lead nowhere. So the
//! first pass goes back from the meeting and keeps the words that lead to it, and the second walks
//! from the beginning through the kept words and on to the end, copying what it passes.
//! `ladders/emit.rs` lists the ladders of that graph into an arena.

use super::bfs::Bfs;
use super::copier::Copier;
use super::ends::Side;
use super::parents::State;
use crate::ladders::Graph;
use crate::util::watch::Watched;

impl Bfs<'_, '_> {
    /// Fills `graph`, which must be clear, after `side` has met the other.
    pub fn backtrack(&mut self, side: Side, graph: &mut Graph) -> Watched {
        let kept_depth = self.parents.keep_parents(&mut self.state, side)?;
        let last = self.length() - 1;
        let State { source, ends: [begin, end], placement, batch, watch, .. } = &mut self.state;
        let mut copier = Copier::start(*source, *begin, placement, graph);
        for layer in 1..last {
            let level =
                if layer <= kept_depth { (Side::Begin, layer) } else { (Side::End, last - layer) };
            self.parents.copy_level(level, &mut copier, batch, watch)?;
        }
        copier.finish(watch)?;
        graph.finish(end.text, watch)
    }
}
