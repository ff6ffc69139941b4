//! Checks that a loaded graph is one that the search can rely on. Anyone can make a checksum right.
//!
//! What passes is an undirected graph whose every step changes one letter, so every ladder found in
//! it is a real one. Steps may be missing: finding that out would cost as much as building it again.

use std::hash::BuildHasher;
use std::hint::select_unpredictable;

use hashbrown::DefaultHashBuilder;

use crate::dictionary::{Rows, WordId, read_code};
use crate::lists::Lists;

pub(super) fn links(rows: &Rows, links: &Lists) -> bool {
    // Each link adds its hash at its lower end and takes it away at its higher end. The hash is
    // seeded at random, so a file cannot arrange for one-way links to cancel out.
    let hasher = DefaultHashBuilder::default();
    let mut balance = 0_u64;
    for (others, word) in links.iter().zip(0..) {
        let mut before = None;
        for &other in others {
            let step = step(rows, word, other);
            if step <= std::mem::replace(&mut before, step) {
                return false;
            }
            let hash = hasher.hash_one((word.min(other), word.max(other)));
            balance = balance.wrapping_add(if word < other { hash } else { hash.wrapping_neg() });
        }
    }
    balance == 0
}

pub(super) fn groups(rows: &Rows, groups: &Lists) -> bool {
    groups.iter().all(|members| {
        let mut turns = members.windows(2).map(|pair| Some(step(rows, pair[0], pair[1])?.turn));
        let first = turns.next().flatten();
        first > Some(0) && turns.all(|turn| turn == first)
    })
}

/// A change of one letter. The steps from one word sort as the words that they lead to do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Step {
    /// The letters from the changed one to the end, negated if it changes to a smaller one.
    turn: isize,
    code: u32,
}

/// The step between two words, if both exist and are one letter apart.
#[inline(always)]
fn step(rows: &Rows, from: WordId, to: WordId) -> Option<Step> {
    if from.max(to) as usize >= rows.len() {
        return None;
    }
    let (from, to, width) = (rows.get(from), rows.get(to), rows.code_width());
    let position = match width {
        1 => changed_position::<1>(from, to),
        2 => changed_position::<2>(from, to),
        _ => changed_position::<3>(from, to),
    }?;
    let [old, code] = [from, to].map(|row| read_code(&row[position * width..][..width]));
    let left = (rows.letters() - position) as isize;
    Some(Step { turn: select_unpredictable(code < old, -left, left), code })
}

/// Where two words differ is a coin toss, so this does not branch on it.
#[inline]
fn changed_position<const WIDTH: usize>(a: &[u8], b: &[u8]) -> Option<usize> {
    let (mut changes, mut position) = (0, 0);
    for (at, (a, b)) in a.as_chunks::<WIDTH>().0.iter().zip(b.as_chunks::<WIDTH>().0).enumerate() {
        changes += usize::from(a != b);
        position = select_unpredictable(a != b, at, position);
    }
    (changes == 1).then_some(position)
}
