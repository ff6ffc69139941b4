//! The standard library's passes over a list, in forms that a query can stop within microseconds.

use std::cmp::Ordering;
use std::ops::Range;

use super::sort::sort_by;
use super::watch::{STRIDE, Watch, Watched};

/// Items that are sorted in one go, between two looks at the watch, if comparing two is quick.
const SORTED_AT_ONCE: usize = 256;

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

    /// As `vec![value; len]`, in the memory of `items`.
    #[inline]
    pub fn refill<T: Clone>(&mut self, items: &mut Vec<T>, value: T, len: usize) -> Watched {
        items.clear();
        items.reserve(len);
        self.in_runs(len, |run| items.resize(run.end, value.clone()))
    }

    /// Sorts in place, with no allocation. No two items may be equal. A comparison takes `cost` times
    /// as long as a quick one.
    ///
    /// It splits a long list as quicksort does, until the standard sort can take the pieces.
    pub fn sort_by<T: Copy>(
        &mut self,
        mut items: &mut [T],
        cost: usize,
        compare: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Watched {
        while items.len() > SORTED_AT_ONCE / cost {
            let last = items.len() - 1;
            items.swap(fastrand::Rng::with_seed(last as u64).u32(..=last as u32) as usize, last);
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
            self.sort_by(shorter, cost, compare)?;
            items = longer;
        }
        self.spend(8 * items.len())?;
        sort_by(items, compare);
        Ok(())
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
            Watch::default().sort_by(&mut items, 1, Ord::cmp).unwrap();
            assert_eq!(items, wanted);
        }
    }
}
