//! What a search for the cheapest ladder knows of each word.

use super::source::Source;
use crate::dictionary::{WordId, Words};
use crate::search::{End, Side};
use crate::util::watch::{Watch, Watched};

/// A word's id, or one past the ids for each end, in the order of [`Side`].
pub(super) type Vertex = u32;

/// Costs are kept XORed with this, so that fresh memory holds infinity.
const INFINITY: u64 = f64::INFINITY.to_bits();

/// The memory that searches reuse. Each pair is by [`Side`].
#[derive(Debug, Default)]
pub(super) struct Costs {
    words: usize,
    /// The least cost so far to that side's end.
    costs: Vec<[u64; 2]>,
    /// The vertex that is one step nearer that side's end, and then its own place in `reached`.
    trails: Vec<[u32; 3]>,
    /// Those that have a cost, in the order in which they got one.
    reached: Vec<Vertex>,
    /// Where each word is in `text`, if it is among the `spelled`. They last as long as the
    /// searches keep to one graph of an index, which has this `serial`.
    spans: Vec<[usize; 2]>,
    text: String,
    spelled: Vec<WordId>,
    serial: Option<u64>,
}

impl Costs {
    pub fn start(
        &mut self,
        source: Source,
        ends: [End; 2],
        avoid: &[WordId],
        watch: &mut Watch,
    ) -> Watched {
        while let Some(vertex) = self.reached.pop() {
            self.costs[vertex as usize] = [0; 2];
            watch.spend(1)?;
        }
        let serial = source.section.map(|section| section.serial);
        if serial.is_none() || serial != self.serial {
            self.serial = None;
            while let Some(word) = self.spelled.pop() {
                self.spans[word as usize] = [0; 2];
                watch.spend(1)?;
            }
            self.text.clear();
            self.serial = serial;
        }
        self.words = source.neighbors.words().count();
        if self.costs.len() < self.words + 2 {
            self.costs = vec![[0; 2]; self.words + 2];
            self.trails = vec![[0; 3]; self.words + 2];
            self.spans = vec![[0; 2]; self.words];
        }
        // A path enters a word only to lower its cost. These start at 0, so none enters them.
        let own = [Side::Begin, Side::End].map(|side| self.end(side));
        for &vertex in own.iter().chain(ends.iter().flat_map(|end| &end.id)).chain(avoid) {
            watch.spend(4)?;
            self.reached.push(vertex);
            self.costs[vertex as usize] = [INFINITY; 2];
        }
        Ok(())
    }

    pub fn end(&self, side: Side) -> Vertex {
        self.words as Vertex + side as Vertex
    }

    #[inline(always)]
    pub fn cost(&self, vertex: Vertex, side: Side) -> f64 {
        f64::from_bits(self.costs[vertex as usize][side as usize] ^ INFINITY)
    }

    /// Notes a cheaper way to `word`, and returns how many were reached before it first was.
    #[inline(always)]
    pub fn lower(&mut self, word: WordId, side: Side, cost: f64, via: Vertex) -> u32 {
        let (costs, trail) = (&mut self.costs[word as usize], &mut self.trails[word as usize]);
        let is_new = costs[0] | costs[1] == 0;
        let turn = self.reached.len();
        trail[2] = std::hint::select_unpredictable(is_new, turn as u32, trail[2]);
        self.reached.push(word);
        self.reached.truncate(turn + usize::from(is_new));
        costs[side as usize] = cost.to_bits() ^ INFINITY;
        trail[side as usize] = via;
        trail[2]
    }

    /// From `vertex` to that side's end, which is left out.
    pub fn trace(&self, vertex: Vertex, side: Side) -> impl Iterator<Item = WordId> {
        let onward = move |&at: &Vertex| Some(self.trails[at as usize][side as usize]);
        std::iter::successors(Some(vertex), onward).take_while(|&at| (at as usize) < self.words)
    }

    #[inline(always)]
    pub fn is_spelled(&self, word: WordId) -> bool {
        self.spans[word as usize][1] != 0
    }

    pub fn spell(&mut self, word: WordId, words: &dyn Words) {
        let start = self.text.len();
        words.spell(word, &mut self.text);
        self.spelled.push(word);
        self.spans[word as usize] = [start, self.text.len()];
    }

    /// The word must have been spelled.
    #[inline(always)]
    pub fn text(&self, word: WordId) -> &str {
        let [start, end] = self.spans[word as usize];
        &self.text[start..end]
    }
}
