//! Checks that a loaded graph is one that the search can rely on. Anyone can make a checksum right.
//!
//! What passes is an undirected graph whose every step changes one letter, so every ladder found in
//! it is a real one. Steps may be missing: finding that out would cost as much as building it again.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::dictionary::{Rows, WordId};
use crate::lists::Lists;

pub(super) fn links(rows: &Rows, links: &Lists) -> bool {
    // Each link adds its hash at its lower end and takes it away at its higher end. The hash is
    // seeded at random, so a file cannot arrange for one-way links to cancel out.
    let hasher = DefaultHashBuilder::default();
    let mut balance = 0_u64;
    for (others, word) in links.iter().zip(0..) {
        if !ascending(rows, others)
            || others.iter().any(|&other| changed_position(rows, word, other).is_none())
        {
            return false;
        }
        for &other in others {
            let hash = hasher.hash_one((word.min(other), word.max(other)));
            balance = balance.wrapping_add(if word < other { hash } else { hash.wrapping_neg() });
        }
    }
    balance == 0
}

pub(super) fn groups(rows: &Rows, groups: &Lists) -> bool {
    let is_wildcard = |members: &[WordId]| {
        let mut positions = members.windows(2).map(|pair| changed_position(rows, pair[0], pair[1]));
        let first = positions.next().flatten();
        first.is_some() && positions.all(|position| position == first)
    };
    groups.iter().all(|members| ascending(rows, members) && is_wildcard(members))
}

/// Whether `words` all exist, and are in text order with no repeats.
fn ascending(rows: &Rows, words: &[WordId]) -> bool {
    words.iter().all(|&word| (word as usize) < rows.len())
        && words.is_sorted_by(|&a, &b| rows.get(a) < rows.get(b))
}

/// The position at which two words differ, if there is just one.
fn changed_position(rows: &Rows, a: WordId, b: WordId) -> Option<usize> {
    let (a, b) = (rows.get(a), rows.get(b));
    let position = a.iter().zip(b).position(|(a, b)| a != b)? / rows.code_width();
    let rest = (position + 1) * rows.code_width();
    (a[rest..] == b[rest..]).then_some(position)
}
