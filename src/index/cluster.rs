//! Orders a component's words so that each word's neighbours lie in few blocks of ids.
//!
//! A word *touches* a block if it has a neighbour there, and then needs a tile for it. Each block is
//! filled greedily, with the word whose neighbours touch it most already.

use std::ops::Range;

use crate::dictionary::WordId;
use crate::neighbors::BLOCK;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// Better candidates than this count as equal.
const TOP_RANK: usize = 127;

/// What is known of a word while one block is filled.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// The block, from 1, that the score is for.
    scored_for: u16,
    /// The last block, from 1, that the word was found to touch.
    touches: u16,
    /// Its neighbours that touch the block.
    score: u8,
    is_placed: bool,
}

struct Clusters<'a> {
    links: &'a SparseRows,
    standings: Vec<Standing>,
    /// By rank. A word is added again each time that its score rises.
    candidates: Vec<Vec<WordId>>,
    best_rank: usize,
    block: u16,
}

/// A new order for `component`, which must have under 2^16 blocks.
pub(super) fn cluster(
    links: &SparseRows,
    component: Range<WordId>,
    watch: &mut Watch,
) -> Watched<Vec<WordId>> {
    let mut clusters = Clusters {
        links,
        standings: vec![Standing::default(); component.end as usize],
        candidates: vec![Vec::new(); TOP_RANK + 1],
        best_rank: 0,
        block: 0,
    };
    let mut order = Vec::with_capacity(component.len());
    let mut unvisited = component.clone();
    while order.len() < component.len() {
        let best = clusters.take_best();
        let is_free = |&word: &WordId| !clusters.standings[word as usize].is_placed;
        let Some(word) = best.or_else(|| unvisited.find(is_free)) else { break };
        if order.len().is_multiple_of(BLOCK) {
            watch.spend(256 * BLOCK)?;
            clusters.start_block();
        }
        clusters.place(word);
        order.push(word);
    }
    Ok(order)
}

impl Clusters<'_> {
    fn start_block(&mut self) {
        self.block += 1;
        self.candidates.iter_mut().for_each(Vec::clear);
        self.best_rank = 0;
    }

    fn take_best(&mut self) -> Option<WordId> {
        while self.best_rank > 0 {
            match self.candidates[self.best_rank].pop() {
                Some(word) if self.standings[word as usize].is_placed => {}
                Some(word) => return Some(word),
                None => self.best_rank -= 1,
            }
        }
        None
    }

    fn place(&mut self, word: WordId) {
        self.standings[word as usize].is_placed = true;
        for &neighbor in self.links.get(word) {
            let standing = &mut self.standings[neighbor as usize];
            if standing.touches == self.block {
                continue;
            }
            standing.touches = self.block;
            let others = self.links.get(neighbor);
            for &other in others {
                self.raise(other);
            }
        }
    }

    #[inline]
    fn raise(&mut self, word: WordId) {
        let standing = &mut self.standings[word as usize];
        if standing.is_placed {
            return;
        }
        let old = if standing.scored_for == self.block { standing.score } else { 0 };
        standing.scored_for = self.block;
        standing.score = old.saturating_add(1);
        let score = usize::from(standing.score);
        // Each neighbour that does not touch the block yet will need a tile for it.
        let rank = (TOP_RANK / 4 + 3 * score)
            .saturating_sub(self.links.get(word).len())
            .clamp(1, TOP_RANK);
        self.candidates[rank].push(word);
        self.best_rank = self.best_rank.max(rank);
    }
}
