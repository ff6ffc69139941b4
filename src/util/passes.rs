//! The standard library's passes over a list, in forms that a query can stop within microseconds.

use std::cmp::Ordering;
use std::ops::Range;

use super::sort::sort_by;
use super::watch::{STRIDE, Watch, Watched};

/// Items that are sorted in one go, between two looks at the watch.
const SORTED_AT_ONCE: usize = 256;
const SORTED_AT_ONCE_IF_DEAR: usize = 32;

impl Watch<'_> {
    /// Calls `pass` on consecutive runs of `0..len`. A run's loop stays plain, and so vectorised.
    #[inline]
    pub fn in_runs(&mut self, len: usize, mut pass: impl FnMut(Range<usize>)) -> Watched {
        for start in (0..len).step_by(STRIDE) {
            let run = start..len.min(start + STRIDE);
            self.spend(run.len())?;
            pass(run);
        }
        Ok(())
    }

    /// As `vec![value; len]`. Zeros need no watch, since fresh memory comes zeroed.
    pub fn filled<T: Clone>(&mut self, value: T, len: usize) -> Watched<Vec<T>> {
        let mut items = Vec::new();
        self.refill(&mut items, value, len)?;
        Ok(items)
    }

    /// As [`filled`](Self::filled), in the memory of `items`.
    #[inline]
    pub fn refill<T: Clone>(&mut self, items: &mut Vec<T>, value: T, len: usize) -> Watched {
        items.clear();
        items.reserve(len);
        self.in_runs(len, |run| items.resize(run.end, value.clone()))
    }

    /// Sorts in place, with no allocation. No two items may be equal.
    #[inline]
    pub fn sort_by<T: Copy>(
        &mut self,
        items: &mut [T],
        compare: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Watched {
        self.sort_in_pieces(items, SORTED_AT_ONCE, compare)
    }

    /// As [`sort_by`](Self::sort_by), where each comparison takes dozens of steps.
    pub fn sort_dear_by<T: Copy>(
        &mut self,
        items: &mut [T],
        compare: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Watched {
        self.sort_in_pieces(items, SORTED_AT_ONCE_IF_DEAR, compare)
    }

    #[inline]
    fn sort_in_pieces<T: Copy>(
        &mut self,
        items: &mut [T],
        piece: usize,
        compare: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Watched {
        if items.len() > piece {
            return self.quicksort(items, piece, compare, &mut fastrand::Rng::with_seed(0));
        }
        self.spend(8 * items.len())?;
        sort_by(items, compare);
        Ok(())
    }

    /// Splits a long list until the standard sort can take its pieces.
    fn quicksort<T: Copy>(
        &mut self,
        mut items: &mut [T],
        piece: usize,
        compare: impl Fn(&T, &T) -> Ordering + Copy,
        random: &mut fastrand::Rng,
    ) -> Watched {
        while items.len() > piece {
            let last = items.len() - 1;
            items.swap(random.u32(..=last as u32) as usize, last);
            let pivot = items[last];
            let mut smaller = 0;
            self.in_runs(last, |run| {
                for at in run {
                    let is_smaller = compare(&items[at], &pivot).is_lt();
                    items.swap(at, smaller);
                    smaller += usize::from(is_smaller);
                }
            })?;
            items.swap(smaller, last);
            let (low, rest) = items.split_at_mut(smaller);
            let high = &mut rest[1..];
            // Calling itself only on the shorter part keeps the stack shallow.
            let (shorter, longer) = if low.len() < high.len() { (low, high) } else { (high, low) };
            self.quicksort(shorter, piece, compare, random)?;
            items = longer;
        }
        self.sort_in_pieces(items, piece, compare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_watched_sort_gives_what_the_standard_one_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for len in [0, 1, 255, 256, 257, 258, 5000] {
            let mut items = Vec::from_iter((0..len).map(|place| (random.u8(..40), place)));
            let mut wanted = items.clone();
            wanted.sort();
            Watch::default().sort_by(&mut items, Ord::cmp).unwrap();
            assert_eq!(items, wanted);
        }
    }
}
