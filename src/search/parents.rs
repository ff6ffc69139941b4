//! The parent map that both sides share.

use std::ops::Range;

use super::copier::{Copier, Placement};
use super::ends::{End, Side};
use super::frontier::Frontier;
use super::groups::OpenedGroups;
use crate::dictionary::WordId;
use crate::neighbors::{Neighbors, Tiles};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// Each reached word's side and depth. A word's parents are its neighbours one level nearer its
/// side's end, so they need not be stored: the few that lie on a ladder are found again later.
///
/// `by_lists.rs` has one form of it, and `by_tiles.rs` the other.
pub(crate) trait ParentMap {
    /// Forgets all words, and starts each side at its end.
    fn start(&mut self, state: &mut State) -> Watched;

    /// Keeps the search out of `words`.
    fn block(&mut self, words: &[WordId], watch: &mut Watch) -> Watched;

    /// Whether the end's side could still reach `word`, when it grows alone.
    fn is_open(&self, word: WordId) -> bool;

    /// Adds a level to `side` and returns false, or finds where it meets the other and returns true.
    fn expand(&mut self, state: &mut State, side: Side, goal: Goal, by: &Pruning) -> Watched<bool>;

    /// Adds a level to a side that grows alone, and lists it in the frontier.
    fn expand_alone(&mut self, state: &mut State, side: Side) -> Watched;

    /// Drops from the newest level of `side` the words that `sieve` refuses.
    fn prune(&mut self, state: &mut State, side: Side, sieve: Sieve) -> Watched;

    /// After `side` has met the other, narrows the beginning's levels to the words that lead to the
    /// meeting. Returns the depth of the last such level.
    fn keep_parents(&mut self, state: &mut State, side: Side) -> Watched<usize>;

    /// Has `copier` make its next layer from one level.
    fn copy_level(
        &mut self,
        level: (Side, usize),
        copier: &mut Copier<dyn Neighbors + '_>,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched;
}

/// All that a search works on, but for its parent map.
pub(crate) struct State<'a, 'w> {
    pub source: &'a dyn Neighbors,
    pub(super) tiles: &'a Tiles,
    pub ends: [End<'a>; 2],
    pub(super) frontiers: &'a mut [Frontier; 2],
    pub(super) groups: &'a mut OpenedGroups,
    pub batch: &'a mut IdBuffer,
    /// The words at which the sides met. Backtracking goes on from them.
    pub trail: &'a mut Vec<WordId>,
    pub(super) placement: &'a mut Placement,
    pub watch: &'a mut Watch<'w>,
}

impl State<'_, '_> {
    /// How far from the beginning the words are at which `side` has met the other.
    pub(super) fn meeting_depth(&self, side: Side) -> usize {
        self.frontiers[Side::Begin as usize].depth() + usize::from(side == Side::Begin)
    }
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The first meeting settles it.
    Length,
    /// The level must be finished: a later word in it may close another shortest ladder.
    Ladders,
}

/// What spares a search some of the words that lie on no shortest ladder.
pub(crate) enum Pruning<'a> {
    None,
    /// It sees each new level.
    Words(Sieve<'a>),
    /// It picks the links that are worth following. A search by tiles does not ask it.
    Links(Gather<'a>),
}

/// Given a level, a run of it, its side and its depth, appends links of that run's words.
type Gather<'a> = &'a dyn Fn(&[WordId], Range<usize>, Side, usize, &mut IdBuffer);

/// Given a level, its side and its depth, [sifts](super::sift) out the words to drop.
pub(super) type Sieve<'a> =
    &'a mut dyn FnMut(&mut [WordId], Side, usize, &mut Watch) -> Watched<usize>;
