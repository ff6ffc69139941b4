//! The standard library's sort, with one copy of it in WebAssembly.
//!
//! A copy for each type and order would be a tenth of the npm package's download.

use std::cmp::Ordering;

/// Items that compare as equal end in any order.
#[inline]
pub(crate) fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if !cfg!(target_family = "wasm") {
        return items.sort_unstable_by(compare);
    }
    let places = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    let sorted = Vec::from_iter(places.iter().map(|&place| items[place].clone()));
    items.clone_from_slice(&sorted);
}

/// As [`slice::sort_unstable`].
#[inline]
pub fn sort<T: Clone + Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

fn sorted_places(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..len);
    places.sort_unstable_by(|&a, &b| compare(a, b));
    places
}
