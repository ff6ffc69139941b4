//! Dijkstra's search from both ends, for the ladder of least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashSet;

use super::Cheapest;
use super::costs::{Costs, Vertex};
use super::source::Source;
use crate::error::{Error, ErrorKind, Result};
use crate::neighbors::GroupId;
use crate::search::{End, Side};
use crate::util::bits::set_bits;
use crate::util::id_buffer::IdBuffer;
use crate::util::text::quote;
use crate::util::watch::{Watch, Watched};

/// Links that are priced together.
const RUN: usize = 32;

/// What a step's cost depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Priced {
    ByStep,
    /// Its second word alone.
    ByWord,
}

/// A vertex in a queue. It sorts by cost, and ties go to the word that was reached first.
///
/// The bits of a cost that is not negative sort as its value does, so one comparison does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Queued(u128);

impl Queued {
    fn new(cost: f64, turn: u32, vertex: Vertex) -> Self {
        Self(u128::from(cost.to_bits()) << 64 | u128::from(turn) << 32 | u128::from(vertex))
    }

    fn cost(self) -> f64 {
        f64::from_bits((self.0 >> 64) as u64)
    }

    fn vertex(self) -> Vertex {
        self.0 as Vertex
    }
}

/// The memory that searches reuse.
#[derive(Debug, Default)]
pub(super) struct Memory {
    pub costs: Costs,
    /// By [`Side`].
    queues: [BinaryHeap<Reverse<Queued>>; 2],
}

impl Memory {
    fn nearest(&self, side: Side) -> Option<Queued> {
        self.queues[side as usize].peek().map(|&Reverse(queued)| queued)
    }
}

/// A whole ladder, by the vertex at which its halves meet.
struct Meeting {
    cost: f64,
    vertex: Vertex,
}

pub(super) struct Dijkstra<'a> {
    source: Source<'a>,
    ends: [End<'a>; 2],
    memory: &'a mut Memory,
    batch: &'a mut IdBuffer,
    /// Where a step costs what its second word does, the first word to come to a group is the
    /// cheapest way into all of it. So only the beginning's side grows, and opens each group once.
    opened: Option<HashSet<GroupId>>,
    best: Meeting,
}

impl<'a> Dijkstra<'a> {
    /// The costs must have been [started](Costs::start).
    pub fn new(
        source: Source<'a>,
        ends: [End<'a>; 2],
        priced: Priced,
        memory: &'a mut Memory,
        batch: &'a mut IdBuffer,
    ) -> Self {
        let opens_groups_once = priced == Priced::ByWord && source.neighbors.group_count() > 0;
        let opened = opens_groups_once.then(HashSet::new);
        let best = Meeting { cost: f64::INFINITY, vertex: memory.costs.end(Side::Begin) };
        memory.queues.iter_mut().for_each(BinaryHeap::clear);
        Self { source, ends, memory, batch, opened, best }
    }

    pub fn run(
        mut self,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Result<Option<Cheapest>> {
        let [begin, end] = self.ends.map(|end| end.text);
        if self.source.steps.allows(begin, end) {
            self.best.cost = price(cost, begin, end)?;
        }
        // Both ends go first, so nothing ever needs to find one among its neighbours.
        for side in [Side::End, Side::Begin] {
            self.expand(Queued::new(0.0, 0, self.memory.costs.end(side)), side, cost, watch)?;
        }
        while let Some(forward) = self.memory.nearest(Side::Begin)
            && let Some(backward) = self.memory.nearest(Side::End)
            && forward.cost() + backward.cost() < self.best.cost
        {
            let side = self.side_to_grow();
            let next = if side == Side::Begin { forward } else { backward };
            self.memory.queues[side as usize].pop();
            let is_stale = next.cost() != self.memory.costs.cost(next.vertex(), side);
            if !is_stale {
                self.expand(next, side, cost, watch)?;
            }
        }
        if !self.best.cost.is_finite() {
            return Ok(None);
        }
        Ok(Some(Cheapest { ladder: self.spell_best(watch)?, cost: self.best.cost }))
    }

    fn side_to_grow(&self) -> Side {
        let [ahead, behind] = self.memory.queues.each_ref().map(BinaryHeap::len);
        if self.opened.is_none() && behind < ahead { Side::End } else { Side::Begin }
    }

    fn spell_best(&self, watch: &mut Watch) -> Watched<Vec<String>> {
        let costs = &self.memory.costs;
        let mut ladder = Vec::new();
        for word in costs.trace(self.best.vertex, Side::Begin) {
            watch.spend(32)?;
            ladder.push(costs.text(word).to_owned());
        }
        ladder.push(self.ends[0].text.to_owned());
        let half = ladder.len();
        watch.in_runs(half / 2, |run| run.for_each(|at| ladder.swap(at, half - 1 - at)))?;
        for word in costs.trace(self.best.vertex, Side::End).skip(1) {
            watch.spend(32)?;
            ladder.push(costs.text(word).to_owned());
        }
        ladder.push(self.ends[1].text.to_owned());
        Ok(ladder)
    }

    fn expand(
        &mut self,
        from: Queued,
        side: Side,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Result<()> {
        let Self { source: Source { neighbors, .. }, ends, memory, batch, opened, best } = self;
        // No word that the other side has yet to settle is nearer to its end than this.
        let beyond = memory.nearest(side.other()).map_or(0.0, Queued::cost);
        let Memory { costs, queues } = &mut **memory;
        let (vertex, so_far) = (from.vertex(), from.cost());
        let end = Some(ends[side as usize]).filter(|_| vertex == costs.end(side));
        let (links, groups) = match end.map_or(Some(vertex), |end| end.id) {
            Some(word) => (neighbors.links(word, batch, watch)?, neighbors.groups_of(word)),
            None => {
                batch.clear();
                neighbors.around(ends[side as usize].text, batch, watch)?;
                (&batch[..], &[][..])
            }
        };
        let is_new = |&&group: &&GroupId| {
            side == Side::End || opened.as_mut().is_none_or(|opened| opened.insert(group))
        };
        let members = groups.iter().filter(is_new).map(|&group| neighbors.members(group));
        let mut totals = [0.0; RUN];
        for others in std::iter::once(links).chain(members) {
            for others in others.chunks(RUN) {
                watch.spend(16 * others.len())?;
                // Whether a word is settled, or gets cheaper, is a coin toss. So each pass makes a mask.
                let mut open = 0;
                for &other in others.iter().rev() {
                    if !costs.is_spelled(other) {
                        costs.spell(other, neighbors.words());
                    }
                    open = open << 1 | u64::from(costs.cost(other, side) > so_far);
                }
                let text = end.map_or_else(|| costs.text(vertex), |end| end.text);
                let mut cheaper = 0;
                for at in set_bits(open) {
                    let other = costs.text(others[at]);
                    let [first, second] =
                        if side == Side::Begin { [text, other] } else { [other, text] };
                    totals[at] = so_far + price(cost, first, second)?;
                    cheaper |= u64::from(totals[at] < costs.cost(others[at], side)) << at;
                }
                for (other, total) in set_bits(cheaper).map(|at| (others[at], totals[at])) {
                    let turn = costs.lower(other, side, total, vertex);
                    let whole = total + costs.cost(other, side.other());
                    if whole < best.cost {
                        *best = Meeting { cost: whole, vertex: other };
                    }
                    if total + beyond < best.cost {
                        queues[side as usize].push(Reverse(Queued::new(total, turn, other)));
                    }
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn price(cost: &mut impl FnMut(&str, &str) -> Result<f64>, from: &str, to: &str) -> Result<f64> {
    match cost(from, to)? {
        // Adding 0 makes -0 into 0, whose bits sort as its value does.
        cost if cost >= 0.0 => Ok(cost + 0.0),
        cost => Err(invalid_cost(from, to, cost)),
    }
}

#[cold]
fn invalid_cost(from: &str, to: &str, cost: f64) -> Error {
    let step = format!("the step from {} to {}", quote(from), quote(to));
    Error::new(ErrorKind::InvalidCost, format!("{step} costs {cost}; a cost must be 0 or more"))
}
