//! The ladder of least cost, of any length: Dijkstra's search from both ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use hashbrown::HashSet;

use super::lexicon::Kind;
use super::ranking::familiarity;
use super::source::{Job, Source, with_source};
use super::{Lexicon, Query, Searcher};
use crate::dictionary::{WordId, letters_in};
use crate::error::{Error, ErrorKind, Result};
use crate::neighbors::GroupId;
use crate::search::End;
use crate::util::id_buffer::IdBuffer;
use crate::util::text::quote;
use crate::util::watch::{Watch, Watched};

/// A ladder of least cost. From [`Searcher::cheapest`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cheapest {
    /// Its words, both ends included.
    pub ladder: Vec<String>,
    /// The sum of its steps' costs.
    pub cost: f64,
}

impl Searcher {
    /// A ladder of any length whose steps cost least, if there is one. `cost` gives that of the step
    /// from its first word to its second, and infinity forbids the step. Ties may go to any ladder,
    /// but to the same one each time.
    ///
    /// Only some steps are priced: those near the two ends, at most twice each.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// // Knuth's cost: how far the letter moves in the alphabet.
    /// let moved = |a: &str, b: &str| a.bytes().zip(b.bytes()).map(|(a, b)| f64::from(a.abs_diff(b))).sum();
    /// let words = Dictionary::new(["az", "zz", "zb", "ac", "cc", "cd", "dd", "db"])?;
    /// let found = Searcher::new().cheapest(&words, &Query::new("aa", "bb"), moved)?.unwrap();
    /// assert_eq!((found.ladder.join(" "), found.cost), ("aa ac cc cd dd db bb".into(), 10.0));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidCost`] if a cost is negative or NaN, [`ErrorKind::InvalidOption`] if the
    /// query has a [`max_length`](Query::max_length), or as [`length`](Self::length).
    pub fn cheapest(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        mut cost: impl FnMut(&str, &str) -> f64,
    ) -> Result<Option<Cheapest>> {
        self.least_cost(words, query, false, |from, to| Ok(cost(from, to)))
    }

    /// As [`cheapest`](Self::cheapest), where a word costs more the rarer it is: each after the
    /// first costs 1 + log2((1 + greatest) / (1 + its number)). The greatest number is that of any
    /// word that a ladder could use, and a missing or negative number is 0.
    ///
    /// # Errors
    /// As [`cheapest`](Self::cheapest).
    pub fn cheapest_by_rarity(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
    ) -> Result<Option<Cheapest>> {
        let letters = letters_in(query.begin);
        let shelves = match words.kind() {
            Kind::Dictionary(dictionary) => dictionary.graph(letters),
            Kind::Index(index) => index
                .section_for_query(letters, query.stop)?
                .map_or(&[][..], |section| section.words.shelves()),
        };
        let numbers = shelves.iter().map(|shelf| shelf.greatest_number());
        let greatest = numbers.fold(0.0, f64::max).min(f64::MAX);
        self.least_cost(words, query, true, |_, to| {
            Ok(1.0
                + ((1.0 + greatest) / (1.0 + familiarity(words, to, query.stop)?.min(greatest)))
                    .log2())
        })
    }

    fn least_cost(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        is_by_word: bool,
        mut cost: impl FnMut(&str, &str) -> Result<f64>,
    ) -> Result<Option<Cheapest>> {
        if query.max_length != usize::MAX {
            let message = "a cheapest ladder may have any length, so it takes no maximum";
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Job::Once, &mut watch, |source, watch| {
            self.least_cost_in(source, query, is_by_word, &mut cost, watch)
        })?
    }

    /// `is_by_word` promises that a step's cost depends on its second word alone.
    pub(super) fn least_cost_in(
        &mut self,
        source: Source,
        query: &Query,
        is_by_word: bool,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Watched<Result<Option<Cheapest>>> {
        // This settles the rules about the ends, and is far quicker to find that there is no way.
        let ends = match self.measure(source, query, watch)? {
            0 => return Ok(Ok(None)),
            1 => return Ok(Ok(Some(Cheapest { ladder: vec![query.end.to_owned()], cost: 0.0 }))),
            _ => source.ends(query),
        };
        let avoid = self.avoided.ids(source, query, watch)?;
        self.spots.start(source, ends, avoid, watch)?;
        let (spots, batch) = (&mut self.spots, &mut self.scratch.batch);
        let opened = (is_by_word && source.neighbors.group_count() > 0).then(HashSet::new);
        let search = Dijkstra { source, ends, spots, batch, opened, best: (f64::INFINITY, 0) };
        Ok(search.run(cost, watch))
    }
}

#[inline(always)]
fn priced(cost: &mut impl FnMut(&str, &str) -> Result<f64>, from: &str, to: &str) -> Result<f64> {
    match cost(from, to)? {
        // Adding 0 makes -0 into 0, whose bits sort as its value does.
        cost if cost >= 0.0 => Ok(cost + 0.0),
        cost => Err(invalid_cost(from, to, cost)),
    }
}

#[cold]
fn invalid_cost(from: &str, to: &str, cost: f64) -> Error {
    let (from, to) = (quote(from), quote(to));
    let message = format!("the step from {from} to {to} costs {cost}; a cost must be 0 or more");
    Error::new(ErrorKind::InvalidCost, message)
}

/// A word that the search has seen. Each pair has the beginning's side first.
#[derive(Debug)]
struct Spot {
    word: WordId,
    text: Range<usize>,
    costs: [f64; 2],
    /// The spot that is one step nearer that side's end.
    via: [u32; 2],
}

/// The memory that searches reuse. The two ends are the first two spots.
#[derive(Debug, Default)]
pub(super) struct Spots {
    all: Vec<Spot>,
    /// An entry counts only if its spot points back, so none is ever cleared.
    of_word: Vec<u32>,
    text: String,
    /// A cost's bits, and then its spot, so that ties go to the word that was seen first.
    queues: [BinaryHeap<Reverse<u128>>; 2],
}

impl Spots {
    fn start(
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
            let spot = self.add(id.unwrap_or(WordId::MAX), |all| all.push_str(text));
            // Nothing improves on that, so no ladder passes through them.
            self.all[spot].costs = [0.0; 2];
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, word: WordId, spell: impl FnOnce(&mut String)) -> usize {
        let (spot, start) = (self.all.len(), self.text.len());
        spell(&mut self.text);
        let (text, costs) = (start..self.text.len(), [f64::INFINITY; 2]);
        self.all.push(Spot { word, text, costs, via: [0, 1] });
        self.of_word.get_mut(word as usize).into_iter().for_each(|place| *place = spot as u32);
        spot
    }

    #[inline]
    fn text(&self, spot: usize) -> &str {
        &self.text[self.all[spot].text.clone()]
    }

    /// The least cost in a side's queue, and its spot.
    fn nearest(&self, side: usize) -> Option<(f64, usize)> {
        let &Reverse(entry) = self.queues[side].peek()?;
        Some((f64::from_bits((entry >> 64) as u64), entry as usize))
    }

    /// The words from `spot` to that side's end.
    fn trace(&self, spot: usize, side: usize) -> impl Iterator<Item = String> {
        let onward = move |&at: &usize| (at != side).then(|| self.all[at].via[side] as usize);
        std::iter::successors(Some(spot), onward).map(|at| self.text(at).to_owned())
    }
}

struct Dijkstra<'a> {
    source: Source<'a>,
    ends: [End<'a>; 2],
    spots: &'a mut Spots,
    batch: &'a mut IdBuffer,
    /// Where a step costs what its second word does, the first word to come to a group is the
    /// cheapest way into all of it. So only the beginning's side grows, and opens each group once.
    opened: Option<HashSet<GroupId>>,
    /// The cheapest ladder so far: its cost, and the spot at which its halves meet.
    best: (f64, usize),
}

impl Dijkstra<'_> {
    fn run(
        mut self,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Result<Option<Cheapest>> {
        let [begin, end] = self.ends.map(|end| end.text);
        if self.source.steps.allows(begin, end) {
            self.best.0 = priced(cost, begin, end)?;
        }
        // Both ends go first, so nothing ever needs to find one among its neighbours.
        self.expand(1, 1, 0.0, cost, watch)?;
        self.expand(0, 0, 0.0, cost, watch)?;
        let is_one_sided = self.opened.is_some();
        while let [Some(forward), Some(backward)] = [0, 1].map(|side| self.spots.nearest(side))
            && forward.0 + backward.0 < self.best.0
        {
            let [ahead, behind] = self.spots.queues.each_ref().map(BinaryHeap::len);
            let side = usize::from(!is_one_sided && behind < ahead);
            let (so_far, spot) = [forward, backward][side];
            self.spots.queues[side].pop();
            if so_far == self.spots.all[spot].costs[side] {
                self.expand(spot, side, so_far, cost, watch)?;
            }
        }
        let (cost, meeting) = self.best;
        if !cost.is_finite() {
            return Ok(None);
        }
        let mut ladder = Vec::new();
        for word in self.spots.trace(meeting, 0) {
            watch.spend(32)?;
            ladder.push(word);
        }
        let half = ladder.len();
        watch.in_runs(half / 2, |run| run.for_each(|at| ladder.swap(at, half - 1 - at)))?;
        for word in self.spots.trace(meeting, 1).skip(1) {
            watch.spend(32)?;
            ladder.push(word);
        }
        Ok(Some(Cheapest { ladder, cost }))
    }

    fn expand(
        &mut self,
        spot: usize,
        side: usize,
        so_far: f64,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Result<()> {
        let Self { source: Source { neighbors, .. }, spots, batch, opened, best, .. } = self;
        let word = spots.all[spot].word;
        let (links, groups) = if word == WordId::MAX {
            batch.clear();
            neighbors.around(spots.text(spot), batch, watch)?;
            (&batch[..], &[][..])
        } else {
            (neighbors.links(word, batch, watch)?, neighbors.groups_of(word))
        };
        // No word that the other side has yet to settle is nearer to its end than this.
        let beyond = spots.nearest(1 - side).map_or(0.0, |(cost, _)| cost);
        let is_new = |&&group: &&GroupId| {
            side == 1 || opened.as_mut().is_none_or(|opened| opened.insert(group))
        };
        for others in [links]
            .into_iter()
            .chain(groups.iter().filter(is_new).map(|&group| neighbors.members(group)))
        {
            for &other in others {
                watch.spend(16)?;
                let mut next = spots.of_word[other as usize] as usize;
                match spots.all.get(next).filter(|known| known.word == other) {
                    Some(known) if known.costs[side] <= so_far => continue,
                    Some(_) => {}
                    None => next = spots.add(other, |text| neighbors.words().spell(other, text)),
                }
                let (from, to) = if side == 0 { (spot, next) } else { (next, spot) };
                let total = so_far + priced(cost, spots.text(from), spots.text(to))?;
                let Spot { costs, via, .. } = &mut spots.all[next];
                if total < costs[side] {
                    (costs[side], via[side]) = (total, spot as u32);
                    if costs[0] + costs[1] < best.0 {
                        *best = (costs[0] + costs[1], next);
                    }
                    if total + beyond < best.0 {
                        spots.queues[side]
                            .push(Reverse(u128::from(total.to_bits()) << 64 | next as u128));
                    }
                }
            }
        }
        Ok(())
    }
}
