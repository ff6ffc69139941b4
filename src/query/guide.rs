//! Guides the search with a lower bound on the steps left.
//!
//! The search runs under a bound on the length, and drops each word that cannot be on a ladder that
//! short. If it finds no ladder, it starts again under a higher bound, and in the end with none.
//! Dead-end trees are not cut off beforehand, since they hold under 5% of an English list's edges.

use crate::dictionary::WordId;
use crate::index::Section;
use crate::search::{Bfs, Goal, Pruning, Side, sift};
use crate::steps::{LinkFilter, letters_apart};
use crate::util::avx2;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// The lengths to try, in steps above the bound for the two ends.
const LANDMARK_TRIES: &[usize] = &[3, 7, 11, 16];
const TAG_TRIES: &[usize] = &[2, 3, 4, 5, 6];
const LETTER_TRIES: &[usize] = &[0, 1, 2, 3];

/// What tells the search which words to drop. It knows both ends by id.
#[derive(Clone, Copy)]
pub(super) enum Guide<'a> {
    None,
    Landmarks(&'a Section, [WordId; 2]),
    Letters(&'a Section, [WordId; 2]),
    /// None, and only the beginning's side grows.
    #[cfg(feature = "bench")]
    OneWay,
}

impl<'a> Guide<'a> {
    /// The best of the guides that hold whatever words are avoided.
    #[inline]
    pub fn by_bounds(section: &'a Section, ids: [WordId; 2]) -> Self {
        if ids.iter().all(|&id| section.landmarks.covers(id)) {
            Self::Landmarks(section, ids)
        } else if section.is_guided_by_letters && (ids[0] as usize) < section.components.first() {
            Self::Letters(section, ids)
        } else {
            Self::None
        }
    }

    /// Runs a search that has been started.
    #[inline]
    pub fn meet(self, bfs: &mut Bfs, aim: Aim) -> Watched<Option<Side>> {
        match self {
            Self::None => bfs.meet(aim.goal, aim.max_length, Pruning::None),
            #[cfg(feature = "bench")]
            Self::OneWay => bfs.meet_one_way(aim.goal, aim.max_length),
            Self::Landmarks(section, ids) => meet_by_landmarks(bfs, aim, section, ids),
            Self::Letters(section, ids) => meet_by_letters(bfs, aim, section, ids),
        }
    }
}

/// What a search is after.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    pub goal: Goal,
    pub max_length: usize,
    pub avoid: &'a [WordId],
}

fn meet_by_landmarks(
    bfs: &mut Bfs,
    aim: Aim,
    Section { landmarks, .. }: &Section,
    ids: [WordId; 2],
) -> Watched<Option<Side>> {
    let bounds = ids.map(|end| landmarks.could_reach(end));
    meet_by_bounds(bfs, aim, landmarks.fewest_steps(ids), &bounds, LANDMARK_TRIES)
}

fn meet_by_letters(
    bfs: &mut Bfs,
    aim: Aim,
    section: &Section,
    ids: [WordId; 2],
) -> Watched<Option<Side>> {
    let [Some(to_begin), Some(to_end)] = ids.map(|end| letters_apart(&section.words, end)) else {
        return bfs.meet(aim.goal, aim.max_length, Pruning::None);
    };
    let fewest_steps = to_end(ids[0]);
    if let (Some(tags), Some(shelf)) = (&section.tags, section.words.only()) {
        let filters = ids.map(|end| tags.toward(shelf.rows(), section.adjacency.all_links(), end));
        return meet_by_tags(bfs, aim, fewest_steps, &filters);
    }
    let bounds = [to_begin, to_end].map(|apart| move |word, steps| apart(word) <= steps);
    meet_by_bounds(bfs, aim, fewest_steps, &bounds, LETTER_TRIES)
}

fn meet_by_tags(
    bfs: &mut Bfs,
    aim: Aim,
    fewest_steps: usize,
    filters: &[LinkFilter; 2],
) -> Watched<Option<Side>> {
    meet_by_tries(bfs, aim, fewest_steps, TAG_TRIES, |bfs, most_steps, max_length| {
        let gather = |level: &[WordId], run, side: Side, depth: usize, out: &mut IdBuffer| {
            avx2::if_available(
                #[inline(always)]
                || filters[side.other() as usize].gather(level, run, most_steps - depth - 1, out),
            );
        };
        bfs.meet(aim.goal, max_length, Pruning::Links(&gather))
    })
}

fn meet_by_bounds(
    bfs: &mut Bfs,
    aim: Aim,
    fewest_steps: usize,
    bounds: &[impl Fn(WordId, usize) -> bool; 2],
    tries: &[usize],
) -> Watched<Option<Side>> {
    meet_by_tries(bfs, aim, fewest_steps, tries, |bfs, most_steps, max_length| {
        let mut sieve = |level: &mut [WordId], side: Side, depth: usize, watch: &mut Watch| {
            let could_reach = &bounds[side.other() as usize];
            let steps_left = most_steps.saturating_sub(depth);
            sift(level, watch, move |word| could_reach(word, steps_left))
        };
        bfs.meet(aim.goal, max_length, Pruning::Words(&mut sieve))
    })
}

/// `attempt` is given the most steps to allow for, and the most words in a ladder that it may find.
fn meet_by_tries(
    bfs: &mut Bfs,
    Aim { goal, max_length, avoid }: Aim,
    fewest_steps: usize,
    tries: &[usize],
    attempt: impl Fn(&mut Bfs, usize, usize) -> Watched<Option<Side>>,
) -> Watched<Option<Side>> {
    for most_steps in tries.iter().map(|extra| fewest_steps + extra) {
        let met = attempt(bfs, most_steps, max_length.min(most_steps + 1))?;
        if met.is_some() || max_length <= most_steps + 1 {
            return Ok(met);
        }
        bfs.start(avoid)?;
    }
    bfs.meet(goal, max_length, Pruning::None)
}
