//! Finds the swaps among many anagrams, without making each word that a swap would give.
//!
//! A word's hash is the sum, over its places, of a number for the place times one for its letter. So
//! a swap changes it by one product, and a bitmap of the words' hashes rules out nearly every swap.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::dictionary::{Lookup, Row, Shelf, WordId, read_code};
use crate::util::mix::mix;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

const BITS_A_WORD: usize = 256;

#[derive(Clone, Copy)]
struct Letter {
    code: u32,
    place: usize,
    of_code: u64,
    of_place: u64,
}

/// Adds each two words of `class` that are a swap apart, the smaller first.
pub(super) fn add_pairs(
    shelf: &Shelf,
    class: &[WordId],
    pairs: &mut SparseRows,
    watch: &mut Watch,
) -> Watched {
    let rows = shelf.rows();
    let width = rows.code_width();
    // Random, so that no list can be made to collide. No result depends on it.
    let seed = DefaultHashBuilder::default().hash_one(class.len());
    let letters = |word| {
        rows.get(word).chunks_exact(width).map(read_code).enumerate().map(|(place, code)| Letter {
            code,
            place,
            of_code: mix(mix(seed ^ u64::from(code))),
            of_place: mix(mix(!seed ^ place as u64)),
        })
    };
    let hash = |word| {
        letters(word).map(|it| it.of_code.wrapping_mul(it.of_place)).fold(0, u64::wrapping_add)
    };

    let blocks = (class.len() * (BITS_A_WORD / 64)).next_power_of_two();
    let shift = 64 - blocks.ilog2();
    let mut hashes = vec![0_u64; blocks];
    let bit = |hash: u64| 1 << (hash >> (shift - 6) & 63);
    watch.spend(4 * rows.letters() * class.len())?;
    for &word in class {
        let hash = hash(word);
        hashes[(hash >> shift) as usize] |= bit(hash);
    }

    // By their codes, so that those before a letter's own place in it are the lesser ones.
    let mut earlier = Vec::<Letter>::new();
    for &word in class {
        watch.spend(rows.letters() * rows.letters())?;
        let own = hash(word);
        earlier.clear();
        for second in letters(word) {
            let lesser = earlier.partition_point(|it| it.code < second.code);
            for first in &earlier[..lesser] {
                let places = first.of_place.wrapping_sub(second.of_place);
                let codes = second.of_code.wrapping_sub(first.of_code);
                let swapped = own.wrapping_add(places.wrapping_mul(codes));
                if hashes[(swapped >> shift) as usize] & bit(swapped) == 0 {
                    continue;
                }
                let mut row = Row::from_slice(rows.get(word));
                (0..width)
                    .for_each(|at| row.swap(first.place * width + at, second.place * width + at));
                if let Some(other) = shelf.find_row(&row) {
                    pairs.push([word, other])?;
                }
            }
            earlier.insert(earlier.partition_point(|it| it.code <= second.code), second);
        }
    }
    Ok(())
}
