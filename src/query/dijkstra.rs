//! Dijkstra's search from both ends, for the ladder of least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use hashbrown::HashSet;

use super::Cheapest;
use super::source::Source;
use crate::dictionary::WordId;
use crate::error::{Error, ErrorKind, Result};
use crate::neighbors::GroupId;
use crate::search::{End, Side};
use crate::util::id_buffer::IdBuffer;
use crate::util::text::quote;
use crate::util::watch::{Watch, Watched};

/// Stands for the id of an end that is not listed.
const UNLISTED: WordId = WordId::MAX;

/// What a step's cost depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Priced {
    ByStep,
    /// Its second word alone.
    ByWord,
}

/// A word that the search has seen. Each pair is by [`Side`].
#[derive(Debug)]
struct Spot {
    word: WordId,
    text: Range<usize>,
    costs: [f64; 2],
    /// The spot that is one step nearer that side's end.
    via: [u32; 2],
}

/// A spot in a queue. It sorts by cost, and ties go to the word that was seen first.
///
/// The bits of a cost that is not negative sort as its value does, so one comparison does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Queued(u128);

impl Queued {
    fn new(cost: f64, spot: usize) -> Self {
        Self(u128::from(cost.to_bits()) << 64 | spot as u128)
    }

    fn cost(self) -> f64 {
        f64::from_bits((self.0 >> 64) as u64)
    }

    fn spot(self) -> usize {
        self.0 as usize
    }
}

/// The memory that searches reuse. The two ends are the first two spots, in the order of [`Side`].
#[derive(Debug, Default)]
pub(super) struct Spots {
    all: Vec<Spot>,
    /// An entry counts only if its spot points back, so none is ever cleared.
    of_word: Vec<u32>,
    text: String,
    queues: [BinaryHeap<Reverse<Queued>>; 2],
}

impl Spots {
    pub fn start(
        &mut self,
        source: Source,
        ends: [End; 2],
        avoid: &[WordId],
        watch: &mut Watch,
    ) -> Watched {
        let words = source.neighbors.words().count();
        if self.of_word.len() < words {
            self.of_word = vec![0; words];
        }
        self.all.clear();
        self.text.clear();
        self.queues.iter_mut().for_each(BinaryHeap::clear);
        let avoided = avoid.iter().map(|&id| End { text: "", id: Some(id) });
        for End { text, id } in ends.into_iter().chain(avoided) {
            watch.spend(8)?;
            let spot = self.add(id.unwrap_or(UNLISTED), |all| all.push_str(text));
            // A path enters a word only to lower its cost. These start at 0, so none enters them.
            self.all[spot].costs = [0.0; 2];
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, word: WordId, spell: impl FnOnce(&mut String)) -> usize {
        let spot = self.all.len();
        let start = self.text.len();
        spell(&mut self.text);
        self.all.push(Spot {
            word,
            text: start..self.text.len(),
            costs: [f64::INFINITY; 2],
            via: [Side::Begin as u32, Side::End as u32],
        });
        if let Some(place) = self.of_word.get_mut(word as usize) {
            *place = spot as u32;
        }
        spot
    }

    #[inline]
    fn text(&self, spot: usize) -> &str {
        &self.text[self.all[spot].text.clone()]
    }

    fn nearest(&self, side: Side) -> Option<Queued> {
        self.queues[side as usize].peek().map(|&Reverse(queued)| queued)
    }

    /// The words from `spot` to that side's end.
    fn trace(&self, spot: usize, side: Side) -> impl Iterator<Item = String> {
        let end = side as usize;
        let onward =
            move |&at: &usize| (at != end).then(|| self.all[at].via[side as usize] as usize);
        std::iter::successors(Some(spot), onward).map(|at| self.text(at).to_owned())
    }
}

/// A whole ladder, by the spot at which its halves meet.
struct Meeting {
    cost: f64,
    spot: usize,
}

pub(super) struct Dijkstra<'a> {
    source: Source<'a>,
    ends: [End<'a>; 2],
    spots: &'a mut Spots,
    batch: &'a mut IdBuffer,
    /// Where a step costs what its second word does, the first word to come to a group is the
    /// cheapest way into all of it. So only the beginning's side grows, and opens each group once.
    opened: Option<HashSet<GroupId>>,
    best: Meeting,
}

impl<'a> Dijkstra<'a> {
    /// `spots` must have been [started](Spots::start).
    pub fn new(
        source: Source<'a>,
        ends: [End<'a>; 2],
        priced: Priced,
        spots: &'a mut Spots,
        batch: &'a mut IdBuffer,
    ) -> Self {
        let opens_groups_once = priced == Priced::ByWord && source.neighbors.group_count() > 0;
        let opened = opens_groups_once.then(HashSet::new);
        let best = Meeting { cost: f64::INFINITY, spot: Side::Begin as usize };
        Self { source, ends, spots, batch, opened, best }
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
            self.expand(Queued::new(0.0, side as usize), side, cost, watch)?;
        }
        while let Some(forward) = self.spots.nearest(Side::Begin)
            && let Some(backward) = self.spots.nearest(Side::End)
            && forward.cost() + backward.cost() < self.best.cost
        {
            let side = self.side_to_grow();
            let next = if side == Side::Begin { forward } else { backward };
            self.spots.queues[side as usize].pop();
            let is_stale = next.cost() != self.spots.all[next.spot()].costs[side as usize];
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
        let [ahead, behind] = self.spots.queues.each_ref().map(BinaryHeap::len);
        if self.opened.is_none() && behind < ahead { Side::End } else { Side::Begin }
    }

    fn spell_best(&self, watch: &mut Watch) -> Watched<Vec<String>> {
        let mut ladder = Vec::new();
        for word in self.spots.trace(self.best.spot, Side::Begin) {
            watch.spend(32)?;
            ladder.push(word);
        }
        let half = ladder.len();
        watch.in_runs(half / 2, |run| run.for_each(|at| ladder.swap(at, half - 1 - at)))?;
        for word in self.spots.trace(self.best.spot, Side::End).skip(1) {
            watch.spend(32)?;
            ladder.push(word);
        }
        Ok(ladder)
    }

    fn expand(
        &mut self,
        from: Queued,
        side: Side,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Result<()> {
        let Self { source: Source { neighbors, .. }, spots, batch, opened, best, .. } = self;
        let spot = from.spot();
        let so_far = from.cost();
        let word = spots.all[spot].word;
        let (links, groups) = if word == UNLISTED {
            batch.clear();
            neighbors.around(spots.text(spot), batch, watch)?;
            (&batch[..], &[][..])
        } else {
            (neighbors.links(word, batch, watch)?, neighbors.groups_of(word))
        };
        // No word that the other side has yet to settle is nearer to its end than this.
        let beyond = spots.nearest(side.other()).map_or(0.0, Queued::cost);
        let is_new = |&&group: &&GroupId| {
            side == Side::End || opened.as_mut().is_none_or(|opened| opened.insert(group))
        };
        let members = groups.iter().filter(is_new).map(|&group| neighbors.members(group));
        for others in std::iter::once(links).chain(members) {
            for &other in others {
                watch.spend(16)?;
                let mut next = spots.of_word[other as usize] as usize;
                match spots.all.get(next).filter(|known| known.word == other) {
                    Some(known) if known.costs[side as usize] <= so_far => continue,
                    Some(_) => {}
                    None => next = spots.add(other, |text| neighbors.words().spell(other, text)),
                }
                let [first, second] = if side == Side::Begin { [spot, next] } else { [next, spot] };
                let total = so_far + price(cost, spots.text(first), spots.text(second))?;
                let Spot { costs, via, .. } = &mut spots.all[next];
                if total >= costs[side as usize] {
                    continue;
                }
                costs[side as usize] = total;
                via[side as usize] = spot as u32;
                let whole = total + costs[side.other() as usize];
                if whole < best.cost {
                    *best = Meeting { cost: whole, spot: next };
                }
                if total + beyond < best.cost {
                    spots.queues[side as usize].push(Reverse(Queued::new(total, next)));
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
